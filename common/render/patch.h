/* Where the pixels of one colour are. On a plain background, that is where the ball is. */
#ifndef KN_PATCH_H
#define KN_PATCH_H

#include "render/pixels.h"

typedef struct Patch {
    long area;    /* in pixels */
    KnVec middle; /* their mean place, if there are any */
} Patch;

/* The colour near a pixel that is least like the background. The pixel itself may be on an edge,
 * and so hold a mixture. */
KnColor kn_boldest_color_near(const Image *image, int x, int y, KnColor background);

/* All pixels that are less than half as far from `color` as the background is. */
Patch kn_measure_patch(const Image *image, KnColor color, KnColor background);

#endif
