#include "infer/kinks.h"

#include <stdlib.h>

enum { NEIGHBOURS = 3 }; /* on each side */

/* The median of a few values. It sorts by insertion, since it runs for every row. */
static double middle_value(const KnVec *values, int count, int axis)
{
    double sorted[2 * NEIGHBOURS + 1] = {0};
    for (int i = 0; i < count; i++) {
        int place = i;
        for (; place > 0 && sorted[place - 1] > kn_along(values[i], axis); place--)
            sorted[place] = sorted[place - 1];
        sorted[place] = kn_along(values[i], axis);
    }
    return sorted[count / 2];
}

/* In a flight, a row's acceleration is much like its neighbours'. At a kink it stands out. */
static bool stands_out(const Track *track, const KnVec *acceleration, int row)
{
    const int first = row - NEIGHBOURS > 1 ? row - NEIGHBOURS : 1;
    const int last = row + NEIGHBOURS < track->count - 2 ? row + NEIGHBOURS : track->count - 2;
    const KnVec usual = kn_vec(middle_value(acceleration + first, last - first + 1, 0),
                               middle_value(acceleration + first, last - first + 1, 1));
    const double ticks = (track->row[row + 1].time - track->row[row - 1].time) / 2;
    const double speed = kn_length(kn_mean_velocity(track, row - 1, row));

    /* Where a swing passes its middle, the acceleration is small but is changing fast. */
    const double trend = fmin(
        kn_length(kn_sub(acceleration[first], acceleration[first + 1 < last ? first + 1 : last])),
        kn_length(kn_sub(acceleration[last], acceleration[last - 1 > first ? last - 1 : first])));
    const bool is_at_end = last - first < 2 * NEIGHBOURS;
    const double allowed = 8 * kn_noise_at(track, row) / (ticks * ticks) + 0.05 * kn_length(usual) +
                           1e-4 * speed / ticks + (is_at_end ? 2 * trend : 0);
    const KnVec off = kn_sub(acceleration[row], usual);
    return fabs(off.x) > allowed + 0.5 * fabs(usual.x) ||
           fabs(off.y) > allowed + 0.5 * fabs(usual.y);
}

void kn_mark_kinks(Track *track)
{
    KnVec *acceleration = kn_allocate((size_t)track->count + 1, sizeof *acceleration);
    for (int i = 1; i < track->count - 1; i++)
        acceleration[i] = kn_mean_acceleration(track, i, 1);
    for (int i = 1; i < track->count - 1; i++)
        track->row[i].is_kink = stands_out(track, acceleration, i) ||
                                track->row[i].time - track->row[i - 1].time > LONGEST_STRIDE;
    free(acceleration);
}

bool kn_is_near_kink(const Track *track, int row, int reach)
{
    for (int i = row - reach; i <= row + reach; i++)
        if (i >= 0 && i < track->count && track->row[i].is_kink)
            return true;
    return false;
}

static double speed_before(const Track *track, int row)
{
    return row > 0 && row < track->count ? kn_length(kn_mean_velocity(track, row - 1, row)) : 0;
}

bool kn_is_jump(const Track *track, int row)
{
    const double beside = fmax(speed_before(track, row - 1), speed_before(track, row + 1));
    return speed_before(track, row) > 3 * beside + 4 * kn_noise_at(track, row);
}

double kn_bend(const Track *track, Span span)
{
    const Observation *start = &track->row[span.first];
    const KnVec velocity = kn_mean_velocity(track, span.first, span.last);
    double bend = 0;
    for (int i = span.first; i <= span.last; i++) {
        const KnVec steady = kn_add_scaled(start->pos, velocity, track->row[i].time - start->time);
        bend = fmax(bend, kn_length(kn_sub(track->row[i].pos, steady)));
    }
    return bend;
}

/* A ball that ends by rolling along the floor, or by sinking through it, has a long straight flight
 * that says nothing of gravity. So any curved flight is worth more than a straight one. */
static double worth_of(const Track *track, Span flight)
{
    const double bend = kn_bend(track, flight);
    const bool is_curved =
        bend > 20 * kn_noise_at(track, flight.last) && bend > 1e-3 * kn_extent(track, flight);
    return is_curved ? bend : 1e-9 * kn_extent(track, flight);
}

/* A body that is let go from rest has no kink there, but its flight starts only then. */
static int end_of_wait(const Track *track, int first, int before)
{
    int row = first;
    while (row + 1 < before &&
           kn_length(kn_sub(track->row[row + 1].pos, track->row[first].pos)) == 0)
        row++;
    return row > first + 1 && row + 2 < before ? row + 2 : first;
}

Span kn_best_flight(const Track *track, int before)
{
    Span best = {0, track->count < 40 ? track->count - 1 : 39};
    double best_worth = 0;
    for (int first = 0; first < before; first++) {
        first = end_of_wait(track, first, before);
        Span flight = {first, first};
        while (flight.last + 1 < before && !track->row[flight.last + 1].is_kink)
            flight.last++;
        first = flight.last + 1; /* the kink itself belongs to neither flight */
        const double worth = kn_span_rows(flight) < SHORTEST_FLIGHT ? 0 : worth_of(track, flight);
        if (worth > 1.5 * best_worth) { /* of two that are much alike, the earlier wins */
            best = flight;
            best_worth = worth;
        }
    }
    return best;
}

static KnVec change_of_velocity(const Track *track, int row)
{
    return kn_sub(kn_mean_velocity(track, row + 1, row + 2),
                  kn_mean_velocity(track, row - 2, row - 1));
}

/* A body that is put back at its start has hit nothing. */
static bool may_collide(const Track *track, int row)
{
    if (row < 2 || row + 2 >= track->count)
        return false;
    for (int i = row - 1; i <= row + 2; i++)
        if (kn_is_jump(track, i))
            return false;
    return true;
}

void kn_mark_collisions(Track *tracks, int a, int b)
{
    Track *one = &tracks[a];
    Track *other = &tracks[b];
    for (int i = 0; i < one->count; i++) {
        if (!one->row[i].is_kink || !may_collide(one, i))
            continue;
        const int k = kn_row_of_step(other, one->row[i].step);
        if (!may_collide(other, k) || other->row[k].step != one->row[i].step ||
            !kn_is_near_kink(other, k, 1))
            continue;
        const KnVec apart = kn_unit(kn_sub(one->row[i].pos, other->row[k].pos));
        if (kn_dot(kn_unit(change_of_velocity(one, i)), apart) > 0.3 &&
            kn_dot(kn_unit(change_of_velocity(other, k)), apart) < -0.3) {
            one->row[i].partner = b;
            other->row[k].partner = a;
        }
    }
}
