#include "sim/step.h"

#include "physics/advance.h"
#include "sim/demo.h"
#include "sim/grab.h"
#include "sim/world.h"

enum { USUAL_SUBSTEPS = 24 };

static bool advance(KnWorld *w, double h, Workspace *work, int64_t *budget)
{
    KnImpact *last = &kn_private(w)->last_impact;
    work->pile_solver->in_hand = kn_has_body_in_hand(w) ? w->pointer.body : NO_BODY;
    if (!kn_is_pile(w->demo))
        return kn_advance(w, h, work, budget, last);
    const int substeps = w->contacts.substeps > 0 ? w->contacts.substeps : USUAL_SUBSTEPS;
    *budget -= w->count;
    return kn_spend(budget) && kn_advance_pile(w, h, substeps, work->pile_solver, last);
}

/* Covers dt in equal pieces, each cut shorter wherever the demo's `longest_step` asks for it. */
static bool advance_in_pieces(KnWorld *w, int pieces, int64_t *budget)
{
    const double dt = w->set[KN_DT];
    Workspace *work = kn_workspace(w);
    work->effort.left = pieces * kn_effort_of_step(w).left;
    for (int piece = 0; piece < pieces; piece++)
        for (double left = dt / pieces; left > 0;) {
            double h = left;
            if (w->demo->longest_step)
                h = fmin(left, fmax(w->demo->longest_step(w) / pieces, 1e-6 * dt));
            if (!advance(w, h, work, budget))
                return false;
            left -= h;
        }
    return true;
}

static bool advance_true_motion(KnWorld *w, int64_t *budget)
{
    int held = 0;
    for (int i = 0; i < w->count; i++)
        held += w->body[i].held;
    if (held == w->count)
        return true;
    if (held == 0 && w->demo->exact && w->demo->exact(w, w->set[KN_DT]))
        return true;
    kn_private(w)->approximated = true;
    return advance_in_pieces(w, FINER_STEPS, budget);
}

/* False if the budget ran out. */
static bool move_bodies(KnWorld *w, int64_t *budget)
{
    if (kn_has_own_step(w->demo)) {
        w->demo->step(w);
        return true;
    }
    if (kn_read_private(w)->is_true_motion)
        return advance_true_motion(w, budget);
    return advance_in_pieces(w, 1, budget);
}

/* A position or velocity is NaN, or so large that the squares in an energy would soon overflow. */
static bool has_blown_up(const KnWorld *w)
{
    const double too_large = 1e100;
    double squares = 0;
    for (int i = 0; i < w->count; i++)
        squares += kn_dot(w->body[i].pos, w->body[i].pos) + kn_dot(w->body[i].vel, w->body[i].vel);
    return isnan(squares) || squares >= too_large * too_large;
}

Fault kn_step_fault(KnWorld *w)
{
    const Fault of_pile = kn_pile(w)->status.fault;
    return *of_pile.text || !kn_is_mechanism(w->demo) ? of_pile
                                                      : kn_workspace(w)->mechanism->parts.fault;
}

StepResult kn_step_within(KnWorld *w, int64_t *budget)
{
    if (w->demo->before_step)
        w->demo->before_step(w);
    Pile *pile = kn_pile(w);
    if (pile->status.is_in_use)
        kn_pile_close_up(pile, w);
    const bool finished = move_bodies(w, budget);
    if (!w->demo->never_blows_up && has_blown_up(w))
        return BLEW_UP;
    if (!finished)
        return *kn_step_fault(w).text ? IMPOSSIBLE : TOO_MUCH_WORK;
    if (pile->status.is_in_use && kn_private(w)->first_inexact_step == 0)
        kn_private(w)->first_inexact_step = w->step + 1;
    w->step++;
    w->t = (double)w->step * w->set[KN_DT];
    if (w->demo->after_step)
        w->demo->after_step(w);
    if (pile->status.is_in_use)
        kn_pile_close_up(pile, w);
    return *pile->status.fault.text ? IMPOSSIBLE : STEPPED;
}

StepResult kn_step(KnWorld *w)
{
    int64_t budget = STEP_BUDGET;
    return kn_step_within(w, &budget);
}
