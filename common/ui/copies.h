/* The runs of a sweep, drawn together and coloured by value. */
#ifndef KN_COPIES_H
#define KN_COPIES_H

#include "sim/moment.h"
#include "ui/targets.h"

/* These two draw in the world. */
void kn_draw_copy_trails(KnCanvas *c, const Timeline *timeline, const Moment *moment);
void kn_draw_copies(KnCanvas *c, const Timeline *timeline, const Moment *moment);

/* Draws in pixels, in the top right of `space`, which shrinks to what is left. A click on a value
 * follows that run. */
void kn_draw_sweep_legend(KnCanvas *c, const Timeline *timeline, KnBox *space, Targets *targets);

#endif
