#include "ui/panel.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "draw/lettering.h"
#include "draw/shapes.h"
#include "sim/settings.h"
#include "sim/units.h"
#include "ui/keys.h"
#include "ui/slider.h"
#include "ui/theme.h"

/* In points. A row is a name, then a slider and its value, or one wide choice. */
enum { HEAD = 34, FOOT = 52, TALLEST_ROW = 28, LOWEST_ROW = 19, TEXT_SIZE = 11 };
enum { NAME_X = 9, CONTROL_X = 84, VALUE_X = 174, END_X = PANEL_WIDTH - 7 };

/* ---- Where the rows are ----------------------------------------------------------------- */

static int row_count(PanelView view)
{
    int count = 0;
    for (int slot = -1; kn_next_setting(view.demo, &slot);)
        count++;
    return count;
}

static int slot_of(PanelView view, int row)
{
    int slot = -1;
    while (kn_next_setting(view.demo, &slot) && row > 0)
        row--;
    return slot;
}

static double list_height(PanelView view)
{
    return kn_box_size(view.box).y / view.unit - HEAD - FOOT;
}

static double row_height(PanelView view)
{
    return kn_clamp(list_height(view) / row_count(view), LOWEST_ROW, TALLEST_ROW);
}

static int visible_rows(PanelView view)
{
    return (int)kn_clamp(list_height(view) / row_height(view) + 1e-6, 1, row_count(view));
}

static int first_row(const Panel *panel, PanelView view)
{
    return (int)kn_clamp(panel->scroll, 0, row_count(view) - visible_rows(view));
}

static KnVec pixel_at(PanelView view, double x, double y)
{
    return kn_add_scaled(view.box.min, kn_vec(x, y), view.unit);
}

static KnBox field(PanelView view, double from_x, double y)
{
    return (KnBox){pixel_at(view, from_x, y - 8.5), pixel_at(view, END_X, y + 8.5)};
}

static KnBox reset_button(PanelView view)
{
    return field(view, VALUE_X - 12, HEAD / 2.0);
}

/* ---- Drawing ---------------------------------------------------------------------------- */

static void draw_field(KnCanvas *c, KnBox box, KnColor edge, KnColor ink, const char *text)
{
    kn_rounded_box(c, box, 4, edge);
    kn_rounded_box(c, kn_box_inset(box, 1, 1), 3.3, kn_theme(c).paper);
    const double fit =
        (kn_box_size(box).x - 4 * c->unit) / fmax(1, kn_text_width(c, TEXT_SIZE, text));
    kn_text(c, kn_box_centre(box), (KnStyle){ink, .size = floor(TEXT_SIZE * kn_clamp(fit, 0.5, 1))},
            "%s", text);
}

static void draw_slider(KnCanvas *c, PanelView view, int slot, double y)
{
    const KnVec from = pixel_at(view, CONTROL_X + 5, y);
    const KnVec to = pixel_at(view, VALUE_X - 9, y);
    const KnVec knob =
        kn_add_scaled(from, kn_sub(to, from), kn_slider_place(view.demo, slot, view.set[slot]));
    kn_line(c, from, to, 3, kn_theme(c).rule);
    kn_line(c, from, knob, 3, kn_theme(c).accent);
    kn_circle(c, knob, 5.5 * c->unit, kn_theme(c).accent);
}

static void draw_row(KnCanvas *c, const Panel *panel, PanelView view, int row, double y)
{
    const Theme theme = kn_theme(c);
    const int slot = slot_of(view, row);
    const KnSetting s = kn_setting(view.demo, slot);
    const double value = view.set[slot];
    const bool selected = panel->has_selection && panel->selected == row;
    const KnColor ink = value == s.value ? theme.ink : theme.accent;
    if (selected)
        kn_box(c,
               (KnBox){pixel_at(view, 0, y - row_height(view) / 2),
                       pixel_at(view, PANEL_WIDTH, y + row_height(view) / 2)},
               kn_fade(theme.accent, 0.16));
    const Name label = kn_setting_label(view.demo, slot);
    const double fit = (CONTROL_X - NAME_X - 2) * c->unit / kn_text_width(c, TEXT_SIZE, label.text);
    kn_text(c, pixel_at(view, NAME_X, y),
            (KnStyle){theme.ink, floor(TEXT_SIZE * kn_clamp(fit, 0.5, 1)), .align = KN_LEFT}, "%s",
            label.text);
    if (s.choices) {
        draw_field(c, field(view, CONTROL_X, y), theme.rule, ink,
                   kn_setting_text(view.demo, slot, value).text);
        kn_text(c, pixel_at(view, CONTROL_X + 9, y - 1), (KnStyle){theme.faint, .size = 14}, "‹");
        kn_text(c, pixel_at(view, END_X - 9, y - 1), (KnStyle){theme.faint, .size = 14}, "›");
        return;
    }
    draw_slider(c, view, slot, y);
    const bool typing = selected && panel->typing;
    Name text;
    if (typing)
        snprintf(text.text, sizeof text.text, "%s|", panel->typed);
    else
        snprintf(text.text, sizeof text.text, s.whole ? "%.0f" : "%.4g", value);
    draw_field(c, field(view, VALUE_X, y), typing ? theme.accent : theme.rule, ink, text.text);
}

/* A long line of help shrinks to fit. */
static void draw_foot(KnCanvas *c, PanelView view, KnVec corner, const char *text)
{
    const double width = (END_X - NAME_X) * c->unit;
    KnStyle style = {kn_theme(c).faint, 10.5, .align = KN_LEFT};
    while (style.size > 6 &&
           corner.y + kn_paragraph_height(kn_typesetter(c), width, style.size, text) >
               view.box.max.y)
        style.size -= 0.5;
    kn_paragraph(c, corner, width, style, text);
}

static void draw_scroll_button(KnCanvas *c, PanelView view, int way, bool has_more,
                               Targets *targets)
{
    const Theme theme = kn_theme(c);
    const KnBox box = kn_box_around(pixel_at(view, 115 + 17 * way, HEAD / 2.0),
                                    kn_scale(kn_vec(15, 8.5), view.unit));
    draw_field(c, box, has_more ? theme.faint : theme.rule, has_more ? theme.ink : theme.rule,
               way < 0 ? "▲" : "▼");
    if (has_more && kn_offer(targets, box, (Command){SCROLL_PANEL, way * visible_rows(view)}))
        kn_highlight(c, box);
}

void kn_draw_panel(KnCanvas *c, const Panel *panel, PanelView view, Targets *targets)
{
    const Theme theme = kn_theme(c);
    const double usual_unit = c->unit;
    c->unit = view.unit;
    const int first = first_row(panel, view);
    const int shown = visible_rows(view);
    kn_text(c, pixel_at(view, NAME_X, HEAD / 2.0), (KnStyle){theme.ink, 14, .align = KN_LEFT},
            "settings");
    if (shown < row_count(view)) {
        draw_scroll_button(c, view, -1, first > 0, targets);
        draw_scroll_button(c, view, 1, first + shown < row_count(view), targets);
    }
    draw_field(c, reset_button(view), theme.faint, theme.ink, "reset all");
    for (int i = 0; i < shown; i++)
        draw_row(c, panel, view, first + i, HEAD + (i + 0.5) * row_height(view));

    char foot[256] =
        "Drag, or click a value and type. Arrows choose and change; Delete resets one.";
    if (panel->has_selection) {
        const KnSetting s = kn_setting(view.demo, slot_of(view, panel->selected));
        snprintf(foot, sizeof foot, "%s: %s. %s", s.name, s.help,
                 s.restarts ? "Restarts the run." : "Acts at once.");
    }
    draw_foot(c, view, pixel_at(view, NAME_X, HEAD + shown * row_height(view) + 4), foot);
    c->unit = usual_unit;
}

/* ---- The mouse and the keys ------------------------------------------------------------- */

static Request change(PanelView view, int slot, double value)
{
    return (Request){value == view.set[slot] ? NOTHING : CHANGE, .slot = slot, .value = value};
}

static void start_typing(Panel *panel)
{
    panel->typing = true;
    panel->typed[0] = '\0';
}

Request kn_panel_slide(const Panel *panel, PanelView view, KnVec pixel)
{
    const int slot = slot_of(view, panel->selected);
    const double from = pixel_at(view, CONTROL_X + 5, 0).x;
    const double to = pixel_at(view, VALUE_X - 9, 0).x;
    return change(view, slot,
                  kn_slider_value(view.demo, view.set, slot, (pixel.x - from) / (to - from)));
}

Request kn_panel_press(Panel *panel, PanelView view, KnVec pixel)
{
    const KnVec at = kn_scale(kn_sub(pixel, view.box.min), 1 / view.unit);
    const double index = floor((at.y - HEAD) / row_height(view));
    panel->typing = false;
    panel->has_selection =
        kn_box_contains(view.box, pixel) && index >= 0 && index < visible_rows(view);
    if (!kn_box_contains(view.box, pixel))
        return (Request){.kind = NOT_FOR_PANEL};
    if (!panel->has_selection)
        return (Request){.kind = kn_box_contains(reset_button(view), pixel) ? RESET_ALL : NOTHING};

    panel->selected = first_row(panel, view) + (int)index;
    const int slot = slot_of(view, panel->selected);
    if (at.x >= CONTROL_X && kn_setting(view.demo, slot).choices)
        return change(view, slot,
                      kn_slider_nudge(view.demo, view.set, slot, at.x < CONTROL_X + 24 ? -1 : 1));
    if (at.x >= VALUE_X)
        start_typing(panel);
    panel->sliding = at.x >= CONTROL_X && at.x < VALUE_X;
    return panel->sliding ? kn_panel_slide(panel, view, pixel) : (Request){.kind = NOTHING};
}

/* A mistake leaves the text there, to be mended. */
static Request type(Panel *panel, PanelView view, int key)
{
    Request request = {NOTHING, .slot = slot_of(view, panel->selected)};
    const size_t length = strlen(panel->typed);
    if (key == KEY_ENTER && length > 0) {
        if (!kn_read_setting(view.demo, request.slot, panel->typed, &request.value, &request.error))
            request.kind = SHOW_ERROR;
        else
            request = change(view, request.slot, request.value);
    }
    if (key == KEY_ESCAPE || (key == KEY_ENTER && request.kind != SHOW_ERROR))
        panel->typing = false;
    else if (key == KEY_BACKSPACE && length > 0)
        panel->typed[length - 1] = '\0';
    else if (key < 127 && isprint(key))
        kn_append(panel->typed, sizeof panel->typed, "%c", key);
    return request;
}

static void select_row(Panel *panel, PanelView view, int way)
{
    const int count = row_count(view);
    if (panel->has_selection)
        panel->selected = (panel->selected + way + count) % count;
    else
        panel->selected = way > 0 ? 0 : count - 1;
    panel->has_selection = true;
    panel->scroll = (int)kn_clamp(first_row(panel, view), panel->selected - visible_rows(view) + 1,
                                  panel->selected);
}

Request kn_panel_key(Panel *panel, PanelView view, int key)
{
    if (panel->typing)
        return type(panel, view, key);
    if (key == KEY_UP || key == KEY_DOWN) {
        select_row(panel, view, key == KEY_DOWN ? 1 : -1);
        return (Request){.kind = NOTHING};
    }
    if (!panel->has_selection)
        return (Request){.kind = NOT_FOR_PANEL};
    const int slot = slot_of(view, panel->selected);
    const KnSetting s = kn_setting(view.demo, slot);
    if (key == KEY_LEFT || key == KEY_RIGHT || (key == KEY_ENTER && s.choices))
        return change(view, slot,
                      kn_slider_nudge(view.demo, view.set, slot, key == KEY_LEFT ? -1 : 1));
    if (key == KEY_DELETE)
        return change(view, slot, s.value);
    if (s.choices || !(key == KEY_ENTER || (key == '-' && s.range[0] < 0) || isdigit(key)))
        return (Request){.kind = NOT_FOR_PANEL};
    start_typing(panel);
    return key == KEY_ENTER ? (Request){.kind = NOTHING} : type(panel, view, key);
}

void kn_panel_scroll(Panel *panel, PanelView view, int rows)
{
    panel->scroll = first_row(panel, view) + rows;
}
