#include "draw/scales.h"

#include <stdio.h>

#include "draw/lettering.h"
#include "sim/units.h"

Ticks kn_ticks(double low, double high, double spacing)
{
    Ticks ticks = {.step = kn_round_step(spacing)};
    ticks.first = ceil(low / ticks.step - 1e-9);
    const double count = floor(high / ticks.step + 1e-9) - ticks.first + 1;
    if (count > 0 && count < 5000 && fabs(ticks.first) < 1e14)
        ticks.count = (int)count;
    return ticks;
}

double kn_tick(Ticks ticks, int i)
{
    return (ticks.first + i) * ticks.step + 0.0; /* adding zero turns -0 into 0 */
}

Digits kn_tick_label(Ticks ticks, int i)
{
    Digits label;
    const double value = kn_tick(ticks, i);
    const int figures = (int)log10(fabs(ticks.first + i) + 1) + 2;
    snprintf(label.text, sizeof label.text, "%.*g", ticks.step >= 1e5 ? figures : 14, value);
    return label;
}

static Name length_label(const KnCanvas *c, Ticks ticks, int i)
{
    return kn_quantity(kn_tick_label(ticks, i).text, c->length_unit.text);
}

void kn_grid(KnCanvas *c, KnColor color)
{
    const KnBox view = kn_visible(c);
    const Ticks xs = kn_ticks(view.min.x, view.max.x, kn_points(c, 44));
    const Ticks ys = kn_ticks(view.min.y, view.max.y, kn_points(c, 44));
    for (int i = 0; i < xs.count; i++)
        kn_line(c, kn_vec(kn_tick(xs, i), view.min.y), kn_vec(kn_tick(xs, i), view.max.y), 1,
                color);
    for (int i = 0; i < ys.count; i++)
        kn_line(c, kn_vec(view.min.x, kn_tick(ys, i)), kn_vec(view.max.x, kn_tick(ys, i)), 1,
                color);
}

void kn_range_rings(KnCanvas *c, KnVec centre, KnColor color)
{
    const KnBox view = kn_visible(c);
    const double distance = kn_length(kn_sub(kn_box_centre(view), centre));
    const double reach = kn_length(kn_box_size(view)) / 2;
    const Ticks rings = kn_ticks(fmax(distance - reach, 0), distance + reach, kn_points(c, 56));
    for (int i = 0; i < rings.count; i++) {
        const double r = kn_tick(rings, i);
        if (r == 0)
            continue;
        kn_ring(c, centre, r, 1, kn_fade(color, 0.3));
        kn_text(c, kn_vec(centre.x + r, centre.y), (KnStyle){color, 11, KN_LEFT, {4, 0}}, "%s",
                length_label(c, rings, i).text);
    }
}

/* The strip of pixels that a ruler and its numbers take. */
static void reserve_strip(KnCanvas *c, KnVec from, KnVec to, KnVec reach)
{
    const KnVec start = kn_to_pixel(&c->camera, from);
    const KnVec end = kn_add(kn_to_pixel(&c->camera, to), reach);
    kn_canvas_reserve(c, kn_box_including((KnBox){start, start}, end));
}

/* `along` is an axis of the world, and `side` the way on the screen that the marks point. */
static void ruler(KnCanvas *c, KnVec origin, KnVec along, KnVec side, KnColor color)
{
    const KnBox view = kn_visible(c);
    const double low = kn_dot(view.min, along);
    const double high = kn_dot(view.max, along);
    const Ticks major = kn_ticks(low, high, kn_points(c, 90));
    const Ticks minor = kn_ticks(low, high, major.step / 10);
    const KnVec out = kn_vec(side.x, kn_y_points_down(&c->camera) ? side.y : -side.y);

    kn_line(c, kn_add_scaled(origin, along, low), kn_add_scaled(origin, along, high), 1.5, color);
    for (int i = 0; i < minor.count; i++) {
        const KnVec at = kn_add_scaled(origin, along, kn_tick(minor, i));
        kn_line(c, at, kn_add_scaled(at, out, kn_points(c, 3.5)), 1, color);
    }
    KnStyle style = {color, 11, side.x < 0 ? KN_RIGHT : KN_CENTRE, {12 * side.x, 14 * side.y}};
    double widest = 0;
    for (int i = 0; i < major.count; i++) {
        const KnVec at = kn_add_scaled(origin, along, kn_tick(major, i));
        kn_line(c, at, kn_add_scaled(at, out, kn_points(c, 7)), 1.5, color);
        /* A number fades out before the picture's edge can cut it into another number. */
        const Name label = length_label(c, major, i);
        const double to_edge = fmin(kn_tick(major, i) - low, high - kn_tick(major, i));
        const double spare = to_edge * c->camera.scale.x - kn_text_width(c, 11, label.text) / 2;
        style.color = kn_fade(color, spare / (8 * c->unit));
        kn_text(c, at, style, "%s", label.text);
        widest = fmax(widest, kn_text_width(c, 11, label.text));
    }
    reserve_strip(c, kn_add_scaled(origin, along, low), kn_add_scaled(origin, along, high),
                  kn_vec(side.x * (12 * c->unit + widest), side.y * 21 * c->unit));
}

void kn_ruler_x(KnCanvas *c, double y, KnColor color)
{
    ruler(c, kn_vec(0, y), kn_vec(1, 0), kn_vec(0, 1), color);
}

void kn_ruler_y(KnCanvas *c, double x, KnColor color)
{
    ruler(c, kn_vec(x, 0), kn_vec(0, 1), kn_vec(-1, 0), color);
}
