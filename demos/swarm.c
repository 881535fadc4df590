/* Every particle pulls every other, by the reciprocal law of `orbit`.
 *
 *     a_i = sum over j of (12.5 / count) d / (|d| max(|d|, clamp))        d = x_j - x_i
 *
 * swarm/direct.c adds up all those pairs, and swarm/mesh.c gets nearly the same from a grid.
 * Hold the button to pull the particles toward the pointer. */
#include <kinema.h>

#include "swarm/gravity.h"

/* ---- The settings ------------------------------------------------------------------------ */

enum { START, COUNT, CLAMP, SOLVER };
enum { DISC, MERGER, COLLAPSE };
enum { AUTO, DIRECT, MESH };

static const KnSetting settings[] = {
    [START] = {"start", DISC, "one galaxy, two, or a cloud at rest",
               .choices = "disc|merger|collapse"},
    [COUNT] = {"count", 20000, "how many particles", .range = {2, 1e6}, .slider = {100, 200000},
               .whole = true, .restarts = true},
    [CLAMP] = {"clamp", 0.1, "the pull grows no more inside this", .range = {1e-4, 1e3},
               .slider = {0.01, 2}},
    [SOLVER] = {"solver", AUTO, "all pairs, or a grid", .choices = "auto|direct|mesh"},
    {0},
};

/* ---- The physics ------------------------------------------------------------------------- */

static const double strength = 12.5;

static int count(const double *set)
{
    return (int)set[COUNT];
}

/* `auto` picks the solver by the count. Timing them would make one run differ from the next. */
static GravityLaw law(const KnWorld *w)
{
    const bool mesh =
        kn_choice(w, SOLVER) == MESH || (kn_choice(w, SOLVER) == AUTO && w->count > 5000);
    return (GravityLaw){strength / w->count, w->set[CLAMP], mesh};
}

/* The pull of all the others. While the button is down, the pointer pulls too. */
static const KnVec *accelerations(const KnWorld *w)
{
    KnVec *a = gravity_pull(kn_scratch(w), w->body, law(w));
    for (int i = 0; i < w->count && w->pointer.down; i++)
        a[i] = kn_add_scaled(a[i], kn_central(kn_sub(w->body[i].pos, w->pointer.pos), 1, 1),
                             strength / 2);
    return a;
}

/* Leapfrog: drift half a step, kick, drift again. It needs the forces only once. */
static void step(KnWorld *w)
{
    const double dt = w->set[KN_DT];
    for (int i = 0; i < w->count; i++)
        w->body[i].pos = kn_add_scaled(w->body[i].pos, w->body[i].vel, dt / 2);
    const KnVec *a = accelerations(w);
    for (int i = 0; i < w->count; i++) {
        w->body[i].vel = kn_add_scaled(w->body[i].vel, a[i], dt);
        w->body[i].pos = kn_add_scaled(w->body[i].pos, w->body[i].vel, dt / 2);
    }
}

static double potential(const KnWorld *w)
{
    return gravity_potential(kn_scratch(w), w->body, law(w)) / w->count;
}

/* ---- The starts -------------------------------------------------------------------------- */

static const double edge = 5;           /* of a galaxy */
static const double scale_length = 1.2; /* over which its density falls by e */

/* The share of an endless exponential disc that lies within r. */
static double mass_within(double r)
{
    return 1 - (1 + r / scale_length) * exp(-r / scale_length);
}

/* The product of two complex numbers: it turns and stretches one vector by the other. */
static KnVec times(KnVec a, KnVec b)
{
    return kn_vec(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

/* A plain disc never grows arms. So each star starts on a small ellipse round its circular orbit,
 * and the ellipses are turned with radius so that they crowd together along two spirals. */
static KnBody star(KnWorld *w)
{
    double r = 0;
    while (r == 0 || r > edge) /* a sum of two exponentials has the density r exp(-r) */
        r = -scale_length * log((1 - kn_random(w)) * (1 - kn_random(w)));
    const double theta = 2 * KN_PI * kn_random(w);
    const double omega = sqrt(strength * fmax(mass_within(r), 0) / mass_within(edge)) / r;
    const double phi = 2 * (theta + 2.14 * log(r));
    const KnVec circle = kn_polar(r, theta);

    const KnVec z = times(circle, kn_vec(1 + 0.1 * cos(phi), -0.1 * sqrt(2) * sin(phi)));
    const KnVec wobble = times(circle, kn_vec(sin(phi), sqrt(2) * cos(phi)));
    KnVec v = kn_add_scaled(times(kn_vec(0, omega), z), wobble, -0.1 * sqrt(2) * omega);
    v.x += 0.02 * omega * r * kn_gaussian(w);
    v.y += 0.02 * omega * r * kn_gaussian(w);
    return (KnBody){.pos = z, .vel = v};
}

static KnBody particle(KnWorld *w, int index)
{
    if (kn_choice(w, START) == COLLAPSE) {
        const double r = edge * sqrt(kn_random(w));
        return (KnBody){.pos = kn_polar(r, 2 * KN_PI * kn_random(w))};
    }
    KnBody body = star(w);
    /* Each of two galaxies has half the mass. Under this law, that divides its speeds by sqrt 2. */
    if (kn_choice(w, START) == MERGER) {
        const double side = index % 2 ? -1 : 1;
        body.pos = kn_add_scaled(kn_vec(5 * side, 0), body.pos, 0.5);
        body.vel = kn_add_scaled(kn_vec(0, side), body.vel, sqrt(0.5));
    }
    return body;
}

static void start(KnWorld *w)
{
    KnVec drift = {0, 0};
    for (int i = 0; i < w->count; i++) {
        w->body[i] = particle(w, i);
        w->body[i].mass = 1.0 / w->count;
        drift = kn_add_scaled(drift, w->body[i].vel, w->body[i].mass);
    }
    /* Random speeds add up to a small drift, which would carry the whole swarm away. */
    for (int i = 0; i < w->count; i++)
        w->body[i].vel = kn_sub(w->body[i].vel, drift);
}

/* ---- The picture ------------------------------------------------------------------------- */

/* The view follows the centre of mass, wherever the pointer has dragged it. */
static KnBox camera(const KnWorld *w)
{
    KnVec sum = {0, 0};
    for (int i = 0; i < w->count; i++)
        sum = kn_add(sum, w->body[i].pos);
    return kn_box_around(kn_scale(sum, 1.0 / w->count),
                         kn_choice(w, START) == MERGER ? kn_vec(8.4, 6.3) : kn_vec(5.9, 5.9));
}

static void scenery(const KnWorld *w, KnCanvas *c)
{
    if (w->pointer.down)
        kn_ring(c, w->pointer.pos, kn_points(c, 9), 2, 0xe69f00);
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    kn_glow(c, w, (KnGlow){.size = 2.9, .faint = 0x5c8cff, .bright = 0xffdcae});
    for (int i = 0; i < w->count && w->count <= 1000; i++) /* a few would be lost as mere specks */
        kn_circle(c, w->body[i].pos, kn_points(c, 1 + 4 / cbrt(w->count)), 0xdfe8ff);
}

/* ---- The descriptor ---------------------------------------------------------------------- */

const KnDemo kn_demo = {
    .name = "swarm",
    .about = "Thousands of particles that all pull on one another.",
    .mouse = "Hold the button to pull the particles.",
    .settings = settings,
    .background = KN_BLACK,
    .crowd = true,
    .count = count,
    .start = start,
    .step = step,
    .accelerations = accelerations,
    .new_scratch = gravity_new,
    .free_scratch = gravity_free,
    .potential = potential,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
    .in_browser = "count=2500",
};
