#include "diagnose/wrong_number.h"

#include <stdlib.h>

#include "base/count.h"
#include "diagnose/fit.h"
#include "sim/settings.h"
#include "sim/slips.h"

enum { MOST_DIGITS = 9 };

bool kn_can_be_fitted(const KnDemo *demo, int slot)
{
    return slot < kn_own_setting_count(demo) && !kn_setting(demo, slot).whole;
}

static bool take_if_it_plays(Fit *fit, double value)
{
    if (value == fit->own)
        return false;
    const Fit other = kn_fit_with(fit, value);
    if (other.outcome.ending == MATCHED)
        *fit = other;
    return other.outcome.ending == MATCHED;
}

/* The values that the demo suspects, and then those that any number is often given by mistake. */
static bool try_usual_values(Fit *fit)
{
    Slip slip;
    const double *set = fit->theory.set;
    for (int i = 0; kn_read_slip(fit->search->demo, set, fit->slot, i, &slip); i++)
        if (take_if_it_plays(fit, slip.value))
            return true;
    const double factors[] = {-1, 0.5, 2, 10, 0.1, 1 / set[KN_DT], set[KN_DT]};
    for (int i = 0; i < KN_COUNT(factors); i++)
        if (take_if_it_plays(fit, fit->own * factors[i]))
            return true;
    return false;
}

static double round_to_digits(double value, int digits)
{
    char text[32];
    snprintf(text, sizeof text, "%.*g", digits, value);
    return strtod(text, NULL) + 0.0;
}

static int count_digits(double value)
{
    int digits = 1;
    while (digits < MOST_DIGITS &&
           fabs(round_to_digits(value, digits) - value) > 1e-12 * fabs(value))
        digits++;
    return digits;
}

/* People type short numbers. So this takes the shortest one that plays the whole table about as
 * well as the fitted value does. */
static bool round_off(Fit *fit)
{
    const double fitted = fit->theory.set[fit->slot];
    const double allowed = fit->outcome.ending == MATCHED ? 20 * fit->outcome.mismatch + 1e-9 : 1;
    for (int digits = fabs(fitted) < fit->scale / 20 ? 0 : 1; digits <= MOST_DIGITS; digits++) {
        const Fit other = kn_fit_with(fit, digits > 0 ? round_to_digits(fitted, digits) : 0);
        if (other.outcome.ending == MATCHED && other.outcome.mismatch <= allowed) {
            *fit = other;
            return true;
        }
    }
    return false;
}

/* The error that printing explains, with six digits or fewer, and float, which adds to it in every
 * step. */
static double error_of_rounding(const Table *table, const Outcome *outcome)
{
    const double digit = kn_table_last_digit(table, kn_table_find(table, outcome->column));
    return 5e-6 + digit / 2 / fmax(1, fabs(outcome->ours)) + 6e-8 * (double)outcome->step;
}

/* Over a short table, a wrong force can pass for a wrong number, to within the tolerance. The real
 * number leaves only rounding error, or else next to nothing of the error that ours has.
 *
 * And rounding errors, such as those of float, can be mimicked by a number that is a hair off. So
 * the number must do far better than ours, and better than one that is ours within the tolerance.
 */
static bool is_convincing(const Fit *fit)
{
    Evidence lenient = *fit->search->evidence;
    const double hair = 2 * fmin(lenient.tolerance, 1e-4) * fit->scale;
    Theory ours = fit->theory;
    ours.set[fit->slot] = fit->own;
    if (fit->outcome.compared == 0)
        return false;
    const double left = fit->outcome.mismatch;
    lenient.tolerance = left * (left <= error_of_rounding(lenient.table, &fit->outcome) ? 10 : 1e4);
    return fabs(fit->theory.set[fit->slot] - fit->own) > hair &&
           kn_try_theory(&lenient, &ours).ending != MATCHED &&
           kn_fit_with(fit, fit->own + hair).outcome.ending != MATCHED &&
           kn_fit_with(fit, fit->own - hair).outcome.ending != MATCHED;
}

/* The table pins a wall down only to the length of one step. */
static bool is_rough(const Fit *fit)
{
    const double value = fit->theory.set[fit->slot];
    const double nudge = 1e-4 * fit->scale;
    return kn_fit_with(fit, value + nudge).outcome.mismatch == fit->outcome.mismatch ||
           kn_fit_with(fit, value - nudge).outcome.mismatch == fit->outcome.mismatch;
}

/* A wall that the body never reaches may be anywhere beyond, or nowhere. */
static bool is_unbounded(const Fit *fit)
{
    const double further = fit->own + 100 * (fit->theory.set[fit->slot] - fit->own);
    return kn_fit_with(fit, further).outcome.ending == MATCHED;
}

static bool find_value(Fit *fit)
{
    /* A number can always be found that explains just the last row or two. */
    const size_t departure = fit->outcome.row;
    if (fit->outcome.ending != DEPARTED ||
        departure + ENOUGH_ROWS > fit->search->evidence->table->rows)
        return false;
    if (try_usual_values(fit))
        return true;
    kn_improve_fit(fit);
    return fit->outcome.row > departure + 1 && round_off(fit);
}

bool kn_try_wrong_number(Search *search, Theory theory, int slot)
{
    const Evidence *evidence = search->evidence;
    Diagnosis *diagnosis = search->diagnosis;
    Numbering list[MAX_NUMBERINGS];
    const int count =
        kn_list_numberings(evidence->table, theory.set[KN_DT], evidence->t_digit, list);
    for (int i = 0; i < count && search->steps_left > 0 && diagnosis->count < MAX_FINDINGS; i++) {
        theory.numbering = list[i];
        Fit fit = kn_start_fit(search, theory, slot);
        if (!find_value(&fit) || !is_convincing(&fit))
            continue;
        const double value = fit.theory.set[slot];
        diagnosis->finding[diagnosis->count++] =
            (Finding){fit.theory,     fit.outcome,       slot, fit.own, count_digits(value),
                      is_rough(&fit), is_unbounded(&fit)};
        return true;
    }
    return false;
}
