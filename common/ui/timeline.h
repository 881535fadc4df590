/* The bar for scrubbing through a run, in pixels. */
#ifndef KN_TIMELINE_H
#define KN_TIMELINE_H

#include "draw/canvas.h"
#include "sim/lab.h"

/* It runs from the earliest step that can be reached to `end`. */
void kn_draw_timeline(KnCanvas *c, KnBox box, const Lab *lab, int64_t end);

/* The step under a pixel. */
int64_t kn_timeline_step(const KnCanvas *c, KnBox box, const Lab *lab, KnVec pixel);

#endif
