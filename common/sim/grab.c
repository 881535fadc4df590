#include "sim/grab.h"

#include "sim/demo.h"
#include "sim/world.h"

/* Lets go of the other bodies of a chain that kn_grab has pulled taut. */
static void let_chain_go(KnWorld *w)
{
    bool *is_pulled_taut = kn_private(w)->is_pulled_taut;
    for (int i = 0; i < w->count && i < KN_MAX_BODIES; i++) {
        if (is_pulled_taut[i])
            w->body[i].held = false;
        is_pulled_taut[i] = false;
    }
}

static bool is_carried(const KnWorld *w, int body)
{
    return body == w->pointer.body || (body != KN_WALL && kn_read_private(w)->is_pulled_taut[body]);
}

/* Holds a free body whose rod leads to a carried one. Says whether it did. */
static bool hold_if_joined(KnWorld *w, int body, int other)
{
    if (body == KN_WALL || w->body[body].held || !is_carried(w, other))
        return false;
    kn_hold(w, body, w->body[body].pos);
    kn_private(w)->is_pulled_taut[body] = true;
    return true;
}

/* No finite tension can keep a chain straight against its weight. So a chain that is pulled almost
 * straight is held as it is, until the pointer gives it some slack. */
static void hold_taut_chain(KnWorld *w)
{
    const Mechanism *m = kn_workspace(w)->mechanism;
    for (bool spreads = m->joints.matrix.independence < 0.02; spreads;) {
        spreads = false;
        for (size_t k = 0; k < m->parts.rod_count; k++) {
            const Rod rod = m->parts.rod[k];
            if (hold_if_joined(w, rod.body, rod.other) || hold_if_joined(w, rod.other, rod.body))
                spreads = true;
        }
    }
}

/* In a pile, a body that is held already is an anchor. */
static bool can_be_grabbed(const KnWorld *w)
{
    if (!kn_is_pile(w->demo))
        return true;
    return w->count > 0 && (kn_read_private(w)->is_grabbing || !w->body[w->pointer.body].held);
}

void kn_grab(KnWorld *w)
{
    if (!can_be_grabbed(w))
        return;
    let_chain_go(w);
    kn_private(w)->is_grabbing = true;
    if (kn_pile(w)->status.is_in_use) { /* its solver draws the body to the pointer */
        w->body[w->pointer.body].held = true;
        return;
    }
    kn_hold(w, w->pointer.body, w->pointer.pos);
    if (kn_is_mechanism(w->demo) && kn_fit_constraints(w) == NULL)
        hold_taut_chain(w);
}

void kn_throw(KnWorld *w)
{
    if (!can_be_grabbed(w))
        return;
    kn_grab(w);
    kn_launch(w, w->pointer.body, w->pointer.velocity);
}

bool kn_has_body_in_hand(const KnWorld *w)
{
    return kn_read_private(w)->is_grabbing && w->count > 0 && w->body[w->pointer.body].held;
}

void kn_end_grab(KnWorld *w)
{
    let_chain_go(w);
    /* In a pile a held body moves at its `vel`, so one that was not thrown must be stopped. */
    if (kn_has_body_in_hand(w) && kn_pile(w)->status.is_in_use)
        w->body[w->pointer.body].vel = kn_vec(0, 0);
    kn_private(w)->is_grabbing = false;
}

void kn_drag(KnWorld *w)
{
    PrivateState *state = kn_private(w);
    state->is_carrying = state->is_carrying || w->pointer.dragged;
    if (state->is_carrying)
        kn_grab(w);
}

bool kn_drop(KnWorld *w)
{
    const bool was_dragged = kn_private(w)->is_carrying || w->pointer.dragged;
    kn_private(w)->is_carrying = false;
    if (was_dragged)
        kn_throw(w);
    return was_dragged;
}
