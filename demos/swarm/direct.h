/* The sum over all pairs, in float, several at a time and on every core. For strength 1. */
#ifndef SWARM_DIRECT_H
#define SWARM_DIRECT_H

#include "particles.h"

typedef struct Direct Direct;

Direct *direct_new(int count);
void direct_free(Direct *direct);
void direct_pull(Direct *direct, Particles particles, double clamp, KnVec *pull);
double direct_potential(Direct *direct, Particles particles, double clamp);

/* "avx2" where the processor has it, unless KINEMA_SIMD is "portable"; else "portable". */
const char *direct_path(void);

#endif
