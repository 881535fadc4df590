/* One chart: axes, a legend, curves, and the values under the pointer. It draws in pixels. */
#ifndef KN_CHART_H
#define KN_CHART_H

#include "draw/stroke.h"
#include "sim/view.h"
#include "ui/targets.h"

typedef struct Curve {
    Name name, unit;
    Pen pen;
    const KnVec *point; /* one that is not finite leaves a gap */
} Curve;

typedef struct Chart {
    Name x_name, x_unit;
    Name y_name;           /* it stands before the legend, and may be empty */
    Name remark;           /* it stands after the legend */
    const char *x_choices; /* if x counts choices, their names: "euler|rk4" */
    bool x_is_in_order;    /* no curve turns back, so the pointer's x alone picks a point */
    bool has_dots;         /* every point is marked, and not only the last */
    double least_width;    /* of the x axis, which then starts at the first point; or 0 */
    double least_height;   /* of the y axis, so that a tiny wobble is not blown up; or 0 */
    bool has_square_units; /* 1 is as long on x as on y, so that a circle is round */
    int count;             /* of points in each curve */
    int curve_count;
    Curve curve[MAX_PLOTTED];
} Chart;

/* The text shrinks if the box is small. */
void kn_draw_chart(KnCanvas *c, KnBox box, const Chart *chart, Targets *targets);

#endif
