/* The picture for demos/swing.c. Nothing here changes the motion. */
#include "swing.h"

enum { DIAL = 0x5f78a8, STEEL = 0xb9c5da, AMBER = 0xf5a623, CYAN = 0x2fb9e0 };

static double reach(const KnWorld *w)
{
    return w->count * w->set[LENGTH];
}

static KnColor color_of(const KnWorld *w, int index)
{
    return w->count == 1 ? AMBER : kn_mix(CYAN, AMBER, index / (w->count - 1.0));
}

/* A lone bob has no colour of its own, so that each of its arrows can have one. */
void dress_bobs(KnWorld *w)
{
    for (int i = 0; i < w->count; i++) {
        w->body[i].radius = 0.085 * w->set[LENGTH] * sqrt(w->count);
        w->body[i].color = w->count > 1 ? color_of(w, i) : 0;
    }
}

KnBox camera(const KnWorld *w)
{
    const double half = (kn_choice(w, KN_CLASSIC) ? 1.5 : 1.32) * reach(w);
    return kn_box_around(kn_vec(0, 0), kn_vec(half, half));
}

static KnVec on_dial(double radius, double degrees)
{
    return kn_polar(radius, (degrees - 90) * KN_DEGREE);
}

static void draw_dial(KnCanvas *c, double radius)
{
    kn_circle(c, kn_vec(0, 0), radius, kn_fade(DIAL, 0.09));
    kn_ring(c, kn_vec(0, 0), radius, 1.2, kn_fade(DIAL, 0.7));
    for (int degrees = -175; degrees <= 180; degrees += 5) {
        const bool is_major = degrees % 30 == 0;
        const double outer = radius + kn_points(c, is_major ? 10 : 5);
        kn_line(c, on_dial(radius, degrees), on_dial(outer, degrees), is_major ? 1.5 : 1, DIAL);
        if (is_major)
            kn_text(c, on_dial(radius + kn_points(c, 29), degrees), (KnStyle){0x8fa5cf, .size = 11},
                    "%s%d°", degrees < 0 ? "−" : "", degrees < 0 ? -degrees : degrees);
    }
    kn_dashes(c, (const KnVec[]){{0, 0}, {0, -radius}}, 2, 1, DIAL);
}

/* The angle of the first rod, as a shaded slice. */
static void draw_angle(const KnWorld *w, KnCanvas *c)
{
    enum { PIECES = 32 };
    const double radius = 0.3 * w->set[LENGTH];
    const double degrees = angle_of_rod(w, 0) / KN_DEGREE;
    KnVec slice[PIECES + 2] = {{0, 0}};
    for (int i = 0; i <= PIECES; i++)
        slice[i + 1] = on_dial(radius, degrees * i / PIECES);
    kn_polygon(c, slice, PIECES + 2, kn_fade(color_of(w, 0), 0.16));
    kn_path(c, slice + 1, PIECES + 1, 1.5, kn_fade(color_of(w, 0), 0.7));
    kn_text(c, on_dial(radius + kn_points(c, 11), degrees / 2), (KnStyle){STEEL, .size = 14}, "θ");
}

void scenery(const KnWorld *w, KnCanvas *c)
{
    kn_gradient(c, kn_visible(c), 0x22335a, NIGHT);
    draw_dial(c, reach(w));
    if (w->count <= 2)
        draw_angle(w, c);
    kn_ball(c, kn_vec(0, 0), kn_points(c, 9), 0x46587e);
    if (kn_choice(w, KN_CLASSIC))
        kn_caption(c, "m a = m g − k (stretch),   a spring for a rod");
    else if (w->count == 1)
        kn_caption(c, "θ″ = −(g / L) sin θ%s", w->set[DAMPING] > 0 ? " − c θ′" : "");
    else
        kn_caption(c, "m a = m g + tensions,   each |rod| = L");
}

void draw(const KnWorld *w, KnCanvas *c)
{
    kn_draw_constraints(c, w, w->count <= 2 ? 3.5 : 2.2, STEEL);
    for (int i = 0; i < w->count && kn_choice(w, KN_CLASSIC); i++)
        kn_coil(c, top_of_rod(w, i), w->body[i].pos, 0.45 * w->body[i].radius, 12, STEEL);
    for (int i = 0; i < w->count; i++)
        kn_ball(c, w->body[i].pos, w->body[i].radius, color_of(w, i));
}
