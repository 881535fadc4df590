/* The solver for piles takes four pairs of bodies at a time, one in each lane. That is a bundle. */
#ifndef KN_BUNDLE_H
#define KN_BUNDLE_H

#include "physics/pile.h"
#include "platform/lanes.h"

/* Four vectors. */
typedef struct Vectors {
    Lanes x, y;
} Vectors;

static inline Vectors plus(Vectors a, Vectors b)
{
    return (Vectors){a.x + b.x, a.y + b.y};
}

static inline Vectors minus(Vectors a, Vectors b)
{
    return (Vectors){a.x - b.x, a.y - b.y};
}

static inline Vectors times(Vectors a, Lanes k)
{
    return (Vectors){a.x * k, a.y * k};
}

static inline Lanes dot(Vectors a, Vectors b)
{
    return a.x * b.x + a.y * b.y;
}

static inline Vectors left_of(Vectors a)
{
    return (Vectors){-a.y, a.x};
}

static inline Small to_small(KnVec v)
{
    return (Small){(float)v.x, (float)v.y};
}

static inline KnVec from_small(Small v)
{
    return kn_vec(v[0], v[1]);
}

/* No body is in two lanes. A lane that is not needed joins the fixed body to itself. */
typedef struct Bundle {
    int body[LANES], other[LANES];
    Vectors offset;    /* from the other to the body, before either had shifted */
    Vectors start_vel; /* likewise, the velocity of the body less that of the other */
    Lanes distance;    /* at which they just touch, or their link is just taut */
    Lanes excess;      /* offset^2 - distance^2 */
    /* An impulse J changes their relative velocity by J / m1 + J / m2. That change is the "kick".
     * The body takes the share m2 / (m1 + m2) of it, and the other takes the rest. */
    Vectors kick;
    Lanes body_share, other_share;
    Mask is_thread; /* a link that can go slack */

    Vectors normal; /* the unit vector along which a contact pushes the body, just now */
    Lanes gap;      /* below zero if they overlap; for a link, above zero if it is stretched */
} Bundle;

typedef KN_LIST(Bundle) BundleList;

/* Two bodies' vectors, side by side: x, y, x, y. */
static inline Lanes two_of(const Small *of_body, const int *index)
{
    return load_halves(&of_body[index[0]], &of_body[index[1]]);
}

/* In each lane, the body's vector less the other's. */
static inline Vectors relative(const Bundle *b, const Small *of_body)
{
    const Lanes low = two_of(of_body, b->body) - two_of(of_body, b->other);
    const Lanes high = two_of(of_body, b->body + 2) - two_of(of_body, b->other + 2);
    return (Vectors){{low[0], low[2], high[0], high[2]}, {low[1], low[3], high[1], high[3]}};
}

static inline void add_to_each(Small *of_body, const int *index, Vectors v)
{
    const Lanes low = two_of(of_body, index) + (Lanes){v.x[0], v.y[0], v.x[1], v.y[1]};
    const Lanes high = two_of(of_body, index + 2) + (Lanes){v.x[2], v.y[2], v.x[3], v.y[3]};
    Small *const each[] = {&of_body[index[0]], &of_body[index[1]], &of_body[index[2]],
                           &of_body[index[3]]};
    store_halves(each[0], each[1], low);
    store_halves(each[2], each[3], high);
}

/* Newton's third law: the two get opposite impulses, so each velocity changes by its share. */
static inline void share_out(const Bundle *b, Vectors kick, Small *vel)
{
    add_to_each(vel, b->body, times(kick, b->body_share));
    add_to_each(vel, b->other, times(kick, -b->other_share));
}

/* Gives each pair its `slot`, and returns how many bundles they need. With `has_fixed_others`, a
 * pair's `other` is no body. */
int kn_assign_slots(PairList *pairs, int body_count, bool has_fixed_others);

/* The most that any one body takes of all its pairs' kicks: the sum of its shares. It is 2 for a
 * knot in a square cloth, and 3 for a disc among six like it. */
float kn_most_shares(const BundleList *bundles, int body_count, bool only_if_loaded);

/* Makes the list this long, with every lane unused. */
void kn_clear_bundles(BundleList *bundles, int count, int fixed_body);

#endif
