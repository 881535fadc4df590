/* The runs shown beside the real one: the true motion, and the four integrators. */
#ifndef KN_RIVALS_H
#define KN_RIVALS_H

#include "sim/lab.h"
#include "ui/tags.h"

/* Their trails, in the world. */
void kn_draw_rival_trails(KnCanvas *c, Lab *lab, double fraction);

/* Their bodies as rings, in pixels; `stage` is the camera of the world. */
void kn_draw_rival_rings(KnCanvas *c, const Camera *stage, Lab *lab, const KnWorld *real,
                         double fraction, Tags *tags);

/* Their names and errors, side by side in a strip of pixels. */
void kn_draw_rival_scores(KnCanvas *c, KnBox box, const Lab *lab);

#endif
