#include "physics/resting.h"

#include <stdlib.h>

#include "base/memory.h"
#include "physics/bodies.h"

/* Discs in a plane touch in fewer than three pairs for each disc, unless they overlap. */
enum { MAX_PAIRS = 3 * KN_MAX_BODIES };

/* ---- The set of contacts ---------------------------------------------------------------- */

ContactSet kn_contact_set_new(int body_count, Effort *effort)
{
    return (ContactSet){.body_count = body_count,
                        .walls = kn_allocate((size_t)body_count, sizeof(int)),
                        .is_empty = true,
                        .effort = effort};
}

void kn_contact_set_free(ContactSet *set)
{
    free(set->walls);
    free(set->pair);
}

void kn_contact_set_clear(ContactSet *set)
{
    if (set->is_empty)
        return;
    for (int i = 0; i < set->body_count; i++)
        set->walls[i] = 0;
    set->pair_count = 0;
    set->is_empty = true;
}

void kn_contact_set_add(ContactSet *set, const Gap *gap)
{
    set->is_empty = false;
    if (gap->other == KN_WALL) {
        set->walls[gap->body] |= gap->side;
    } else if (set->pair_count < MAX_PAIRS) {
        set->pair = kn_grow(set->pair, &set->pair_capacity, set->pair_count + 1, sizeof *set->pair);
        set->pair[set->pair_count++] = (TouchingPair){gap->body, gap->other, gap->normal, 0};
    }
}

bool kn_contact_set_has(const ContactSet *set, const Gap *gap)
{
    if (gap->other == KN_WALL)
        return set->walls[gap->body] & gap->side;
    for (size_t k = 0; k < set->pair_count; k++)
        if (set->pair[k].body == gap->body && set->pair[k].other == gap->other)
            return true;
    return false;
}

/* ---- The solver ------------------------------------------------------------------------- */

typedef struct Solver {
    const KnWorld *w;
    const int *walls;
    KnVec *motion;
    Effort *effort;
} Solver;

/* A wall needs no solving. It cancels whatever part of the motion points into it. */
static KnVec stopped_by_walls(int walls, KnVec motion)
{
    if (walls & (motion.x < 0 ? KN_MIN_X : KN_MAX_X))
        motion.x = 0;
    if (walls & (motion.y < 0 ? KN_MIN_Y : KN_MAX_Y))
        motion.y = 0;
    return motion;
}

/* A body's motion after a push, which is an impulse for a velocity or a force for an acceleration.
 * Either way, the change is push / mass. */
static KnVec pushed(const Solver *s, int index, KnVec normal, double push)
{
    return kn_add_scaled(s->motion[index], normal, push * kn_inverse_mass(&s->w->body[index]));
}

/* How fast a pair would separate after this push, with the walls holding both bodies back. */
static double separation_after(const Solver *s, const TouchingPair *pair, double push)
{
    const KnVec body = pushed(s, pair->body, pair->normal, push);
    const KnVec other = pushed(s, pair->other, pair->normal, -push);
    return kn_dot(kn_sub(stopped_by_walls(s->walls[pair->body], body),
                         stopped_by_walls(s->walls[pair->other], other)),
                  pair->normal);
}

/* The least push that stops a pair from closing. A harder push never gives less separation, so
 * bisection finds it. The walls are part of the search, and so a ball that is pinned to a wall by
 * one a billion times its mass takes no longer to solve than any other. */
static double least_push(const Solver *s, const TouchingPair *pair)
{
    const double closing = -separation_after(s, pair, 0);
    if (closing <= 0)
        return 0;

    kn_afford(s->effort, 90);

    /* Start from the push that would do with no walls, and double it until it is enough. */
    const KnBody *body = s->w->body;
    double low = 0;
    double high =
        closing / (kn_inverse_mass(&body[pair->body]) + kn_inverse_mass(&body[pair->other]));
    for (int i = 0; i < 200 && separation_after(s, pair, high) < 0; i++) {
        low = high;
        high *= 2;
    }
    for (int i = 0; i < 54; i++) { /* once for each bit of a double */
        const double middle = (low + high) / 2;
        if (separation_after(s, pair, middle) < 0)
            low = middle;
        else
            high = middle;
    }
    return high;
}

static void apply_push(const Solver *s, const TouchingPair *pair, double push)
{
    s->motion[pair->body] = pushed(s, pair->body, pair->normal, push);
    s->motion[pair->other] = pushed(s, pair->other, pair->normal, -push);
}

/* The Gauss-Seidel method. A push on one pair changes what its neighbours need, so each pair is
 * solved in turn, again and again, until no push changes. */
static void solve_pairs(const Solver *s, TouchingPair *pairs, size_t count)
{
    for (size_t k = 0; k < count; k++)
        pairs[k].push = 0;
    bool settled = false;
    for (int sweep = 0; sweep < 100 && !settled; sweep++) {
        if (!kn_afford(s->effort, 2.0 * (double)count))
            return;
        settled = true;
        for (size_t k = 0; k < count; k++) {
            TouchingPair *pair = &pairs[k];
            const double old_push = pair->push;
            apply_push(s, pair, -old_push);
            pair->push = least_push(s, pair);
            apply_push(s, pair, pair->push);
            if (count > 1 && fabs(pair->push - old_push) > 1e-12 * pair->push)
                settled = false;
        }
    }
}

void kn_constrain(ContactSet *set, const KnWorld *w, KnVec *motion)
{
    if (set->is_empty)
        return;
    double rounding = 0;
    if (set->pair_count > 0) {
        for (int i = 0; i < w->count; i++)
            rounding = fmax(rounding, 1e-14 * kn_length(motion[i]));
        solve_pairs(&(Solver){w, set->walls, motion, set->effort}, set->pair, set->pair_count);
    }
    /* Pushes that should cancel leave a rounding error, which would make a jammed body creep. */
    for (int i = 0; i < w->count; i++)
        motion[i] = kn_without_creep(stopped_by_walls(set->walls[i], motion[i]), rounding);
}
