/* Moving the bodies through time, among walls and one another. */
#ifndef KN_ADVANCE_H
#define KN_ADVANCE_H

#include "physics/workspace.h"

/* The allowance to put in the workspace at the start of each step. */
Effort kn_effort_of_step(const KnWorld *w);

/* Moves a few bodies on by h seconds, with the world's integrator and its rule for contacts. If the
 * step's effort runs out, the solver for piles takes over until the heap comes apart.
 *
 * The move takes one from *budget, and each impact on the way takes one more. If the budget
 * runs out, the move is left half done and the result is false. *last gets each impact in turn. */
bool kn_advance(KnWorld *w, double h, Workspace *work, int64_t *budget, KnImpact *last);

#endif
