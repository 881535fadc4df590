/* The overlay that lists the keys. */
#ifndef KN_HELP_H
#define KN_HELP_H

#include "ui/targets.h"

/* It draws in pixels, in the middle of the picture. A click on it closes it. */
void kn_draw_help(KnCanvas *c, const KnDemo *demo, Targets *targets);

#endif
