/* Making, copying and freeing worlds.
 *
 * A world is one block of memory. Nothing in it points into it, so a copy of the block is a
 * complete snapshot. That is all that rewinding and looking ahead need.
 *
 *     Allocation | PrivateState | KnWorld, bodies, a spare | the demo's state | the last aims
 *
 * The Allocation in front holds what belongs to one block alone, and is never copied. The one
 * exception is its Pile, whose lists grow and shrink, and are copied item by item. */
#ifndef KN_WORLD_H
#define KN_WORLD_H

#include <stdio.h>

#include "base/error.h"
#include "physics/workspace.h"

/* Where the pointer was at one step. */
typedef struct PointerMark {
    int64_t step;
    KnVec pos;
} PointerMark;

enum { POINTER_MARKS = 64 };

/* The part of the state that a demo does not see. */
typedef struct PrivateState {
    _Alignas(max_align_t) uint64_t random;
    KnBox view; /* what the camera shows */
    KnImpact last_impact;
    uint32_t jumps[KN_MAX_BODIES];      /* how often kn_break_trail has been called for each body */
    double wire_places[KN_MAX_BODIES];  /* how far along its wire each bead is, from 0 to 1 */
    const char *start_warning;          /* a string literal, if the start had a flaw; or NULL */
    bool is_finding_support;            /* it is the copy that sim/support.c works in */
    bool is_grabbing;                   /* kn_grab has a body, until the button comes up */
    bool is_carrying;                   /* kn_drag has picked a body up */
    bool is_pulled_taut[KN_MAX_BODIES]; /* kn_grab holds it too, along with the body that it has */
    bool is_true_motion;                /* it moves by the closed form, or else in finer steps */
    bool approximated;                  /* it has needed those finer steps */
    int64_t first_inexact_step;         /* that the solver for piles finished; or 0 */
    KnVec press;                        /* where the button went down */
    double drag_threshold;
    int64_t mark_count; /* since the press; `mark` is a ring that holds the latest */
    PointerMark mark[POINTER_MARKS];
} PrivateState;

/* A world at its start. Each setting must be within its own range. */
KnWorld *kn_world_new(const KnDemo *demo, const double *set);
KnWorld *kn_world_clone(const KnWorld *w);
void kn_world_free(KnWorld *w);

/* Both worlds must be of one demo, and but for a pile, have the same number of bodies. */
void kn_world_copy(KnWorld *to, const KnWorld *from);

/* The same, but if *to is NULL it becomes a new clone. */
void kn_world_assign(KnWorld **to, const KnWorld *from);

/* The bytes that a copy takes. */
size_t kn_world_size(const KnWorld *w);

/* Whether settings that are each in range also make sense together. */
bool kn_check_start(const KnDemo *demo, const double *set, Error *error);

PrivateState *kn_private(KnWorld *w);
const PrivateState *kn_read_private(const KnWorld *w);

Pile *kn_pile(KnWorld *w);
const Pile *kn_read_pile(const KnWorld *w);

/* The arrays that the physics works in while it steps this world. */
Workspace *kn_workspace(KnWorld *w);

/* Puts the bodies where the demo's rods, wires and segments allow. The result is NULL, or says why
 * that cannot be done. */
const Fault *kn_fit_constraints(KnWorld *w);

/* How often a body has been put somewhere else, as its demo told kn_break_trail. */
uint32_t kn_jump_count(const KnWorld *w, int index);

/* Sets what kn_last_aim will give. */
void kn_remember_aim(KnWorld *w, int index, KnVec velocity);

/* Sets where kn_say prints. A new world has NULL, which is silence. */
void kn_world_set_message_stream(KnWorld *w, FILE *stream);

#endif
