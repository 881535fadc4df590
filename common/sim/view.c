#include "sim/view.h"

#include <stdio.h>
#include <string.h>

#include "base/names.h"
#include "base/number.h"
#include "sim/demo.h"
#include "sim/row.h"
#include "sim/settings.h"

bool kn_has_overlay(const KnDemo *demo, Overlay overlay)
{
    if (!kn_follows_each_body(demo))
        return overlay == HUD || overlay == ENERGY || overlay == PANEL || overlay == HELP;
    if (kn_has_own_step(demo))
        return overlay != EXACT && overlay != INTEGRATORS;
    return true;
}

View kn_default_view(const KnDemo *demo)
{
    return (View){.width = demo->size[0] > 0 ? demo->size[0] : 800,
                  .height = demo->size[1] > 0 ? demo->size[1] : 600,
                  .show = {[HUD] = true, [TRAIL] = kn_has_overlay(demo, TRAIL)},
                  .zoom = 1,
                  .text_scale = 1,
                  .plot_against = T_COLUMN};
}

bool kn_shows(const View *view, Overlay overlay)
{
    if (kn_is_in_page(view) && (overlay == PANEL || overlay == HELP))
        return false;
    return view->show[overlay] && !view->bare;
}

bool kn_shows_columns(const View *view)
{
    return view->plot_count > 0 && !view->bare;
}

bool kn_is_plotted(const View *view, int column)
{
    for (int i = 0; i < view->plot_count; i++)
        if (view->plot[i] == column)
            return true;
    return false;
}

static void stop_plotting(View *view, int column)
{
    int kept = 0;
    for (int i = 0; i < view->plot_count; i++)
        if (view->plot[i] != column)
            view->plot[kept++] = view->plot[i];
    view->plot_count = kept;
}

void kn_toggle_plot(View *view, int column)
{
    if (kn_is_plotted(view, column)) {
        stop_plotting(view, column);
        return;
    }
    if (view->plot_count == MAX_PLOTTED)
        stop_plotting(view, view->plot[0]);
    view->plot[view->plot_count++] = column;
}

/* ---- Reading flags and scenes ----------------------------------------------------------- */

static bool read_size(View *view, char *text, Error *error)
{
    char *times = strstr(text, "×");
    if (times)
        memset(times, 'x', strlen("×"));
    double side[2];
    for (int i = 0; i < 2; i++) {
        const char *word = kn_next_word(&text, "xX* ");
        if (!word || (i == 1 && *text))
            return KN_FAIL(error, "a size is written like 800x600");
        if (!kn_read_in_range(word, SMALLEST_SIDE, LARGEST_SIDE, true, &side[i], error))
            return KN_FAIL_AT(error, "a side of a size such as 800x600");
    }
    view->width = (int)side[0];
    view->height = (int)side[1];
    return true;
}

static bool read_overlays(const KnDemo *demo, View *view, char *text, Error *error)
{
    char offered[sizeof OVERLAY_NAMES] = "";
    for (int i = 0; i < OVERLAY_COUNT; i++)
        if (kn_has_overlay(demo, (Overlay)i))
            kn_list_add(offered, sizeof offered, kn_list_item(OVERLAY_NAMES, i).text);
    memset(view->show, 0, sizeof view->show);
    for (const char *word; (word = kn_next_word(&text, ", \t\"'"));) {
        const int overlay = kn_list_find(OVERLAY_NAMES "|none", word);
        if (overlay < 0 || (overlay < OVERLAY_COUNT && !kn_has_overlay(demo, (Overlay)overlay)))
            return KN_FAIL(error, "%s has no overlay '%.60s'; %s", demo->name, word,
                           kn_advice(offered, word, "").text);
        if (overlay < OVERLAY_COUNT)
            view->show[overlay] = true;
    }
    return true;
}

static bool read_column(const KnDemo *demo, const char *name, int *column, Error *error)
{
    const int found = kn_find_column(demo, name);
    if (found >= 0) {
        *column = found;
        return true;
    }
    char names[4096] = "";
    for (int i = 0; i < kn_column_count(demo); i++)
        kn_list_add(names, sizeof names, kn_column_name(demo, i).text);
    return KN_FAIL(error, "%s has no column '%.60s'; %s", demo->name, name,
                   kn_advice(names, name, "").text);
}

static bool read_plot(const KnDemo *demo, View *view, char *text, Error *error)
{
    view->plot_count = 0;
    if (kn_same_name(text, "none") && kn_list_find(demo->readouts, "none") < 0)
        return true;
    /* A readout's name may have a space in it, so a space parts names only where that fails. */
    const bool has_commas = strchr(text, ',') || kn_find_column(demo, text) >= 0;
    for (char *word; (word = kn_next_word(&text, has_commas ? "," : " \t"));) {
        if (!*(word = kn_unquote(word)))
            continue;
        int column = 0;
        if (!read_column(demo, word, &column, error))
            return false;
        if (kn_is_plotted(view, column))
            continue;
        if (view->plot_count == MAX_PLOTTED)
            return KN_FAIL(error, "at most %d columns can be plotted", MAX_PLOTTED);
        view->plot[view->plot_count++] = column;
    }
    return view->plot_count > 0 ||
           KN_FAIL(error, "name one to %d columns, such as kinetic,potential, or none",
                   MAX_PLOTTED);
}

static bool read_theme(View *view, const char *text, Error *error)
{
    double choice = 0;
    if (!kn_read_choice(THEME_NAMES, text, &choice, error))
        return false;
    view->theme = (ThemeChoice)choice;
    return true;
}

bool kn_read_view(const KnDemo *demo, View *view, const char *key, const char *text, Error *error)
{
    char copy[4096];
    snprintf(copy, sizeof copy, "%s", text);
    if (kn_same_name(key, "size"))
        return read_size(view, kn_unquote(copy), error);
    if (kn_same_name(key, "show"))
        return read_overlays(demo, view, kn_unquote(copy), error);
    if (kn_same_name(key, "bare"))
        return kn_read_switch(text, &view->bare, error);
    if (kn_same_name(key, "zoom"))
        return kn_read_in_range(text, SMALLEST_ZOOM, LARGEST_ZOOM, false, &view->zoom, error);
    if (kn_same_name(key, "text-scale"))
        return kn_read_in_range(text, SMALLEST_TEXT_SCALE, LARGEST_TEXT_SCALE, false,
                                &view->text_scale, error);
    if (kn_same_name(key, "theme"))
        return read_theme(view, text, error);
    if (kn_same_name(key, "plot"))
        return read_plot(demo, view, kn_unquote(copy), error);
    if (kn_same_name(key, "plot-against"))
        return read_column(demo, kn_unquote(copy), &view->plot_against, error);
    if (kn_same_name(key, "plot-time"))
        return kn_read_in_range(text, 0, LONGEST_TIME, false, &view->plot_time, error);
    return KN_FAIL(error, "[view] has no such key; %s", kn_advice(VIEW_KEYS, key, "").text);
}
