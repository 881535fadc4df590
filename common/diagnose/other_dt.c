#include "diagnose/other_dt.h"

#include "base/count.h"
#include "base/number.h"
#include "diagnose/branches.h"
#include "sim/settings.h"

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
        step = kn_next_row_step(table, &theory->numbering, &counter);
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
            fabs(guesses[i] / own - 1) > 1e-9 && kn_try_suspect(search, theory))
            return true;
    }
    return false;
}

bool kn_try_other_dt(Search *search, Theory theory)
{
    const Table *table = search->evidence->table;
    const int step = kn_table_find(table, STEP_COLUMN);
    const int t = kn_table_find(table, T_COLUMN);
    const size_t last = table->rows - 1;
    if (t >= 0) {
        const double span = kn_cell(table, last, t) - kn_cell(table, 0, t);
        if (step >= 0 && try_dt_near(search, theory,
                                     span / (kn_cell(table, last, step) - kn_cell(table, 0, step))))
            return true;
        return (step < 0 || table->step_is_guess) &&
               try_dt_near(search, theory, span / (double)last);
    }
    Numbering list[MAX_NUMBERINGS];
    const int count = kn_list_numberings(table, theory.set[KN_DT], 0, list);
    for (int place = 0; place < table->width; place++)
        for (int i = 0; i < count; i++) {
            theory.numbering = list[i];
            if (kn_body_part(search->demo, table->column[place]) != NO_PART &&
                try_dt_near(search, theory, solve_for_dt(search->evidence, &theory, place)))
                return true;
        }
    return false;
}
