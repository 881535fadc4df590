/* Start with advance_to_each_impact, near the end. It finds the first gap that will close, moves
 * every body to that moment, bounces, and goes on with what is left of the step. */
#include "physics/advance.h"

#include <string.h>

#include "physics/advance_mechanism.h"
#include "physics/bodies.h"
#include "physics/forces.h"
#include "physics/impact.h"
#include "physics/integrate.h"
#include "physics/settle.h"
#include "physics/time_of_impact.h"

/* Finds the gap that closes first, and returns when. A time above `limit` means that none does. */
static double find_first_impact(const KnWorld *w, const Workspace *work, double limit, Gap *first)
{
    const double factor = kn_acceleration_factor(w);
    double soonest = HUGE_VAL;
    for (Gap gap = {0}; kn_next_gap(w, &gap);) {
        if (kn_contact_set_has(&work->resting, &gap))
            continue;
        const double time = kn_time_of_impact(w, &gap, work->acceleration, factor, limit);
        if (time < soonest) {
            soonest = time;
            *first = gap;
        }
    }
    return soonest;
}

/* Moves every body up to an impact, and returns the time that this took.
 *
 * `time` was found on a parabola. Three of the integrators follow that parabola exactly, but RK4
 * does not. So for RK4 the time is improved by Newton's method, and the move is made again. */
static double move_to_impact(KnWorld *w, Gap *gap, double time, double limit, Workspace *work)
{
    const size_t size = (size_t)w->count * sizeof(KnBody);
    const double start = w->t;
    memcpy(work->saved_body, w->body, size);
    for (int retries = kn_choice(w, KN_INTEGRATOR) == RK4 ? 3 : 0;; retries--) {
        kn_integrate(w, time, work);
        kn_measure_gap(w, gap);
        if (retries == 0 || fabs(gap->width) <= gap->slop)
            return time;
        const double better = time - gap->width / kn_separation_speed(w, gap);
        const bool is_believable = better > time / 2 && better <= limit;
        if (!is_believable)
            return time;
        time = better;
        w->t = start;
        memcpy(w->body, work->saved_body, size);
    }
}

static void shift(KnWorld *w, int index, KnVec direction, double distance)
{
    KnBody *body = &w->body[index];
    if (!body->held)
        body->pos = kn_add_scaled(body->pos, direction, distance);
    kn_keep_inside(w, index);
}

/* Moves each pair of overlapping discs apart, and says whether there were any. */
static bool separate_discs(KnWorld *w)
{
    bool found = false;
    for (Gap gap = {0}; kn_next_gap(w, &gap);) {
        if (gap.other == KN_WALL || gap.width >= -gap.slop)
            continue;
        shift(w, gap.body, gap.normal, -gap.width / 2);
        shift(w, gap.other, gap.normal, gap.width / 2);
        found = true;
    }
    return found;
}

/* Rounding, and RK4's curved path, can leave a tiny overlap at the end of a step. */
static void remove_overlaps(KnWorld *w)
{
    for (int pass = 0; pass < 100; pass++) {
        for (int i = 0; i < w->count; i++)
            kn_keep_inside(w, i);
        if (!w->contacts.discs || !separate_discs(w))
            return;
    }
}

static bool advance_to_each_impact(KnWorld *w, double time_left, Workspace *work, int64_t *budget,
                                   KnImpact *last)
{
    /* A heavy ball that crushes a light one against a wall makes impact after impact, with no room
     * to move between them. After enough of those in a row, the bodies count as jammed. */
    int impacts_without_room = 0;

    while (kn_spend(budget)) {
        kn_find_resting(w, work);
        Gap gap = {0};
        const double time = find_first_impact(w, work, time_left, &gap);
        const bool hits = time <= time_left;
        if (!hits) {
            kn_integrate(w, time_left, work);
            remove_overlaps(w);
            return true;
        }
        const double room = time * fabs(kn_separation_speed(w, &gap));
        impacts_without_room = room <= gap.slop ? impacts_without_room + 1 : 0;

        time_left -= move_to_impact(w, &gap, time, time_left, work);
        kn_collide(w, &gap, impacts_without_room > 8 * w->count, work, last);
    }
    return false;
}

bool kn_advance(KnWorld *w, double h, Workspace *work, int64_t *budget, KnImpact *last)
{
    if (work->mechanism)
        return kn_advance_mechanism(w, h, work, budget, last);
    const bool has_contacts = w->contacts.walls || w->contacts.discs;
    if (has_contacts && !w->contacts.flip)
        return advance_to_each_impact(w, h, work, budget, last);

    kn_contact_set_clear(&work->resting);
    kn_accelerations(w, work->acceleration);
    kn_integrate(w, h, work);
    if (has_contacts)
        kn_flip_overlaps(w, last);
    return kn_spend(budget);
}
