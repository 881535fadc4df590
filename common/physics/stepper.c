#include "physics/stepper.h"

#include <string.h>

#include "physics/bodies.h"
#include "physics/forces.h"
#include "physics/friction.h"
#include "physics/nearby.h"
#include "physics/settle.h"

/* A speed below this is only rounding error. */
static double noise(const Stepper *s)
{
    return 1e-9 * s->gain + 1e-12 * s->fastest;
}

double kn_slowest_speed(const Stepper *s, const Constraint *c)
{
    return kn_still_speed(s->w, &c->gap, s->work->acceleration) + noise(s);
}

/* A contact that is closed, and is neither opening nor closing, carries a body. In a heap, stopping
 * one tiny hop can start another, for ever. So with each move in a step, a quicker hop counts as
 * none. */
static void mark_resting(const Stepper *s)
{
    ConstraintList *contacts = &s->m->contacts;
    for (int k = 0; k < contacts->count; k++) {
        Constraint *c = &contacts->item[k];
        if (!kn_touches(s->w, c))
            continue;
        const double opening = kn_separation_speed(s->w, &c->gap);
        const double still = kn_slowest_speed(s, c);
        c->is_active = opening >= -still && opening <= still + 1e-5 * s->gain * s->moves;
    }
    kn_drop_hidden_corners(contacts);
}

void kn_look_around(Stepper *s, double seconds)
{
    const KnWorld *w = s->w;
    KnVec *a = s->work->acceleration;
    double strongest = 0;
    kn_accelerations(w, s->work->free_acceleration);
    s->fastest = 0;
    for (int i = 0; i < w->count; i++) {
        a[i] = s->work->free_acceleration[i];
        s->fastest = fmax(s->fastest, kn_length(w->body[i].vel));
        strongest = fmax(strongest, kn_length(a[i]));
    }
    s->gain = strongest * w->set[KN_DT];
    kn_add_joint_forces(&s->m->joints, w, a);
    const double reach = 4 * (s->fastest + strongest * seconds) * seconds;
    kn_list_contacts(w, &s->m->parts, &s->m->joints.list, reach, &s->m->contacts);
    if (!kn_bounces_after_step(w))
        mark_resting(s);
}

void kn_share_dead_impact(const Stepper *s)
{
    kn_stop_closing(&s->m->joints, &s->m->contacts, s->w, kn_take_velocities(s->m, s->w));
    kn_give_velocities(s->m, s->w);
}

/* ---- Resting, sliding and gripping ------------------------------------------------------ */

static bool is_rough(const Constraint *c)
{
    return c->is_active && c->segment && c->segment->static_friction > 0;
}

static int direction_of(double value, double least)
{
    return (value > least) - (value < -least);
}

/* A rough contact that hardly moves grips, and is then made to stand exactly still. */
static void slide_or_grip(const Stepper *s, Constraint *c)
{
    const double speed = kn_sliding_speed(s->w, c);
    c->slide = direction_of(speed, noise(s));
    const double mobility = kn_mobility(&s->m->joints, c, kn_tangent(c));
    if (c->slide != 0 || mobility == 0)
        return;
    KnVec *velocity = kn_take_velocities(s->m, s->w);
    kn_push(&s->m->joints, c, kn_scale(kn_tangent(c), -speed / mobility), velocity);
    for (int i = 0; i < s->w->count; i++)
        if (kn_length(velocity[i]) < 1e-3 * noise(s))
            velocity[i] = kn_vec(0, 0);
    kn_give_velocities(s->m, s->w);
}

/* Where static friction cannot hold a contact, it slides from now on. Says whether any does. */
static bool break_loose(const Stepper *s)
{
    bool any = false;
    for (int k = 0; k < s->m->contacts.count; k++) {
        Constraint *c = &s->m->contacts.item[k];
        if (!is_rough(c) || c->slide != 0 || c->segment->static_friction == c->segment->friction)
            continue;
        const double slipping = kn_dot(kn_relative(c, s->work->acceleration), kn_tangent(c));
        c->slide = direction_of(slipping * s->w->set[KN_DT], noise(s));
        any = any || c->slide != 0;
    }
    return any;
}

static void find_accelerations(const Stepper *s)
{
    Workspace *work = s->work;
    kn_forget_pushes(&s->m->contacts);
    memcpy(work->acceleration, work->free_acceleration, (size_t)s->w->count * sizeof(KnVec));
    kn_add_constraint_forces(s->m, s->w, work->acceleration);
}

bool kn_has_active_contact(const ConstraintList *contacts)
{
    for (int k = 0; k < contacts->count; k++)
        if (contacts->item[k].is_active)
            return true;
    return false;
}

void kn_find_support(const Stepper *s)
{
    ConstraintList *contacts = &s->m->contacts;
    if (!kn_has_active_contact(contacts))
        return;
    kn_share_dead_impact(s);
    for (int k = 0; k < contacts->count; k++)
        if (is_rough(&contacts->item[k]))
            slide_or_grip(s, &contacts->item[k]);
    find_accelerations(s);
    if (break_loose(s))
        find_accelerations(s);
}
