/* The first cell that departs shows which way the number is wrong. The number is moved until that
 * cell agrees, and the table is played again. If the number was the mistake, the next departure
 * comes later, where the error has had longer to grow, and so gives the number more exactly. */
#include "diagnose/fit.h"

#include "sim/settings.h"
#include "sim/world.h"

/* The value may be outside the setting's range, as a gravity with the wrong sign is. But what must
 * be above zero, such as a mass, may not go below it. */
static bool is_worth_playing(const Fit *fit, const Theory *theory)
{
    const KnDemo *demo = fit->search->demo;
    const double value = theory->set[fit->slot];
    Error ignored;
    return fabs(value) <= 1e4 * fit->scale &&
           (value >= 0 || kn_setting(demo, fit->slot).range[0] <= 0) &&
           kn_check_start(demo, theory->set, &ignored);
}

Fit kn_fit_with(const Fit *fit, double value)
{
    Fit other = *fit;
    other.theory.set[fit->slot] = value;
    other.outcome = (Outcome){.ending = WE_BLEW_UP};
    if (is_worth_playing(fit, &other.theory))
        other.outcome = kn_try_theory(fit->search->evidence, &other.theory);
    fit->search->steps_left -= (double)other.outcome.step;
    return other;
}

Fit kn_start_fit(Search *search, Theory theory, int slot)
{
    const KnSetting setting = kn_setting(search->demo, slot);
    const double own = theory.set[slot];
    const double slider = setting.slider[1] - setting.slider[0];
    const double scale = own != 0 ? fabs(own) : fmin(slider, 1e4) / 10;
    theory.is_wild = true;
    const Fit fit = {search, slot, own, scale, .theory = theory};
    return kn_fit_with(&fit, own);
}

static double value_of(const Fit *fit)
{
    return fit->theory.set[fit->slot];
}

static size_t rows_played(const Fit *fit)
{
    if (fit->outcome.ending == MATCHED)
        return fit->outcome.row + 1;
    return fit->outcome.ending == DEPARTED ? fit->outcome.row : 0;
}

/* ---- A number that acts smoothly, such as a force --------------------------------------- */

/* By how much a cell of the worst row would be off, with this value. */
static double miss_with(const Fit *fit, int column, double value)
{
    Theory theory = fit->theory;
    theory.set[fit->slot] = value;
    fit->search->steps_left -= (double)fit->outcome.error_step;
    if (!is_worth_playing(fit, &theory))
        return NAN;
    return kn_miss_in_cell(fit->search->evidence, &theory, fit->outcome.error_row, column);
}

/* The value at which that cell agrees, by the secant method. It is the present value if the cell
 * does not depend on it, and NaN if none is found. */
static double solve_cell(const Fit *fit, int column)
{
    const bool stays_positive = kn_setting(fit->search->demo, fit->slot).range[0] > 0;
    double old_value = value_of(fit);
    const double first_miss = miss_with(fit, column, old_value);
    double old_miss = first_miss;
    double value = old_value - 1e-6 * fit->scale;
    for (int i = 0; i < 16 && isfinite(value); i++) {
        const double miss = miss_with(fit, column, value);
        if (miss == old_miss)
            return old_value;
        if (fabs(miss) < 1e-6 * fabs(first_miss))
            return value;
        const double secant = (old_value * miss - value * old_miss) / (miss - old_miss);
        old_value = value;
        old_miss = miss;
        value = stays_positive && secant <= 0 ? value / 10 : secant;
    }
    return NAN;
}

/* ---- A number that acts in jumps, such as the place of a wall --------------------------- */

static bool fails_alike(const Fit *a, const Fit *b)
{
    return a->outcome.ending == b->outcome.ending && a->outcome.row == b->outcome.row &&
           a->outcome.ours == b->outcome.ours;
}

/* Moving a wall a little changes nothing, until it passes the place where some step ends. So this
 * goes out in growing strides until something changes. If that is for the worse, the value that
 * helps can only lie in between, and the gap is halved until it is found. */
static bool leave_plateau(Fit *fit, double direction)
{
    double same = value_of(fit);
    double worse = NAN;
    double stride = direction * fit->scale / 256;
    for (int i = 0; i < (isnan(worse) ? 7 : 20); i++) {
        const double value = isnan(worse) ? value_of(fit) + stride : (same + worse) / 2;
        const Fit other = kn_fit_with(fit, value);
        stride *= 4;
        if (fails_alike(&other, fit)) {
            same = value;
        } else if (other.outcome.compared > 0 && rows_played(&other) >= rows_played(fit)) {
            *fit = other;
            return true;
        } else {
            worse = value;
        }
    }
    return false;
}

/* ---- Either ----------------------------------------------------------------------------- */

static bool take_if_better(Fit *fit, double value)
{
    const Fit other = kn_fit_with(fit, value);
    bool is_better = rows_played(&other) > rows_played(fit);
    if (rows_played(&other) == rows_played(fit) && other.outcome.ending == MATCHED)
        is_better = other.outcome.mismatch < fit->outcome.mismatch / 2;
    else if (rows_played(&other) == rows_played(fit))
        is_better = other.outcome.agreeing > fit->outcome.agreeing;
    if (is_better)
        *fit = other;
    return is_better;
}

static bool improve_once(Fit *fit)
{
    const int column = fit->outcome.column;
    if (column == STEP_COLUMN) /* no cell was compared, or our run failed */
        return false;
    const double value = solve_cell(fit, column);
    if (value == value_of(fit))
        return fit->outcome.ending == DEPARTED && (leave_plateau(fit, -1) || leave_plateau(fit, 1));
    if (take_if_better(fit, value))
        return true;
    /* Two values can give the same x, as two pivots can pull sideways alike. The y tells them
     * apart. */
    const BodyPart part = kn_body_part(fit->search->demo, column);
    return (part == X_PART || part == VX_PART) &&
           kn_table_find(fit->search->evidence->table, column + 1) >= 0 &&
           take_if_better(fit, solve_cell(fit, column + 1));
}

static void improve(Fit *fit)
{
    for (int round = 0; round < 16 && fit->search->steps_left > 0; round++) {
        const double before = value_of(fit);
        if (!improve_once(fit))
            return;
        /* A wall that is much too near is moved only far enough to clear one more row. */
        bool goes_on = true;
        while (goes_on && fit->outcome.ending == DEPARTED)
            goes_on = take_if_better(fit, 2 * value_of(fit) - before);
    }
}

/* A value that is far from ours may lie beyond a hill, which the secant method does not climb. So
 * a table that goes wrong at once is also tried from several places along the setting's slider. */
void kn_improve_fit(Fit *fit)
{
    enum { STARTS = 6 };
    const KnSetting setting = kn_setting(fit->search->demo, fit->slot);
    improve(fit);
    for (int i = 0; i < STARTS && rows_played(fit) < ENOUGH_ROWS; i++) {
        const double along = (i + 0.5) / STARTS;
        Fit other = kn_fit_with(fit, setting.slider[0] * (1 - along) + setting.slider[1] * along);
        if (other.outcome.ending == DEPARTED)
            improve(&other);
        if (rows_played(&other) >= ENOUGH_ROWS)
            *fit = other;
    }
}
