/* The strip of charts under the stage: the energy, the phase, and the columns that are plotted. */
#ifndef KN_PLOTS_H
#define KN_PLOTS_H

#include "sim/timeline.h"
#include "ui/targets.h"

/* The height in points that the strip would like, if it is this many points wide. */
double kn_plots_height(const Scene *scene, double width);

/* Draws in pixels, inside `box`. */
void kn_draw_plots(KnCanvas *c, KnBox box, const Timeline *timeline, Targets *targets);

#endif
