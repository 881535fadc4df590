/* The runs shown beside the real one: the true motion, and the four integrators. */
#ifndef KN_COMPARISONS_H
#define KN_COMPARISONS_H

#include "sim/moment.h"
#include "ui/tags.h"

/* Their trails, in the world. */
void kn_draw_comparison_trails(KnCanvas *c, const Timeline *timeline, const Moment *moment);

/* Their bodies as rings, in pixels; `stage` is the camera of the world. */
void kn_draw_comparison_rings(KnCanvas *c, const Camera *stage, const Timeline *timeline,
                              const Moment *moment, Tags *tags);

/* Their names and errors, side by side in a strip of pixels. */
void kn_draw_comparison_scores(KnCanvas *c, KnBox box, const Timeline *timeline);

/* The height in points that the strip would like, if it is this many points wide. */
double kn_scores_height(const View *view, double width);

#endif
