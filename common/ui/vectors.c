#include "ui/vectors.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/count.h"
#include "draw/recolor.h"
#include "sim/demo.h"
#include "sim/support.h"
#include "sim/units.h"
#include "sim/world.h"
#include "ui/theme.h"

/* In points: the arrow of the largest size in the recent past, and the gap between lanes. */
enum { FULL_LENGTH = 105, LANE = 7 };

typedef struct Arrow {
    KnVec from, to; /* pixels */
    KnColor color;
    Name label;
} Arrow;

/* The arrows of one body. Each starts at the body's edge, so that the body hides none of it. */
typedef struct Diagram {
    KnVec centre;       /* pixels */
    double radius;      /* pixels */
    double full_length; /* pixels */
    double lane;        /* pixels */
    bool y_down;
    int count;
    Arrow arrow[MAX_NAMED_FORCES + 3];
} Diagram;

/* One kind of vector. All of a kind share one scale, so that the arrows of forces really add up. */
typedef struct Kind {
    double full_size;
    Name unit;
} Kind;

/* ---- Laying the arrows out -------------------------------------------------------------- */

static Diagram empty_diagram(const KnCanvas *c, const Camera *stage, KnBox space, KnVec pos,
                             double radius)
{
    const double room = fmin(kn_box_size(space).x, kn_box_size(space).y);
    return (Diagram){.centre = kn_to_pixel(stage, pos),
                     .radius = kn_clamp(radius * stage->scale.x, 0, 0.15 * room),
                     .full_length = fmin(FULL_LENGTH * c->unit, 0.33 * room),
                     .lane = LANE * c->unit,
                     .y_down = kn_y_points_down(stage)};
}

/* An arrow that would lie along an earlier one takes a lane beside it: 0, 1, -1, 2 and so on. */
static double lane_for(const Diagram *d, KnVec way)
{
    int alongside = 0;
    for (int i = 0; i < d->count; i++)
        alongside += kn_dot(way, kn_unit(kn_sub(d->arrow[i].to, d->arrow[i].from))) > 0.99;
    return ceil(alongside / 2.0) * (alongside % 2 ? 1 : -1);
}

static void add_arrow(Diagram *d, KnVec vector, Kind kind, KnColor color, const char *name)
{
    const double size = kn_length(vector);
    if (!(size > 1e-5 * kind.full_size))
        return;
    const KnVec way = kn_unit(kn_vec(vector.x, d->y_down ? vector.y : -vector.y));
    const KnVec across = kn_scale(kn_vec(-way.y, way.x), lane_for(d, way) * d->lane);
    const KnVec from = kn_add(kn_add_scaled(d->centre, way, d->radius), across);
    Arrow *arrow = &d->arrow[d->count++];
    *arrow = (Arrow){from, kn_add_scaled(from, way, d->full_length * size / kind.full_size),
                     .color = color};
    Name label;
    snprintf(label.text, sizeof label.text, size >= 1e3 && size < 1e6 ? "%s %.0f" : "%s %.3g", name,
             size);
    arrow->label = kn_quantity(label.text, kind.unit.text);
}

static void add_forces(Diagram *d, const KnForces *forces, Kind kind, Theme theme)
{
    const KnColor colors[] = {VERMILION, theme.accent, PURPLE, ORANGE};
    int acting = 0;
    for (int k = 0; k < forces->count; k++)
        acting += kn_length(forces->named[k].force) > 0;
    for (int k = 0; k < forces->count; k++) {
        Name name;
        snprintf(name.text, sizeof name.text, "%s%s", forces->named[k].name,
                 acting == 1 ? " = sum" : "");
        add_arrow(d, forces->named[k].force, kind, colors[k % KN_COUNT(colors)], name.text);
    }
    if (acting > 1)
        add_arrow(d, forces->total, kind, theme.ink, "sum");
}

static KnVec acceleration_of(const KnWorld *w, int body, const KnForces *forces)
{
    return w->body[body].held ? kn_vec(0, 0) : kn_scale(forces->total, 1 / w->body[body].mass);
}

/* ---- Drawing them ----------------------------------------------------------------------- */

/* How much farther the whole diagram must move, after `shift`, to lie within the space. */
static KnVec overhang(KnBox space, const Diagram *d, KnVec shift)
{
    KnBox tips = {d->arrow[0].to, d->arrow[0].to};
    for (int i = 1; i < d->count; i++)
        tips = kn_box_including(tips, d->arrow[i].to);
    const KnVec low = kn_sub(space.min, kn_add(tips.min, shift));
    const KnVec high = kn_sub(space.max, kn_add(tips.max, shift));
    return kn_vec(fmax(0, low.x) + fmin(0, high.x), fmax(0, low.y) + fmin(0, high.y));
}

/* A diagram that has to move inward also steps aside, so that its arrows do not cross the body. */
static KnVec shift_into(KnBox space, const Diagram *d)
{
    const KnVec inward = overhang(space, d, kn_vec(0, 0));
    const double aside = fmin(3 * kn_length(inward), 2 * d->radius + 6 * d->lane);
    const KnVec shift =
        kn_add(inward, fabs(inward.y) > fabs(inward.x) ? kn_vec(aside, 0) : kn_vec(0, -aside));
    return kn_add(shift, overhang(space, d, shift));
}

/* Small boxes along an arrow, which keep labels off it. */
static void reserve_arrow(KnCanvas *c, KnVec from, KnVec to)
{
    const int pieces = 1 + (int)(kn_length(kn_sub(to, from)) / (24 * c->unit));
    const KnVec piece = kn_scale(kn_sub(to, from), 1.0 / pieces);
    for (int i = 0; i < pieces; i++) {
        const KnVec half = {fabs(piece.x) / 2 + 2 * c->unit, fabs(piece.y) / 2 + 2 * c->unit};
        kn_canvas_reserve_moving(c, kn_box_around(kn_add_scaled(from, piece, i + 0.5), half));
    }
}

/* Near an edge the arrows are drawn on a ring that stands for the body, as in a free-body diagram.
 * Shortening them instead would spoil their scale. */
static void draw_diagram(KnCanvas *c, const Diagram *d, const Camera *stage, KnBox space,
                         Tags *tags)
{
    if (d->count == 0 || kn_box_is_empty(space) || !kn_box_contains(stage->stage, d->centre))
        return;
    const KnVec shift = shift_into(space, d);
    if (kn_length(shift) > 0) {
        const KnVec stand_in = kn_add(d->centre, shift);
        kn_dashes(c, (const KnVec[]){d->centre, stand_in}, 2, 1, kn_theme(c).faint);
        kn_ring(c, stand_in, d->radius, 1.2, kn_theme(c).faint);
    }
    for (int i = 0; i < d->count; i++) {
        const Arrow *arrow = &d->arrow[i];
        const KnVec from = kn_add(arrow->from, shift);
        const KnVec to = kn_add(arrow->to, shift);
        const bool hides_readouts = kn_box_contains(c->readouts, to);
        kn_arrow(c, from, to, kn_fade(arrow->color, hides_readouts ? 0.35 : 1));
        reserve_arrow(c, from, to);
        if (tags)
            kn_tags_add(tags, to, kn_unit(kn_sub(to, from)), arrow->color, arrow->label.text);
    }
}

/* An impact is over in an instant, so it is an impulse and no part of the sum. Its arrow has no
 * scale, and stays for a moment where it happened. */
static void draw_rebound(KnCanvas *c, const Camera *stage, KnBox space, const KnWorld *w,
                         Tags *tags)
{
    const KnImpact last = kn_read_private(w)->last_impact;
    const double age = (w->t - last.t) / (0.5 * kn_pace(w));
    if (age >= 1 || last.other != KN_WALL || last.body >= kn_traced_bodies(w))
        return;
    const Name force = kn_force_unit(w->demo);
    const Kind kind = {kn_length(last.impulse) / (0.6 - 0.2 * age),
                       *force.text ? kn_quantity(force.text, "s") : force};
    Diagram d = empty_diagram(c, stage, space, last.point, 0);
    add_arrow(&d, last.impulse, kind, 0xb08900, "rebound impulse");
    draw_diagram(c, &d, stage, space, tags);
}

/* The sizes that get an arrow of full length. */
static Peaks full_sizes(const KnWorld *w, const KnForces *forces, const Trace *trace)
{
    Peaks peaks = kn_trace_peaks(trace);
    for (int i = 0; i < kn_traced_bodies(w); i++) {
        peaks.speed = fmax(peaks.speed, kn_length(w->body[i].vel));
        peaks.force = fmax(peaks.force, kn_largest_force(&forces[i]));
        peaks.acceleration = fmax(peaks.acceleration, kn_length(acceleration_of(w, i, &forces[i])));
    }
    peaks.acceleration /= 0.7; /* it points along the sum, and should not be taken for it */
    return peaks;
}

void kn_draw_vectors(KnCanvas *c, const Camera *stage, KnBox space, const KnWorld *w,
                     const Trace *trace, Tags *tags)
{
    KnForces *forces = kn_all_forces(w);
    const Peaks full = full_sizes(w, forces, trace);

    for (int i = 0; i < kn_traced_bodies(w); i++) {
        const KnBody *body = &w->body[i];
        Diagram d = empty_diagram(c, stage, space, body->pos, body->radius);
        add_forces(&d, &forces[i], (Kind){full.force, kn_force_unit(w->demo)}, kn_theme(c));
        add_arrow(&d, body->vel, (Kind){full.speed, kn_speed_unit(w->demo)}, BLUISH_GREEN,
                  "velocity");
        add_arrow(&d, acceleration_of(w, i, &forces[i]),
                  (Kind){full.acceleration, kn_acceleration_unit(w->demo)}, 0x8c6bdc,
                  "acceleration");
        for (int k = 0; k < d.count && body->color; k++)
            d.arrow[k].color = kn_shown_color(c, body->color);
        /* The labels of many bodies would hide them all, so then only one has any. */
        const int chosen = w->pointer.body < kn_traced_bodies(w) ? w->pointer.body : 0;
        draw_diagram(c, &d, stage, space, w->count <= 2 || i == chosen ? tags : NULL);
    }
    free(forces);
    draw_rebound(c, stage, space, w, tags);
}
