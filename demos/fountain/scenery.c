/* The picture for demos/fountain.c. Nothing here changes the motion. */
#include "fountain.h"

enum { STONE = 0x7c879b, SHADOW = 0x39435a, BRASS = 0xd9a441, GLASS = 0x9fc4ff };

/* The jet changes colour as it runs, so the heap shows its layers like rock. */
KnColor color_of_disc(const KnWorld *w, int64_t disc)
{
    static const KnColor bands[] = {0x2f7fe0, 0x35c4e8, 0xb8f0ee, 0xffd166, 0xf0775a, 0x9a6be0};
    const double place = 4.5 * (double)disc / w->set[COUNT];
    const int band = (int)fmod(place, 6);
    const KnColor color = kn_mix(bands[band], bands[(band + 1) % 6], fmod(place, 1));
    return kn_mix(color, NIGHT, 0.12 + 0.3 * kn_noise(1, 0.37 * (double)disc));
}

KnBox camera(const KnWorld *w)
{
    const double size = half_width(w);
    return (KnBox){{-1.2 * size, -0.22 * size}, {1.2 * size, 1.72 * size}};
}

/* The walls go on above the stone as glass, so no disc can get out. */
static void draw_basin(const KnWorld *w, KnCanvas *c)
{
    const KnBox view = kn_visible(c);
    const double half = half_width(w);
    const double rim = rim_height(w);
    const double thick = 0.06 * half;
    kn_gradient(c, (KnBox){{-half, 0}, {half, rim}}, 0x0d1526, 0x18233c);
    kn_gradient(c, (KnBox){{view.min.x, fmin(view.min.y, -4 * thick)}, {view.max.x, -thick}},
                0x0b101c, 0x1b2438);
    kn_gradient(c, (KnBox){{-half - 1.5 * thick, -thick}, {half + 1.5 * thick, 0}}, SHADOW, STONE);
    for (int side = -1; side <= 1; side += 2) {
        const double middle = side * (half + thick / 2);
        const KnBox pane = {{side * half, rim}, {side * (half + thick / 5), 2.2 * half}};
        kn_gradient(c, pane, kn_fade(GLASS, 0.4), kn_fade(GLASS, 0));
        kn_gradient(c, kn_box_around(kn_vec(middle, rim / 2), kn_vec(thick / 2, rim / 2)), SHADOW,
                    STONE);
        kn_box(c, (KnBox){{side * half, rim}, {side * (half + 1.4 * thick), rim + thick / 3}},
               0xa7b1c2);
    }
}

/* Each is a slab that hangs from the line that the discs hit. */
static void draw_ledges(const KnWorld *w, KnCanvas *c)
{
    for (int k = 0; k < LEDGES; k++) {
        const KnSegment s = ledge(w, k);
        const KnVec keel =
            kn_add(kn_scale(kn_add(s.from, s.to), 0.5), kn_vec(0, -0.07 * half_width(w)));
        kn_polygon(c, (KnVec[]){s.from, s.to, keel}, 3, kn_fade(SHADOW, 0.8));
    }
}

void scenery(const KnWorld *w, KnCanvas *c)
{
    const KnBox view = kn_visible(c);
    const KnVec spout = nozzle(w);
    kn_gradient(c, (KnBox){{view.min.x, -half_width(w)}, {view.max.x, 1.6 * half_width(w)}},
                0x27406e, NIGHT);
    kn_stars(c, kn_fade(KN_WHITE, 0.45));
    draw_basin(w, c);
    draw_ledges(w, c);
    kn_line(c, kn_vec(spout.x, 0), spout, 7, 0x5d4a26);
    kn_line(c, kn_vec(spout.x, 0), spout, 2, 0x8f7133);
    kn_caption(c, "u′ = −e u,   friction ≤ μ N,   %d sub-steps", w->contacts.substeps);
}

static void draw_nozzle(const KnWorld *w, KnCanvas *c, double aim)
{
    const double half = jet_width(w) / 2 + 0.008 * half_width(w);
    const KnVec across = kn_polar(half, aim + KN_PI / 2);
    const KnVec mouth = kn_add(nozzle(w), kn_polar(0.04 * half_width(w), aim));
    const KnVec throat = kn_sub(nozzle(w), kn_polar(0.05 * half_width(w), aim));
    const KnVec cone[] = {kn_add(mouth, across), kn_sub(mouth, across),
                          kn_add_scaled(throat, across, -0.6), kn_add_scaled(throat, across, 0.6)};
    kn_polygon(c, cone, 4, BRASS);
    kn_line(c, cone[0], cone[1], 3, 0xf6d98a);
}

void draw(const KnWorld *w, KnCanvas *c)
{
    const State *state = kn_read_state(w);
    for (int i = 0; i < w->count; i++)
        kn_circle(c, w->body[i].pos, w->body[i].radius, w->body[i].color);
    kn_draw_constraints(c, w, 2.5, 0xc9d3e3);
    draw_nozzle(w, c, state->aim);
    if (state->is_stirring)
        kn_ring(c, state->spoon, 0.5 * spoon_radius(w), 2, kn_fade(KN_WHITE, 0.8));
}
