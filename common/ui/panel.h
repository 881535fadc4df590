/* A slider or a choice for every setting. It changes nothing itself: it returns requests. */
#ifndef KN_PANEL_H
#define KN_PANEL_H

#include "base/error.h"
#include "ui/targets.h"

enum { PANEL_WIDTH = 236 /* points */ };

/* Zero is a panel that nobody has touched. */
typedef struct Panel {
    bool has_selection, sliding, typing;
    int selected; /* a row */
    int scroll;   /* rows out of sight above */
    char typed[32];
} Panel;

/* Where the panel is and what it shows. */
typedef struct PanelView {
    KnBox box;
    double unit; /* pixels in one point */
    const KnDemo *demo;
    double set[KN_SLOTS];
} PanelView;

/* What the panel makes of some input. */
typedef struct Request {
    enum { NOT_FOR_PANEL, NOTHING, CHANGE, RESET_ALL, SHOW_ERROR } kind;
    int slot;
    double value;
    Error error;
} Request;

void kn_draw_panel(KnCanvas *c, const Panel *panel, PanelView view, Targets *targets);

Request kn_panel_press(Panel *panel, PanelView view, KnVec pixel);
Request kn_panel_slide(const Panel *panel, PanelView view, KnVec pixel);
Request kn_panel_key(Panel *panel, PanelView view, int key);
void kn_panel_scroll(Panel *panel, PanelView view, int rows);

#endif
