/* Moving a world that has rods, wires or segments. */
#ifndef KN_ADVANCE_MECHANISM_H
#define KN_ADVANCE_MECHANISM_H

#include "physics/workspace.h"

/* Moves on, and takes the seconds off *time_left. It stops early if the step's effort is spent. The
 * result is false if the budget runs out, or if the set-up has a fault, which is then in the
 * mechanism. */
bool kn_advance_mechanism(KnWorld *w, double *time_left, Workspace *work, int64_t *budget,
                          KnImpact *last);

#endif
