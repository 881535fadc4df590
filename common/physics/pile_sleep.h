/* A pile that has come to rest is not solved again until something disturbs it. */
#ifndef KN_PILE_SLEEP_H
#define KN_PILE_SLEEP_H

#include "physics/pile_solver.h"

/* Call before a step, once the forces and barriers are known. It wakes the pile if need be. */
bool kn_pile_sleeps(const PileSolver *s);

/* Call after a step. If the pile has been still for long enough, this stops it. */
void kn_pile_grow_drowsy(const PileSolver *s);

#endif
