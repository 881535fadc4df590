/* Lines, as feathered geometry: OpenGL's own wide lines differ from driver to driver. */
#ifndef KN_STROKE_H
#define KN_STROKE_H

#include "draw/canvas.h"

typedef struct Pen {
    KnColor color;
    bool fades;       /* from nothing at the first point to full at the last */
    double width;     /* points */
    double dash, gap; /* points; no gap is a solid line */
} Pen;

/* A point that is NaN makes a break in the line. */
void kn_stroke(KnCanvas *c, const KnVec *points, int count, Pen pen);

#endif
