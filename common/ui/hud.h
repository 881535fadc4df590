/* The readouts over the world: the "head-up display". */
#ifndef KN_HUD_H
#define KN_HUD_H

#include "sim/run.h"
#include "ui/targets.h"

/* Draws in pixels: the readouts and legend in the top left of `space`, and the hint at its foot.
 * The readouts take at most `most_share` of its height. The space shrinks to what is left. */
void kn_draw_hud(KnCanvas *c, const Run *run, KnBox *space, double most_share, Targets *targets);

#endif
