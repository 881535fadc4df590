/* Walls and segments, as the solver for piles sees them. */
#ifndef KN_BARRIER_H
#define KN_BARRIER_H

#include "base/memory.h"
#include "physics/parts.h"

typedef struct Barrier {
    KnVec from, along; /* `along` is a unit vector */
    double length;
    double friction, static_friction;
    bool is_wall; /* it has no ends, and the bodies belong on its left */
} Barrier;

typedef KN_LIST(Barrier) BarrierList;

void kn_list_barriers(const KnContacts *contacts, const KnConstraints *parts, BarrierList *list);

/* A number that almost surely changes if any barrier does. */
uint64_t kn_fingerprint_barriers(const BarrierList *list);

static inline double kn_radius_to_barriers(const KnWorld *w, int body)
{
    return w->contacts.centres ? 0 : w->body[body].radius;
}

/* 1 for the barrier's left, and -1 for its right. */
static inline int kn_side_of(const Barrier *barrier, KnVec pos)
{
    return barrier->is_wall || kn_cross(barrier->along, kn_sub(pos, barrier->from)) >= 0 ? 1 : -1;
}

typedef struct Clearance {
    KnVec normal;    /* the way that the barrier pushes */
    double distance; /* below zero for a point that has gone through */
} Clearance;

/* A point can change its *side only by going round an end. So one that has been pressed through a
 * face is pushed back the way that it came. */
static inline Clearance kn_clearance(const Barrier *barrier, KnVec pos, int *side)
{
    const KnVec offset = kn_sub(pos, barrier->from);
    const double along = kn_dot(offset, barrier->along);
    if (barrier->is_wall || (along >= 0 && along <= barrier->length)) {
        const KnVec normal = kn_scale(kn_left_of(barrier->along), *side);
        return (Clearance){normal, kn_dot(offset, normal)};
    }
    *side = kn_side_of(barrier, pos);
    const KnVec from_end = kn_add_scaled(offset, barrier->along, along < 0 ? 0 : -barrier->length);
    return (Clearance){kn_unit(from_end), kn_length(from_end)};
}

#endif
