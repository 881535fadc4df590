/* Many courses draw a circle pixel by pixel, with Bresenham's method or the midpoint method. */
#ifndef KN_PLOTTED_H
#define KN_PLOTTED_H

#include "watch/protocol.h"

/* Replaces the points of each such circle or ellipse by one figure, and returns the new count. */
int kn_join_plotted_circles(Figure *figures, int count);

#endif
