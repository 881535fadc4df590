/* The picture for demos/slope.c. Nothing here changes the motion. */
#include "slope.h"

enum { TIMBER = 0xdcb27c, DARK_TIMBER = 0x7d5630, CRATE = 0xd9652b, INK = 0x4a3721 };

/* It widens for a steep ramp, and goes along with a block that slides far. */
KnBox camera(const KnWorld *w)
{
    const double half = fmax(11, 1.25 * on_surface(w, 0).y + 4.5);
    const double x = fmax(-0.5, w->body[0].pos.x + 0.3 * w->body[0].vel.x - 0.8 * half);
    return kn_box_around(kn_vec(x, 0.42 * half), kn_vec(half, 0.72 * half));
}

static KnVec foot_of_ramp(const KnWorld *w)
{
    return kn_vec(-HALF * tan(w->set[ANGLE] * KN_DEGREE / 2), -HALF);
}

static void draw_ramp(const KnWorld *w, KnCanvas *c)
{
    const double angle = w->set[ANGLE] * KN_DEGREE;
    const KnVec top = on_surface(w, -1);
    const KnVec foot = foot_of_ramp(w);
    kn_polygon(c, (const KnVec[]){top, {top.x, foot.y}, foot}, 3, TIMBER);
    for (int i = 1; i < 10; i++) { /* planks */
        const KnVec edge = kn_add_scaled(top, kn_sub(foot, top), i / 10.0);
        kn_line(c, edge, kn_vec(edge.x, foot.y), 1, kn_fade(DARK_TIMBER, 0.25));
    }
    kn_line(c, kn_vec(top.x, foot.y), top, 2.5, DARK_TIMBER);

    KnVec arc[17];
    for (int i = 0; i <= 16; i++)
        arc[i] = kn_add(foot, kn_polar(2.4, KN_PI - angle * i / 16));
    kn_path(c, arc, 17, 1.5, INK);
    kn_text(c, arc[8], (KnStyle){INK, 13, KN_RIGHT, {-7, -2}}, "%.4g°", w->set[ANGLE]);
}

/* A mark for each metre of the track, and a number on every other one. */
static void draw_marks(const KnWorld *w, KnCanvas *c)
{
    const KnBox view = kn_visible(c);
    const double first = view.min.x > 0 ? RAMP + floor(view.min.x) : 0;
    for (int i = 0; i < 200 && first + i < RAMP + view.max.x; i++) {
        const double metres = first + i;
        const KnVec way = metres < RAMP ? down_the_ramp(w) : kn_vec(1, 0);
        const KnVec inward = {way.y, -way.x};
        const KnVec at = on_surface(w, metres);
        kn_line(c, at, kn_add_scaled(at, inward, kn_points(c, 6)), 1.2, INK);
        if (fmod(metres, 2) == 0 && (metres < RAMP / 2 || metres >= RAMP) && kn_points(c, 40) < 2)
            kn_text(c, kn_add_scaled(at, inward, kn_points(c, 18)), (KnStyle){INK, .size = 11},
                    "%.0f m", metres);
    }
}

static void show_law(const KnWorld *w, KnCanvas *c)
{
    const KnVec way = down_the_ramp(w);
    const double g = w->set[GRAVITY];
    const double mu = w->set[FRICTION];
    if (kn_choice(w, KN_CLASSIC))
        kn_caption(c, "friction = −μ N sign(v)");
    else if (travelled(w) >= RAMP && mu * g == 0)
        kn_caption(c, "a = 0, so it never stops");
    else if (travelled(w) >= RAMP)
        kn_caption(c, "a = −μ g = −%.2f m/s², until it stops", mu * g);
    else if (kn_length(w->body[0].vel) == 0 && -way.y <= fmax(mu, w->set[STATIC_FRICTION]) * way.x)
        kn_caption(c, "tan θ = %.3f ≤ μ, so it stays", -way.y / way.x);
    else
        kn_caption(c, "a = g (sin θ − μ cos θ) = %.2f m/s²", g * (-way.y - mu * way.x));
}

void scenery(const KnWorld *w, KnCanvas *c)
{
    const KnBox view = kn_visible(c);
    kn_gradient(c, (KnBox){{view.min.x, -HALF}, {view.max.x, 11}}, 0xf0f8fb, SKY);
    kn_hills(
        c,
        (KnHills){
            .y = 2.8, .height = 2.4, .length = 6, .parallax = 0.2, .seed = 21, .color = 0xc3dbe8});
    kn_hills(
        c,
        (KnHills){
            .y = 0.7, .height = 1.1, .length = 8, .parallax = 0.5, .seed = 6, .color = 0xa9d0b4});
    kn_gradient(c, (KnBox){{view.min.x, fmin(view.min.y, -1)}, {view.max.x, -HALF}}, 0xcdb088,
                0xeadbbd);
    kn_line(c, kn_vec(view.min.x, -HALF), kn_vec(view.max.x, -HALF), 2.5, DARK_TIMBER);
    draw_ramp(w, c);
    draw_marks(w, c);
    show_law(w, c);
}

/* The physics has a disc that does not spin. The crate turns level as it passes the foot. */
void draw(const KnWorld *w, KnCanvas *c)
{
    const double tilt =
        -w->set[ANGLE] * KN_DEGREE * kn_clamp(0.5 + (RAMP - travelled(w)) / (2 * HALF), 0, 1);
    KnVec outer[4];
    KnVec inner[5];
    for (int i = 0; i < 5; i++) {
        const KnVec corner = kn_polar(sqrt(2) * HALF, tilt + KN_PI / 4 + i * KN_PI / 2);
        outer[i % 4] = kn_add(w->body[0].pos, corner);
        inner[i] = kn_add_scaled(w->body[0].pos, corner, 0.74);
    }
    kn_path(c, (const KnVec[]){on_surface(w, -1), foot_of_ramp(w), {kn_visible(c).max.x, -HALF}}, 3,
            2.5, DARK_TIMBER);
    kn_polygon(c, outer, 4, CRATE);
    if (kn_is_bare(c))
        return;
    kn_polygon(c, inner, 4, kn_mix(CRATE, KN_WHITE, 0.3));
    kn_line(c, inner[0], inner[2], 0.16 / kn_points(c, 1), CRATE);
    kn_path(c, inner, 5, 1, kn_mix(CRATE, KN_BLACK, 0.3));
}
