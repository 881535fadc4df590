/* The recent past, for trails and plots: a ring of samples, in one block with no pointers. */
#ifndef KN_TRACE_H
#define KN_TRACE_H

#include <kinema.h>

enum { TRACE_SAMPLES = 1024, TRACED_BODIES = 8 };

typedef struct Sample {
    double t, kinetic, potential;
    double force; /* the largest on the first body */
    KnVec vel;    /* of the first body */
    KnVec pos[];  /* of the traced ones */
} Sample;

typedef struct Trace Trace;

Trace *kn_trace_new(const KnWorld *w);
size_t kn_trace_size(const Trace *trace);

/* Call after each step; it takes a sample when one is due. */
void kn_trace_step(Trace *trace, const KnWorld *w);

/* A body was put somewhere else, so the trails start again from here. */
void kn_trace_cut(Trace *trace, const KnWorld *w);

/* The samples still held, from the oldest. */
int kn_trace_count(const Trace *trace);
const Sample *kn_trace_sample(const Trace *trace, int index);

/* Those that a trail should pass through, from the oldest. Returns how many. */
int kn_trace_trail(const Trace *trace, double now, const Sample *out[TRACE_SAMPLES + 1]);

int kn_traced_bodies(const KnWorld *w);

#endif
