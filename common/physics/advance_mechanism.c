/* Start with kn_advance_mechanism. It deals with any impact, finds which contacts carry a body and
 * whether they slide, and moves everything up to the next event. Then it looks again. */
#include "physics/advance_mechanism.h"

#include <string.h>

#include "physics/assemble.h"
#include "physics/friction.h"
#include "physics/impact.h"
#include "physics/integrate.h"
#include "physics/nearby.h"
#include "physics/next_event.h"
#include "physics/settle.h"

typedef struct Stepper {
    KnWorld *w;
    Workspace *work;
    Mechanism *m;
    double fastest; /* the largest speed of any body */
    double gain;    /* the largest speed that the demo's forces add in one step */
    double moves;   /* how many there have been in this step */
} Stepper;

/* A speed below this is only rounding error. */
static double noise(const Stepper *s)
{
    return 1e-9 * s->gain + 1e-12 * s->fastest;
}

static double still_speed(const Stepper *s, const Constraint *c)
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
        const double still = still_speed(s, c);
        c->is_active = opening >= -still && opening <= still + 1e-5 * s->gain * s->moves;
    }
    kn_drop_hidden_corners(contacts);
}

/* Finds the accelerations that the joints alone would allow, and the contacts that matter in the
 * next `seconds`. */
static void look_around(Stepper *s, double seconds)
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
    if (!w->contacts.flip)
        mark_resting(s);
}

/* ---- Impacts ---------------------------------------------------------------------------- */

/* The contact that is closed and is closing the fastest, or NULL. */
static Constraint *find_impact(const Stepper *s)
{
    Constraint *hardest = NULL;
    double most = 0;
    for (int k = 0; k < s->m->contacts.count; k++) {
        Constraint *c = &s->m->contacts.item[k];
        const double closing = -kn_separation_speed(s->w, &c->gap);
        if (closing > most && kn_touches(s->w, c) && closing > still_speed(s, c) &&
            kn_mobility(&s->m->joints, c, c->gap.normal) > 0) {
            hardest = c;
            most = closing;
        }
    }
    return hardest;
}

static void bounce(const Stepper *s, Constraint *c, KnImpact *last)
{
    KnVec *velocity = kn_take_velocities(s->m, s->w);
    kn_bounce_with_friction(&s->m->joints, c, s->w->contacts.restitution, velocity);
    kn_give_velocities(s->m, s->w);
    kn_report_impact(s->w, &c->gap, kn_whole_push(c), last);
}

static void stop_closing(const Stepper *s)
{
    kn_stop_closing(&s->m->joints, &s->m->contacts, s->w, kn_take_velocities(s->m, s->w));
    kn_give_velocities(s->m, s->w);
}

/* As in kn_collide, a bounce that would be tiny becomes rest. */
static void collide(const Stepper *s, Constraint *hit, bool jammed, KnImpact *last)
{
    const double e = s->w->contacts.restitution;
    const double closing = -kn_separation_speed(s->w, &hit->gap);
    const double rest_speed =
        kn_rest_speed(s->w, &hit->gap, s->work->acceleration) + 1e-3 * s->gain;
    if (!jammed && (e >= 1 || e * closing > rest_speed)) {
        bounce(s, hit, last);
        return;
    }
    for (int k = 0; k < s->m->contacts.count; k++)
        s->m->contacts.item[k].is_active = kn_touches(s->w, &s->m->contacts.item[k]);
    stop_closing(s);
    if (closing > rest_speed)
        kn_report_impact(s->w, &hit->gap, kn_whole_push(hit), last);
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

static bool has_active_contact(const ConstraintList *contacts)
{
    for (int k = 0; k < contacts->count; k++)
        if (contacts->item[k].is_active)
            return true;
    return false;
}

/* Finds which resting contacts slide, and the accelerations with the forces of them all. */
static void rest(const Stepper *s)
{
    ConstraintList *contacts = &s->m->contacts;
    if (!has_active_contact(contacts))
        return;
    stop_closing(s);
    for (int k = 0; k < contacts->count; k++)
        if (is_rough(&contacts->item[k]))
            slide_or_grip(s, &contacts->item[k]);
    find_accelerations(s);
    if (break_loose(s))
        find_accelerations(s);
}

/* ---- Moving ----------------------------------------------------------------------------- */

/* Moves everything on by `time`, and returns how long the move was. If it turns out to have gone
 * past an event, it is undone and made again, a little shorter. */
static double move_up_to_event(const Stepper *s, double time)
{
    KnWorld *w = s->w;
    Mechanism *m = s->m;
    const size_t size = (size_t)w->count * sizeof(KnBody);
    const double start = w->t;
    memcpy(s->work->saved_body, w->body, size);
    kn_copy_constraints(&m->contacts_before, &m->contacts);
    for (int retries = 8;; retries--) {
        kn_integrate(w, time, s->work);
        kn_remove_drift(m, w);
        const double late = kn_time_since_event(&m->contacts_before, w, s->work->saved_body, time);
        if (retries == 0 || late == 0 || w->contacts.flip)
            return time;
        time = fmax(time - late, time / 4);
        w->t = start;
        memcpy(w->body, s->work->saved_body, size);
        kn_copy_constraints(&m->contacts, &m->contacts_before);
        kn_prepare_joints(&m->joints, w);
    }
}

static double move(const Stepper *s, double time_left)
{
    const KnWorld *w = s->w;
    const KnVec *a = s->work->acceleration;
    const double longest = fmax(kn_longest_move(s->m, w, a), 1e-4 * w->set[KN_DT]);
    double time = time_left / fmax(1, ceil(time_left / longest));
    if (!w->contacts.flip)
        time = kn_time_to_event(s->m, w, a, kn_acceleration_factor(w), time);
    return move_up_to_event(s, time);
}

/* The textbook's rule, as in kn_flip_overlaps. */
static void flip_overlaps(Stepper *s, KnImpact *last)
{
    look_around(s, 0);
    for (int k = 0; k < s->m->contacts.count; k++)
        if (kn_overlaps(s->w, &s->m->contacts.item[k]))
            bounce(s, &s->m->contacts.item[k], last);
}

bool kn_advance_mechanism(KnWorld *w, double h, Workspace *work, int64_t *budget, KnImpact *last)
{
    Stepper s = {.w = w, .work = work, .m = work->mechanism};
    if (!kn_gather_mechanism(s.m, w))
        return false;
    /* Bodies that are wedged hit one another over and over, with no time in between. After this
     * many impacts they stop bouncing. If that does not end it, they are moved on regardless. */
    const int jam = (w->contacts.restitution < 1 ? 50 : 500) * w->count;
    int impacts_at_once = 0;

    while (h > 0) {
        if (!kn_spend(budget) || !kn_fit_joints(s.m, w))
            return false;
        look_around(&s, h);
        Constraint *hit = w->contacts.flip ? NULL : find_impact(&s);
        if (hit) {
            collide(&s, hit, ++impacts_at_once > jam, last);
            if (impacts_at_once <= jam + 20)
                continue;
        }
        rest(&s);
        const double moved = move(&s, h);
        kn_remove_overlaps(s.m, w);
        if (moved > 1e-9 * w->set[KN_DT])
            impacts_at_once = 0;
        h -= moved;
        s.moves++;
    }
    if (w->contacts.flip)
        flip_overlaps(&s, last);
    return true;
}

/* ---- The forces, for arrows and readouts ------------------------------------------------ */

/* A body gets one arrow of each name, however many segments share the load. */
static void name_contact_forces(const ConstraintList *contacts, int body, KnForces *sum)
{
    KnVec normal = {0, 0};
    KnVec friction = {0, 0};
    for (int k = 0; k < contacts->count; k++) {
        const Constraint *c = &contacts->item[k];
        const double share = c->is_active * ((c->gap.body == body) - (c->gap.other == body));
        normal = kn_add_scaled(normal, c->gap.normal, share * c->push);
        friction = kn_add_scaled(friction, kn_tangent(c), share * c->rub);
    }
    kn_force(sum, "normal", normal);
    kn_force(sum, "friction", friction);
}

void kn_name_constraint_forces(KnWorld *w, Workspace *work, KnForces *sums)
{
    Stepper s = {.w = w, .work = work, .m = work->mechanism};
    if (!kn_gather_mechanism(s.m, w) || !kn_fit_joints(s.m, w))
        return;
    look_around(&s, 0);
    rest(&s);

    /* The contacts' forces have gone through the joints, so the joints' own are found again. */
    KnVec *a = work->acceleration;
    for (int i = 0; i < w->count; i++) {
        KnForces of_contacts = {0};
        name_contact_forces(&s.m->contacts, i, &of_contacts);
        a[i] = kn_add_scaled(work->free_acceleration[i], of_contacts.total,
                             s.m->joints.inverse_mass[i]);
    }
    kn_add_joint_forces(&s.m->joints, w, a);
    for (int k = 0; k < s.m->joints.list.count; k++) {
        const Constraint *joint = &s.m->joints.list.item[k];
        const char *name = joint->wire ? "wire" : joint->push > 0 ? "compression" : "tension";
        kn_force(&sums[joint->gap.body], name, kn_scale(joint->gap.normal, joint->push));
        if (joint->gap.other != KN_WALL)
            kn_force(&sums[joint->gap.other], name, kn_scale(joint->gap.normal, -joint->push));
    }
    for (int i = 0; i < w->count; i++)
        name_contact_forces(&s.m->contacts, i, &sums[i]);
}
