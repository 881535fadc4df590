/* What happens at the moment that a body hits a wall or another body. */
#ifndef KN_IMPACT_H
#define KN_IMPACT_H

#include "physics/workspace.h"

/* The bounce itself. It changes the velocities, and returns the impulse on the gap's `body`. */
KnVec kn_bounce(KnWorld *w, const Gap *gap);

/* Counts an impact, tells the demo of it, and stores it in *last. */
void kn_report_impact(KnWorld *w, const Gap *gap, KnVec impulse, KnImpact *last);

/* Deals with a gap that has just closed: the bodies bounce, or come to rest if the bounce would be
 * tiny or they are `jammed`. The impact is reported. */
void kn_collide(KnWorld *w, const Gap *gap, bool jammed, Workspace *work, KnImpact *last);

/* The rules flip, clamp and mirror, used after a whole step: bounce whatever overlaps. */
void kn_flip_overlaps(KnWorld *w, KnImpact *last);

#endif
