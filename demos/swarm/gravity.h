/* The pull of equal particles on one another, by either solver. */
#ifndef SWARM_GRAVITY_H
#define SWARM_GRAVITY_H

#include "particles.h"

/* Each gives each other an acceleration of strength / max(r, clamp). */
typedef struct {
    double strength, clamp;
    bool mesh;
} GravityLaw;

/* Working memory for one world. Nothing that it keeps can change a result. */
void *gravity_new(const KnWorld *w);
void gravity_free(void *gravity);

/* One acceleration for each body, good until the next call. */
KnVec *gravity_pull(void *gravity, Particles particles, GravityLaw law);

/* strength times the sum over pairs of ln r, which runs straight inside the clamp. */
double gravity_potential(void *gravity, Particles particles, GravityLaw law);

#endif
