/* --check: whether a table is right, and where it goes wrong. */
#ifndef KN_VERDICT_H
#define KN_VERDICT_H

#include "diagnose/search.h"

typedef struct Verdict {
    Theory theory; /* our own run, from the step that suits the table */
    Outcome outcome;
    Diagnosis diagnosis; /* if it departs */
    int64_t last_step;   /* of the table */
} Verdict;

/* False if there can be no verdict. */
bool kn_reach_verdict(const Evidence *evidence, Verdict *verdict, Error *error);

#endif
