/* The picture for demos/beads.c. Nothing here changes the motion. */
#include "beads.h"

enum { INK = 0x5a5142, BRASS = 0xb08d48 };

void dress_beads(KnWorld *w)
{
    static const KnColor colors[MOST_BEADS] = {0x1f77c4, 0x169c6e, 0xdc4b26, 0x9b59c7};
    for (int bead = 0; bead < w->count; bead++) {
        w->body[bead].radius = (kn_choice(w, RACE) == TAUTOCHRONE ? 0.13 : 0.085) * w->set[RADIUS];
        w->body[bead].color = colors[bead];
    }
}

KnBox camera(const KnWorld *w)
{
    const double r = w->set[RADIUS];
    if (kn_choice(w, RACE) == TAUTOCHRONE)
        return kn_box_around(kn_vec(0, 1.5 * r), kn_vec(3.7 * r, 2.7 * r));
    return kn_box_around(kn_vec(-1.45 * r, 1.38 * r), kn_vec(2.3 * r, 2 * r));
}

/* A cycloid is the path of a point on a rolling wheel. This is the wheel whose point is at the
 * bead. Left to itself, the bead turns it at a steady rate. */
static void draw_wheel(const KnWorld *w, KnCanvas *c, int bead)
{
    const double r = w->set[RADIUS];
    const KnVec pos = w->body[bead].pos;
    const double aside = sqrt(fmax(0, r * r - (pos.y - r) * (pos.y - r)));
    const KnVec hub = {pos.x - copysign(aside, pos.x), r};
    const KnColor color = w->body[bead].color;
    kn_circle(c, hub, r, kn_fade(color, 0.05));
    kn_ring(c, hub, r, 1, kn_fade(color, 0.35));
    kn_line(c, hub, pos, 1, kn_fade(color, 0.35));
    kn_circle(c, hub, kn_points(c, 2.5), kn_fade(color, 0.5));
}

static void draw_post(KnCanvas *c, KnVec top, double bench)
{
    const double p = kn_points(c, 1);
    kn_line(c, top, kn_vec(top.x, bench), 6, BRASS);
    kn_line(c, kn_vec(top.x - p, top.y), kn_vec(top.x - p, bench), 1.5, 0xe6cf96);
    kn_box(c, (KnBox){{top.x - 15 * p, bench}, {top.x + 15 * p, bench + 6 * p}}, 0x8c6d33);
    kn_ball(c, top, 6 * p, BRASS);
}

static void draw_finish(KnCanvas *c)
{
    const double side = kn_points(c, 6);
    const double top = kn_points(c, 74);
    kn_line(c, kn_vec(0, 0), kn_vec(0, top), 1.5, INK);
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 5; column++) {
            const KnVec corner = {column * side, top - (row + 1) * side};
            kn_box(c, (KnBox){corner, {corner.x + side, corner.y + side}},
                   (row + column) % 2 ? KN_WHITE : 0x2b2b2b);
        }
}

/* Each bead has its own wire in the first race. In the second, each has a ring at its start. */
static void draw_course(const KnWorld *w, KnCanvas *c, int bead)
{
    enum { PIECES = 96 };
    static const char *const names[] = {[LINE] = "line", [ARC] = "arc", [CYCLOID] = "cycloid"};
    const Race *race = kn_read_state(w);
    const KnColor color = w->body[bead].color;
    if (kn_choice(w, RACE) == TAUTOCHRONE) {
        kn_ring(c, race->from[bead], w->body[bead].radius, 1.5, kn_fade(color, 0.6));
        return;
    }
    KnVec points[PIECES + 1];
    for (int i = 0; i <= PIECES; i++)
        points[i] = shape(w, bead, (double)i / PIECES);
    kn_path(c, points, PIECES + 1, 2.5, kn_mix(color, PAPER, 0.25));
    kn_legend(c, color, names[bead]);
}

void scenery(const KnWorld *w, KnCanvas *c)
{
    const KnBox view = kn_visible(c);
    const double r = w->set[RADIUS];
    const double bench = -0.3 * r;
    const bool is_bowl = kn_choice(w, RACE) == TAUTOCHRONE;
    kn_grid(c, 0xefe7d3);
    kn_gradient(c, (KnBox){{view.min.x, fmin(view.min.y, 2 * bench)}, {view.max.x, bench}},
                0xc9a574, 0xe0c69c);
    kn_dashes(c, (const KnVec[]){{-KN_PI * r, 2 * r}, {is_bowl ? KN_PI * r : 0, 2 * r}}, 2, 1,
              0xb5a98e);
    draw_wheel(w, c, is_bowl ? 0 : CYCLOID);
    draw_finish(c);
    draw_post(c, shape(w, 0, 0), bench);
    draw_post(c, shape(w, 0, 1), bench);
    if (is_bowl)
        kn_draw_constraints(c, w, 2.5, INK);
    for (int bead = 0; bead < w->count; bead++)
        draw_course(w, c, bead);
    kn_caption(c, "down the cycloid:   T = π √(r / g) = %.4f s", KN_PI * sqrt(r / w->set[GRAVITY]));
}

void draw(const KnWorld *w, KnCanvas *c)
{
    if (kn_is_bare(c))
        kn_draw_constraints(c, w, 1.5, INK);
    for (int bead = 0; bead < w->count; bead++)
        kn_ball(c, w->body[bead].pos, w->body[bead].radius, w->body[bead].color);
}
