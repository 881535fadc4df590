/* The things on a laboratory bench: balls, springs, rods, wires and segments. */
#include "draw/canvas.h"
#include "physics/parts.h"

/* Faint discs, each smaller than the last, lead from the dark rim to the gleam. */
void kn_ball(KnCanvas *c, KnVec centre, double radius, KnColor color)
{
    enum { LAYERS = 10 };
    kn_circle(c, centre, radius, color);
    const KnVec to_light = {-0.56, kn_y_points_down(&c->camera) ? -0.7 : 0.7};
    for (int i = 1; i <= LAYERS && !kn_is_bare(c); i++) {
        const double size = 1 - (double)i / (LAYERS + 1.5);
        kn_circle(c, kn_add_scaled(centre, to_light, 0.55 * radius * (1 - size)), radius * size,
                  kn_fade(KN_WHITE, 0.02 + 0.012 * i));
    }
}

/* A helix seen from the side and a little from one end, with a short straight lead at each end. */
void kn_coil(KnCanvas *c, KnVec from, KnVec to, double radius, int turns, KnColor color)
{
    enum { PER_TURN = 24, MOST_TURNS = 64 };
    const int pieces = PER_TURN * (int)kn_clamp(turns, 1, MOST_TURNS);
    const double length = kn_length(kn_sub(to, from));
    const double lead = fmin(1.5 * radius, 0.15 * length);
    const double pitch = (length - 2 * lead) * PER_TURN / pieces;
    const KnVec along = kn_unit(kn_sub(to, from));
    KnVec points[PER_TURN * MOST_TURNS + 3] = {from};
    for (int i = 0; i <= pieces; i++) {
        const double angle = 2 * KN_PI * i / PER_TURN;
        const double gone = lead + pitch * ((double)i / PER_TURN + 0.3 * (1 - cos(angle)));
        points[i + 1] =
            kn_add_scaled(kn_add_scaled(from, along, gone), kn_left_of(along), radius * sin(angle));
    }
    points[pieces + 2] = to;
    kn_path(c, points, pieces + 3, 2, color);
}

static void draw_wire(KnCanvas *c, const KnWorld *w, const Wire *wire, double width, KnColor color)
{
    enum { PIECES = 512 };
    KnVec points[PIECES + 1];
    for (int i = 0; i <= PIECES; i++)
        points[i] = wire->shape(w, wire->body, (double)i / PIECES);
    kn_path(c, points, PIECES + 1, width, color);
}

void kn_draw_constraints(KnCanvas *c, const KnWorld *w, double width, KnColor color)
{
    KnConstraints all = {0};
    kn_gather_parts(w, &all);
    for (size_t k = 0; k < all.segment_count; k++)
        kn_line(c, all.segment[k].from, all.segment[k].to, width, color);
    for (size_t k = 0; k < all.wire_count; k++)
        draw_wire(c, w, &all.wire[k], width, color);
    for (size_t k = 0; k < all.rod_count; k++) {
        const Rod rod = all.rod[k];
        const KnVec end = kn_far_end(w, rod);
        kn_line(c, w->body[rod.body].pos, end, width, color);
        if (rod.other == KN_WALL)
            kn_circle(c, end, kn_points(c, 1.5 + width), color);
    }
    for (int k = 0; k < kn_link_count(w); k++)
        kn_line(c, w->body[kn_link(w, k).body].pos, w->body[kn_link(w, k).other].pos, width, color);
    kn_parts_free(&all);
}
