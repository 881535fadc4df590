/* The picture for demos/lander.c. Nothing here changes the motion. */
#include "lander.h"

enum { DUST = 0x7b7f8c, FOIL = 0xd9a441, HULL = 0xd5d9e2, GOOD = 0x6fe39a, BAD = 0xff6b57 };

/* It holds the lander and the pad, and so it closes in as they come together. */
KnBox camera(const KnWorld *w)
{
    const KnVec pos = w->body[0].pos;
    const double half = fmax(32, fmax(0.88 * pos.y + 8, 0.55 * fabs(pos.x) + 12));
    return kn_box_around(kn_vec(pos.x / 2, 0.58 * half), kn_vec(4 * half / 3, half));
}

static void draw_sky(KnCanvas *c)
{
    const KnBox view = kn_visible(c);
    const double p = kn_points(c, 1);
    const KnVec earth = {view.max.x - 110 * p, view.max.y - 150 * p};
    kn_stars(c, 0xdfe8ff);
    kn_circle(c, earth, 29 * p, kn_fade(0x4d9bff, 0.15));
    kn_circle(c, earth, 26 * p, 0x2a6fd0);
    kn_ellipse(c, kn_add(earth, kn_vec(-8 * p, 7 * p)), kn_vec(9 * p, 11 * p), 0x4fa368);
    kn_ellipse(c, kn_add(earth, kn_vec(8 * p, -9 * p)), kn_vec(10 * p, 7 * p), 0x4fa368);
    kn_ball(c, earth, 26 * p, kn_fade(0x0a1c40, 0.3));
    kn_hills(
        c, (KnHills){
               .y = 22, .height = 17, .length = 42, .parallax = 0.3, .seed = 2, .color = 0x1d2231});
    kn_hills(
        c, (KnHills){
               .y = 10, .height = 10, .length = 33, .parallax = 0.6, .seed = 9, .color = 0x323848});
}

/* From far away, only some of the corners are drawn. */
static void draw_ground(const KnWorld *w, KnCanvas *c)
{
    enum { MOST = 200 };
    const KnBox view = kn_visible(c);
    const double skip = ceil((view.max.x - view.min.x) / STRIDE / (MOST - 3));
    const double first = skip * floor(view.min.x / STRIDE / skip);
    const double bottom = fmin(view.min.y, -20) - kn_points(c, 2);
    const double overlap = kn_points(c, 1);
    KnVec ridge[MOST] = {ground_corner(w, first)};
    int count = 1;
    for (; count < MOST && ridge[count - 1].x < view.max.x; count++) {
        const KnVec a = ridge[count - 1];
        const KnVec b = ridge[count] = ground_corner(w, first + count * skip);
        kn_polygon(c,
                   (const KnVec[]){{a.x - overlap, a.y},
                                   {b.x + overlap, b.y},
                                   {b.x + overlap, bottom},
                                   {a.x - overlap, bottom}},
                   4, DUST);
    }
    kn_path(c, ridge, count, 2.5, 0xc3c7d2);
    for (int i = 0; i < count && skip == 1; i++) { /* craters */
        const double chance = fabs(sin(12.9898 * (first + i)));
        const KnVec middle = {ridge[i].x, ridge[i].y - 6 - 16 * fmod(7 * chance, 1)};
        const KnVec size = kn_scale(kn_vec(3, 0.7), 0.3 + chance);
        kn_ellipse(c, kn_vec(middle.x, middle.y - 0.25), size, 0x9599a6);
        kn_ellipse(c, middle, size, 0x636775);
    }
}

static void draw_pad(const KnWorld *w, KnCanvas *c)
{
    const Lander *lander = kn_read_state(w);
    /* The lamps stop pulsing soon after the flight, so that the window can rest. */
    const double t = lander->outcome == FLYING ? w->t : fmin(w->t, lander->touched + 5);
    kn_box(c, (KnBox){{-PAD, -1}, {PAD, 0}}, 0x2b303d);
    kn_line(c, kn_vec(-PAD, 0), kn_vec(PAD, 0), 3, GOOD);
    for (int side = -1; side <= 1; side += 2) {
        kn_circle(c, kn_vec(side * PAD, 0.5), kn_points(c, 7),
                  kn_fade(GOOD, 0.2 + 0.15 * sin(4 * t)));
        kn_circle(c, kn_vec(side * PAD, 0.5), kn_points(c, 2.5), GOOD);
    }
}

/* Beside the lander: the fuel as a bar, and the speed, which is green while it is safe. */
static void draw_gauges(const KnWorld *w, KnCanvas *c)
{
    const Lander *lander = kn_read_state(w);
    const double p = kn_points(c, 1);
    const double speed = kn_length(w->body[0].vel);
    const KnVec at = {w->body[0].pos.x + LEGS + 14 * p, w->body[0].pos.y + 12 * p};
    const double share = w->set[FUEL] > 0 ? lander->fuel / w->set[FUEL] : 0;
    kn_line(c, at, kn_vec(at.x + 44 * p, at.y), 5, 0x3a4154);
    kn_line(c, at, kn_vec(at.x + 44 * p * share, at.y), 5, share > 0.2 ? FOIL : BAD);
    kn_text(c, at, (KnStyle){speed <= SAFE_SPEED ? GOOD : BAD, 12, KN_LEFT, {0, 14}}, "%.1f m/s",
            speed);
}

static void show_outcome(const KnWorld *w, KnCanvas *c)
{
    const Lander *lander = kn_read_state(w);
    const bool is_on_pad = fabs(w->body[0].pos.x) <= PAD;
    const char *words = is_on_pad ? "A fine landing!" : "Down safely, but off the pad";
    if (lander->outcome == CRASHED)
        words = lander->touch_speed > SAFE_SPEED ? "Crashed: too fast" : "Crashed: not upright";
    const KnBox view = kn_visible(c);
    const KnVec at = {(view.min.x + view.max.x) / 2, 0.3 * view.min.y + 0.7 * view.max.y};
    kn_text(c, at, (KnStyle){lander->outcome == CRASHED ? BAD : GOOD, .size = 24}, "%s", words);
    kn_text(c, at, (KnStyle){HULL, 13, .shift = {0, 28}},
            "%.1f m/s at the touch; the legs can take %d", lander->touch_speed, SAFE_SPEED);
}

/* With no air, each scrap flies on a parabola. */
static void draw_debris(const KnWorld *w, KnCanvas *c)
{
    const Lander *lander = kn_read_state(w);
    const double age = w->t - lander->touched;
    for (int i = 0; i < 28 && age < 3; i++) {
        const KnVec velocity = kn_polar(3 + 8 * fmod(0.755 * i, 1), KN_PI * fmod(0.618 * i, 1));
        KnVec pos = kn_add_scaled(w->body[0].pos, velocity, age);
        pos.y -= w->set[GRAVITY] * age * age / 2;
        kn_circle(c, pos, kn_points(c, 1.5 + i % 3), kn_fade(i % 2 ? FOIL : BAD, 1 - age / 3));
    }
}

void scenery(const KnWorld *w, KnCanvas *c)
{
    const Lander *lander = kn_read_state(w);
    draw_sky(c);
    draw_ground(w, c);
    draw_pad(w, c);
    if (lander->outcome == FLYING)
        draw_gauges(w, c);
    else
        show_outcome(w, c);
    if (lander->outcome == CRASHED)
        draw_debris(w, c);
    kn_caption(c, "Δv left = exhaust × ln(m / dry mass) = %.0f m/s",
               w->set[EXHAUST] * log1p(lander->fuel / w->set[DRY_MASS]));
}

/* A convex part of the lander, from corners in its own frame, where its feet are at y = -1. */
static void draw_part(const KnWorld *w, KnCanvas *c, const KnVec *corners, int count, KnColor color)
{
    const Lander *lander = kn_read_state(w);
    const bool is_wreck = lander->outcome == CRASHED;
    const KnVec right = kn_polar(fmax(LEGS, kn_points(c, 10)), lander->tilt + (is_wreck ? 0.7 : 0));
    const KnVec up = {-right.y, right.x};
    KnVec points[8];
    for (int i = 0; i < count; i++)
        points[i] =
            kn_add_scaled(kn_add_scaled(w->body[0].pos, right, corners[i].x), up, corners[i].y);
    kn_polygon(c, points, count, is_wreck ? kn_mix(color, KN_BLACK, 0.45) : color);
}

void draw(const KnWorld *w, KnCanvas *c)
{
    static const KnVec nozzle[] = {{-0.12, -0.4}, {0.12, -0.4}, {0.24, -0.72}, {-0.24, -0.72}};
    static const KnVec tank[] = {{-0.62, -0.48}, {0.62, -0.48}, {0.62, 0.08}, {-0.62, 0.08}};
    static const KnVec panel[] = {{-0.2, -0.48}, {0.2, -0.48}, {0.2, 0.08}, {-0.2, 0.08}};
    static const KnVec cabin[] = {{-0.4, 0.08}, {0.4, 0.08},   {0.54, 0.45},
                                  {0.26, 0.88}, {-0.26, 0.88}, {-0.54, 0.45}};
    static const KnVec window[] = {{-0.2, 0.4}, {0.2, 0.4}, {0.13, 0.68}, {-0.13, 0.68}};
    const Lander *lander = kn_read_state(w);
    for (int layer = 0; layer < 2 && lander->flow > 0; layer++) {
        const double half = layer ? 0.12 : 0.24;
        const double tip = -0.72 - half * (6.5 + 2 * kn_noise(3, 25 * w->t));
        draw_part(w, c, (const KnVec[]){{-half, -0.72}, {half, -0.72}, {0, tip}}, 3,
                  layer ? 0xfff6d0 : 0xff8c2e);
    }
    for (int side = -1; side <= 1; side += 2) {
        const KnVec leg[] = {
            {0.5 * side, -0.1}, {0.62 * side, -0.1}, {0.98 * side, -0.95}, {0.9 * side, -0.95}};
        const KnVec foot[] = {
            {0.78 * side, -0.92}, {1.1 * side, -0.92}, {1.1 * side, -1}, {0.78 * side, -1}};
        draw_part(w, c, leg, 4, HULL);
        draw_part(w, c, foot, 4, HULL);
    }
    draw_part(w, c, nozzle, 4, 0x6b7180);
    draw_part(w, c, tank, 4, FOIL);
    draw_part(w, c, panel, 4, 0xf0c56a);
    draw_part(w, c, cabin, 6, HULL);
    draw_part(w, c, window, 4, 0x1d3557);
}
