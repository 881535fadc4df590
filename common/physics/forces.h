/* From a demo's named forces to accelerations. */
#ifndef KN_FORCES_H
#define KN_FORCES_H

#include <kinema.h>

enum { MAX_NAMED_FORCES = 12 };

struct KnForces {
    KnVec total;
    int count;
    struct {
        const char *name;
        KnVec force;
    } named[MAX_NAMED_FORCES];
};

void kn_gather_forces(const KnWorld *w, int index, KnForces *sum);

/* The size of the largest of them, or of their sum. */
double kn_largest_force(const KnForces *sum);

/* Newton's second law for every body, leaving walls and other bodies aside. */
void kn_accelerations(const KnWorld *w, KnVec *acceleration);

/* A held body is infinitely heavy. */
static inline double kn_inverse_mass(const KnBody *body)
{
    return body->held ? 0 : 1 / body->mass;
}

#endif
