/* An account of a track: every model of one law that plays it. Where those models differ, the table
 * cannot tell, and nothing is stated. */
#ifndef KN_INFER_ACCOUNT_H
#define KN_INFER_ACCOUNT_H

#include "infer/play.h"

typedef struct Account {
    Model model; /* one of them; its law is UNKNOWN_LAW if there is none */
    Playback playback;
    int memory; /* see follower.h */

    Set methods;            /* of all of them */
    Set rules[MAX_WALLS];   /* the same, for each wall */
    double spread[NUMBERS]; /* how far the others' numbers are from the model's */
    double lead;            /* what the printed velocities say of the method, or NaN */
} Account;

/* The models that are still in the running, one for each method in the set. */
typedef struct Candidates {
    Set methods;
    Model model[METHODS];
} Candidates;

/* The first member of a set that is not empty. */
static inline int kn_first_of(Set set)
{
    int member = 0;
    while (!(set & ONLY(member)))
        member++;
    return member;
}

static inline const Model *kn_first_candidate(const Candidates *candidates)
{
    return &candidates->model[kn_first_of(candidates->methods)];
}

#endif
