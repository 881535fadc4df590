#include "ui/copies.h"

#include "base/count.h"
#include "draw/lettering.h"
#include "draw/recolor.h"
#include "sim/settings.h"
#include "sim/units.h"
#include "ui/theme.h"
#include "ui/trail.h"

enum { TEXT_SIZE = 12, LINE = 17, PAD = 9, SWATCH = 18 };

/* From blue for the smallest value to red for the largest. All are of middling lightness, to show
 * on any background. They go by rank, so that 0.001, 0.01 and 0.1 are told apart too. */
static KnColor color_of(const Sweep *sweep, int shown)
{
    static const KnColor ramp[] = {0x3f63e8, 0x00a5c8, 0x2fae4c, 0xe6a800, 0xe5402a};
    const double value = sweep->value[kn_shown_run(sweep, shown)];
    int smaller = 0;
    for (int i = 0; i < kn_shown_count(sweep); i++)
        smaller += sweep->value[kn_shown_run(sweep, i)] < value;
    const double place = (KN_COUNT(ramp) - 1) * smaller / fmax(1, kn_shown_count(sweep) - 1);
    const int stop = (int)fmin(place, KN_COUNT(ramp) - 2);
    return kn_mix(ramp[stop], ramp[stop + 1], place - stop);
}

void kn_draw_copy_trails(KnCanvas *c, const Timeline *timeline, const Moment *moment)
{
    for (int i = 0; i < kn_copy_count(timeline); i++)
        if (moment->copy[i])
            kn_draw_trails(c, timeline->copy[i].trace, moment->copy[i],
                           (Pen){kn_fade(color_of(&timeline->scene.sweep, i), 0.85), .width = 1.8});
}

static void draw_copy(KnCanvas *c, const KnWorld *w, KnColor color)
{
    const CanvasMark mark = kn_canvas_mark(c);
    kn_draw_with_hook(c, w, w->demo->draw);
    kn_tint_since(c, mark, w, color);
}

/* The followed run lies on top, and it alone adds to the demo's legend. */
void kn_draw_copies(KnCanvas *c, const Timeline *timeline, const Moment *moment)
{
    const Sweep *sweep = &timeline->scene.sweep;
    const int legend_count = c->legend_count;
    for (int i = kn_copy_count(timeline) - 1; i >= 0; i--)
        if (moment->copy[i] && i != sweep->followed)
            draw_copy(c, moment->copy[i], color_of(sweep, i));
    c->legend_count = legend_count;
    draw_copy(c, moment->world, color_of(sweep, sweep->followed));
}

/* ---- The legend ------------------------------------------------------------------------- */

/* As few digits as tell the values apart, but five at least. */
static int digits_needed(const Sweep *sweep)
{
    int digits = 5;
    for (int i = 1; i < kn_shown_count(sweep); i++) {
        const double value = sweep->value[kn_shown_run(sweep, i)];
        const double gap = fabs(value - sweep->value[kn_shown_run(sweep, i - 1)]);
        if (gap > 0)
            digits = (int)kn_clamp(ceil(log10(fabs(value) / gap)) + 1, digits, 17);
    }
    return digits;
}

static Name entry_text(const Timeline *timeline, int shown)
{
    const Scene *scene = &timeline->scene;
    const Sweep *sweep = &scene->sweep;
    const double value = sweep->value[kn_shown_run(sweep, shown)];
    const KnSetting s = kn_setting(scene->demo, sweep->slot);
    Name text = kn_setting_text(scene->demo, sweep->slot, value);
    if (!s.whole)
        snprintf(text.text, sizeof text.text, "%.*g", digits_needed(sweep), value);
    const Run *copy = &timeline->copy[shown];
    if (copy->world && kn_run_has_failed(copy) && !kn_copy_is_level(timeline, shown))
        kn_append(text.text, sizeof text.text, ": blew up");
    return text;
}

/* A line under the values, if not every run is in the picture. */
static Name footnote(const Timeline *timeline)
{
    const int count = timeline->scene.sweep.count;
    const int drawn = kn_copy_count(timeline) > 0 ? kn_copy_count(timeline) : 1;
    Name text = {""};
    if (drawn < count)
        snprintf(text.text, sizeof text.text, "%d of %d shown", drawn, count);
    return text;
}

static KnVec legend_size(const KnCanvas *c, const Timeline *timeline)
{
    const Scene *scene = &timeline->scene;
    const Name title = kn_setting_label(scene->demo, scene->sweep.slot);
    const Name note = footnote(timeline);
    double width = fmax(kn_text_width(c, 13, title.text), kn_text_width(c, 10, note.text));
    for (int i = 0; i < kn_shown_count(&scene->sweep); i++)
        width = fmax(width,
                     SWATCH * c->unit + kn_text_width(c, TEXT_SIZE, entry_text(timeline, i).text));
    const int lines = 1 + kn_shown_count(&scene->sweep) + (*note.text ? 1 : 0);
    return kn_vec(width + 2 * PAD * c->unit, (LINE * lines + 11) * c->unit);
}

static void draw_entry(KnCanvas *c, const Timeline *timeline, int shown, KnBox row,
                       Targets *targets)
{
    const Theme theme = kn_theme(c);
    const Sweep *sweep = &timeline->scene.sweep;
    const bool is_followed = shown == sweep->followed;
    const KnVec at = {row.min.x + 5 * c->unit, kn_box_centre(row).y};
    if (kn_offer(targets, row, (Command){FOLLOW_RUN, shown})) {
        kn_highlight(c, row);
        kn_set_tooltip(targets, kn_vec(row.min.x - 4 * c->unit, at.y), TO_THE_LEFT, "%s",
                       is_followed ? "the readouts are this run's" : "follow this run");
    }
    const KnVec swatch = {at.x + 6 * c->unit, at.y};
    kn_circle(c, swatch, 4.5 * c->unit, color_of(sweep, shown));
    if (is_followed)
        kn_ring(c, swatch, 7 * c->unit, 1.2, theme.ink);
    kn_text(c, at,
            (KnStyle){is_followed ? theme.ink : theme.faint, TEXT_SIZE, KN_LEFT, {SWATCH, 0}}, "%s",
            entry_text(timeline, shown).text);
}

void kn_draw_sweep_legend(KnCanvas *c, const Timeline *timeline, KnBox *space, Targets *targets)
{
    const Scene *scene = &timeline->scene;
    const double usual_unit = c->unit;
    const KnVec wanted = legend_size(c, timeline);
    const KnVec available = kn_box_size(*space);
    c->unit *= kn_clamp(fmin(0.4 * available.x / wanted.x, available.y / wanted.y), 0.1, 1);
    const double u = c->unit;
    const KnVec size = legend_size(c, timeline);
    const KnBox card = {{space->max.x - size.x, space->min.y},
                        {space->max.x, space->min.y + size.y}};
    kn_card(c, card);

    KnVec at = kn_add(card.min, kn_vec(PAD * u, 14 * u));
    kn_text(c, at, (KnStyle){kn_theme(c).ink, 13, .align = KN_LEFT}, "%s",
            kn_setting_label(scene->demo, scene->sweep.slot).text);
    for (int i = 0; i < kn_shown_count(&scene->sweep); i++) {
        at.y += LINE * u;
        const KnBox line = {at, {card.max.x - PAD * u, at.y}};
        draw_entry(c, timeline, i, kn_box_inset(line, -5 * u, -LINE * u / 2), targets);
    }
    kn_text(c, at, (KnStyle){kn_theme(c).faint, 10, KN_LEFT, {0, LINE}}, "%s",
            footnote(timeline).text);
    space->max.x -= size.x + 8 * u;
    c->unit = usual_unit;
}
