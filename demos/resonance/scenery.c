/* The picture for demos/resonance.c. Nothing here changes the motion. */
#include "resonance.h"

enum { INK = 0x3d4c5c, STEEL = 0x8493a3, CART = 0x1f77c4, DRIVE = 0xd55e00 };

static double natural_omega(const KnWorld *w)
{
    return sqrt(w->set[STIFFNESS] / w->set[MASS]);
}

/* The whole picture is measured in this: about the amplitude at resonance. So it does not change
 * with omega, and a small swing looks small. */
static double scale(const KnWorld *w)
{
    const State *state = kn_read_state(w);
    const double stretch = w->set[FORCE] / w->set[STIFFNESS];
    if (stretch == 0)
        return fmax(0.5, state->farthest);
    return fmax(kn_clamp(steady_amplitude(w, natural_omega(w)), 1.3 * stretch, 10 * stretch),
                state->farthest);
}

void fit_cart(KnWorld *w)
{
    State *state = kn_state(w);
    state->farthest = fmax(state->farthest, fabs(w->body[0].pos.x) / 1.2);
    w->body[0].radius = 0.3 * scale(w);
}

static KnVec at(const KnWorld *w, double x, double y)
{
    return kn_scale(kn_vec(x, y), scale(w));
}

KnBox camera(const KnWorld *w)
{
    return kn_box_around(at(w, -0.1, -0.5), at(w, 2.6, 1.8));
}

/* The steady amplitude for each omega, with a dot for what has been measured. */
static void draw_curve(const KnWorld *w, KnCanvas *c)
{
    enum { PIECES = 200 };
    const State *state = kn_read_state(w);
    const double widest = fmax(2.5 * natural_omega(w), 1.1 * w->set[OMEGA]);
    const KnVec corner = at(w, -1.5, -1.7);
    const KnVec size = at(w, 3, 0.9);
    const KnVec per_unit = {size.x / widest, size.y / (1.05 * scale(w))};
    KnVec before = {0, per_unit.y * steady_amplitude(w, 0)};
    for (int i = 1; i <= PIECES; i++) {
        const double omega = widest * i / PIECES;
        const KnVec point = {per_unit.x * omega,
                             fmin(per_unit.y * steady_amplitude(w, omega), size.y)};
        if (before.y < size.y || point.y < size.y) /* a peak that is off the chart is left open */
            kn_line(c, kn_add(corner, before), kn_add(corner, point), 2, CART);
        before = point;
    }
    const KnVec axes[] = {{corner.x, corner.y + size.y}, corner, {corner.x + size.x, corner.y}};
    kn_path(c, axes, 3, 1.2, STEEL);
    kn_text(c, axes[0], (KnStyle){INK, 12, KN_RIGHT, {-7, 6}}, "amplitude");
    kn_text(c, axes[2], (KnStyle){INK, 12, KN_LEFT, {7, 0}}, "ω");
    const KnVec natural = {corner.x + per_unit.x * natural_omega(w), corner.y};
    kn_line(c, natural, kn_vec(natural.x, natural.y - kn_points(c, 18)), 1.2, INK);
    kn_text(c, natural, (KnStyle){INK, 11, KN_LEFT, {5, 12}}, "√(k / m) = %.3g rad/s",
            natural_omega(w));

    const KnVec foot = {corner.x + per_unit.x * w->set[OMEGA], corner.y};
    kn_dashes(c, (const KnVec[]){foot, {foot.x, foot.y + size.y}}, 2, 1.2, DRIVE);
    kn_text(c, kn_vec(foot.x, foot.y + size.y), (KnStyle){DRIVE, 11, KN_RIGHT, {-12, 2}}, "drive");
    if (state->amplitude >= 0)
        kn_ball(c, kn_vec(foot.x, foot.y + fmin(per_unit.y * state->amplitude, size.y)),
                kn_points(c, 5.5), DRIVE);
}

/* A piston in a tube of oil. It moves less than the cart, so that the tube can be short. */
static void draw_damper(const KnWorld *w, KnCanvas *c, double cart)
{
    const double piston = -1.9 + 0.22 * kn_clamp(cart, -1.3, 1.3);
    kn_box(c, (KnBox){at(w, -2.25, -0.21), at(w, -1.58, -0.05)}, 0xf0d9a0);
    kn_path(c, (const KnVec[]){at(w, -1.58, -0.05), at(w, -2.25, -0.05)}, 2, 2, INK);
    kn_path(c, (const KnVec[]){at(w, -1.58, -0.21), at(w, -2.25, -0.21)}, 2, 2, INK);
    kn_line(c, at(w, piston, -0.13), at(w, cart, -0.13), 3, STEEL);
    kn_line(c, at(w, piston, -0.195), at(w, piston, -0.065), 5, INK);
}

void scenery(const KnWorld *w, KnCanvas *c)
{
    const State *state = kn_read_state(w);
    const KnBox view = kn_visible(c);
    const double cart = w->body[0].pos.x / scale(w);
    const double track = at(w, 0, -0.42).y;
    kn_gradient(c, (KnBox){{view.min.x, track}, {view.max.x, at(w, 0, 1.6).y}}, 0xcfdfea, LAB);
    kn_box(c, (KnBox){view.min, {view.max.x, track}}, 0xfbfcfd);
    for (int side = -1; side <= 1 && state->amplitude > 0; side += 2)
        kn_dashes(c,
                  (const KnVec[]){{side * state->amplitude, track},
                                  {side * state->amplitude, at(w, 0, 0.42).y}},
                  2, 1, STEEL);
    kn_ruler_x(c, track, INK);
    draw_damper(w, c, cart);
    kn_coil(c, at(w, -2.25, 0.13), at(w, cart - 0.3, 0.13), 0.1 * scale(w), 12, INK);
    kn_gradient(c, (KnBox){at(w, -2.45, -0.42), at(w, -2.25, 0.45)}, 0x5b6b7c, STEEL);
    draw_curve(w, c);
    if (w->set[FORCE] > 0) {
        const KnVec from = at(w, cart, 0.5);
        kn_line(c, w->body[0].pos, from, 2, DRIVE);
        kn_arrow(c, from, at(w, cart + 0.55 * drive(w) / w->set[FORCE], 0.5), DRIVE);
        kn_circle(c, from, kn_points(c, 3), DRIVE);
        kn_text(c, from, (KnStyle){DRIVE, 13, .shift = {0, -16}}, "F cos ωt");
    }
    kn_caption(c, "m x″ = −k x − c x′ + F cos ωt");
}

void draw(const KnWorld *w, KnCanvas *c)
{
    const KnVec pos = w->body[0].pos;
    kn_box(c, kn_box_around(pos, at(w, 0.3, 0.3)), CART);
    if (kn_is_bare(c))
        return;
    kn_gradient(c, kn_box_around(pos, at(w, 0.27, 0.27)), CART, kn_mix(CART, KN_WHITE, 0.35));
    for (int side = -1; side <= 1; side += 2) {
        const double radius = 0.09 * scale(w);
        const KnVec hub = kn_add(pos, at(w, 0.18 * side, -0.33));
        const KnVec spoke = kn_polar(0.7 * radius, -pos.x / radius);
        kn_circle(c, hub, radius, INK);
        kn_line(c, kn_sub(hub, spoke), kn_add(hub, spoke), 2, LAB);
    }
}
