/* The forces that the library finds for itself: those of rods, wires and resting contacts. */
#ifndef KN_SUPPORT_H
#define KN_SUPPORT_H

#include "physics/forces.h"

/* For each body, the demo's forces and then those. Give the result to free(). */
KnForces *kn_all_forces(const KnWorld *w);

#endif
