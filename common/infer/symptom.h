/* What can be wrong with a program. */
#ifndef KN_INFER_SYMPTOM_H
#define KN_INFER_SYMPTOM_H

#include "base/memory.h"

typedef enum FaultKind {
    STICKS,
    SINKS, /* it sticks, although the program tests which way it is moving */
    LOCKS, /* to another body */
    FALLS_THROUGH,
    NEVER_RESTS,
    GAINS_BY_METHOD,
    SWING_GAINS_BY_METHOD,
    GAINS_BY_LONG_STEP,
    GAINS_BY_DRAG,
    GAINS_BY_RULE,
    GAINS_BY_RESTITUTION,
    LOSES_BY_LONG_STEP,
    LOSES_BY_RULE,
    FORCE_ACCUMULATES,
    BLOWS_UP,
    FRAME_RATE,
    NEVER_SWAPS,
    NOT_INVERSE_SQUARE, /* this and the rest may be meant */
    REPELS,
    NO_DYNAMICS,
    FAKES_HOPS,
    FAULTS
} FaultKind;

typedef struct Symptom {
    FaultKind fault;
    int body;      /* from 0, or NOBODY for the whole program */
    int64_t step;  /* where it first shows */
    int other;     /* the wall's kn_wall_id, or the other body; or -1 */
    double amount; /* how bad it is; what it measures depends on the fault */
} Symptom;

typedef KN_LIST(Symptom) Symptoms;

static inline bool kn_may_be_meant(FaultKind fault)
{
    return fault >= NOT_INVERSE_SQUARE;
}

#endif
