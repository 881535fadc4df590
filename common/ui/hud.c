#include "ui/hud.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "draw/lettering.h"
#include "physics/energy.h"
#include "sim/demo.h"
#include "sim/row.h"
#include "sim/settings.h"
#include "sim/units.h"
#include "sim/world.h"
#include "ui/theme.h"

enum { TEXT_SIZE = 12, LINE = 17, PAD = 9 };

/* Where the energy is slow to find, the last that was sampled is shown. */
static double energy_to_show(const Run *run)
{
    const KnDemo *demo = run->scene->demo;
    if (!kn_has_slow_energy(demo))
        return kn_kinetic_energy(run->world) + kn_potential_energy(run->world);
    return kn_trace_row(run->trace, kn_trace_row_count(run->trace) - 1)[kn_energy_column(demo)];
}

/* A zero with rounding error in it would flicker, so it is shown as a plain zero. But in real
 * units, an atom's 1e-20 J is no error. There, the energy of a body that crosses the view in a real
 * second tells how small the demo's numbers are. */
static bool is_rounding(const KnWorld *w, int column, double value)
{
    const bool has_unit = *kn_column_unit(w->demo, column).text;
    const double speed = kn_box_size(kn_read_private(w)->view).y / kn_pace(w);
    return fabs(value) < 1e-9 * (has_unit ? fmin(1, w->body[0].mass * speed * speed) : 1);
}

int kn_gather_readouts(const Run *run, Readout out[MAX_SHOWN_READOUTS])
{
    const KnDemo *demo = run->scene->demo;
    double values[1 + KN_MAX_READOUTS] = {energy_to_show(run)};
    kn_measure_readouts(run->world, values + 1);
    int count = 1;
    out[0] = (Readout){T_COLUMN, .name = {"t"}};
    snprintf(out[0].value.text, sizeof(Name), "%.2f s", run->world->t);
    if (demo->units.length) /* the pictures of other demos must stay as release 1 drew them */
        out[0].value = kn_time_text(demo, run->world->t);
    for (int i = 0; i <= kn_list_count(demo->readouts); i++) {
        if (!isfinite(values[i]))
            continue;
        const int column = kn_energy_column(demo) + i; /* the readouts come right after it */
        const Digits digits =
            kn_short_digits(is_rounding(run->world, column, values[i]) ? 0 : values[i]);
        out[count] = (Readout){column, kn_column_name(demo, column),
                               kn_quantity(digits.text, kn_column_unit(demo, column).text)};
        kn_replace_all(out[count].name.text, '_', ' ');
        count++;
    }
    return count;
}

/* The choices that tell one run from another at a glance. */
static Name describe_method(const KnWorld *w)
{
    const KnDemo *demo = w->demo;
    Name line = {""};
    const size_t size = sizeof line.text;
    if (kn_has_integrator(demo) && kn_read_pile(w)->status.is_in_use)
        kn_append(line.text, size, "soft contacts, ");
    else if (kn_has_integrator(demo))
        kn_append(line.text, size, "%s%s, ", kn_choice(w, KN_CLASSIC) ? "classic, " : "",
                  kn_setting_text(demo, KN_INTEGRATOR, w->set[KN_INTEGRATOR]).text);
    if (!kn_follows_each_body(demo))
        kn_append(line.text, size, "%d bodies, ", w->count);
    kn_append(line.text, size, kn_counts_days(demo) ? "dt %.6g s" : "dt %.3g", w->set[KN_DT]);
    return line;
}

static Name describe_demo(const KnWorld *w)
{
    const KnDemo *demo = w->demo;
    Name line = {""};
    kn_append(line.text, sizeof line.text, "%s", demo->name);
    const KnSetting first = kn_setting(demo, 0);
    if (first.name && first.choices) {
        const Name choice = kn_setting_text(demo, 0, w->set[0]);
        const bool terse = strlen(choice.text) < 4; /* "3" or "on" says nothing alone */
        kn_append(line.text, sizeof line.text, ": %s%s%s", terse ? first.name : "",
                  terse ? " " : "", choice.text);
    }
    return line;
}

/* There is room for seven digits, so that the card keeps still. */
static double value_width(const KnCanvas *c, const KnDemo *demo, const Readout *readout)
{
    const Name unit =
        readout->column == T_COLUMN ? (Name){""} : kn_column_unit(demo, readout->column);
    return fmax(kn_text_width(c, TEXT_SIZE, readout->value.text),
                kn_text_width(c, TEXT_SIZE, kn_quantity("0000000", unit.text).text));
}

static double legend_width(const KnCanvas *c)
{
    double width = 0;
    for (int i = 0; i < c->legend_count; i++)
        width = fmax(width, 16 * c->unit + kn_text_width(c, TEXT_SIZE, c->legend[i].name.text));
    return width;
}

static KnVec card_size(const KnCanvas *c, const KnWorld *w, const Readout *readouts, int count)
{
    double width = fmax(kn_text_width(c, 14, describe_demo(w).text),
                        kn_text_width(c, 11, describe_method(w).text));
    for (int i = 0; i < count; i++)
        width = fmax(width, kn_text_width(c, TEXT_SIZE, readouts[i].name.text) + 8 * c->unit +
                                value_width(c, w->demo, &readouts[i]));
    width = fmax(width, legend_width(c));
    return kn_vec(width + 2 * PAD * c->unit, (LINE * (count + c->legend_count + 2) + 14) * c->unit);
}

/* A click on a readout plots it. */
static void offer_plot(KnCanvas *c, const View *view, const Readout *readout, KnBox row,
                       Targets *targets)
{
    if (readout->column == T_COLUMN ||
        !kn_offer(targets, row, (Command){TOGGLE_PLOT, readout->column}))
        return;
    kn_highlight(c, row);
    kn_set_tooltip(targets, kn_vec(row.max.x + 4 * c->unit, kn_box_centre(row).y), TO_THE_RIGHT,
                   "%s %s", kn_is_plotted(view, readout->column) ? "stop plotting" : "plot",
                   readout->name.text);
}

/* Its first line comes under `at`. */
static void draw_legend(KnCanvas *c, KnVec at)
{
    const Theme theme = kn_theme(c);
    const double u = c->unit;
    for (int i = 0; i < c->legend_count; i++) {
        at.y += LINE * u;
        /* Not quite the body's own colour, so that a search of the pixels finds the body alone. */
        kn_circle(c, kn_vec(at.x + 5 * u, at.y), 4 * u, kn_fade(c->legend[i].color, 0.75));
        kn_text(c, at, (KnStyle){theme.faint, TEXT_SIZE, KN_LEFT, {16, 0}}, "%s",
                c->legend[i].name.text);
    }
}

static void draw_legend_alone(KnCanvas *c, KnBox *space)
{
    if (c->legend_count == 0)
        return;
    const KnVec size = {legend_width(c) + 2 * PAD * c->unit,
                        (LINE * c->legend_count + 8) * c->unit};
    c->readouts = (KnBox){space->min, kn_add(space->min, size)};
    kn_card(c, c->readouts);
    draw_legend(c, kn_add_scaled(space->min, kn_vec(PAD, 4 - LINE / 2.0), c->unit));
    space->min.x += size.x + 8 * c->unit;
}

static void draw_readouts(KnCanvas *c, const Run *run, const Readout *readouts, int count,
                          KnBox *space, Targets *targets)
{
    const KnWorld *w = run->world;
    const Theme theme = kn_theme(c);
    const double u = c->unit;
    const KnVec size = card_size(c, w, readouts, count);
    const double width = size.x - 2 * PAD * u;
    c->readouts = (KnBox){space->min, kn_add(space->min, size)};
    kn_card(c, c->readouts);

    KnVec at = kn_add(space->min, kn_vec(PAD * u, 15 * u));
    kn_text(c, at, (KnStyle){theme.ink, 14, .align = KN_LEFT}, "%s", describe_demo(w).text);
    at.y += LINE * u;
    kn_text(c, at, (KnStyle){theme.faint, 11, .align = KN_LEFT}, "%s", describe_method(w).text);
    at.y += 2 * u;
    for (int i = 0; i < count; i++) {
        at.y += LINE * u;
        const KnBox row = kn_box_inset((KnBox){at, {at.x + width, at.y}}, -5 * u, -LINE * u / 2);
        offer_plot(c, &run->scene->view, &readouts[i], row, targets);
        kn_text(c, at, (KnStyle){theme.faint, TEXT_SIZE, .align = KN_LEFT}, "%s",
                readouts[i].name.text);
        kn_text(c, kn_vec(at.x + width, at.y), (KnStyle){theme.ink, TEXT_SIZE, .align = KN_RIGHT},
                "%s", readouts[i].value.text);
    }
    draw_legend(c, at);
    space->min.x += size.x + 8 * u;
}

static void draw_hint(KnCanvas *c, const KnDemo *demo, KnBox *space)
{
    char hint[512];
    snprintf(hint, sizeof hint, "%s%sH is help.", demo->mouse ? demo->mouse : "",
             demo->mouse ? " " : "");
    space->max.y += 4 * c->unit;
    kn_banner(c, space, AT_BOTTOM, (KnStyle){kn_theme(c).faint, .size = 11.5}, hint);
}

void kn_draw_hud(KnCanvas *c, const Run *run, KnBox *space, double most_share, Targets *targets)
{
    if (run->scene->view.page_is_small) {
        draw_legend_alone(c, space);
        return;
    }
    Readout readouts[MAX_SHOWN_READOUTS];
    const int count = kn_gather_readouts(run, readouts);

    /* On a small stage the words shrink, to leave room for the motion. */
    const double usual_unit = c->unit;
    const KnVec wanted = card_size(c, run->world, readouts, count);
    const KnVec available = kn_box_size(*space);
    c->unit *=
        kn_clamp(fmin(0.55 * available.x / wanted.x, most_share * available.y / wanted.y), 0.1, 1);
    if (!kn_is_in_page(&run->scene->view))
        draw_hint(c, run->scene->demo, space);
    draw_readouts(c, run, readouts, count, space, targets);
    c->unit = usual_unit;
}
