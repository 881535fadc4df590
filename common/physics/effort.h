/* Exact impacts can take any amount of work: discs that settle in a heap hit one another infinitely
 * often. So a step has an allowance. When that is spent, the solver for piles finishes the step.
 *
 * The work is counted and not timed, so that a run is the same on every machine. One unit is about
 * the work of measuring one gap. */
#ifndef KN_EFFORT_H
#define KN_EFFORT_H

#include <kinema.h>

/* A few milliseconds' worth. */
#define EFFORT_OF_A_STEP 300000.0

typedef struct Effort {
    double left; /* infinity, where there is no limit */
} Effort;

/* Counts some work, and says whether the allowance covers it. */
static inline bool kn_afford(Effort *effort, double work)
{
    effort->left -= work;
    return effort->left >= 0;
}

/* Makes the work since `before` count for only this share. */
static inline void kn_discount(Effort *effort, Effort before, double share)
{
    if (isfinite(before.left))
        effort->left = before.left - share * (before.left - effort->left);
}

static inline bool kn_is_spent(const Effort *effort)
{
    return effort->left < 0;
}

static inline double kn_work_of_all_gaps(const KnWorld *w)
{
    return w->count * (w->contacts.discs ? 4 + w->count / 2.0 : 4);
}

/* Elastic impacts never pile up without end, and a run of them that is not exact would lose energy.
 * So they are followed for much longer. */
static inline double kn_weight_of_impact(const KnWorld *w)
{
    return w->contacts.restitution < 1 ? 1 : 0.04;
}

#endif
