#include "infer/follower.h"

#include <string.h>

enum { MOST_TRIES = 80 }; /* of the ways in which one row may bounce */

/* How far the method ROUGHLY may be off, as a share of the acceleration. */
static const double ROUGHNESS = 1e-3;

static void to_list(State s, double list[4])
{
    const double values[] = {s.pos.x, s.pos.y, s.vel.x, s.vel.y};
    memcpy(list, values, sizeof values);
}

static State from_list(const double list[4])
{
    return (State){{list[0], list[1]}, {list[2], list[3]}};
}

static double square(double value)
{
    return value * value;
}

static double ticks_to_next(const Follower *f)
{
    return f->track->row[f->row + 1].time - f->track->row[f->row].time;
}

static int steps_to_next(const Follower *f)
{
    const double whole = f->track->uneven_steps ? 1 : round(ticks_to_next(f));
    return (int)kn_clamp(whole, 1, LONGEST_STRIDE) * f->model->substeps;
}

static double rounding_of_place(const Follower *f)
{
    const KnVec pos = f->track->row[f->row].pos;
    return f->track->roundoff * fmax(f->track->size, fmax(fabs(pos.x), fabs(pos.y)));
}

static double noise_of_row(const Follower *f, int row, int axis)
{
    return kn_along(f->track->row[row].noise, axis) + rounding_of_place(f);
}

Follower kn_follower(const Model *model, const Track *track, int memory)
{
    Follower follower = {.model = model, .track = track, .memory = memory};
    for (int i = 0; i < model->wall_count; i++)
        follower.trigger[i] = kn_first_trigger(model, i);
    return follower;
}

static State free_flight(const Follower *f, State state)
{
    const int steps = steps_to_next(f);
    const double h = ticks_to_next(f) / steps;
    for (int i = 0; i < steps; i++)
        state = kn_model_step(f->model, state, f->track->row[f->row].time + i * h, h);
    return state;
}

void kn_start_following(Follower *f, int row)
{
    f->row = row;
    const double ticks = ticks_to_next(f);
    const KnVec target = f->track->row[row + 1].pos;

    /* Aim at the next row, and correct the aim by as much as it missed. */
    State start = {f->track->row[row].pos, kn_mean_velocity(f->track, row, row + 1)};
    for (int i = 0; i < 12; i++) {
        f->state = free_flight(f, start);
        const KnVec miss = kn_sub(target, f->state.pos);
        if (kn_length(miss) < 1e-4 * rounding_of_place(f))
            break;
        start.vel = kn_add_scaled(start.vel, miss, 1 / ticks);
    }
    memset(f->covariance, 0, sizeof f->covariance);
    for (int axis = 0; axis < 2; axis++) {
        const double variance =
            square(noise_of_row(f, row + 1, axis) + (steps_to_next(f) - 1) * rounding_of_place(f));
        f->covariance[axis][axis] = variance;
        f->covariance[axis][axis + 2] = f->covariance[axis + 2][axis] = variance / ticks;
        f->covariance[axis + 2][axis + 2] = 2 * variance / square(ticks);
    }
    f->row++;
    f->predicted = target;
}

/* How far away the copies start. It is far above our own rounding, and far below the motion. */
static double hair(const Follower *f)
{
    return 1e-7 * rounding_of_place(f) / f->track->roundoff;
}

static Replay replay_with(const Follower *f, uint64_t choices)
{
    Replay replay = {.copy = {f->state}, .choices = choices};
    memcpy(replay.trigger, f->trigger, sizeof replay.trigger);
    replay.margin = LARGEST_MISS * kn_noise_at(f->track, f->row);
    for (int i = 0; i < 4; i++) {
        double list[4];
        to_list(f->state, list);
        list[i] += hair(f);
        replay.copy[i + 1] = from_list(list);
    }
    kn_replay(f->model, &replay, f->track->row[f->row].time, ticks_to_next(f), steps_to_next(f));
    return replay;
}

/* Counts through every mix of choices: the last "no" becomes "yes", and all after it are undone. */
static bool next_choices(uint64_t *choices, int made)
{
    for (int bit = (made < 64 ? made : 64) - 1; bit >= 0; bit--) {
        const uint64_t mask = (uint64_t)1 << bit;
        if (!(*choices & mask)) {
            *choices = (*choices & (mask - 1)) | mask;
            return true;
        }
    }
    return false;
}

/* How far a replay ends from the next row or, if it coasts on, from a later one. */
static double distance_to(const Follower *f, const Replay *replay, int row)
{
    const Observation *seen = &f->track->row[row];
    const double ticks = seen->time - f->track->row[f->row + 1].time;
    const State body = replay->copy[0];
    return kn_length(kn_sub(kn_add_scaled(body.pos, body.vel, ticks), seen->pos));
}

/* Round numbers often land a body just on a wall. Then only the row after shows if it bounced. */
static bool is_better(const Follower *f, const Replay *one, const Replay *other)
{
    const double gain = distance_to(f, other, f->row + 1) - distance_to(f, one, f->row + 1);
    if (fabs(gain) > one->margin / 2 || f->row + 2 >= f->track->count)
        return gain > 0;
    const double ratio = distance_to(f, one, f->row + 2) / distance_to(f, other, f->row + 2);
    return ratio < 0.25 || (ratio < 4 && gain > 0);
}

/* Where the body may or may not have bounced, the table decides. */
static Replay best_replay(const Follower *f)
{
    Replay best = replay_with(f, 0);
    uint64_t choices = 0;
    int made = best.choices_made;
    for (int tries = 0; tries < MOST_TRIES && next_choices(&choices, made); tries++) {
        const Replay other = replay_with(f, choices);
        made = other.choices_made;
        if (is_better(f, &other, &best))
            best = other;
    }
    return best;
}

/* An error e before the row is F e after it, so the covariance P becomes F P F^T. */
static void carry_errors(Follower *f, const Replay *replay)
{
    double body[4];
    double growth[4][4]; /* F, transposed */
    to_list(replay->copy[0], body);
    const double per_hair = 1 / hair(f);
    for (int j = 0; j < 4; j++) {
        to_list(replay->copy[j + 1], growth[j]);
        for (int i = 0; i < 4; i++)
            growth[j][i] = (growth[j][i] - body[i]) * per_hair;
    }
    double half[4][4] = {{0}};
    for (int i = 0; i < 4; i++)
        for (int k = 0; k < 4; k++)
            for (int j = 0; j < 4; j++)
                half[i][j] += growth[k][i] * f->covariance[k][j];
    memset(f->covariance, 0, sizeof f->covariance);
    for (int i = 0; i < 4; i++)
        for (int k = 0; k < 4; k++)
            for (int j = 0; j < 4; j++)
                f->covariance[i][j] += half[i][k] * growth[k][j];
}

/* Each of their steps rounds the place and the velocity anew. */
static void add_new_errors(Follower *f, const Replay *replay)
{
    const double steps = steps_to_next(f);
    const double ticks = ticks_to_next(f);
    const State body = replay->copy[0];
    const double gain = replay->bounced ? 0 : kn_length(kn_sub(body.vel, f->state.vel));
    const double roughness = f->model->method == ROUGHLY ? ROUGHNESS : 0;
    const double rounding_of_speed = f->track->roundoff * (steps * kn_length(body.vel) + 8 * gain);
    for (int axis = 0; axis < 2; axis++) {
        const double unseen = noise_of_row(f, f->row, axis) / square(f->memory) / ticks;
        const double vel =
            rounding_of_speed + roughness * gain + unseen + kn_along(replay->blur_vel, axis);
        const double pos =
            steps * rounding_of_place(f) + vel * ticks / 2 + kn_along(replay->blur_pos, axis);
        f->covariance[axis][axis] += square(pos);
        f->covariance[axis + 2][axis + 2] += square(vel);
    }
}

/* Nudges the state toward one number of the row, and returns the miss. */
static double take_in(Follower *f, int axis)
{
    double state[4];
    double shared[4]; /* how each error goes with the error in this number */
    to_list(f->state, state);
    memcpy(shared, f->covariance[axis], sizeof shared);
    const double off = kn_along(f->track->row[f->row].pos, axis) - state[axis];
    const double variance = fabs(shared[axis]) + square(noise_of_row(f, f->row, axis));
    for (int i = 0; i < 4; i++) {
        const double share = shared[i] / variance;
        state[i] += share * off;
        for (int j = 0; j < 4; j++)
            f->covariance[i][j] -= share * shared[j];
    }
    f->state = from_list(state);
    return off / sqrt(variance);
}

double kn_follow_row(Follower *f)
{
    const Replay replay = best_replay(f);
    carry_errors(f, &replay);
    add_new_errors(f, &replay);
    f->row++;
    f->state = replay.copy[0];
    f->predicted = f->state.pos;
    f->bounced = replay.bounced;
    memcpy(f->trigger, replay.trigger, sizeof f->trigger);
    f->miss.x = take_in(f, 0);
    f->miss.y = take_in(f, 1);
    return isfinite(f->miss.x + f->miss.y) ? fmax(fabs(f->miss.x), fabs(f->miss.y)) : INFINITY;
}
