#include "infer/model.h"

static KnVec resistance(const Model *model, KnVec v)
{
    const double *c = model->number;
    double rate = c[DRAG];
    if (model->constants & (ONLY(AIR) | ONLY(FRICTION))) {
        const double speed = kn_length(v);
        rate += c[AIR] * speed + (speed > 0 ? c[FRICTION] / speed : 0);
    }
    return kn_vec(-(rate + c[DRAG_X]) * v.x, -(rate + c[DRAG_Y]) * v.y);
}

static KnVec spring(const Model *model, KnVec from_centre, KnVec v)
{
    const double *c = model->number;
    if (!(model->constants & ONLY(LENGTH)))
        return kn_scale(from_centre, -c[STIFFNESS]);
    const double r = kn_length(from_centre);
    if (r == 0 || (model->goes_slack && r < c[LENGTH]))
        return kn_vec(0, 0);
    const double pull = c[STIFFNESS] * (r - c[LENGTH]) + c[DAMPER] * kn_dot(v, from_centre) / r;
    return kn_scale(from_centre, -pull / r);
}

static KnVec central_force(const Model *model, KnVec from_centre)
{
    const double r = kn_length(from_centre);
    const double pull = model->number[PULL] * pow(model->radius / r, model->number[POWER]);
    return r > 0 ? kn_scale(from_centre, -pull / r) : kn_vec(0, 0);
}

static KnVec swing(const Model *model, double arc)
{
    const double angle = arc / model->radius;
    const double sine = model->small_angles ? angle : sin(angle);
    return kn_vec(-model->number[SWING] * model->radius * sine, 0);
}

KnVec kn_model_acceleration(const Model *model, State state, double time)
{
    const double *c = model->number;
    const KnVec steady = kn_vec(c[AX] + c[JERK_X] * time, c[AY] + c[JERK_Y] * time);
    const KnVec a = kn_add(steady, resistance(model, state.vel));
    const KnVec from_centre =
        kn_sub(kn_add_scaled(state.pos, state.vel, -c[LAG]), kn_model_centre(model));
    switch (model->law) {
    case SPRING:
        return kn_add(a, spring(model, from_centre, state.vel));
    case CENTRAL:
        return kn_add(a, central_force(model, from_centre));
    case PENDULUM:
        return kn_add(a, swing(model, from_centre.x));
    default:
        return a;
    }
}

static double stored_energy(const Model *model, double r)
{
    const double *c = model->number;
    const double radius = model->radius;
    if (model->law == SPRING) {
        const double stretch = model->goes_slack ? fmax(r - c[LENGTH], 0) : r - c[LENGTH];
        return c[STIFFNESS] * stretch * stretch / 2;
    }
    if (model->law == CENTRAL && fabs(c[POWER] - 1) < 0.01)
        return c[PULL] * radius * log(r / radius);
    if (model->law == CENTRAL)
        return c[PULL] * radius * pow(r / radius, 1 - c[POWER]) / (1 - c[POWER]);
    if (model->law == PENDULUM && model->small_angles)
        return c[SWING] * r * r / 2;
    if (model->law == PENDULUM)
        return c[SWING] * radius * radius * (1 - cos(r / radius));
    return 0;
}

double kn_model_energy(const Model *model, State state)
{
    const KnVec from_centre = kn_sub(state.pos, kn_model_centre(model));
    const KnVec steady = kn_vec(model->number[AX], model->number[AY]);
    return kn_dot(state.vel, state.vel) / 2 - kn_dot(steady, from_centre) +
           stored_energy(model, kn_length(from_centre));
}

/* How fast a state changes: its `pos` is a velocity, and its `vel` an acceleration. */
static State rate_of(const Model *model, State state, double time)
{
    return (State){state.vel, kn_model_acceleration(model, state, time)};
}

static State moved(State state, State rate, double h)
{
    return (State){kn_add_scaled(state.pos, rate.pos, h), kn_add_scaled(state.vel, rate.vel, h)};
}

static State runge_kutta_step(const Model *model, State s, double time, double h)
{
    const State k1 = rate_of(model, s, time);
    if (model->method == BY_HEUN)
        return moved(moved(s, k1, h / 2), rate_of(model, moved(s, k1, h), time + h), h / 2);
    const State k2 = rate_of(model, moved(s, k1, h / 2), time + h / 2);
    if (model->method == BY_MIDPOINT)
        return moved(s, k2, h);
    const State k3 = rate_of(model, moved(s, k2, h / 2), time + h / 2);
    const State k4 = rate_of(model, moved(s, k3, h), time + h);
    return moved(moved(moved(moved(s, k1, h / 6), k2, h / 3), k3, h / 3), k4, h / 6);
}

double kn_method_lead(Method method)
{
    if (method == BY_SEMI_IMPLICIT)
        return 1;
    return method == BY_EULER || method == BY_MOVING_FIRST ? 0 : 0.5;
}

State kn_model_step(const Model *model, State state, double time, double h)
{
    if (model->method >= BY_MIDPOINT)
        return runge_kutta_step(model, state, time, h);
    KnVec a = kn_model_acceleration(model, state, time);
    const KnVec mean_velocity = kn_add_scaled(state.vel, a, kn_method_lead(model->method) * h);
    const State ahead = {kn_add_scaled(state.pos, mean_velocity, h), mean_velocity};
    if (model->method == BY_MOVING_FIRST)
        a = kn_model_acceleration(model, ahead, time + h);
    else if (model->method == BY_VERLET)
        a = kn_scale(kn_add(a, kn_model_acceleration(model, ahead, time + h)), 0.5);
    return (State){ahead.pos, kn_add_scaled(state.vel, a, h)};
}

bool kn_is_floor(const Model *model, int wall)
{
    const int pull = AX + model->wall[wall].axis;
    return model->law == CONSTANT_FORCE &&
           model->wall[wall].side * model->number[pull] > 3 * model->doubt[pull];
}
