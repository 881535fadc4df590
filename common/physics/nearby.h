/* Finding the contacts that are closed, or that could close soon. */
#ifndef KN_NEARBY_H
#define KN_NEARBY_H

#include "physics/constraint.h"
#include "physics/parts.h"

/* Lists every contact whose gap is under `reach`: with walls, discs, segments and wires' ends. */
void kn_list_contacts(const KnWorld *w, const KnConstraints *parts, const ConstraintList *joints,
                      double reach, ConstraintList *contacts);

/* A body that slides along a face cannot hit a corner that lies on or behind that face. This drops
 * such corners, or else rounding would make a bump of every place where two segments meet. */
void kn_drop_hidden_corners(ConstraintList *contacts);

#endif
