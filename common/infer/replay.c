#include "infer/replay.h"

/* One wall, at one step. */
typedef struct Encounter {
    const Model *model;
    Replay *replay;
    int index;
    Wall wall;
    double at, restitution, grip;
    double time, h;
} Encounter;

Trigger kn_first_trigger(const Model *model, int wall)
{
    const double depth = model->wall[wall].side * model->number[kn_wall_number(wall, AT)];
    return (Trigger){depth - model->wall[wall].leeway, depth + model->wall[wall].leeway, false, 0};
}

static double inward(const Encounter *e, KnVec v)
{
    return e->wall.side * kn_along(v, e->wall.axis);
}

static KnVec acceleration_of(const Encounter *e, State state)
{
    return kn_model_acceleration(e->model, state, e->time);
}

static KnVec reflected(const Encounter *e, KnVec v)
{
    KnVec out = kn_scale(v, e->grip);
    kn_set_along(&out, e->wall.axis, -e->restitution * kn_along(v, e->wall.axis));
    return out;
}

static void add_blur(KnVec *blur, int axis, double amount)
{
    kn_set_along(blur, axis, fmax(kn_along(*blur, axis), amount));
}

/* Allows for a bounce that comes a step early or late, or by another rule. */
static void blur_bounce(const Encounter *e, double extra)
{
    const State body = e->replay->copy[0];
    const double speed = fabs(inward(e, body.vel));
    const double gain = fabs(inward(e, acceleration_of(e, body))) * e->h;
    add_blur(&e->replay->blur_pos, e->wall.axis, (speed + gain) * e->h + extra);
    add_blur(&e->replay->blur_vel, e->wall.axis, gain + 1e-3 * speed);
    const int across = 1 - e->wall.axis;
    const double slip = fabs((1 - e->grip) * kn_along(body.vel, across));
    add_blur(&e->replay->blur_pos, across, slip * e->h);
    add_blur(&e->replay->blur_vel, across, 1e-2 * slip);
}

/* Notes a bounce, and allows for our doubts about the wall's numbers. */
static void note_bounce(const Encounter *e)
{
    Replay *replay = e->replay;
    const double *doubt = e->model->doubt + kn_wall_number(e->index, AT);
    const KnVec v = replay->copy[0].vel;
    const int across = 1 - e->wall.axis;
    replay->bounced |= ONLY(e->index);
    add_blur(&replay->blur_vel, e->wall.axis, doubt[RESTITUTION] * fabs(inward(e, v)));
    add_blur(&replay->blur_vel, across, doubt[GRIP] * fabs(kn_along(v, across)));
    if (e->wall.rule >= CLAMP)
        add_blur(&replay->blur_pos, e->wall.axis, doubt[AT]);
}

static bool next_choice(Replay *replay)
{
    const int bit = replay->choices_made++;
    return bit < 64 && (replay->choices >> bit & 1);
}

/* Whether their program's test, such as y < floor, is true now. */
static bool is_triggered(const Encounter *e)
{
    Replay *replay = e->replay;
    Trigger *trigger = &replay->trigger[e->index];
    const State body = replay->copy[0];
    const double speed = inward(e, body.vel);
    const double depth =
        inward(e, e->wall.rule == FLIP_AHEAD ? kn_model_step(e->model, body, e->time, e->h).pos
                                             : body.pos);
    if (depth < trigger->misses_at - replay->margin)
        return false;
    if ((INWARD_FLIPS & ONLY(e->wall.rule)) && speed <= 0)
        return false;
    if (depth > trigger->bounces_at + replay->margin)
        return true;

    /* A body that moves less in a step than the noise does not show at which step it bounced. */
    const bool bounces = next_choice(replay);
    if (fabs(speed) * e->h < 3 * replay->margin)
        blur_bounce(e, replay->margin);
    else if (bounces)
        trigger->bounces_at = fmin(trigger->bounces_at, depth);
    else if (speed > 0)
        trigger->misses_at = fmax(trigger->misses_at, depth);
    return bounces;
}

static State bounced_by_rule(const Encounter *e, State s)
{
    const Rule rule = e->wall.rule;
    const double beyond = kn_along(s.pos, e->wall.axis) - e->at;
    if (rule == CLAMP || rule == CLAMP_LATE)
        kn_set_along(&s.pos, e->wall.axis, e->at);
    else if (rule == MIRROR || rule == MIRROR_SCALED)
        kn_set_along(&s.pos, e->wall.axis, e->at - beyond * (rule == MIRROR ? 1 : e->restitution));
    if (rule < FLIP_INSTEAD || rule > FLIP_AHEAD)
        return (State){s.pos, reflected(e, s.vel)};

    /* These rules reverse a whole move: the last one, or the one that was about to be made. */
    const KnVec gain = kn_scale(acceleration_of(e, s), e->h);
    const double lead = kn_method_lead(e->model->method);
    const KnVec move = kn_add_scaled(s.vel, gain, rule == FLIP_AHEAD ? lead : lead - 1);
    KnVec vel = kn_add_scaled(reflected(e, move), gain, -lead);
    const int across = 1 - e->wall.axis;
    kn_set_along(&vel, across, e->grip * kn_along(s.vel, across));
    return (State){s.pos, vel};
}

static void apply_rule(const Encounter *e)
{
    Trigger *trigger = &e->replay->trigger[e->index];
    if (!is_triggered(e)) {
        trigger->streak = 0;
        return;
    }
    trigger->streak++;
    note_bounce(e);
    for (int i = 0; i < COPIES; i++)
        e->replay->copy[i] = bounced_by_rule(e, e->replay->copy[i]);
}

/* The step again, cut at the moment of impact. That solves x + v t + a t^2 / 2 = wall. */
static State bounced_exactly(const Encounter *e, State before)
{
    const double gap = fmax(e->wall.side * e->at - inward(e, before.pos), 0);
    const double v = inward(e, before.vel);
    const double a = 2 * kn_method_lead(e->model->method) * inward(e, acceleration_of(e, before));
    const double arrival = sqrt(fmax(v * v + 2 * a * gap, 0));
    double until = v > 0 ? 2 * gap / (v + arrival) : (arrival - v) / a;
    until = until > 0 ? fmin(until, e->h) : 0;
    State s = kn_model_step(e->model, before, e->time, until);
    kn_set_along(&s.pos, e->wall.axis, e->at);
    s.vel = reflected(e, s.vel);
    s = kn_model_step(e->model, s, e->time + until, e->h - until);
    if (inward(e, s.pos) > e->wall.side * e->at) { /* hops shorter than a step end in rest */
        kn_set_along(&s.pos, e->wall.axis, e->at);
        kn_set_along(&s.vel, e->wall.axis, 0);
    }
    return s;
}

static void apply_exact_rule(const Encounter *e, const State *before)
{
    Replay *replay = e->replay;
    const State body = replay->copy[0];
    const double beyond = inward(e, body.pos) - e->wall.side * e->at;
    const double gain = fabs(inward(e, acceleration_of(e, body))) * e->h;
    const double move = (fabs(inward(e, body.vel)) + gain) * e->h;
    const bool is_slow = move < 3 * (replay->margin + gain * e->h);
    if ((e->wall.rule == ANY_RULE || is_slow) && beyond > -2 * move - replay->margin)
        blur_bounce(e, replay->margin);
    if (beyond <= 0 || inward(e, body.vel) <= 0)
        return;
    note_bounce(e);
    for (int i = 0; i < COPIES; i++) {
        /* Only this axis is done again, since another wall may have had its turn. */
        const State s = bounced_exactly(e, before[i]);
        State *copy = &replay->copy[i];
        if (e->grip != 1 && replay->bounced == ONLY(e->index))
            *copy = s;
        kn_set_along(&copy->pos, e->wall.axis, kn_along(s.pos, e->wall.axis));
        kn_set_along(&copy->vel, e->wall.axis, kn_along(s.vel, e->wall.axis));
    }
}

/* `before` is NULL at the start of a step. At its end, it holds the copies as they were. */
static void meet_walls(const Model *model, Replay *replay, const State *before, double time,
                       double h)
{
    for (int i = 0; i < model->wall_count; i++) {
        const Wall wall = model->wall[i];
        if (kn_acts_late(wall.rule) != (before == NULL))
            continue;
        const double *number = model->number + kn_wall_number(i, AT);
        const Encounter e = {model,        replay, i, wall, number[AT], number[RESTITUTION],
                             number[GRIP], time,   h};
        Trigger *trigger = &replay->trigger[i];
        if (trigger->is_passed)
            trigger->is_passed = inward(&e, replay->copy[0].vel) > 0 ||
                                 inward(&e, replay->copy[0].pos) > trigger->misses_at;
        else if (before && wall.rule >= EXACT_RULE)
            apply_exact_rule(&e, before);
        else
            apply_rule(&e);
    }
}

void kn_replay(const Model *model, Replay *replay, double time, double ticks, int steps)
{
    const double h = ticks / steps;
    for (int step = 0; step < steps; step++) {
        const double now = time + step * h;
        meet_walls(model, replay, NULL, now, h);
        State before[COPIES];
        for (int i = 0; i < COPIES; i++) {
            before[i] = replay->copy[i];
            replay->copy[i] = kn_model_step(model, before[i], now, h);
        }
        meet_walls(model, replay, before, now, h);
    }
}
