/* Moving a pile: thousands of bodies, or a heap of a few that is too much for exact impacts. */
#ifndef KN_ADVANCE_PILE_H
#define KN_ADVANCE_PILE_H

#include "physics/pile_solver.h"

/* `wire_places` is the world's array of each bead's u. */
PileSolver *kn_pile_solver_new(Pile *pile, double *wire_places);
void kn_pile_solver_free(PileSolver *s);

/* Moves the world on by `seconds`, at `substeps` to a whole step. *last gets each impact in turn.
 * The result is false if the set-up has a fault, which is then in the pile. */
bool kn_advance_pile(KnWorld *w, double seconds, int substeps, PileSolver *s, KnImpact *last);

#endif
