/* Where each part of the picture goes. Drawing reads these boxes, and so does the mouse. */
#ifndef KN_LAYOUT_H
#define KN_LAYOUT_H

#include "sim/moment.h"
#include "ui/panel.h"

/* The boxes are in pixels, and one that is not shown is empty. */
typedef struct Layout {
    double text_scale; /* the view's, or as much of it as fits */
    double unit;       /* pixels in one point */
    KnBox stage;       /* the part that shows the world */
    KnBox heading, scores, plots;
    KnBox time_bar; /* beside the panel; with no panel, it lies over the stage during a pause */
    PanelView panel;
} Layout;

/* The font decides how tall the heading is. */
Layout kn_layout(Font *font, const Timeline *timeline, bool paused);

/* Whether the panel or some strip lies beside the stage. */
bool kn_stage_has_neighbour(const Layout *layout);

/* The camera that shows a moment on the stage. */
Camera kn_stage_camera(const Layout *layout, const View *view, const Moment *moment);

#endif
