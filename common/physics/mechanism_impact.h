/* Impacts in a mechanism, where an impulse goes through the rods and has friction. */
#ifndef KN_MECHANISM_IMPACT_H
#define KN_MECHANISM_IMPACT_H

#include "physics/stepper.h"

/* The closed contact that is closing the fastest, or NULL. */
Constraint *kn_find_impact(const Stepper *s);

/* As in kn_collide, a bounce that would be tiny becomes rest. Says whether it did bounce. */
bool kn_resolve_impact(const Stepper *s, Constraint *hit, bool jammed, KnImpact *last);

/* The textbook's rule, as in kn_flip_overlaps. It never asks which way a body is going. */
void kn_flip_contacts(Stepper *s, KnImpact *last);

#endif
