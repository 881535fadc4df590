/* A lunar lander. A rocket goes forward by throwing its own mass backward.
 *
 *     m a = thrust + m g        dm/dt = -thrust / exhaust
 *
 * It grows lighter as it burns, and so the speed that it gains is Tsiolkovsky's rocket equation:
 *
 *     gain = exhaust * ln(mass before / mass after)
 *
 * Up fires the engine, and left and right turn. Land gently and upright, on the pad. The rules are
 * in lander/ground.c. */
#include "lander/lander.h"

/* ---- The settings --------------------------------------------------------------------------- */

static const KnSetting settings[] = {
    [GRAVITY] = {"gravity", 1.62, "g; this is the Moon's", .range = {0, 1e3}, .slider = {0, 4},
                 .unit = "m/s²"},
    [DRY_MASS] = {"dry-mass", 1000, "with empty tanks", .range = {1e-3, 1e9}, .slider = {200, 3000},
                  .unit = "kg"},
    [FUEL] = {"fuel", 200, "at the start", .range = {0, 1e9}, .slider = {0, 3000}, .restarts = true,
              .unit = "kg"},
    [EXHAUST] = {"exhaust", 500, "speed of the gas", .range = {1, 1e8}, .slider = {100, 4500},
                 .unit = "m/s"},
    [THRUST] = {"thrust", 5000, "of the engine", .range = {0, 1e9}, .slider = {1000, 20000},
                .unit = "N"},
    [HEIGHT] = {"height", 70, "at the start", .range = {20, 1e6}, .slider = {20, 300},
                .restarts = true, .unit = "m"},
    {0},
};

static const KnKey keys[] = {
    [FIRE] = {"up", "fire the engine"},
    [LEFT] = {"left", "turn left"},
    [RIGHT] = {"right", "turn right"},
    {0},
};

/* ---- The physics ---------------------------------------------------------------------------- */

/* Many games forget that burnt fuel is gone, and keep the mass that they started with. */
static double mass_with(const KnWorld *w, double fuel)
{
    return w->set[DRY_MASS] + (kn_choice(w, KN_CLASSIC) ? w->set[FUEL] : fuel);
}

/* The last of the fuel may be too little for a whole step at full thrust. */
static void before_step(KnWorld *w)
{
    Lander *lander = kn_state(w);
    const double dt = w->set[KN_DT];
    const bool burns = w->key[FIRE] && lander->outcome != CRASHED;
    lander->flow = burns ? fmin(w->set[THRUST] / w->set[EXHAUST], lander->fuel / dt) : 0;
    if (lander->outcome == FLYING)
        lander->tilt += (w->key[LEFT] - w->key[RIGHT]) * 60 * KN_DEGREE * dt;
}

/* The body has one mass for a whole step, while the true mass goes on falling. Scaling the thrust
 * by their ratio gives the true acceleration at the moment that the integrator is trying. */
static void forces(const KnWorld *w, int index, KnForces *sum)
{
    const Lander *lander = kn_read_state(w);
    const double mass = w->body[index].mass;
    const double burnt = lander->flow * (w->t - (double)w->step * w->set[KN_DT]);
    const double thrust =
        w->set[EXHAUST] * lander->flow * mass / mass_with(w, lander->fuel - burnt);
    kn_force(sum, "weight", kn_vec(0, -mass * w->set[GRAVITY]));
    kn_force(sum, "thrust", kn_scale(kn_vec(-sin(lander->tilt), cos(lander->tilt)), thrust));
}

static void after_step(KnWorld *w)
{
    Lander *lander = kn_state(w);
    const double dt = w->set[KN_DT];
    lander->fuel = lander->flow >= lander->fuel / dt ? 0 : lander->fuel - lander->flow * dt;
    w->body[0].mass = mass_with(w, lander->fuel);
    if (lander->outcome == LANDED && lander->flow > 0 && w->body[0].vel.y > 0)
        lander->outcome = FLYING;
}

static double potential(const KnWorld *w)
{
    return w->body[0].mass * w->set[GRAVITY] * (w->body[0].pos.y - LEGS);
}

static void measure(const KnWorld *w, double *readout)
{
    const Lander *lander = kn_read_state(w);
    readout[0] = lander->fuel;
    readout[1] = kn_length(w->body[0].vel);
    readout[2] = remainder(lander->tilt / KN_DEGREE, 360);
}

static void start(KnWorld *w)
{
    Lander *lander = kn_state(w);
    *lander = (Lander){.fuel = w->set[FUEL]};
    w->body[0] = (KnBody){.pos = {-36, w->set[HEIGHT] + LEGS}, .radius = LEGS};
    w->body[0].mass = mass_with(w, lander->fuel);
}

/* ---- The mouse ------------------------------------------------------------------------------ */

static void release(KnWorld *w)
{
    Lander *lander = kn_state(w);
    if (kn_drop(w))
        lander->outcome = FLYING;
    else
        start(w);
}

/* ---- The descriptor; the picture is in lander/scenery.c ------------------------------------- */

const KnDemo kn_demo = {
    .name = "lander",
    .about = "A game: land a rocket on the Moon before its fuel runs out.",
    .mouse = "↑ fires, ← and → turn. Click to start again; drag to pick it up.",
    .settings = settings,
    .keys = keys,
    .dt = 1.0 / 240,
    .background = SPACE,
    .game = true,
    .state_size = sizeof(Lander),
    .start = start,
    .constraints = constraints,
    .forces = forces,
    .before_step = before_step,
    .after_step = after_step,
    .impact = touch_down,
    .move = kn_drag,
    .release = release,
    .potential = potential,
    .readouts = "fuel_left|velocity|tilt",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J", .readouts = "kg|m/s|°"},
};
