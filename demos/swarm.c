/* Every particle pulls every other, by the reciprocal law of `orbit`.
 *
 *     a_i = sum over j of (12.5 / count) d / (|d| max(|d|, clamp))        d = x_j - x_i
 *
 * swarm/direct.c adds up all those pairs, and swarm/mesh.c gets nearly the same from a grid.
 * Hold the button to pull the particles toward the pointer. */
#include <kinema.h>

#include "swarm/galaxy.h"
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

typedef struct {
    KnVec centre; /* of mass */
} State;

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

/* While the button is down, the pointer adds its pull to that of all the other particles. */
static KnVec with_pointer(const KnWorld *w, KnVec pos, KnVec pull)
{
    if (!w->pointer.down)
        return pull;
    return kn_add_scaled(pull, kn_central(kn_sub(pos, w->pointer.pos), 1, 1), strength / 2);
}

static const KnVec *accelerations(const KnWorld *w)
{
    KnVec *a = gravity_pull(kn_scratch(w), (Particles){w->body, .ahead = 0}, law(w));
    for (int i = 0; i < w->count; i++)
        a[i] = with_pointer(w, w->body[i].pos, a[i]);
    return a;
}

/* Leapfrog: drift half a step, kick, drift again. It needs the pull only once, half-way. */
static void leapfrog(const KnWorld *w, KnBody *particle, KnVec pull)
{
    const double dt = w->set[KN_DT];
    const KnVec half_way = kn_add_scaled(particle->pos, particle->vel, dt / 2);
    particle->vel = kn_add_scaled(particle->vel, with_pointer(w, half_way, pull), dt);
    particle->pos = kn_add_scaled(half_way, particle->vel, dt / 2);
}

static void step(KnWorld *w)
{
    State *state = kn_state(w);
    const Particles half_way = {w->body, .ahead = w->set[KN_DT] / 2};
    state->centre = move_particles(w, gravity_pull(kn_scratch(w), half_way, law(w)), leapfrog);
}

static double potential(const KnWorld *w)
{
    return gravity_potential(kn_scratch(w), (Particles){w->body, .ahead = 0}, law(w)) / w->count;
}

/* ---- The starts -------------------------------------------------------------------------- */

static KnBody particle(KnWorld *w, int index)
{
    if (kn_choice(w, START) == COLLAPSE) {
        const double r = GALAXY_EDGE * sqrt(kn_random(w));
        return (KnBody){.pos = kn_polar(r, 2 * KN_PI * kn_random(w))};
    }
    KnBody body = galaxy_star(w, strength);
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
    State *state = kn_state(w);
    KnVec drift = {0, 0};
    for (int i = 0; i < w->count; i++) {
        w->body[i] = particle(w, i);
        w->body[i].mass = 1.0 / w->count;
        state->centre = kn_add_scaled(state->centre, w->body[i].pos, w->body[i].mass);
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
    const State *state = kn_read_state(w);
    return kn_box_around(state->centre,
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
    .never_blows_up = true,
    .state_size = sizeof(State),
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
