#include "infer/zigzag.h"

enum { BEFORE = 6, ROWS = 6 }; /* rows that are looked at: before it, and for each part of it */

static double move_at(const Track *track, int row, int axis)
{
    return kn_along(kn_sub(track->row[row + 1].pos, track->row[row].pos), axis);
}

static double velocity_at(const Track *track, int row, int axis)
{
    return kn_along(track->row[row].vel, axis);
}

typedef double Measure(const Track *track, int row, int axis);

/* Each change undoes the last, by a steady ratio of about 1 or, with damping, less. Noise has no
 * steady ratio, and an unstable step has one above 1. */
static bool zigzags(Measure *measure, const Track *track, int row, int axis, double noise)
{
    double last_change = measure(track, row, axis) - measure(track, row - 1, axis);
    double last_ratio = NAN;
    for (int i = row + 1; i <= row + ROWS; i++) {
        const double change = measure(track, i, axis) - measure(track, i - 1, axis);
        const double ratio = -change / last_change;
        if (!(fabs(change) > noise && ratio > 0.2 && ratio < 1.05) ||
            fabs(ratio - last_ratio) > 0.1)
            return false;
        last_change = change;
        last_ratio = ratio;
    }
    return true;
}

/* Whether it keeps one way and much the same speed before the row, and changes way after it. */
static bool starts_in_flight(Measure *measure, const Track *track, int row, int axis)
{
    const double flying = measure(track, row - 1, axis);
    for (int i = row - BEFORE; i < row; i++) {
        const double ratio = measure(track, i, axis) / flying;
        if (!(ratio > 0.5 && ratio < 2))
            return false;
    }
    for (int i = row; i < row + 3; i++)
        if (!(measure(track, i, axis) * measure(track, i - 1, axis) < 0))
            return false;
    return true;
}

static bool creeps(const Track *track, int row, int axis)
{
    double way[2];
    for (int part = 0; part < 2; part++) {
        const Observation *from = &track->row[row + (part + 2) * ROWS];
        way[part] = kn_along(kn_sub(from[ROWS].pos, from->pos), axis);
    }
    return fabs(way[0]) > 4 * kn_noise_at(track, row) && fabs(way[1] / way[0] - 1) < 0.3;
}

static bool shows(ZigzagSign sign, const Track *track, int row, int axis)
{
    if (sign == IN_VELOCITY)
        return starts_in_flight(velocity_at, track, row, axis) &&
               zigzags(velocity_at, track, row, axis, 0);
    if (!zigzags(move_at, track, row, axis, 5 * kn_noise_at(track, row)))
        return false;
    if (sign == CREEPING)
        return row + 4 * ROWS < track->count && creeps(track, row, axis);
    return starts_in_flight(move_at, track, row, axis);
}

static bool starts_stuck(const Track *track, int axis)
{
    enum { FIRST = 2, LAST = 30 }; /* a program may draw once or twice before it steps */
    if (track->count <= LAST + 1)
        return false;
    for (int row = FIRST; row < LAST; row++) {
        const double move = move_at(track, row, axis);
        if (!(fabs(move) > 5 * kn_noise_at(track, row) &&
              fabs(move + move_at(track, row + 1, axis)) < 0.01 * fabs(move)))
            return false;
    }
    return true;
}

Zigzag kn_find_zigzag(const Track *track, ZigzagSign sign)
{
    if (sign == FROM_THE_START)
        return starts_stuck(track, 0) ? (Zigzag){1, 0}
                                      : (Zigzag){starts_stuck(track, 1) ? 1 : -1, 1};
    for (int row = BEFORE; row + ROWS + 1 < track->count; row++)
        for (int axis = 0; axis < 2; axis++)
            if (shows(sign, track, row, axis))
                return (Zigzag){row, axis};
    return (Zigzag){-1, 0};
}
