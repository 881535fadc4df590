/* Running a model, walls and all, from one row of a track to the next. */
#ifndef KN_INFER_REPLAY_H
#define KN_INFER_REPLAY_H

#include "infer/model.h"

/* The body, and four copies of it that start a hair away in x, y, vx and vy. The copies bounce when
 * it does. How far off they end shows how a small error grows. */
enum { COPIES = 5 };

/* What is known about where a wall's test turns true. Places are multiplied by the wall's side, so
 * that larger is always deeper. */
typedef struct Trigger {
    double misses_at, bounces_at; /* between these two, either may happen */
    bool is_passed;               /* the body is beyond the wall, which no longer acts */
    int streak;                   /* the steps in a row at which it has bounced */
} Trigger;

typedef struct Replay {
    State copy[COPIES];
    Trigger trigger[MAX_WALLS];
    double margin; /* the body's place is known to within this */

    /* Wherever either may happen, the next bit of `choices` says whether it bounces. */
    uint64_t choices;
    int choices_made;

    Set bounced; /* the walls that it bounced off */

    KnVec blur_pos, blur_vel; /* the errors that rough bounces may have added */
} Replay;

Trigger kn_first_trigger(const Model *model, int wall);

/* Runs from `time` for `ticks`, in this many equal steps. */
void kn_replay(const Model *model, Replay *replay, double time, double ticks, int steps);

/* Whether a rule bounces at the start of the next step, and so leaves the row as it is. */
static inline bool kn_acts_late(Rule rule)
{
    return kn_is_flip(rule) || rule == CLAMP_LATE;
}

#endif
