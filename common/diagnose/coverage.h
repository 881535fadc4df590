/* How much of a run a table covers. A match says nothing about the steps that it leaves out. */
#ifndef KN_COVERAGE_H
#define KN_COVERAGE_H

#include "diagnose/trial.h"

typedef struct Coverage {
    bool has_column[MAX_COLUMNS]; /* the positions and velocities that it gives, by our columns */
    int64_t steps;                /* the different steps that have a value in all of those */
    int64_t first, last;          /* the longest run of such steps with none missing */
} Coverage;

Coverage kn_measure_coverage(const Evidence *evidence, const Theory *theory);

#endif
