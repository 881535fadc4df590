#include "physics/next_event.h"

#include "physics/time_of_impact.h"

/* A move that starts with the gap below zero cannot close it. That is so for a body which is past
 * the end of a face and level with it. It would meet the corner first. */
static bool was_inside(const Constraint *c)
{
    return c->gap.width < -c->gap.slop;
}

/* In the next two, the body's path as the contact sees it is x + v t + curve t^2. */

static double time_to_touch(const KnWorld *w, const Constraint *c, KnVec curve, double limit)
{
    const KnVec v = kn_relative_velocity(w, c);
    const KnVec normal = c->gap.normal;
    const double width = fmax(c->gap.width, 0);
    if (c->surface == ROUND)
        return kn_time_to_circle(kn_scale(normal, c->distance + width), v, curve, c->distance,
                                 width, limit);
    const double time = kn_falling_root(width, kn_dot(v, normal), kn_dot(curve, normal));
    if (time > limit || !kn_is_face(c))
        return time;
    const KnVec then = kn_add_scaled(w->body[c->gap.body].pos, kn_add_scaled(v, curve, time), time);
    return was_inside(c) || kn_is_past_face(c, then) ? HUGE_VAL : time;
}

/* For a body at the level of a face: when it comes on to the face, or is just clear of its end. */
static double time_to_pass_end(const KnWorld *w, const Constraint *c, KnVec curve)
{
    const KnVec pos = w->body[c->gap.body].pos;
    const KnVec span = kn_sub(c->segment->to, c->segment->from);
    const double along = kn_along_face(c, pos);
    const double left = kn_length(span) - along;
    const double speed = kn_dot(kn_relative_velocity(w, c), kn_unit(span));
    const double gain = kn_dot(curve, kn_unit(span));
    if (kn_is_past_face(c, pos))
        return along < 0 ? kn_falling_root(-along, -speed, -gain)
                         : kn_falling_root(-left, speed, gain);
    const double clear = 2 * c->gap.slop;
    return fmin(kn_falling_root(along + clear, speed, gain),
                kn_falling_root(left + clear, -speed, -gain));
}

static double time_to_stop(const KnWorld *w, const Constraint *c, KnVec acceleration)
{
    const double speed = c->slide * kn_sliding_speed(w, c);
    const double slowing = -c->slide * kn_dot(acceleration, kn_tangent(c));
    return speed > 0 && slowing > 0 ? speed / slowing : HUGE_VAL;
}

double kn_time_to_event(const Mechanism *m, const KnWorld *w, const KnVec *a, double factor,
                        double limit)
{
    for (int k = 0; k < m->contacts.count; k++) {
        const Constraint *c = &m->contacts.item[k];
        const KnVec acceleration = kn_relative(c, a);
        const KnVec curve = kn_scale(acceleration, factor);
        limit = fmin(limit, c->is_active ? time_to_stop(w, c, acceleration)
                                         : time_to_touch(w, c, curve, limit));
        if (kn_is_face(c) && c->gap.width <= c->gap.slop)
            limit = fmin(limit, time_to_pass_end(w, c, curve));
    }
    return limit;
}

/* One step of Newton's method, back along the present velocity. */
static double time_since_touch(const KnWorld *w, const Constraint *c, double moved)
{
    Constraint now = *c;
    kn_measure_constraint(w, &now);
    if (!kn_overlaps(w, &now) || was_inside(c))
        return 0;
    const double speed = kn_separation_speed(w, &now.gap);
    return speed < 0 ? now.gap.width / speed : moved;
}

/* The sliding speed is taken to have fallen at a steady rate. */
static double time_since_stop(const KnWorld *w, const Constraint *c, const KnBody *before,
                              double moved)
{
    Constraint now = *c;
    kn_measure_constraint(w, &now);
    const double speed = c->slide * kn_sliding_speed(w, &now);
    const double old_speed = c->slide * kn_dot(before[c->gap.body].vel, kn_tangent(c));
    const bool turned_back = old_speed > 0 && speed < -1e-11 * old_speed;
    return turned_back ? moved * speed / (speed - old_speed) : 0;
}

double kn_time_since_event(const ConstraintList *contacts, const KnWorld *w, const KnBody *before,
                           double moved)
{
    double since = 0;
    for (int k = 0; k < contacts->count; k++) {
        const Constraint *c = &contacts->item[k];
        since = fmax(since, c->is_active ? time_since_stop(w, c, before, moved)
                                         : time_since_touch(w, c, moved));
    }
    return since;
}

/* The square of an angular speed. One part is the turning, (v / r)^2. The other is that of a
 * pendulum whose "gravity" is the acceleration `pull`, which is pull / r. */
static double omega_squared(const KnWorld *w, const Constraint *c, double pull)
{
    return (fabs(kn_curving_away(w, c)) + fabs(pull)) * fabs(c->curvature);
}

/* A light body between two taut rods is such a pendulum, and a very quick one. A step that is too
 * long for it would blow up, however slowly the rest of the chain moves. */
double kn_longest_move(const Mechanism *m, const KnWorld *w, const KnVec *a)
{
    const double *inverse_mass = m->joints.inverse_mass;
    double most = 0;
    for (int k = 0; k < m->joints.list.count; k++) {
        const Constraint *joint = &m->joints.list.item[k];
        const double of_other = joint->gap.other == KN_WALL ? 0 : inverse_mass[joint->gap.other];
        const double pull = fabs(joint->push) * (inverse_mass[joint->gap.body] + of_other);
        most = fmax(most, omega_squared(w, joint, pull + kn_length(kn_relative(joint, a))));
    }
    for (int k = 0; k < m->contacts.count; k++) {
        const Constraint *c = &m->contacts.item[k];
        if (c->is_active && c->push > 0)
            most = fmax(most, omega_squared(w, c, kn_dot(kn_relative(c, a), kn_tangent(c))));
    }
    return most > 0 ? 0.25 / sqrt(most) : HUGE_VAL;
}
