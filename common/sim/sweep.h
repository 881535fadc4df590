/* A sweep: one scene, run once for each of several values of one setting. */
#ifndef KN_SWEEP_H
#define KN_SWEEP_H

#include "base/error.h"

enum { MAX_SWEEP_RUNS = 10000, MAX_SHOWN_RUNS = 16 };

/* Zero is no sweep. */
typedef struct Sweep {
    int count;
    int slot;
    double *value;
    bool is_range;       /* the values are evenly spaced, and were given as FROM:TO:COUNT */
    bool keep[KN_SLOTS]; /* settings that were given by hand, which no preset may change */
    int followed;        /* which of the shown runs the readouts and the timeline belong to */

    /* Where dt differs from run to run, they can keep level in time or in steps, but not both. */
    bool matches_steps;
    double seconds; /* the length as it was given, before it was rounded to steps; or 0 */
} Sweep;

void kn_sweep_free(Sweep *sweep);

static inline bool kn_is_swept(const Sweep *sweep, int slot)
{
    return sweep->count > 0 && sweep->slot == slot;
}

/* Turns a scene's settings into those of one run. With no sweep it changes nothing. */
void kn_vary_settings(const KnDemo *demo, const Sweep *sweep, int run, double set[KN_SLOTS]);

/* Whether every run has a valid start, given the scene's settings. There need not be a sweep. */
bool kn_check_starts(const KnDemo *demo, const Sweep *sweep, const double *set, Error *error);

/* "gravity = 0.4", to name a run in a message. */
void kn_prefix_run(const KnDemo *demo, const Sweep *sweep, int run, Error *error);

/* A picture shows up to MAX_SHOWN_RUNS of the runs, evenly spread from the first to the last. */
int kn_shown_count(const Sweep *sweep);
int kn_shown_run(const Sweep *sweep, int shown);
int kn_followed_run(const Sweep *sweep);

#endif
