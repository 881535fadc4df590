/* kn_advance_mechanism deals with any impact, finds which contacts carry a body and
 * whether they slide, and moves everything up to the next event. Then it looks again. */
#include "physics/advance_mechanism.h"

#include <string.h>

#include "physics/assemble.h"
#include "physics/integrate.h"
#include "physics/mechanism_impact.h"
#include "physics/next_event.h"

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

bool kn_advance_mechanism(KnWorld *w, double h, Workspace *work, int64_t *budget, KnImpact *last)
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

    while (h > 0) {
        if (!kn_spend(budget) || !kn_fit_joints(s.m, w))
            return false;
        kn_look_around(&s, h);
        Constraint *hit = w->contacts.flip ? NULL : kn_find_impact(&s);
        if (hit) {
            if (kn_resolve_impact(&s, hit, ++impacts_at_once > jam, last) || ++dead_impacts < 10)
                continue;
        }
        kn_find_support(&s);
        const double moved = move(&s, h);
        kn_remove_overlaps(s.m, w);
        if (moved > 1e-9 * w->set[KN_DT])
            impacts_at_once = 0;
        dead_impacts = 0;
        h -= moved;
        s.moves++;
    }
    if (w->contacts.flip)
        kn_flip_contacts(&s, last);
    return true;
}
