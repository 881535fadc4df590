/* Moving a world that has rods, wires or segments. */
#ifndef KN_ADVANCE_MECHANISM_H
#define KN_ADVANCE_MECHANISM_H

#include "physics/workspace.h"

/* As kn_advance. It is also false if the set-up has a fault, which is then in the mechanism. */
bool kn_advance_mechanism(KnWorld *w, double h, Workspace *work, int64_t *budget, KnImpact *last);

#endif
