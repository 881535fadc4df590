/* Planets: every body pulls every other.
 *
 *     F = G m1 m2 / r^2, along the line between them
 *
 * The numbers are the real ones, in metres, kilograms and seconds. They are in planets/systems.c.
 *
 * Click to start again. Drag to launch a probe. */
#include "planets/planets.h"

/* ---- The settings --------------------------------------------------------------------------- */

static const KnSetting settings[] = {
    [SYSTEM] = {"system", SOLAR, "which bodies", .choices = "solar|earth-moon|figure-eight"},
    {0},
};

static const KnPreset presets[] = {
    {"system=earth-moon", "dt=300 speed=3e5"},
    {0},
};

/* ---- The physics ---------------------------------------------------------------------------- */

static int count(const double *set)
{
    return system_of(set)->count + 1;
}

/* Inside a globe the pull falls to zero at the centre, as it would in a tunnel through it. */
static double separation(const KnWorld *w, int a, int b)
{
    const double distance = kn_length(kn_sub(w->body[a].pos, w->body[b].pos));
    return fmax(distance, w->body[a].radius + w->body[b].radius);
}

/* Until its launch the probe rides on its home globe, and is pulled just as that is. */
static int flying_count(const KnWorld *w)
{
    const Probe *probe = kn_read_state(w);
    return probe->is_launched ? w->count : w->count - 1;
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    const int self = index < flying_count(w) ? index : system_of(w->set)->home;
    KnVec field = {0, 0};
    for (int other = 0; other < flying_count(w); other++) {
        if (other == self)
            continue;
        const double r = separation(w, self, other);
        const KnVec toward = kn_sub(w->body[other].pos, w->body[self].pos);
        field = kn_add_scaled(field, toward, G * w->body[other].mass / (r * r * r));
    }
    kn_force(sum, "gravity", kn_scale(field, w->body[index].mass));
}

/* A close pass is over very quickly. So a step is cut to a fiftieth of the time that a circular
 * orbit there takes for one radian. The textbook's step is fixed, and flings the probe away. */
static double longest_step(const KnWorld *w)
{
    const int probe = w->count - 1;
    double shortest = HUGE_VAL;
    for (int i = 0; i < probe && flying_count(w) > probe && !kn_choice(w, KN_CLASSIC); i++) {
        const double r = separation(w, probe, i);
        const double passing = r / kn_length(kn_sub(w->body[probe].vel, w->body[i].vel));
        shortest = fmin(shortest, fmin(passing, sqrt(r * r * r / (G * w->body[i].mass))));
    }
    return shortest / 50;
}

/* -G m1 m2 / r for each pair. */
static double potential(const KnWorld *w)
{
    double sum = 0;
    for (int a = 0; a < flying_count(w); a++)
        for (int b = 0; b < a; b++)
            sum -= G * w->body[a].mass * w->body[b].mass / separation(w, a, b);
    return sum;
}

/* The angular momentum is the sum of m (r x v). Pulls along the lines between bodies keep it. */
static void measure(const KnWorld *w, double *readout)
{
    double sum = 0;
    double size = 0;
    for (int i = 0; i < w->count; i++) {
        const KnBody body = w->body[i];
        sum += body.mass * kn_cross(body.pos, body.vel);
        size += body.mass * kn_length(body.pos) * kn_length(body.vel);
    }
    readout[0] = fabs(sum) > 1e-12 * size ? sum : 0; /* less than that is only rounding error */
    if (flying_count(w) == w->count)
        readout[1] = kn_length(w->body[w->count - 1].vel);
}

static void start(KnWorld *w)
{
    Probe *probe = kn_state(w);
    probe->is_launched = false;
    place_globes(w);
    const KnBody home = w->body[system_of(w->set)->home];
    w->body[w->count - 1] =
        (KnBody){.pos = home.pos, .vel = home.vel, .mass = 1000, .color = home.color};
    w->pace = system_of(w->set)->pace;
}

/* ---- The mouse ------------------------------------------------------------------------------ */

/* The probe would cover the drag in half a second on the screen. */
KnVec launch_velocity(const KnWorld *w)
{
    return kn_scale(w->pointer.drag, 2 / w->pace);
}

static void release(KnWorld *w)
{
    Probe *probe = kn_state(w);
    if (!w->pointer.dragged) {
        start(w);
        return;
    }
    probe->is_launched = true;
    KnBody *body = &w->body[w->count - 1];
    body->pos = kn_sub(w->pointer.pos, w->pointer.drag);
    body->vel = launch_velocity(w);
    body->color = PROBE;
}

/* ---- The descriptor; the picture is in planets/scenery.c ------------------------------------ */

const KnDemo kn_demo = {
    .name = "planets",
    .about = "Every body pulls every other: the planets, the Moon, or three suns.",
    .mouse = "Click to start again; drag to launch a probe.",
    .settings = settings,
    .presets = presets,
    .dt = 3600,
    .speed = 4e6,
    .background = SPACE,
    .bodies = MOST_GLOBES + 1,
    .state_size = sizeof(Probe),
    .count = count,
    .start = start,
    .forces = forces,
    .longest_step = longest_step,
    .release = release,
    .potential = potential,
    .readouts = "angular_momentum|probe_speed",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J", .readouts = "kg m²/s|m/s"},
};
