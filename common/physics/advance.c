/* Start with advance_to_each_impact. It finds the first gap that will close, moves
 * every body to that moment, bounces, and goes on with what is left of the step. */
#include "physics/advance.h"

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
        kn_restore_bodies(work, w);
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
static void remove_overlaps(KnWorld *w, Effort *effort)
{
    for (int pass = 0; pass < 100; pass++) {
        for (int i = 0; i < w->count; i++)
            kn_keep_inside(w, i);
        if (!w->contacts.discs || !separate_discs(w) || !kn_afford(effort, kn_work_of_all_gaps(w)))
            return;
    }
}

/* Takes the seconds that it moves off *time_left. It stops early if the step's effort is spent. */
static bool advance_to_each_impact(KnWorld *w, double *time_left, Workspace *work, int64_t *budget,
                                   KnImpact *last)
{
    /* A heavy ball that crushes a light one against a wall makes impact after impact, with no room
     * to move between them. After enough of those in a row, the bodies count as jammed. */
    int impacts_without_room = 0;

    while (kn_spend(budget)) {
        kn_find_resting(w, work);
        if (kn_is_spent(&work->effort))
            return true;
        Gap gap = {0};
        const double time = find_first_impact(w, work, *time_left, &gap);
        const bool hits = time <= *time_left;
        const double room = hits ? time * fabs(kn_separation_speed(w, &gap)) : HUGE_VAL;
        impacts_without_room = room <= gap.slop ? impacts_without_room + 1 : 0;

        double moved = *time_left;
        kn_save_bodies(work, w);
        if (hits) {
            moved = move_to_impact(w, &gap, time, *time_left, work);
        } else {
            kn_integrate(w, moved, work);
            remove_overlaps(w, &work->effort);
        }
        if (kn_is_spent(&work->effort)) { /* so the forces in that move were not all found */
            kn_restore_bodies(work, w);
            return true;
        }
        *time_left -= moved;
        if (!hits)
            return true;
        kn_afford(&work->effort,
                  kn_weight_of_impact(w) * (4 * kn_work_of_all_gaps(w) + 10 * w->count));
        kn_collide(w, &gap, impacts_without_room > 8 * w->count, work, last);
    }
    return false;
}

static bool advance_exactly(KnWorld *w, double *time_left, Workspace *work, int64_t *budget,
                            KnImpact *last)
{
    if (work->mechanism)
        return kn_advance_mechanism(w, time_left, work, budget, last);
    const bool has_contacts = w->contacts.walls || w->contacts.discs;
    if (has_contacts && !kn_bounces_after_step(w))
        return advance_to_each_impact(w, time_left, work, budget, last);

    kn_contact_set_clear(&work->resting);
    kn_accelerations(w, work->acceleration);
    kn_integrate(w, *time_left, work);
    *time_left = 0;
    if (has_contacts)
        kn_flip_overlaps(w, last);
    return kn_spend(budget);
}

/* ---- When exact impacts are too many ---------------------------------------------------- */

/* So few bodies can afford far more sub-steps than a large pile, and so they hardly overlap. A
 * heavy one that lands on a light one sinks in as the square root of the ratio of their masses. A
 * bead on a wire takes about as long as all the contacts of a heap. */
static int substeps_for_few(const KnWorld *w, const Mechanism *m)
{
    double lightest = HUGE_VAL;
    double heaviest = 0;
    for (int i = 0; i < w->count; i++) {
        lightest = fmin(lightest, w->body[i].mass);
        heaviest = fmax(heaviest, w->body[i].mass);
    }
    const double affordable = KN_MAX_SUBSTEPS / (1 + (m ? (double)m->parts.wire_count / 3 : 0));
    return (int)fmin(fmax(100 * sqrt(heaviest / lightest), 200), affordable);
}

/* A heap keeps the solver for piles for at least this many steps. */
enum { LEAST_STEPS_AS_PILE = 60 };

/* Two discs cannot make a heap, and nor can bodies that never meet. */
Effort kn_effort_of_step(const KnWorld *w)
{
    const bool can_heap_up = w->contacts.discs && w->count > 2;
    const bool can_wedge = w->demo->constraints && w->contacts.restitution < 1;
    return (Effort){!kn_bounces_after_step(w) && (can_heap_up || can_wedge) ? EFFORT_OF_A_STEP
                                                                            : HUGE_VAL};
}

/* The exact methods know nothing of friction between discs. */
static bool is_too_rough(const KnWorld *w)
{
    return w->contacts.friction != 0 && !kn_bounces_after_step(w);
}

static bool has_come_apart(const KnWorld *w, const PileSolver *solver)
{
    const Pile *pile = solver->pile;
    return w->t - pile->status.since > LEAST_STEPS_AS_PILE * w->set[KN_DT] &&
           !kn_pile_has_load(pile) && solver->in_hand == NO_BODY;
}

bool kn_advance(KnWorld *w, double h, Workspace *work, int64_t *budget, KnImpact *last)
{
    Pile *pile = work->pile_solver->pile;
    if (pile->status.is_in_use && !is_too_rough(w) &&
        (kn_bounces_after_step(w) || has_come_apart(w, work->pile_solver)))
        kn_pile_free(pile);
    if (!pile->status.is_in_use) {
        if (!is_too_rough(w) && !advance_exactly(w, &h, work, budget, last))
            return false;
        if (h <= 0)
            return true;
        kn_pile_begin(pile, w);
    }
    /* A path that is only being foreseen has a small budget, and must not take long. */
    const int substeps = substeps_for_few(w, work->mechanism);
    *budget -= substeps;
    return kn_spend(budget) && kn_advance_pile(w, h, substeps, work->pile_solver, last);
}
