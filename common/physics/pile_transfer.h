/* Copying a pile from the world into the solver's floats and bundles, and back. */
#ifndef KN_PILE_TRANSFER_H
#define KN_PILE_TRANSFER_H

#include "physics/pile_solver.h"

/* Once a step: lists the links, and the rods of the `constraints` hook, in s->ties. */
void kn_gather_ties(PileSolver *s);

void kn_load_solver(PileSolver *s);

/* The solver must be loaded again before it goes on. */
void kn_store_solver(PileSolver *s);

#endif
