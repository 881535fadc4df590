/* The triangle-fan circle. */
#ifndef KN_FAN_H
#define KN_FAN_H

#include "draw/canvas.h"

enum { MAX_SEGMENTS = 360 };

typedef struct Fan {
    int segments;
    Vertex fan[MAX_SEGMENTS + 2];     /* the centre, then once round: for GL_TRIANGLE_FAN */
    Vertex rim[2 * MAX_SEGMENTS + 2]; /* one pixel that fades out: for GL_TRIANGLE_STRIP */
} Fan;

/* Enough segments that a circle of this many pixels looks round. */
int kn_fan_segments(double radius);

void kn_fan_circle(Disc disc, Fan *out);

#endif
