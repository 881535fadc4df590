/* The centre and the size of a figure. */
#ifndef KN_MEASURE_H
#define KN_MEASURE_H

#include "watch/protocol.h"

/* Fills in the figure's centre, half, radius and is_thin. */
void kn_measure_vertices(const Point *vertices, int count, Figure *figure);

/* The same but for the centre. `half` is the solid's own, before the matrix. */
void kn_measure_solid(const Transform *matrix, Point half, bool is_round, Figure *figure);

#endif
