/* Changing the colours of what a demo has just drawn, so that no demo needs to know about themes or
 * sweeps. */
#ifndef KN_RECOLOR_H
#define KN_RECOLOR_H

#include "draw/canvas.h"

/* How much a canvas holds. Take one before drawing, to find those shapes again afterwards. */
typedef struct CanvasMark {
    size_t vertex_count, disc_count;
    int legend_count;
} CanvasMark;

CanvasMark kn_canvas_mark(const KnCanvas *c);

bool kn_is_dark(KnColor color);

/* The same hue, but light where it was dark and dark where it was light. */
Rgba kn_turned_over(Rgba color);

/* One of the demo's colours as this picture shows it: turned over if the canvas says so. */
KnColor kn_shown_color(const KnCanvas *c, KnColor color);

/* Calls a demo's `draw` or `scenery`, and does the same to all that it drew. */
void kn_draw_with_hook(KnCanvas *c, const KnWorld *w, void (*hook)(const KnWorld *, KnCanvas *));

/* Paints the bodies of `w` that were drawn since the mark, and the lines and polygons with them, in
 * one colour. Text stays, and so do circles that are not centred on a body, such as an eye or a
 * sun. */
void kn_tint_since(KnCanvas *c, CanvasMark mark, const KnWorld *w, KnColor tint);

#endif
