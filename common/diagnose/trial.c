#include "diagnose/trial.h"

#include <string.h>

#include "diagnose/branches.h"
#include "platform/platform.h"
#include "sim/world.h"

enum { WILD_STEP_BUDGET = 500 };

typedef struct Trial {
    const Evidence *evidence;
    const Theory *theory;
    bool has_shift[MAX_COLUMNS];
    double shift[MAX_COLUMNS];
    Branches branches;
    RowCounter counter;
    int64_t tie_step;
    Landmark landmark;
    int sides_hit;
    int64_t impacts;
} Trial;

Theory kn_own_theory(const Evidence *evidence)
{
    Theory theory = {0};
    memcpy(theory.set, evidence->scene->set, sizeof theory.set);
    return theory;
}

/* ---- One row ---------------------------------------------------------------------------- */

/* Our value as the theory says that they would print it. NaN if it has nothing to say. */
static double as_theirs(Trial *trial, int column, double ours, double theirs)
{
    const Theory *theory = trial->theory;
    const KnDemo *demo = trial->evidence->scene->demo;
    const BodyPart part = kn_body_part(demo, column);
    if (column == T_COLUMN && theory->clock_dt > 0)
        return ours / theory->set[KN_DT] * theory->clock_dt;
    if (!theory->shifted || column == T_COLUMN || column == kn_kinetic_column(demo))
        return ours;
    if (part == NO_PART) /* we cannot tell how a shift changes a potential or a readout */
        return NAN;
    if (theory->mirrored[part == Y_PART || part == VY_PART])
        ours = -ours;
    if ((part == X_PART || part == Y_PART) && !trial->has_shift[column]) {
        trial->has_shift[column] = true;
        trial->shift[column] = theirs - ours;
    }
    return ours + trial->shift[column];
}

static bool is_compared(const Trial *trial, size_t row, int place)
{
    const Table *table = trial->evidence->table;
    return place != trial->theory->numbering.place && table->column[place] != STEP_COLUMN &&
           (kn_cell(table, row, place) != EMPTY_CELL || row >= trial->evidence->stop[place]);
}

/* The first value of a row that departs, or else its worst. */
static Outcome compare_row(Trial *trial, size_t row, const KnWorld *w)
{
    const Evidence *evidence = trial->evidence;
    Row measured;
    kn_measure_row(w, &measured);
    Outcome worst = {.ending = MATCHED, .row = row, .step = w->step, .mismatch = -1};
    for (int place = 0; place < evidence->table->width; place++) {
        const int column = evidence->table->column[place];
        const double theirs = kn_cell(evidence->table, row, place);
        if (!is_compared(trial, row, place) || isnan(measured.value[column]))
            continue;
        const double ours = as_theirs(trial, column, measured.value[column], theirs);
        if (isnan(ours) && !isnan(theirs))
            continue;
        /* A shift must not tighten the test by bringing a large number near zero. */
        const double mismatch =
            fabs(theirs - ours) / fmax(1, fmax(fabs(ours), fabs(measured.value[column])));
        const bool agrees = mismatch <= evidence->tolerance;
        if (column == T_COLUMN && !agrees && fabs(theirs - ours) <= 0.501 * evidence->t_digit)
            continue; /* it is only rounded */
        worst.compared += column != T_COLUMN;
        worst.agreeing += column != T_COLUMN && agrees;
        if (worst.ending == MATCHED && !(mismatch <= worst.mismatch)) {
            worst.ending = agrees ? MATCHED : DEPARTED;
            worst.column = column;
            worst.theirs = theirs;
            worst.ours = ours;
            worst.mismatch = mismatch;
        }
    }
    return worst;
}

/* Drops the branches that disagree with the row. Returns the outcome of the first one that agrees
 * or, if none does, of the very first. */
static Outcome judge_row(Trial *trial, size_t row)
{
    Branches *branches = &trial->branches;
    bool agrees[MAX_BRANCHES] = {0};
    Outcome chosen = {0};
    for (int i = 0; i < branches->count; i++) {
        const Outcome outcome = compare_row(trial, row, branches->world[i]);
        agrees[i] = outcome.ending == MATCHED &&
                    !(trial->theory->strict_ties && branches->forked[i] && outcome.mismatch > 5e-6);
        if (i == 0 || (agrees[i] && chosen.ending != MATCHED))
            chosen = outcome;
    }
    if (chosen.ending != MATCHED)
        return chosen;
    if (!agrees[0] && trial->tie_step < 0)
        trial->tie_step = chosen.step;
    kn_branches_keep(branches, agrees);
    return chosen;
}

static Ending advance_to(Branches *branches, double step)
{
    if (step - (double)branches->world[0]->step > LONGEST_GAP)
        return TOO_FAR;
    while ((double)branches->world[0]->step < step) {
        if (kn_stop_signal())
            return INTERRUPTED;
        if (!kn_branches_step(branches))
            return WE_BLEW_UP;
    }
    return MATCHED;
}

static int side_of_impact(const KnImpact *impact)
{
    const KnVec push = impact->impulse;
    if (impact->other != KN_WALL)
        return ON_A_BODY;
    if (push.x == 0)
        return push.y > 0 ? KN_MIN_Y : KN_MAX_Y;
    if (push.y == 0)
        return push.x > 0 ? KN_MIN_X : KN_MAX_X;
    return ON_A_SLANT;
}

static void note_landmark(Trial *trial, size_t row)
{
    const KnWorld *w = trial->branches.world[0];
    const KnImpact *impact = &kn_read_private(w)->last_impact;
    if (w->impacts > trial->impacts && kn_length(impact->impulse) > 0) {
        const int side = side_of_impact(impact);
        /* Where there were several since the last row, the sides of the others are not known. */
        if (w->impacts > trial->impacts + 1)
            trial->sides_hit = ~0;
        trial->landmark = (Landmark){side, !(trial->sides_hit & side), row};
        trial->sides_hit |= side;
    }
    trial->impacts = w->impacts;
}

/* ---- The whole table -------------------------------------------------------------------- */

static void open_trial(Trial *trial, const Evidence *evidence, const Theory *theory)
{
    *trial = (Trial){evidence, theory, .tie_step = -1};
    kn_branches_open(&trial->branches, evidence->scene, theory->set);
    if (theory->is_wild)
        trial->branches.budget = WILD_STEP_BUDGET;
    KnWorld *w = trial->branches.world[0];
    const double radius = w->count > 0 ? w->body[0].radius : 0;
    KnBox *box = &w->contacts.box;
    box->min.x -= theory->wide_walls & KN_MIN_X ? radius : 0;
    box->max.x += theory->wide_walls & KN_MAX_X ? radius : 0;
    box->min.y -= theory->wide_walls & KN_MIN_Y ? radius : 0;
    box->max.y += theory->wide_walls & KN_MAX_Y ? radius : 0;
}

static Outcome try_next_row(Trial *trial)
{
    const size_t row = trial->counter.row;
    const double step =
        kn_next_row_step(trial->evidence->table, &trial->theory->numbering, &trial->counter);
    const Ending ending = advance_to(&trial->branches, step);
    if (ending != MATCHED)
        return (Outcome){.ending = ending, .row = row, .step = (int64_t)fmin(step, MAX_STEPS)};
    const Outcome outcome = judge_row(trial, row);
    note_landmark(trial, row);
    return outcome;
}

Outcome kn_try_theory(const Evidence *evidence, const Theory *theory)
{
    Trial trial;
    open_trial(&trial, evidence, theory);
    Outcome result = {.ending = MATCHED, .mismatch = -1};
    size_t compared = 0;
    while (trial.counter.row < evidence->table->rows && result.ending == MATCHED) {
        Outcome here = try_next_row(&trial);
        compared += here.compared;
        here.error_row = here.row;
        here.error_step = here.step;
        here.last_good_step = result.step;
        if (here.ending != MATCHED || here.mismatch > result.mismatch)
            result = here;
        result.row = here.row;
        result.step = here.step;
    }
    kn_branches_close(&trial.branches);
    result.compared = compared;
    result.tie_step = trial.tie_step;
    result.landmark = trial.landmark;
    result.shift = kn_vec(trial.shift[FIRST_BODY_COLUMN], trial.shift[FIRST_BODY_COLUMN + 1]);
    return result;
}

double kn_miss_in_cell(const Evidence *evidence, const Theory *theory, size_t row, int column)
{
    Trial trial;
    open_trial(&trial, evidence, theory);
    Ending ending = MATCHED;
    while (trial.counter.row <= row && (ending == MATCHED || ending == DEPARTED))
        ending = try_next_row(&trial).ending;
    Row ours;
    ours.value[column] = NAN;
    if (ending == MATCHED || ending == DEPARTED)
        kn_measure_row(trial.branches.world[0], &ours);
    kn_branches_close(&trial.branches);
    return kn_cell(evidence->table, row, kn_table_find(evidence->table, column)) -
           ours.value[column];
}

/* Both depart. Most programs print after their first step, so a first row is taken for step 0 only
 * where it clearly has more in common with the start than with step 1. */
static bool departs_later(const Outcome *other, const Outcome *best)
{
    if (other->row != best->row)
        return other->row > best->row;
    if (best->step == 0 && other->step > 0)
        return best->agreeing < other->agreeing + 2;
    return other->mismatch < best->mismatch;
}

Outcome kn_try_each_numbering(const Evidence *evidence, Theory *theory)
{
    Numbering list[MAX_NUMBERINGS];
    const double dt = theory->clock_dt > 0 ? theory->clock_dt : theory->set[KN_DT];
    const int count = kn_list_numberings(evidence->table, dt, evidence->t_digit, list);
    for (int i = 0; i < count; i++)
        list[i].first += theory->counts_early && list[i].place != IN_ORDER;
    theory->numbering = list[0];
    Outcome best = kn_try_theory(evidence, theory);
    for (int i = 1; i < count && best.ending != MATCHED; i++) {
        Theory other = *theory;
        other.numbering = list[i];
        const Outcome outcome = kn_try_theory(evidence, &other);
        /* A column of steps is believed, unless the rows fit for longer without it. */
        const bool is_believed = theory->numbering.place != IN_ORDER && outcome.row == best.row &&
                                 (best.step > 0 || evidence->t_digit <= dt);
        if (outcome.ending == MATCHED || (!is_believed && departs_later(&outcome, &best))) {
            *theory = other;
            best = outcome;
        }
    }
    return best;
}
