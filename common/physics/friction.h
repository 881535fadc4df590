/* The pushes of contacts, with Coulomb's friction:
 *
 *     the normal push N    is never a pull, and is no more than keeps the gap from closing
 *     while it slides      friction is mu N, against the sliding
 *     while it grips       friction is whatever stops it from sliding, up to mu N */
#ifndef KN_FRICTION_H
#define KN_FRICTION_H

#include "physics/joints.h"

/* Adds the forces of the active contacts to `a`, which already obeys the joints. The search starts
 * from the pushes that they have, since those of a moment ago are a good guess. */
void kn_add_contact_forces(Joints *joints, ConstraintList *contacts, const KnWorld *w, KnVec *a);
void kn_forget_pushes(ConstraintList *contacts);

/* The same for velocities: an impact with no bounce, shared by all the active contacts. */
void kn_stop_closing(Joints *joints, ConstraintList *contacts, const KnWorld *w, KnVec *velocity);

/* A bounce of all the active contacts at once. Each is left with its impulse in `push` and `rub`.
 */
void kn_bounce_together(Joints *joints, ConstraintList *contacts, const KnWorld *w,
                        KnVec *velocity);

#endif
