/* Start with kn_advance_pile, at the end. It finds the forces and the neighbours, and then has
 * pile_solver.c take the sub-steps. */
#include "physics/advance_pile.h"

#include <stdlib.h>

#include "physics/forces.h"
#include "physics/pile_neighbours.h"
#include "physics/pile_sleep.h"
#include "physics/pile_transfer.h"

/* How often in a step the list of neighbours is checked. */
enum { CHECKS = 3 };

PileSolver *kn_pile_solver_new(Pile *pile, double *wire_places)
{
    PileSolver *s = kn_allocate(1, sizeof *s);
    s->pile = pile;
    s->in_hand = NO_BODY;
    s->wire_places = wire_places;
    return s;
}

void kn_pile_solver_free(PileSolver *s)
{
    if (!s)
        return;
    kn_parts_free(&s->parts);
    free(s->barriers.item);
    free(s->acceleration.item);
    free(s->inverse_mass.item);
    free(s->link_bundles.item);
    free(s->pair_bundles.item);
    free(s->touch_bundles.item);
    free(s->touch_lanes.item);
    free(s->impacts.item);
    free(s->room_for_motion.item);
    free(s->saved_pos.item);
    free(s->ties.item);
    free(s->new_pairs.item);
    free(s);
}

/* The forces are found once, where the bodies will be half-way through the step. Taken at its
 * start, they would pump energy into every spring and orbit, as in Euler's method. */
static void find_accelerations(PileSolver *s, double seconds)
{
    KnWorld *w = s->w;
    const double ahead = (seconds - s->h) / 2;
    KN_RESIZE(s->acceleration, w->count);
    KN_RESIZE(s->saved_pos, w->count);
    for (int i = 0; i < w->count; i++) {
        s->saved_pos.item[i] = w->body[i].pos;
        w->body[i].pos = kn_add_scaled(w->body[i].pos, w->body[i].vel, ahead);
    }
    w->t = s->t + ahead;
    kn_accelerations(w, s->acceleration.item);
    for (int i = 0; i < w->count; i++)
        w->body[i].pos = s->saved_pos.item[i];
}

/* A body that jumped with the pointer would crush whatever is in its way. So it is free during the
 * step, and a stiff, damped spring draws it along. */
static void pull_by_hand(PileSolver *s)
{
    KnBody *body = &s->w->body[s->in_hand];
    const double omega = 0.6 / s->w->set[KN_DT]; /* much stiffer, and a step is too long for it */
    const double zeta = 0.8;                     /* nearly critical damping */
    const KnVec way = kn_sub(s->w->pointer.pos, body->pos);
    /* a = omega^2 way - 2 zeta omega v */
    s->acceleration.item[s->in_hand] =
        kn_scale(kn_add_scaled(kn_scale(way, omega), body->vel, -2 * zeta), omega);
    body->held = false;
}

/* A bounce that the forces would undo within a step or two is not worth having. But an elastic body
 * must lose nothing. */
static double slowest_bounce(const PileSolver *s)
{
    double most = 0;
    for (int i = 0; i < s->w->count; i++) {
        const double squared = kn_dot(s->acceleration.item[i], s->acceleration.item[i]);
        if (squared > most && i != s->in_hand)
            most = squared;
    }
    return 2 * sqrt(most) * s->w->set[KN_DT] * fmax(0, 1 - s->w->contacts.restitution);
}

/* False if the neighbours cannot be listed. */
static bool solve(PileSolver *s, int count, int between_checks)
{
    const double ahead = between_checks * s->h;
    s->bounce_speed = slowest_bounce(s);
    kn_gather_ties(s);
    if (!kn_neighbours_hold(s, NULL, ahead) && !kn_list_neighbours(s, ahead))
        return false;
    kn_load_solver(s);
    for (int k = 0; k < count; k++) {
        if (k > 0 && k % between_checks == 0 && !kn_neighbours_hold(s, &s->motion, ahead)) {
            kn_store_solver(s);
            if (!kn_list_neighbours(s, ahead))
                return false;
            kn_load_solver(s);
        }
        kn_pile_substep(s);
        s->pile->status.list_age += s->h;
    }
    kn_store_solver(s);
    kn_pile_grow_drowsy(s);
    return true;
}

static bool is_removed(const Pile *pile, int body)
{
    return body != KN_WALL && pile->records.item[body].removed;
}

/* The demo hears of them only after the step, since its hook may change the world. */
static void report_impacts(const PileSolver *s, KnImpact *last)
{
    for (int k = 0; k < s->impacts.count; k++) {
        const KnImpact impact = s->impacts.item[k];
        if (is_removed(s->pile, impact.body) || is_removed(s->pile, impact.other))
            continue;
        *last = impact;
        s->w->impacts++;
        if (s->w->demo->impact)
            s->w->demo->impact(s->w, impact);
    }
}

bool kn_advance_pile(KnWorld *w, double seconds, int substeps, PileSolver *s, KnImpact *last)
{
    Fault *fault = &s->pile->status.fault;
    if (!kn_gather_parts(w, &s->parts))
        kn_set_fault(fault, "%s", s->parts.fault.text);
    if (w->count != s->pile->records.count)
        kn_set_fault(fault, "w->count is read only; use kn_add_body and kn_remove_body");
    if (*fault->text)
        return false;
    if (seconds < 1e-6 * w->set[KN_DT]) { /* a force that is found from so little is only noise */
        w->t += seconds;
        return true;
    }
    const int count = (int)ceil(substeps * (seconds / w->set[KN_DT]));
    s->w = w;
    s->t = w->t;
    s->h = seconds / count;
    s->impacts.count = 0;
    kn_list_barriers(&w->contacts, &s->parts, &s->barriers);
    find_accelerations(s, seconds);
    w->t = s->t + seconds;
    if (s->in_hand != NO_BODY)
        pull_by_hand(s);
    const bool is_solved = kn_pile_sleeps(s) || solve(s, count, (substeps + CHECKS - 1) / CHECKS);
    if (s->in_hand != NO_BODY)
        w->body[s->in_hand].held = true;
    if (!is_solved) {
        kn_set_fault(fault, "too many bodies lie on top of one another; place them apart, or turn "
                            "contacts.discs off");
        return false;
    }
    report_impacts(s, last);
    kn_pile_close_up(s->pile, w);
    return true;
}
