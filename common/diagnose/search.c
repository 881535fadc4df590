#include "diagnose/search.h"

#include "sim/world.h"

/* About two seconds of work for one free body, and more for a long table. */
static double affordable_steps(const Evidence *evidence)
{
    const KnDemo *demo = evidence->scene->demo;
    KnWorld *w = kn_world_new(demo, evidence->scene->set);
    const double cost = fmax(1, w->count) * (demo->constraints ? 4 : 1);
    kn_world_free(w);
    return 3e6 / cost + 10 * (double)evidence->table->rows;
}

Search kn_start_search(const Evidence *evidence, const Outcome *own, Diagnosis *diagnosis)
{
    diagnosis->furthest = (Finding){kn_own_theory(evidence), *own, .fitted = NO_SLOT};
    /* A ball that sticks by losing a tie has all the right numbers. */
    Theory lenient = kn_own_theory(evidence);
    const bool is_only_a_tie = kn_try_each_numbering(evidence, &lenient).ending == MATCHED;
    return (Search){evidence->scene->demo, evidence, diagnosis,
                    .may_fit_numbers = !is_only_a_tie && isfinite(own->theirs),
                    .steps_left = affordable_steps(evidence)};
}

static bool is_real_shift(const Search *search, const Theory *theory, KnVec shift)
{
    return theory->mirrored[0] || theory->mirrored[1] ||
           kn_length(shift) > search->evidence->tolerance;
}

/* One error can hide another for a few rows, so a theory must get clearly further to count. Nor
 * does a theory count that has a number in it, since only the whole table can prove a number. */
static void note_if_furthest(Search *search, const Finding *finding)
{
    const Theory *theory = &finding->theory;
    const size_t row = search->diagnosis->furthest.outcome.row;
    if (!theory->shifted && !theory->counts_early && !theory->wide_walls &&
        theory->set[KN_DT] == search->evidence->scene->set[KN_DT] &&
        finding->outcome.ending == DEPARTED && finding->outcome.row > row + 10 + row / 4)
        search->diagnosis->furthest = *finding;
}

bool kn_try_suspect(Search *search, Theory theory)
{
    Error ignored;
    Diagnosis *diagnosis = search->diagnosis;
    if (diagnosis->count == MAX_FINDINGS || !kn_check_start(search->demo, theory.set, &ignored))
        return false;
    const Outcome outcome = kn_try_each_numbering(search->evidence, &theory);
    const Finding finding = {theory, outcome, .fitted = NO_SLOT};
    note_if_furthest(search, &finding);
    if (outcome.ending != MATCHED || outcome.compared == 0 ||
        (theory.shifted && !is_real_shift(search, &theory, outcome.shift)))
        return false;
    diagnosis->finding[diagnosis->count++] = finding;
    return true;
}
