#include "diagnose/verdict.h"

#include <inttypes.h>
#include <string.h>

#include "diagnose/stuck.h"

bool kn_reach_verdict(const Evidence *evidence, Verdict *verdict, Error *error)
{
    *verdict = (Verdict){0};
    Theory *theory = &verdict->theory;
    Outcome *outcome = &verdict->outcome;
    memcpy(theory->set, evidence->scene->set, sizeof theory->set);
    *outcome = kn_try_either_start(evidence, theory);

    /* A small error, such as float's, can make a ball stick, and can pass for the other side of a
     * tie. So a table with a stuck ball is tried again, with less allowance for ties. */
    if (outcome->ending == MATCHED && outcome->tie_step >= 0 &&
        kn_find_stuck(evidence, theory).found) {
        theory->strict_ties = true;
        *outcome = kn_try_theory(evidence, theory);
    }
    for (RowCounter counter = {0}; counter.row < evidence->table->rows;)
        verdict->last_step =
            (int64_t)fmin(kn_next_row_step(evidence->table, theory, &counter), MAX_STEPS);

    if (outcome->ending == WE_BLEW_UP)
        return KN_FAIL(
            error, "our own run blew up before step %" PRId64 "; try a smaller dt in both programs",
            outcome->step);
    if (outcome->ending == TOO_FAR)
        return KN_FAIL(error,
                       "row %zu is more than the limit of %d steps after the one before; step and "
                       "t count from 0",
                       outcome->row + 1, LONGEST_GAP);
    if (outcome->ending == INTERRUPTED)
        return KN_FAIL(error, "cut short at row %zu", outcome->row + 1);
    return outcome->ending == DEPARTED || outcome->compared > 0 ||
           KN_FAIL(error,
                   "there is nothing to compare: its columns are empty, in it or in this run");
}
