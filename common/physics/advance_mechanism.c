/* kn_advance_mechanism deals with any impact, finds which contacts carry a body and
 * whether they slide, and moves everything up to the next event. Then it looks again. */
#include "physics/advance_mechanism.h"

#include "physics/assemble.h"
#include "physics/bodies.h"
#include "physics/integrate.h"
#include "physics/mechanism_impact.h"
#include "physics/next_event.h"

/* Moves everything on by `time`, and returns how long the move was. If it turns out to have gone
 * past an event, it is undone and made again, a little shorter. */
static double move_up_to_event(const Stepper *s, double time)
{
    KnWorld *w = s->w;
    Mechanism *m = s->m;
    kn_save_bodies(s->work, w);
    kn_copy_constraints(&m->contacts_before, &m->contacts);
    for (int retries = 8;; retries--) {
        kn_integrate(w, time, s->work);
        kn_remove_drift(m, w);
        const double late = kn_time_since_event(&m->contacts_before, w, s->work->saved_body, time);
        if (retries == 0 || late == 0 || kn_bounces_after_step(w))
            return time;
        time = fmax(time - late, time / 4);
        kn_restore_bodies(s->work, w);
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
    if (!kn_bounces_after_step(w))
        time = kn_time_to_event(s->m, w, a, kn_acceleration_factor(w), time);
    return move_up_to_event(s, time);
}

static double work_of_looking_around(const Stepper *s)
{
    const double with_segments = s->w->count * (double)s->m->parts.segment_count;
    return 1.5 * kn_work_of_all_gaps(s->w) + with_segments + 20.0 * s->m->contacts.count;
}

/* The share of a move's work that counts. Rods alone cannot heap up, so theirs is free. */
static double weight_of_move(const Stepper *s, bool was_cut_short)
{
    if (kn_has_active_contact(&s->m->contacts))
        return 1;
    return was_cut_short && s->m->contacts.count > 0 ? kn_weight_of_impact(s->w) : 0;
}

bool kn_advance_mechanism(KnWorld *w, double *time_left, Workspace *work, int64_t *budget,
                          KnImpact *last)
{
    Stepper s = {.w = w, .work = work, .m = work->mechanism};
    if (!kn_gather_mechanism(s.m, w))
        return false;
    /* Bodies that are wedged hit one another over and over, with no time in between. After this
     * many impacts they stop bouncing. If a few dead impacts do not end it, they move on
     * regardless. */
    const int jam = (w->contacts.restitution < 1 ? 50 : 500) * w->count;
    int impacts_at_once = 0;
    int dead_impacts = 0;

    while (*time_left > 0 && !kn_is_spent(&work->effort)) {
        const Effort before = work->effort;
        if (!kn_spend(budget) || !kn_fit_joints(s.m, w))
            return false;
        kn_look_around(&s, *time_left);
        kn_afford(&work->effort, work_of_looking_around(&s));
        Constraint *hit = kn_bounces_after_step(w) ? NULL : kn_find_impact(&s);
        if (hit) {
            const bool bounced = kn_resolve_impact(&s, hit, ++impacts_at_once > jam, last);
            kn_discount(&work->effort, before, kn_weight_of_impact(w));
            if (bounced || ++dead_impacts < 10)
                continue;
        }
        kn_find_support(&s);
        if (kn_is_spent(&work->effort))
            break;
        const double moved = move(&s, *time_left);
        kn_remove_overlaps(s.m, w);
        kn_discount(&work->effort, before, weight_of_move(&s, moved < *time_left));
        if (kn_is_spent(&work->effort)) { /* so the forces in that move were not all found */
            kn_restore_bodies(work, w);
            break;
        }
        if (moved > 1e-9 * w->set[KN_DT])
            impacts_at_once = 0;
        dead_impacts = 0;
        *time_left -= moved;
        s.moves++;
    }
    if (kn_bounces_after_step(w))
        kn_flip_contacts(&s, last);
    return true;
}
