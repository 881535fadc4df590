/* How a run is shown. None of it can change a number. */
#ifndef KN_VIEW_H
#define KN_VIEW_H

#include "base/error.h"
#include "base/text.h"

enum { SMALLEST_SIDE = 16, LARGEST_SIDE = 8192 };

typedef enum Overlay {
    HUD,
    TRAIL,
    VECTORS,
    ENERGY,
    PHASE,
    EXACT,
    INTEGRATORS,
    PANEL,
    HELP,
    OVERLAY_COUNT
} Overlay;
#define OVERLAY_NAMES "hud|trail|vectors|energy|phase|exact|integrators|panel|help"

typedef enum ThemeChoice { OWN_THEME, LIGHT_THEME, DARK_THEME, THEME_COUNT } ThemeChoice;
#define THEME_NAMES "own|light|dark"

enum { MAX_PLOTTED = 4 };

typedef struct View {
    int width, height;
    bool show[OVERLAY_COUNT];
    bool bare;
    double zoom, text_scale;
    ThemeChoice theme;
    int plot_count;
    int plot[MAX_PLOTTED]; /* columns of sim/row.h */
    int plot_against;      /* a column too */
    double plot_time;      /* the plots reach back at least this many seconds */

    /* Zero, except in a web page: the screen's pixels in one of the page's. The page then shows the
     * panel, the help, the heading, the notices and the time bar itself. No scene stores this. */
    double page_density;
    /* A small page also shows the readouts and the caption, whose cards would hide the motion. */
    bool page_is_small;
} View;

#define VIEW_KEYS "size|show|bare|zoom|text-scale|theme|plot|plot-against|plot-time"
#define SMALLEST_TEXT_SCALE 0.25
#define LARGEST_TEXT_SCALE 8.0
#define LONGEST_TIME 1e100 /* seconds */
#define SMALLEST_ZOOM 0.001
#define LARGEST_ZOOM 1000.0

View kn_default_view(const KnDemo *demo);

/* Sets one of VIEW_KEYS, for a scene or a flag. */
bool kn_read_view(const KnDemo *demo, View *view, const char *key, const char *text, Error *error);

static inline bool kn_is_in_page(const View *view)
{
    return view->page_density > 0;
}

/* Whether an overlay makes sense for this demo. */
bool kn_has_overlay(const KnDemo *demo, Overlay overlay);

/* Whether an overlay is switched on, and not hidden by `bare`. */
bool kn_shows(const View *view, Overlay overlay);

/* Whether some column is plotted, and not hidden by `bare`. */
bool kn_shows_columns(const View *view);

bool kn_is_plotted(const View *view, int column);

/* Plots a column, or stops plotting it. Where there is no room for it, the oldest makes way. */
void kn_toggle_plot(View *view, int column);

#endif
