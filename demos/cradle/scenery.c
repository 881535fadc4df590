/* The picture for demos/cradle.c. Nothing here changes the motion. */
#include "cradle.h"

enum { STEEL = 0x55606f, SHADE = 0x3b2412 };

static const double base_top = -0.3;
static const double desk_top = -0.44;

KnBox camera(const KnWorld *w)
{
    return kn_box_around(kn_vec(0, 0.42), kn_vec(RADIUS * w->count + 1.1, 1.2));
}

/* A polished tube: dark at its edges, and bright along the middle. */
static void draw_tube(KnCanvas *c, const KnVec *points, int count)
{
    const double width = 0.05 / kn_points(c, 1);
    kn_path(c, points, count, width, 0x7d8897);
    kn_path(c, points, count, 0.6 * width, 0xaab4c1);
    kn_path(c, points, count, 0.22 * width, 0xeef2f7);
}

static void draw_frame(KnCanvas *c, double half)
{
    enum { BEND = 10 };
    const double r = 0.16;
    KnVec points[2 * BEND + 2] = {{half, base_top}};
    for (int i = 0; i < BEND; i++) {
        const KnVec round = kn_polar(r, KN_PI / 2 * i / (BEND - 1));
        points[1 + i] = kn_add(kn_vec(half - r, ROD - r), round);
        points[2 * BEND - i] = kn_vec(-points[1 + i].x, points[1 + i].y);
    }
    points[2 * BEND + 1] = kn_vec(-half, base_top);
    draw_tube(c, points, 2 * BEND + 2);
}

static void draw_base(const KnWorld *w, KnCanvas *c, double half)
{
    kn_gradient(c, (KnBox){{-half, desk_top - 0.1}, {half, desk_top}}, kn_fade(SHADE, 0),
                kn_fade(SHADE, 0.5));
    kn_gradient(c, (KnBox){{-half, desk_top - 0.03}, {half, base_top - 0.04}}, 0x20242b, 0x363c47);
    const KnVec lid[] = {{-half, base_top - 0.04},
                         {half, base_top - 0.04},
                         {half - 0.05, base_top + 0.04},
                         {0.05 - half, base_top + 0.04}};
    kn_polygon(c, lid, 4, 0x59616f);
    for (int i = 0; i < w->count; i++) { /* a shadow fades as its ball rises and leaves the base */
        const KnVec ball = w->body[i].pos;
        const double near = kn_clamp((half - 0.15 - fabs(ball.x)) / 0.2, 0, 1) / (1 + 5 * ball.y);
        kn_ellipse(c, kn_vec(ball.x, base_top), kn_vec(0.85 * RADIUS, 0.02),
                   kn_fade(KN_BLACK, 0.4 * near));
    }
}

void scenery(const KnWorld *w, KnCanvas *c)
{
    const KnBox view = kn_visible(c);
    const double half = RADIUS * w->count + 0.32;
    kn_gradient(c, (KnBox){{view.min.x, base_top}, {view.max.x, 1.6}}, 0xdfd2bd, WALL);
    kn_gradient(c, (KnBox){{view.min.x, fmin(view.min.y, -1)}, {view.max.x, base_top}}, 0xb98450,
                0xd6aa78);
    for (int i = 0; i < 5; i++) { /* the grain of the desk */
        const double y = base_top - 0.02 * (i + 1) * (i + 2);
        kn_line(c, kn_vec(view.min.x, y), kn_vec(view.max.x, y), 1, kn_fade(0x7a4d23, 0.18));
    }
    draw_base(w, c, half + 0.14);
    draw_frame(c, half);
    if (w->set[RESTITUTION] == 1)
        kn_caption(c, "each hit:   v₁′ = v₂,   v₂′ = v₁");
    else
        kn_caption(c, "each hit:   v₁′ + v₂′ = v₁ + v₂,   v₂′ − v₁′ = e (v₁ − v₂)");
}

void draw(const KnWorld *w, KnCanvas *c)
{
    kn_draw_constraints(c, w, 1.4, STEEL);
    for (int i = 0; i < w->count; i++) {
        const KnVec pos = w->body[i].pos;
        kn_circle(c, kn_add_scaled(pos, kn_sub(hook_of(w, i), pos), RADIUS / ROD), 0.018, STEEL);
        kn_ball(c, pos, RADIUS, STEEL);
    }
}
