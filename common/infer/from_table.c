#include "infer/from_table.h"

#include <stdlib.h>

#include "base/number.h"
#include "infer/precision.h"

/* Squares of a larger number would overflow. */
static const double LARGEST_POSITION = 1e100;

BodyColumns kn_body_columns(const Table *table, int body)
{
    const int first = FIRST_BODY_COLUMN + COLUMNS_PER_BODY * body;
    return (BodyColumns){
        .pos = {kn_table_find(table, first + X_PART), kn_table_find(table, first + Y_PART)},
        .vel = {kn_table_find(table, first + VX_PART), kn_table_find(table, first + VY_PART)},
        .angle = -1,
        .rate = -1,
        .input = -1};
}

static double step_of(const Table *table, size_t row)
{
    const int place = kn_table_find(table, STEP_COLUMN);
    return place < 0 ? (double)row : fmin(kn_cell(table, row, place), 1e18);
}

/* NaN if the row has no t. */
static double t_of(const Table *table, size_t row)
{
    const int place = kn_table_find(table, T_COLUMN);
    return place < 0 || kn_cell(table, row, place) == EMPTY_CELL ? NAN : kn_cell(table, row, place);
}

static Printing printing_of_t(const Table *table)
{
    Printing printing = {0};
    for (size_t row = 0; row < table->rows; row++)
        if (isfinite(t_of(table, row)))
            kn_note_digits(&printing, t_of(table, row));
    return printing;
}

static double mean_dt(const Table *table, size_t last)
{
    return (t_of(table, last) - t_of(table, 0)) / (step_of(table, last) - step_of(table, 0));
}

bool kn_has_uneven_clock(const Table *table)
{
    const double dt = mean_dt(table, table->rows - 1);
    if (!(dt > 0))
        return false;
    const Printing printing = printing_of_t(table);
    bool is_uneven = false;
    for (size_t row = 1; row < table->rows; row++) {
        const double t = t_of(table, row);
        const double taken = t - t_of(table, row - 1);
        const double expected = dt * (step_of(table, row) - step_of(table, row - 1));
        if (!(taken >= 0))
            return false;
        if (fabs(taken - expected) > 0.02 * dt && !is_uneven)
            is_uneven = fabs(taken - expected) > 0.02 * dt + kn_last_digit(printing, t);
    }
    return is_uneven;
}

/* The mean over the rows, apart from pauses and from the first two, which a start disturbs. */
static double usual_dt(const Table *table)
{
    const double longest = 4 * mean_dt(table, table->rows - 1);
    double time = 0;
    double steps = 0;
    for (size_t row = 3; row < table->rows; row++) {
        const double taken = t_of(table, row) - t_of(table, row - 1);
        const double stride = step_of(table, row) - step_of(table, row - 1);
        time += taken <= longest * stride ? taken : 0;
        steps += taken <= longest * stride ? stride : 0;
    }
    return time > 0 ? time / steps : longest / 4;
}

/* The length of a step in t, or 1 if there is no t. A t that is summed in float drifts, so this
 * uses no more rows than it takes to outgrow the printed digits. */
static double length_of_step(const Table *table)
{
    if (kn_has_uneven_clock(table))
        return usual_dt(table);
    const Printing printing = printing_of_t(table);
    size_t last = table->rows - 1;
    while (last >= 200 && isfinite(t_of(table, last / 4)) &&
           kn_last_digit(printing, t_of(table, last / 4)) <
               1e-5 * (t_of(table, last / 4) - t_of(table, 0)))
        last /= 4;
    const double dt = mean_dt(table, last);
    return dt > 0 && isfinite(dt) ? dt : 1;
}

static KnVec pair_of_cells(const Table *table, size_t row, const int place[2], double absent)
{
    KnVec pair = {0};
    for (int axis = 0; axis < 2; axis++)
        kn_set_along(&pair, axis, place[axis] < 0 ? absent : kn_cell(table, row, place[axis]));
    return pair;
}

/* An angle is in degrees if it swings further to a side than a whole turn in radians. */
static double angle_unit(const Table *table, int place)
{
    int reversals = 0;
    double largest = 0;
    for (size_t row = 1; row < table->rows; row++) {
        const double angle = kn_cell(table, row, place);
        const double before = kn_cell(table, row - 1, place);
        if (angle == EMPTY_CELL || before == EMPTY_CELL)
            continue;
        largest = fmax(largest, fabs(angle));
        if (angle * before < 0)
            reversals++;
    }
    return largest > 2 * KN_PI && reversals > 0 ? KN_DEGREE : 1;
}

/* A swing of length 1 that hangs from the origin. */
static void turn_angles_into_places(Track *track, double unit)
{
    for (int i = 0; i < track->count; i++) {
        Observation *s = &track->row[i];
        s->vel = kn_polar(s->vel.x, s->pos.x * unit);
        s->pos = kn_polar(1, s->pos.x * unit - KN_PI / 2);
        s->noise = kn_vec(s->noise.x * unit, s->noise.x * unit);
    }
    track->has_axis[1] = true;
    track->size = 1;
}

static KnVec move_to(const Track *track, int row)
{
    return kn_sub(track->row[row].pos, track->row[row - 1].pos);
}

static bool is_repeat(const Track *track, int i)
{
    return i > 0 && track->row[i].pos.x == track->row[i - 1].pos.x &&
           track->row[i].pos.y == track->row[i - 1].pos.y;
}

/* A program that draws more often than it steps stands still for a row or two, and then jumps on
 * the same way. Rounding does so too, but it jumps by one digit. */
static bool draws_between_steps(const Track *track)
{
    int moves = 0;
    int jumps = 0;
    int digits = 0;
    KnVec last_move = {0};
    for (int i = 1; i < track->count; i++) {
        if (is_repeat(track, i))
            continue;
        const KnVec move = move_to(track, i);
        if (is_repeat(track, i - 1) && kn_length(move) < 3.5 * kn_noise_at(track, i))
            digits++;
        else if (is_repeat(track, i - 1) && kn_dot(move, last_move) > 0)
            jumps++;
        last_move = move;
        moves++;
    }
    return jumps > 3 + 0.02 * moves + digits;
}

/* Such a program may also take two steps between two pictures. That move is the sum of the moves
 * before and after it. So is the one after a clamp, but those two go opposite ways. */
static bool is_double_step(const Track *track, int row)
{
    if (row < 2 || row + 1 >= track->count)
        return false;
    const KnVec before = move_to(track, row - 1);
    const KnVec after = move_to(track, row + 1);
    const KnVec both = kn_add(before, after);
    return kn_length(kn_sub(move_to(track, row), both)) < 0.15 * kn_length(both) &&
           kn_length(kn_sub(after, before)) < 0.5 * kn_length(both);
}

/* Keeps one row for each step of their program, and makes that step the tick. */
static void drop_repeats(Track *track)
{
    int kept = 1;
    for (int i = 1; i < track->count; i++)
        if (kn_length(kn_sub(track->row[i].pos, track->row[kept - 1].pos)) > 0)
            track->row[kept++] = track->row[i];
    track->count = kept;

    /* A pause is no measure of a step. */
    const double usual = (track->row[kept - 1].time - track->row[1].time) / (kept - 2);
    double previous = track->row[0].time;
    double time = 0;
    double steps = 0;
    for (int i = 1; i < kept; i++) {
        const double gap = track->row[i].time - previous;
        const int taken = is_double_step(track, i) ? 2 : 1;
        previous = track->row[i].time;
        track->row[i].time = track->row[i - 1].time + taken;
        if (i > 1 && gap < 3 * usual) {
            time += gap;
            steps += taken;
        }
    }
    track->tick *= time / steps;
    track->tick_doubt = 1 / steps;
}

/* Where rows are too many steps apart to replay, each row becomes one tick. */
static void shorten_long_strides(Track *track)
{
    const double stride = track->count > 2 ? track->row[2].time - track->row[1].time : 1;
    if (stride <= LONGEST_STRIDE)
        return;
    for (int i = 0; i < track->count; i++)
        track->row[i].time /= stride;
    track->tick *= stride;
    track->uneven_steps = true;
}

/* An error in t moves a body by as much as it travels in that time. */
static void add_noise_of_clock(Track *track, const Table *table)
{
    const double last_t = t_of(table, table->rows - 1);
    const double ticks = kn_last_digit(printing_of_t(table), last_t) / 2 / track->tick;
    if (ticks > 0.01) /* a clock that counts whole milliseconds is exact */
        return;
    for (int i = 1; i < track->count; i++) {
        const double error = ticks * kn_length(kn_mean_velocity(track, i - 1, i));
        track->row[i].noise = kn_add(track->row[i].noise, kn_vec(error, error));
    }
}

static void add_rows(Track *track, const Table *table, BodyColumns columns, Pace pace,
                     int64_t *broken_step)
{
    for (size_t row = 0; row < table->rows && *broken_step < 0; row++) {
        Observation s = {.step = (int64_t)step_of(table, row),
                         .time = pace == BY_CLOCK
                                     ? (t_of(table, row) - t_of(table, 0)) / track->tick
                                     : step_of(table, row) - step_of(table, 0),
                         .pos = pair_of_cells(table, row, columns.pos, 0),
                         .vel = pair_of_cells(table, row, columns.vel, NAN),
                         .partner = NOBODY};
        s.vel.x = s.vel.x == EMPTY_CELL ? NAN : s.vel.x;
        s.vel.y = s.vel.y == EMPTY_CELL ? NAN : s.vel.y;
        const bool is_unread = table->has_other_words && isnan(s.pos.x + s.pos.y);
        if (s.pos.x == EMPTY_CELL || s.pos.y == EMPTY_CELL || is_unread)
            continue;
        if (!(fabs(s.pos.x) < LARGEST_POSITION && fabs(s.pos.y) < LARGEST_POSITION))
            *broken_step = s.step;
        else if (track->count == 0 || s.time > track->row[track->count - 1].time)
            track->row[track->count++] = s;
    }
}

static void mark_input(Track *track, const Table *table, int place)
{
    for (size_t row = 0; row < table->rows && place >= 0; row++) {
        if (kn_cell(table, row, place) == 0 || kn_cell(table, row, place) == EMPTY_CELL)
            continue;
        const int next = kn_row_of_step(track, (int64_t)step_of(table, row) + 1);
        if (next < track->count)
            track->row[next].partner = THE_USER;
    }
}

Track kn_track_from_table(const Table *table, BodyColumns columns, Pace pace, int64_t *broken_step)
{
    const bool is_angle = columns.pos[0] < 0 && columns.pos[1] < 0 && columns.angle >= 0;
    if (is_angle)
        columns.pos[0] = columns.angle;
    for (int axis = 0; axis < 2; axis++)
        if (columns.pos[1 - axis] < 0 && columns.vel[axis] < 0)
            columns.vel[axis] = columns.rate;
    Track track = {.row = kn_allocate(table->rows + 1, sizeof *track.row),
                   .has_axis = {columns.pos[0] >= 0, columns.pos[1] >= 0},
                   .tick = length_of_step(table),
                   .uneven_steps = pace == BY_CLOCK};
    *broken_step = -1;
    add_rows(&track, table, columns, pace, broken_step);
    if (track.count == 0)
        return track;
    kn_set_printed_noise(&track);
    if (pace == BY_CLOCK)
        add_noise_of_clock(&track, table);
    else if (draws_between_steps(&track))
        drop_repeats(&track);
    shorten_long_strides(&track);
    mark_input(&track, table, columns.input);
    if (is_angle)
        turn_angles_into_places(&track, angle_unit(table, columns.angle));
    return track;
}
