/* Between two rows a body moves at the mean of their velocities, plus a share of its acceleration:
 *
 *     move = scale (v0 + v1) / 2 + share a
 *
 * The share is -1/2 for Euler, 1/2 for semi-implicit Euler and 0 for a method of second order. With
 * n steps in a tick it is n times smaller. The scale takes care of the velocity's unit. */
#include "infer/velocity_clue.h"

#include "infer/precision.h"
#include "infer/regression.h"

enum { MOST_SUBSTEPS = 12 }; /* more than this look too much like a method of second order */
enum { FEWEST_CHANGES = 6 }; /* of a printed velocity, for it to tell anything */

typedef struct Share {
    double value, error;
} Share;

/* Some programs print a speed with no sign, so rows are used only where the way is plain. */
static bool keeps_its_way(const Track *track, int row, int axis)
{
    const double move = kn_along(kn_mean_velocity(track, row, row + 1), axis);
    return move * kn_along(kn_mean_velocity(track, row - 1, row), axis) > 0 &&
           move * kn_along(kn_mean_velocity(track, row + 1, row + 2), axis) > 0;
}

static Share measure_share(const Model *model, const Track *track, const Playback *playback,
                           int axis)
{
    Regression regression = {.terms = 2};
    Printing printing = {0};
    double squares = 0;
    int rows = 0;
    int changes = 0; /* rows that repeat a rounded velocity repeat its error too */
    for (FlightCursor cursor = {0}; kn_next_flight(playback, track->count, &cursor);)
        for (int i = cursor.flight.first + 2; i < cursor.flight.last - 2; i++) {
            const Observation *a = &track->row[i];
            const Observation *b = &track->row[i + 1];
            const double printed =
                (fabs(kn_along(a->vel, axis)) + fabs(kn_along(b->vel, axis))) / 2;
            if (!isfinite(printed) || !keeps_its_way(track, i, axis))
                continue;
            const State middle = {kn_scale(kn_add(a->pos, b->pos), 0.5),
                                  kn_mean_velocity(track, i, i + 1)};
            const double move = kn_along(middle.vel, axis);
            const double gain = kn_along(kn_model_acceleration(model, middle, a->time), axis);
            kn_add_equation(&regression, (const double[]){copysign(printed, move), gain}, move);
            squares += move * move;
            rows++;
            kn_note_digits(&printing, kn_along(a->vel, axis));
            changes += kn_along(a->vel, axis) != kn_along(b->vel, axis);
        }
    if (changes < FEWEST_CHANGES)
        return (Share){0, INFINITY};
    double factor[MAX_TERMS];
    kn_solve_regression(&regression, 0, factor);
    const double left =
        squares - factor[0] * regression.moment[0] - factor[1] * regression.moment[1];
    const double scatter = sqrt((fabs(left) + 1e-14 * squares) / changes);
    /* If the velocity gains a whole number of last digits in each row, all are rounded alike. */
    const double gain = sqrt(regression.product[1][1] / rows);
    const double digit = kn_last_digit(printing, sqrt(regression.product[0][0] / rows));
    const double error =
        4 * scatter * kn_factor_error(&regression, 1) + fabs(factor[0]) * digit / gain / 4;
    return (Share){factor[1], error};
}

VelocityClue kn_read_velocities(const Model *model, const Track *track, const Playback *playback)
{
    const Share x = measure_share(model, track, playback, 0);
    const Share y = measure_share(model, track, playback, 1);
    const Share share = x.error < y.error || isnan(y.error) ? x : y;
    const double size = fabs(share.value);
    if (size + share.error < 0.012)
        return (VelocityClue){0.5, 1};
    const double steps = fmax(1, round(0.5 / size));
    if (steps <= MOST_SUBSTEPS && size > 3 * share.error &&
        fabs(size - 0.5 / steps) < share.error + 0.1 * size)
        return (VelocityClue){share.value > 0 ? 1 : 0, (int)steps};
    return (VelocityClue){NAN, 1};
}
