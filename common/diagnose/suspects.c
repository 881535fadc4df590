#include "diagnose/suspects.h"

#include <string.h>

#include "base/count.h"
#include "base/number.h"
#include "diagnose/branches.h"
#include "sim/presets.h"
#include "sim/settings.h"
#include "sim/world.h"

/* With fewer rows than this, some shift or some dt fits anything. */
enum { ENOUGH_ROWS = 4, MOST_METHODS = 256 };

typedef struct Search {
    const KnDemo *demo;
    const Evidence *evidence;
    Finding *findings;
    int count;
} Search;

static bool is_real_shift(const Search *search, const Theory *theory, KnVec shift)
{
    return theory->mirrored[0] || theory->mirrored[1] ||
           kn_length(shift) > search->evidence->tolerance;
}

static bool try_one(Search *search, Theory theory)
{
    Error ignored;
    if (search->count == MAX_FINDINGS || !kn_check_start(search->demo, theory.set, &ignored))
        return false;
    const Outcome outcome = kn_try_either_start(search->evidence, &theory);
    if (outcome.ending != MATCHED || outcome.compared == 0 ||
        (theory.shifted && !is_real_shift(search, &theory, outcome.shift)))
        return false;
    search->findings[search->count++] = (Finding){theory, outcome.shift};
    return true;
}

/* A method is a setting that picks a way to compute. This sets the nth combination of all their
 * choices, leaving `classic` aside: n is read as a number with one digit for each method. Returns
 * how many methods it changed, or -1 if n is past the last combination. */
static int mix_methods(const KnDemo *demo, double *set, int n)
{
    int changes = 0;
    for (int slot = -1; kn_next_setting(demo, &slot);) {
        const KnSetting s = kn_setting(demo, slot);
        if (!s.method || !s.choices || slot == KN_CLASSIC)
            continue;
        const int choices = kn_list_count(s.choices);
        if (n % choices != 0)
            changes++;
        set[slot] = ((int)set[slot] + n) % choices;
        n /= choices;
    }
    return n == 0 ? changes : -1;
}

/* The value that one column would have, `steps` after the start. */
static double value_after(const Evidence *evidence, Theory theory, double dt, int steps, int column)
{
    Branches run;
    Row row;
    theory.set[KN_DT] = dt;
    kn_branches_open(&run, evidence->scene, theory.set);
    while (steps > 0 && kn_branches_step(&run))
        steps--;
    if (steps == 0)
        kn_measure_row(run.world[0], &row);
    kn_branches_close(&run);
    return steps == 0 ? row.value[column] : NAN;
}

static bool is_valid_dt(const KnDemo *demo, double dt)
{
    return dt >= kn_setting(demo, KN_DT).range[0] && dt <= kn_setting(demo, KN_DT).range[1];
}

/* The dt that gives one early value, by the secant method. */
static double solve_for_dt(const Evidence *evidence, const Theory *theory, int place)
{
    const Table *table = evidence->table;
    RowCounter counter = {0};
    double step = 0;
    while (counter.row < table->rows && step < 3)
        step = kn_next_row_step(table, theory, &counter);
    const double wanted = kn_cell(table, counter.row - 1, place);
    const int column = table->column[place];
    double old_dt = theory->set[KN_DT];
    if (step > 1000)
        return NAN;
    double old_miss = value_after(evidence, *theory, old_dt, (int)step, column) - wanted;
    double dt = 0.9 * old_dt;
    for (int i = 0; i < 13 && is_valid_dt(evidence->scene->demo, dt); i++) {
        if (fabs(dt - old_dt) < 1e-9 * dt)
            return dt;
        const double miss = value_after(evidence, *theory, dt, (int)step, column) - wanted;
        const double secant = (old_dt * miss - dt * old_miss) / (miss - old_miss);
        old_dt = dt;
        old_miss = miss;
        dt = fmax(secant, dt / 50);
    }
    return NAN;
}

/* People choose round steps, so an estimate is tried as the round numbers near it. */
static bool try_dt_near(Search *search, Theory theory, double estimate)
{
    if (!is_valid_dt(search->demo, estimate))
        return false;
    const double own = theory.set[KN_DT];
    const double power = pow(10, floor(log10(estimate)));
    const double guesses[] = {
        kn_round_to(estimate, power),        kn_round_to(estimate, power / 10),
        1 / fmax(1, round(1 / estimate)),    kn_round_to(estimate, power / 100),
        kn_round_to(estimate, power / 1000), estimate};
    for (int i = 0; i < KN_COUNT(guesses); i++) {
        theory.set[KN_DT] = guesses[i];
        if (is_valid_dt(search->demo, guesses[i]) && fabs(guesses[i] / estimate - 1) < 0.1 &&
            fabs(guesses[i] / own - 1) > 1e-9 && try_one(search, theory))
            return true;
    }
    return false;
}

static bool try_other_dt(Search *search, Theory theory)
{
    const Table *table = search->evidence->table;
    const int step = kn_table_find(table, STEP_COLUMN);
    const int t = kn_table_find(table, T_COLUMN);
    const size_t last = table->rows - 1;
    if (t >= 0) {
        const double steps =
            step >= 0 ? kn_cell(table, last, step) - kn_cell(table, 0, step) : (double)last;
        if (try_dt_near(search, theory, (kn_cell(table, last, t) - kn_cell(table, 0, t)) / steps))
            return true;
    }
    const int latest_start = step < 0 ? 1 : 0; /* rows with no numbers may start at step 1 */
    for (int place = 0; place < table->width && t < 0; place++)
        for (theory.first_step = 0; theory.first_step <= latest_start; theory.first_step++)
            if (kn_body_part(search->demo, table->column[place]) != NO_PART &&
                try_dt_near(search, theory, solve_for_dt(search->evidence, &theory, place)))
                return true;
    return false;
}

/* The same motion in other coordinates, or on another clock. The first that fits is enough. */
static void try_other_coordinates(Search *search, Theory theory)
{
    if (search->evidence->table->rows < ENOUGH_ROWS)
        return;
    Theory late = theory;
    late.first_step = 1;
    if (kn_table_key(search->evidence->table) >= 0 && try_one(search, late))
        return;
    for (int mirrors = 0; mirrors < 4; mirrors++) {
        Theory moved = theory;
        moved.shifted = true;
        moved.mirrored[1] = mirrors & 1;
        moved.mirrored[0] = mirrors & 2;
        if (try_one(search, moved))
            return;
    }
    try_other_dt(search, theory);
}

/* Every mix of methods with just this many changes. */
static void try_methods(Search *search, const double *from, int changes, bool in_other_coordinates)
{
    for (int n = 0; n < MOST_METHODS; n++) {
        Theory theory = {0};
        memcpy(theory.set, from, sizeof theory.set);
        const int made = mix_methods(search->demo, theory.set, n);
        if (made < 0)
            return;
        if (made == changes && in_other_coordinates)
            try_other_coordinates(search, theory);
        else if (made == changes)
            try_one(search, theory);
    }
}

int kn_find_suspects(const Evidence *evidence, Finding findings[MAX_FINDINGS])
{
    const KnDemo *demo = evidence->scene->demo;
    Search search = {demo, evidence, findings, 0};
    const double *own = evidence->scene->set;
    double toggled[KN_SLOTS];
    memcpy(toggled, own, sizeof toggled);
    const bool has_classic = kn_setting(demo, KN_CLASSIC).name != NULL;
    if (has_classic)
        kn_change_setting(demo, toggled, KN_CLASSIC, 1 - own[KN_CLASSIC]);

    /* The simplest explanation wins, so two mistakes are tried only if no single one fits.
     * Switching `classic` counts as two, since it changes several things at once. */
    for (int mistakes = 1; mistakes <= 3 && search.count == 0; mistakes++) {
        try_methods(&search, own, mistakes, false);
        try_methods(&search, own, mistakes - 1, true);
        if (has_classic && search.count == 0 && mistakes > 1) {
            try_methods(&search, toggled, mistakes - 2, false);
            if (mistakes == 3)
                try_methods(&search, toggled, 0, true);
        }
    }
    return search.count;
}
