#include "ui/hud.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "draw/lettering.h"
#include "sim/row.h"
#include "sim/settings.h"
#include "ui/theme.h"

enum { TEXT_SIZE = 12, LINE = 17, PAD = 9 };

typedef struct Readout {
    Name name;
    Digits value;
} Readout;

/* A crowd's potential costs as much as a step, so it shows the last that was sampled. */
static double energy_to_show(const Run *run)
{
    if (!kn_demo.crowd || !kn_demo.potential)
        return kn_kinetic_energy(run->world) + kn_potential_energy(run->world);
    const Sample *last = kn_trace_sample(run->trace, kn_trace_count(run->trace) - 1);
    return last->kinetic + last->potential;
}

static int gather_readouts(const Run *run, Readout *out)
{
    double values[1 + KN_MAX_READOUTS] = {energy_to_show(run)};
    kn_measure_readouts(run->world, values + 1);
    int count = 1;
    out[0].name = (Name){"t"};
    snprintf(out[0].value.text, sizeof(Digits), "%.2f s", run->world->t);
    for (int i = 0; i <= kn_list_count(kn_demo.readouts); i++) {
        if (!isfinite(values[i]))
            continue;
        /* What rounding leaves of a zero would only flicker. */
        out[count] = (Readout){kn_column_name(kn_kinetic_column() + 2 + i),
                               kn_short_digits(fabs(values[i]) < 1e-9 ? 0 : values[i])};
        for (char *bar = out[count].name.text; (bar = strchr(bar, '_'));)
            *bar = ' ';
        count++;
    }
    return count;
}

/* The choices that tell one run from another at a glance. */
static Name describe_method(const KnWorld *w)
{
    Name line = {""};
    const size_t size = sizeof line.text;
    if (kn_setting(KN_INTEGRATOR).name)
        kn_append(line.text, size, "%s%s, ", w->set[KN_CLASSIC] ? "classic, " : "",
                  kn_setting_text(KN_INTEGRATOR, w->set[KN_INTEGRATOR]).text);
    if (kn_demo.crowd)
        kn_append(line.text, size, "%d bodies, ", w->count);
    kn_append(line.text, size, "dt %.3g", w->set[KN_DT]);
    return line;
}

static Name describe_demo(const KnWorld *w)
{
    Name line = {""};
    kn_append(line.text, sizeof line.text, "%s", kn_demo.name);
    const KnSetting first = kn_setting(0);
    if (first.name && first.choices) {
        const Name choice = kn_setting_text(0, w->set[0]);
        const bool terse = strlen(choice.text) < 4; /* "3" or "on" says nothing alone */
        kn_append(line.text, sizeof line.text, ": %s%s%s", terse ? first.name : "",
                  terse ? " " : "", choice.text);
    }
    return line;
}

static KnVec card_size(const KnCanvas *c, const KnWorld *w, const Readout *readouts, int count)
{
    double width = fmax(kn_text_width(c, 14, describe_demo(w).text),
                        kn_text_width(c, 11, describe_method(w).text));
    for (int i = 0; i < count; i++) /* room for seven digits, so that the card keeps still */
        width = fmax(width, kn_text_width(c, TEXT_SIZE, readouts[i].name.text) + 8 * c->unit +
                                fmax(kn_text_width(c, TEXT_SIZE, readouts[i].value.text),
                                     kn_text_width(c, TEXT_SIZE, "0000000")));
    for (int i = 0; i < c->legend_count; i++)
        width = fmax(width, 16 * c->unit + kn_text_width(c, TEXT_SIZE, c->legend[i].name.text));
    return kn_vec(width + 2 * PAD * c->unit, (LINE * (count + c->legend_count + 2) + 14) * c->unit);
}

static void draw_readouts(KnCanvas *c, const KnWorld *w, const Readout *readouts, int count,
                          KnBox *room)
{
    const Theme theme = kn_theme();
    const double u = c->unit;
    const KnVec size = card_size(c, w, readouts, count);
    const double width = size.x - 2 * PAD * u;
    kn_card(c, (KnBox){room->min, kn_add(room->min, size)});

    KnVec at = kn_add(room->min, kn_vec(PAD * u, 15 * u));
    kn_text(c, at, (KnStyle){theme.ink, 14, .align = KN_LEFT}, "%s", describe_demo(w).text);
    at.y += LINE * u;
    kn_text(c, at, (KnStyle){theme.faint, 11, .align = KN_LEFT}, "%s", describe_method(w).text);
    at.y += 2 * u;
    for (int i = 0; i < count; i++) {
        at.y += LINE * u;
        kn_text(c, at, (KnStyle){theme.faint, TEXT_SIZE, .align = KN_LEFT}, "%s",
                readouts[i].name.text);
        kn_text(c, kn_vec(at.x + width, at.y), (KnStyle){theme.ink, TEXT_SIZE, .align = KN_RIGHT},
                "%s", readouts[i].value.text);
    }
    for (int i = 0; i < c->legend_count; i++) {
        at.y += LINE * u;
        /* Not quite the body's own colour, so that a search of the pixels finds the body alone. */
        kn_circle(c, kn_vec(at.x + 5 * u, at.y), 4 * u, kn_fade(c->legend[i].color, 0.75));
        kn_text(c, at, (KnStyle){theme.faint, TEXT_SIZE, KN_LEFT, {16, 0}}, "%s",
                c->legend[i].name.text);
    }
    room->min.x += size.x + 8 * u;
}

void kn_draw_hud(KnCanvas *c, const Run *run, KnBox *room)
{
    Readout readouts[KN_MAX_READOUTS + 2];
    const int count = gather_readouts(run, readouts);

    /* On a cramped stage the words give way to the motion. */
    const double usual_unit = c->unit;
    const KnVec wanted = card_size(c, run->world, readouts, count);
    const KnVec space = kn_box_size(*room);
    c->unit *= kn_clamp(fmin(0.55 * space.x / wanted.x, 0.6 * space.y / wanted.y), 0.1, 1);

    char hint[512];
    snprintf(hint, sizeof hint, "%s%sH is help.", kn_demo.mouse ? kn_demo.mouse : "",
             kn_demo.mouse ? " " : "");
    room->max.y += 4 * c->unit;
    kn_banner(c, room, false, (KnStyle){kn_theme().faint, .size = 11.5}, hint);
    draw_readouts(c, run->world, readouts, count, room);
    c->unit = usual_unit;
}

static double set_heading(KnCanvas *c, const Scene *scene, KnBox room, bool draw)
{
    const Theme theme = kn_theme();
    const KnBox inside = kn_box_inset(room, 12 * c->unit, 6 * c->unit);
    const double width = kn_box_size(inside).x;
    const double title = kn_paragraph(
        c, inside.min, width, (KnStyle){theme.ink, 16, .align = KN_LEFT}, scene->title, draw);
    const double note =
        kn_paragraph(c, kn_vec(inside.min.x, inside.min.y + title), width,
                     (KnStyle){theme.faint, 12.5, .align = KN_LEFT}, scene->note, draw);
    return title + note + 13 * c->unit;
}

double kn_lesson_heading(KnCanvas *c, const Scene *scene, KnBox room, bool draw)
{
    if (!*scene->title && !*scene->note)
        return 0;
    const double usual_unit = c->unit;
    const double tallest = kn_box_size(room).y;
    while (set_heading(c, scene, room, false) > tallest && c->unit > 0.3)
        c->unit *= 0.9;
    const double height = set_heading(c, scene, room, false);
    if (draw && height <= tallest)
        set_heading(c, scene, room, true);
    c->unit = usual_unit;
    return height <= tallest ? ceil(height) : 0;
}
