/* A row of buttons that floats over the stage of a live window. */
#ifndef KN_TOOLBAR_H
#define KN_TOOLBAR_H

#include "sim/scene.h"
#include "ui/targets.h"

typedef struct Toolbar {
    bool is_hidden;
    char next_lesson[160]; /* its title, or empty if the scene is no lesson with one after it */

    KnBox box;         /* where it was last put, in pixels */
    double unit;       /* pixels in one of its points */
    KnBox stage;       /* as it was then */
    double asked_unit; /* pixels in a point of the view's text, likewise */
} Toolbar;

/* Finds it a place near the top left of `space` that nothing else has reserved, and reserves it. It
 * stays there while it can, so that a button does not slip away from the pointer. */
void kn_place_toolbar(KnCanvas *c, Toolbar *toolbar, const Scene *scene, KnBox stage, KnBox space);

/* What the buttons show as switched on. */
typedef struct ToolbarState {
    const Scene *scene;
    bool paused;
    MenuKind open_menu;
} ToolbarState;

void kn_draw_toolbar(KnCanvas *c, const Toolbar *toolbar, ToolbarState state, Targets *targets);

#endif
