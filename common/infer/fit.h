/* Tuning some numbers of a model until it misses as little as it can. */
#ifndef KN_INFER_FIT_H
#define KN_INFER_FIT_H

#include "infer/model.h"

enum { MAX_SPANS = 8 };

/* The rows that a model is fitted to. It starts afresh at the beginning of each span. */
typedef struct Excerpt {
    const Track *track;
    int count;
    Span span[MAX_SPANS];
    int memory;                 /* see follower.h */
    double length, speed, gain; /* typical sizes: of the motion, its velocity, its acceleration */
} Excerpt;

/* Writes a list of misses, each measured in the error that is expected there. */
typedef void ListMisses(const Model *model, const void *data, double *miss);

typedef struct Problem {
    ListMisses *list_misses;
    const void *data;
    int count;              /* of the misses */
    const Excerpt *excerpt; /* for its typical sizes */
} Problem;

typedef struct Quality {
    double worst, typical; /* miss */
} Quality;

/* Changes the free numbers, and sets their doubts. */
Quality kn_minimise(Model *model, Set free_numbers, const Problem *problem);

/* The same, for the misses of following an excerpt. */
Quality kn_fit(Model *model, Set free_numbers, const Excerpt *excerpt);

#endif
