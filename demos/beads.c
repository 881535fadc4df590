/* Beads of 1 kg that slide down wires, with no friction.
 *
 *     the cycloid:   x = r (p - sin p - pi),   y = r (1 + cos p)        p from 0 to pi
 *
 * No wire between its ends is quicker (brachistochrone: "shortest time"). And from any point of it,
 * a bead reaches the bottom in the same time, pi sqrt(r / g) (tautochrone: "same time").
 *
 * A wire pushes only at right angles to itself. The library finds that push as it finds a rod's:
 * see common/physics/joints.h.
 *
 * Click to start again. Drag a bead to give it another start. */
#include "beads/beads.h"

/* ---- The settings --------------------------------------------------------------------------- */

static const KnSetting settings[] = {
    [RACE] = {"race", BRACHISTOCHRONE, "three wires, or four starts on one",
              .choices = "brachistochrone|tautochrone"},
    [RADIUS] = {"radius", 1, "of the circle that draws the cycloid", .range = {1e-2, 1e3},
                .slider = {0.2, 5}, .restarts = true, .unit = "m"},
    [GRAVITY] = {"gravity", 9.81, "g", .range = {0, 1e3}, .slider = {1, 25}, .unit = "m/s²"},
    {0},
};

/* ---- The physics ---------------------------------------------------------------------------- */

static int count(const double *set)
{
    return set[RACE] == TAUTOCHRONE ? 4 : 3;
}

/* These are for r = 1. Each goes from (-pi, 2), at u = 0, to the bottom at (0, 0), at u = 1. */

static KnVec line(double u)
{
    return kn_scale(kn_vec(-KN_PI, 2), 1 - u);
}

/* The part of a circle that ends level, as the cycloid does. */
static KnVec arc(double u)
{
    const double radius = (KN_PI * KN_PI + 4) / 4;
    const double angle = (1 - u) * asin(KN_PI / radius);
    return kn_vec(-radius * sin(angle), radius * (1 - cos(angle)));
}

static KnVec cycloid(double u)
{
    const double p = KN_PI * u;
    return kn_vec(p - sin(p) - KN_PI, 1 + cos(p));
}

/* The tautochrone goes on up the other side. */
KnVec shape(const KnWorld *w, int bead, double u)
{
    const double r = w->set[RADIUS];
    if (kn_choice(w, RACE) == TAUTOCHRONE)
        return kn_scale(cycloid(2 * u), r);
    return kn_scale(bead == LINE ? line(u) : bead == ARC ? arc(u) : cycloid(u), r);
}

static void constraints(const KnWorld *w, KnConstraints *all)
{
    for (int bead = 0; bead < w->count; bead++)
        kn_wire(all, bead, shape);
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "weight", kn_vec(0, -w->body[index].mass * w->set[GRAVITY]));
}

static double potential(const KnWorld *w)
{
    double sum = 0;
    for (int bead = 0; bead < w->count; bead++)
        sum += w->body[bead].mass * w->set[GRAVITY] * w->body[bead].pos.y;
    return sum;
}

/* ---- The mouse ------------------------------------------------------------------------------ */

static void line_up(KnWorld *w)
{
    Race *race = kn_state(w);
    race->started = w->t;
    for (int bead = 0; bead < w->count; bead++) {
        race->time[bead] = NAN;
        kn_hold(w, bead, race->from[bead]);
    }
}

static void go(KnWorld *w)
{
    line_up(w);
    for (int bead = 0; bead < w->count; bead++)
        kn_launch(w, bead, kn_vec(0, 0));
}

static void start(KnWorld *w)
{
    static const double u_on_bowl[] = {0, 0.2, 0.29, 0.38};
    Race *race = kn_state(w);
    for (int bead = 0; bead < w->count; bead++)
        race->from[bead] = shape(w, bead, kn_choice(w, RACE) == TAUTOCHRONE ? u_on_bowl[bead] : 0);
    go(w);
}

/* kn_grab keeps the bead on its wire. The others wait at their starts. */
static void move(KnWorld *w)
{
    Race *race = kn_state(w);
    if (!w->pointer.dragged && !w->body[w->pointer.body].held)
        return;
    kn_grab(w);
    race->from[w->pointer.body] = w->body[w->pointer.body].pos;
    line_up(w);
}

static void release(KnWorld *w)
{
    move(w);
    go(w);
}

/* ---- The descriptor; the picture is in beads/scenery.c -------------------------------------- */

const KnDemo kn_demo = {
    .name = "beads",
    .about = "Beads on wires: the quickest way down, and the same time from any height.",
    .mouse = "Click to start again; drag a bead to give it another start.",
    .settings = settings,
    .dt = 1.0 / 480,
    .speed = 0.4,
    .background = PAPER,
    .trail = 0.12,
    .bodies = MOST_BEADS,
    .state_size = sizeof(Race),
    .count = count,
    .configure = dress_beads,
    .start = start,
    .constraints = constraints,
    .forces = forces,
    .after_step = time_at_bottom,
    .impact = time_at_end,
    .move = move,
    .release = release,
    .potential = potential,
    .readouts = "time1|time2|time3|time4",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J", .readouts = "s|s|s|s"},
};
