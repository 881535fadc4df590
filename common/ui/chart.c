#include "ui/chart.h"

#include <stdlib.h>

#include "base/names.h"
#include "draw/lettering.h"
#include "draw/scales.h"
#include "sim/units.h"
#include "ui/theme.h"

/* In points: sizes of text, and the smallest box that holds a chart with text of that size. */
enum { SMALL = 10, LEGEND = 11, LEAST_WIDTH = 190, LEAST_HEIGHT = 105 };

/* Where a chart's numbers lie in the picture. */
typedef struct Axes {
    KnBox range; /* in the chart's own numbers */
    KnBox frame; /* in pixels */
} Axes;

static bool is_finite(KnVec p)
{
    return fabs(p.x) < 1e300 && fabs(p.y) < 1e300;
}

static KnVec to_pixel(const Axes *axes, KnVec p)
{
    const KnVec span = kn_box_size(axes->range);
    const KnVec size = kn_box_size(axes->frame);
    if (!is_finite(p))
        return kn_vec(NAN, NAN);
    return kn_vec(axes->frame.min.x + (p.x - axes->range.min.x) / span.x * size.x,
                  axes->frame.max.y - (p.y - axes->range.min.y) / span.y * size.y);
}

/* ---- The axes --------------------------------------------------------------------------- */

/* Widens a range a little. One that has almost no width gets enough to show a level line. */
static void pad(double *low, double *high)
{
    const double size = fmax(fabs(*low), fabs(*high));
    double spare = 1;
    if (*high - *low > 1e-6 * size)
        spare = 0.07 * (*high - *low);
    else if (size > 1e-100)
        spare = 0.1 * size;
    *low -= spare;
    *high += spare;
}

static KnBox data_range(const Chart *chart)
{
    KnBox range = {{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    for (int k = 0; k < chart->curve_count; k++)
        for (int i = 0; i < chart->count; i++)
            if (is_finite(chart->curve[k].point[i]))
                range = kn_box_including(range, chart->curve[k].point[i]);
    if (range.min.x > range.max.x) /* there is no point at all */
        range = (KnBox){0};
    if (chart->x_choices) {
        range.min.x = -0.5;
        range.max.x = kn_list_count(chart->x_choices) - 0.5;
    } else if (chart->least_width > 0) {
        range.max.x = fmax(range.max.x, range.min.x + chart->least_width);
    } else {
        pad(&range.min.x, &range.max.x);
    }
    range = kn_box_inset(range, 0, fmin(0, (kn_box_size(range).y - chart->least_height) / 2));
    pad(&range.min.y, &range.max.y);
    return range;
}

/* Widens the range on one axis, until both have the same scale in a frame of this size. */
static KnBox with_square_units(KnBox range, KnVec frame)
{
    const KnVec span = kn_box_size(range);
    const double per_pixel = fmax(span.x / frame.x, span.y / frame.y);
    return kn_box_around(kn_box_centre(range), kn_scale(frame, per_pixel / 2));
}

static double widest_label(const KnCanvas *c, Ticks ticks)
{
    double width = 0;
    for (int i = 0; i < ticks.count; i++)
        width = fmax(width, kn_text_width(c, SMALL, kn_tick_label(ticks, i).text));
    return width;
}

static Ticks x_ticks(const KnCanvas *c, const Axes *axes, const Chart *chart)
{
    const double low = axes->range.min.x;
    const double high = axes->range.max.x;
    const double per_pixel = (high - low) / kn_box_size(axes->frame).x;
    if (chart->x_choices)
        return kn_ticks(low, high, 1);
    const Ticks trial = kn_ticks(low, high, 30 * c->unit * per_pixel);
    const double apart = fmax(30 * c->unit, widest_label(c, trial) + 10 * c->unit);
    return kn_ticks(low, high, apart * per_pixel);
}

static void draw_x_axis(KnCanvas *c, const Axes *axes, const Chart *chart)
{
    const Theme theme = kn_theme(c);
    const KnBox frame = axes->frame;
    const Ticks xs = x_ticks(c, axes, chart);
    const Name name = kn_name_with_unit(chart->x_name.text, chart->x_unit.text);
    const double name_starts = frame.max.x - kn_text_width(c, SMALL, name.text) - 5 * c->unit;
    for (int i = 0; i < xs.count; i++) {
        const KnVec at = to_pixel(axes, kn_vec(kn_tick(xs, i), axes->range.min.y));
        const Name label = chart->x_choices ? kn_list_item(chart->x_choices, i)
                                            : kn_name(kn_tick_label(xs, i).text);
        kn_line(c, at, kn_vec(at.x, frame.min.y), 0.8, theme.rule);
        if (chart->x_choices || at.x + kn_text_width(c, SMALL, label.text) / 2 < name_starts)
            kn_text(c, at, (KnStyle){theme.faint, SMALL, .shift = {0, 9}}, "%s", label.text);
    }
    kn_path(c, (const KnVec[]){frame.min, {frame.min.x, frame.max.y}, frame.max}, 3, 1,
            theme.faint);
    /* No choice may lose its name, so there the axis has its own above the line. */
    kn_text(c, frame.max, (KnStyle){theme.ink, SMALL, KN_RIGHT, {0, chart->x_choices ? -8 : 9}},
            "%s", name.text);
}

/* The frame is empty if there is no room for one. */
static Axes draw_axes(KnCanvas *c, KnBox box, const Chart *chart)
{
    const Theme theme = kn_theme(c);
    const double u = c->unit;
    Axes axes = {data_range(chart),
                 {{0, box.min.y + 23 * u}, {box.max.x - 10 * u, box.max.y - 19 * u}}};
    if (chart->has_square_units)
        axes.range = with_square_units(
            axes.range, kn_vec(kn_box_size(box).x - 46 * u, kn_box_size(axes.frame).y));
    const double per_pixel = kn_box_size(axes.range).y / kn_box_size(axes.frame).y;
    const Ticks ys = kn_ticks(axes.range.min.y, axes.range.max.y, 15 * u * per_pixel);
    axes.frame.min.x = box.min.x + fmax(widest_label(c, ys), 24 * u) + 10 * u;
    if (kn_box_size(axes.frame).x < 20 * u || kn_box_size(axes.frame).y < 10 * u)
        return (Axes){0};
    for (int i = 0; i < ys.count; i++) {
        const KnVec at = to_pixel(&axes, kn_vec(axes.range.min.x, kn_tick(ys, i)));
        kn_line(c, at, kn_vec(axes.frame.max.x, at.y), 0.8, theme.rule);
        kn_text(c, at, (KnStyle){theme.faint, SMALL, KN_RIGHT, {-4, 0}}, "%s",
                kn_tick_label(ys, i).text);
    }
    draw_x_axis(c, &axes, chart);
    return axes;
}

/* ---- The curves ------------------------------------------------------------------------- */

/* Where the y axis has a name, that carries the unit. */
static Name legend_entry(const Chart *chart, int k)
{
    const Curve *curve = &chart->curve[k];
    return kn_name_with_unit(curve->name.text, *chart->y_name.text ? "" : curve->unit.text);
}

static void draw_legend(KnCanvas *c, KnBox box, const Chart *chart)
{
    const Theme theme = kn_theme(c);
    const KnColor ink = *chart->y_name.text ? theme.faint : theme.ink;
    double width = kn_text_width(c, LEGEND, chart->y_name.text) + 8 * c->unit;
    if (*chart->remark.text)
        width += kn_text_width(c, LEGEND, chart->remark.text) + 12 * c->unit;
    for (int k = 0; k < chart->curve_count; k++)
        width += kn_text_width(c, LEGEND, legend_entry(chart, k).text) + 26 * c->unit;
    const double usual_unit = c->unit;
    c->unit *= fmin(1, 0.97 * kn_box_size(box).x / width); /* to fit a narrow box */
    const double u = c->unit;

    KnVec at = {box.min.x + 7 * u, box.min.y + 12 * usual_unit};
    kn_text(c, at, (KnStyle){theme.ink, LEGEND, .align = KN_LEFT}, "%s", chart->y_name.text);
    at.x += kn_text_width(c, LEGEND, chart->y_name.text);
    for (int k = 0; k < chart->curve_count; k++) {
        const Name entry = legend_entry(chart, k);
        kn_stroke(c, (const KnVec[]){{at.x + 8 * u, at.y}, {at.x + 22 * u, at.y}}, 2,
                  chart->curve[k].pen);
        kn_text(c, at, (KnStyle){ink, LEGEND, KN_LEFT, {25, 0}}, "%s", entry.text);
        at.x += 25 * u + kn_text_width(c, LEGEND, entry.text);
    }
    kn_text(c, at, (KnStyle){theme.faint, LEGEND, KN_LEFT, {12, 0}}, "%s", chart->remark.text);
    c->unit = usual_unit;
}

static void draw_curve(KnCanvas *c, const Axes *axes, const Chart *chart, const Curve *curve)
{
    KnVec *pixel = kn_allocate((size_t)chart->count, sizeof *pixel);
    for (int i = 0; i < chart->count; i++)
        pixel[i] = to_pixel(axes, curve->point[i]);
    /* Many dots are small, and need no line to lead the eye. Nothing lies between two choices. */
    const bool has_many_dots = chart->has_dots && chart->count > 200;
    if (!has_many_dots && !chart->x_choices)
        kn_stroke(c, pixel, chart->count, curve->pen);
    double radius = has_many_dots ? 1 : 2.6;
    if (chart->x_choices)
        radius = 4.5;
    for (int i = 0; i < chart->count; i++)
        if (chart->has_dots || i == chart->count - 1)
            kn_circle(c, pixel[i], radius * c->unit, curve->pen.color);
    free(pixel);
}

/* ---- The values under the pointer ------------------------------------------------------- */

/* Curves may have different x. Those that share the nearest point's are all read off. */
typedef struct Nearest {
    int curve, index; /* -1 if there are no points */
} Nearest;

static Nearest nearest_point(const Axes *axes, const Chart *chart, KnVec pointer)
{
    Nearest nearest = {-1, -1};
    double least = HUGE_VAL;
    for (int k = 0; k < chart->curve_count; k++)
        for (int i = 0; i < chart->count; i++) {
            const KnVec away = kn_sub(to_pixel(axes, chart->curve[k].point[i]), pointer);
            const double distance = chart->x_is_in_order ? fabs(away.x) : kn_length(away);
            if (distance < least) {
                least = distance;
                nearest = (Nearest){k, i};
            }
        }
    return nearest;
}

static void draw_reading(KnCanvas *c, const Axes *axes, const Chart *chart, Targets *targets)
{
    const Nearest nearest = nearest_point(axes, chart, targets->pointer);
    if (nearest.index < 0)
        return;
    const KnVec point = chart->curve[nearest.curve].point[nearest.index];
    const KnVec spot = to_pixel(axes, point);
    const Name x = chart->x_choices
                       ? kn_list_item(chart->x_choices, (int)point.x)
                       : kn_quantity(kn_short_digits(point.x).text, chart->x_unit.text);
    char text[1024] = "";
    kn_append(text, sizeof text, "%s = %s", chart->x_name.text, x.text);
    kn_line(c, kn_vec(spot.x, axes->frame.min.y), kn_vec(spot.x, axes->frame.max.y), 1,
            kn_theme(c).faint);
    for (int k = 0; k < chart->curve_count; k++) {
        const Curve *curve = &chart->curve[k];
        const KnVec p = curve->point[nearest.index];
        if (p.x != point.x || !is_finite(p))
            continue;
        kn_ring(c, to_pixel(axes, p), 4.5 * c->unit, 1.8, curve->pen.color);
        kn_append(text, sizeof text, "|%s = %s", curve->name.text,
                  kn_quantity(kn_short_digits(p.y).text, curve->unit.text).text);
    }
    kn_set_tooltip(targets, kn_vec(spot.x, axes->frame.min.y), ABOVE, "%s", text);
}

void kn_draw_chart(KnCanvas *c, KnBox box, const Chart *chart, Targets *targets)
{
    const double usual_unit = c->unit;
    const KnVec size = kn_box_size(box);
    c->unit = fmin(c->unit, fmax(0.5, fmin(size.x / LEAST_WIDTH, size.y / LEAST_HEIGHT)));
    const Axes axes = draw_axes(c, box, chart);
    if (!kn_box_is_empty(axes.frame)) {
        draw_legend(c, box, chart);
        for (int k = 0; k < chart->curve_count; k++)
            draw_curve(c, &axes, chart, &chart->curve[k]);
        if (kn_points_at(targets, box))
            draw_reading(c, &axes, chart, targets);
    }
    c->unit = usual_unit;
}
