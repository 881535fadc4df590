/* The readouts over the world: the "head-up display". */
#ifndef KN_HUD_H
#define KN_HUD_H

#include "sim/run.h"
#include "ui/targets.h"

typedef struct Readout {
    int column;
    Name name, value;
} Readout;

/* The time, the energy and the demo's own readouts, as they are shown. Returns how many. */
enum { MAX_SHOWN_READOUTS = KN_MAX_READOUTS + 2 };
int kn_gather_readouts(const Run *run, Readout out[MAX_SHOWN_READOUTS]);

/* Draws in pixels: the readouts and legend in the top left of `space`, and the hint at its foot.
 * The readouts take at most `most_share` of its height. The space shrinks to what is left. */
void kn_draw_hud(KnCanvas *c, const Run *run, KnBox *space, double most_share, Targets *targets);

#endif
