/* Filled shapes that the overlays need beyond those in kinema.h. */
#ifndef KN_SHAPES_H
#define KN_SHAPES_H

#include "draw/canvas.h"

/* A box with corners rounded by `radius` points. */
void kn_rounded_box(KnCanvas *c, KnBox box, double radius, KnColor color);

#endif
