/* Arrows for each body's velocity and acceleration, its named forces and their sum. */
#ifndef KN_VECTORS_H
#define KN_VECTORS_H

#include "sim/trace.h"
#include "ui/tags.h"

/* Draws in pixels, and keeps the arrows within `space`. `stage` is the camera that the world was
 * drawn with. */
void kn_draw_vectors(KnCanvas *c, const Camera *stage, KnBox space, const KnWorld *w,
                     const Trace *trace, Tags *tags);

#endif
