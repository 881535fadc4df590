/* Resting contact, such as a ball that lies on the floor or on another ball.
 *
 * Each contact is a constraint: it can push but never pull, and it pushes no harder than it must
 * to keep its gap from closing. */
#ifndef KN_RESTING_H
#define KN_RESTING_H

#include "physics/effort.h"
#include "physics/gap.h"

typedef struct TouchingPair {
    int body, other;
    KnVec normal;
    double push; /* the solver's present guess */
} TouchingPair;

typedef struct ContactSet {
    int body_count;
    int *walls; /* for each body, the sum of the sides that it touches */
    bool is_empty;
    TouchingPair *pair;
    size_t pair_count, pair_capacity;
    Effort *effort; /* solving stops when this is spent */
} ContactSet;

ContactSet kn_contact_set_new(int body_count, Effort *effort);
void kn_contact_set_free(ContactSet *set);

void kn_contact_set_clear(ContactSet *set);
void kn_contact_set_add(ContactSet *set, const Gap *gap);
bool kn_contact_set_has(const ContactSet *set, const Gap *gap);

/* `motion` holds either each body's velocity or each body's acceleration. This takes out of it the
 * part that would drive a body into one of the contacts. */
void kn_constrain(ContactSet *set, const KnWorld *w, KnVec *motion);

/* Sets each part of a vector to zero if it is smaller than `creep`. */
static inline KnVec kn_without_creep(KnVec v, double creep)
{
    return kn_vec(fabs(v.x) < creep ? 0 : v.x, fabs(v.y) < creep ? 0 : v.y);
}

#endif
