#include "diagnose/verdict.h"

#include <inttypes.h>

#include "diagnose/second_opinion.h"
#include "diagnose/suspects.h"

/* A theory that fits the whole table also shows whether its rows start at step 0 or at step 1. */
static void diagnose(const Evidence *evidence, Verdict *verdict)
{
    kn_find_suspects(evidence, &verdict->outcome, &verdict->diagnosis);
    Theory renumbered = verdict->theory;
    renumbered.numbering = verdict->diagnosis.finding[0].theory.numbering;
    if (verdict->diagnosis.count == 0 || renumbered.numbering.place != IN_ORDER)
        return;
    const Outcome outcome = kn_try_theory(evidence, &renumbered);
    if (outcome.ending == DEPARTED) {
        verdict->theory = renumbered;
        verdict->outcome = outcome;
    }
}

bool kn_reach_verdict(const Evidence *evidence, Verdict *verdict, Error *error)
{
    *verdict = (Verdict){0};
    Theory *theory = &verdict->theory;
    Outcome *outcome = &verdict->outcome;
    *theory = kn_own_theory(evidence);
    *outcome = kn_try_each_numbering(evidence, theory);

    /* A small error, such as float's, can make a ball stick, and can pass for the other side of a
     * tie. So a table with a stuck ball is tried again, with less allowance for ties. */
    if (outcome->ending == MATCHED && outcome->tie_step >= 0 &&
        kn_find_stuck(evidence, theory).found) {
        theory->strict_ties = true;
        *outcome = kn_try_theory(evidence, theory);
    }
    if (outcome->ending == DEPARTED)
        diagnose(evidence, verdict);
    for (RowCounter counter = {0}; counter.row < evidence->table->rows;)
        verdict->last_step = (int64_t)fmin(
            kn_next_row_step(evidence->table, &theory->numbering, &counter), MAX_STEPS);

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
