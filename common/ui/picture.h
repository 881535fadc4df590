/* Puts the demo and its overlays together on a canvas. */
#ifndef KN_PICTURE_H
#define KN_PICTURE_H

#include "draw/canvas.h"
#include "sim/moment.h"
#include "ui/menu.h"
#include "ui/panel.h"
#include "ui/toolbar.h"

/* What only a live window shows. A screenshot has none of it, so its scene can draw it again. */
typedef struct LiveState {
    bool paused;
    const char *notice;
    bool has_crosshair;
    KnVec crosshair; /* pixels */
    Panel panel;
    Toolbar toolbar;
    Menu menu;
    Targets targets;
} LiveState;

/* Starts a new picture and draws all of it. `live` is NULL for a screenshot. Otherwise it is
 * told where its targets now lie. */
void kn_draw_picture(KnCanvas *c, const Timeline *timeline, const Moment *moment, LiveState *live);

#endif
