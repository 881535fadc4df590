/* Pendulums with rigid rods: one bob, two, or a chain. Each bob's mass is 1 kg.
 *
 *     m a = weight + the tension of each rod - m c v        with every rod's length fixed
 *
 * For one bob this is theta'' = -(g / L) sin theta - c theta'. But no angle is used here. The
 * library finds the tensions that keep the lengths: see common/physics/joints.h.
 *
 * Click to start again. Drag to pick a bob up. */
#include "swing/swing.h"

/* ---- The settings --------------------------------------------------------------------------- */

static const KnSetting settings[] = {
    [KIND] = {"kind", SINGLE, "how many bobs", .choices = "single|double|chain"},
    [ANGLE] = {"angle", 120, "of the first rod, from straight down", .range = {-360, 360},
               .slider = {-180, 180}, .restarts = true, .unit = "°"},
    [ANGLE2] = {"angle2", 120, "of the others, from straight down", .range = {-360, 360},
                .slider = {-180, 180}, .restarts = true, .unit = "°"},
    [LENGTH] = {"length", 1, "of each rod", .range = {1e-3, 1e3}, .slider = {0.1, 5},
                .restarts = true, .unit = "m"},
    [DAMPING] = {"damping", 0, "slowing per unit of speed", .range = {0, 100}, .slider = {0, 2},
                 .unit = "1/s"},
    [GRAVITY] = {"gravity", 9.81, "g", .range = {0, 1e3}, .slider = {0, 25}, .unit = "m/s²"},
    [LINKS] = {"links", 8, "rods in the chain", .range = {1, MOST_BOBS}, .whole = true,
               .restarts = true},
    [STIFFNESS] = {"stiffness", 400, "of classic's springs", .range = {1, 1e9}, .slider = {50, 1e6},
                   .unit = "N/m"},
    {0},
};

/* ---- The physics ---------------------------------------------------------------------------- */

static int count(const double *set)
{
    return (int)(set[KIND] == CHAIN ? set[LINKS] : set[KIND] == DOUBLE ? 2 : 1);
}

KnVec top_of_rod(const KnWorld *w, int index)
{
    return index == 0 ? kn_vec(0, 0) : w->body[index - 1].pos;
}

static void constraints(const KnWorld *w, KnConstraints *all)
{
    if (kn_choice(w, KN_CLASSIC))
        return;
    kn_rod_to_point(all, 0, kn_vec(0, 0), w->set[LENGTH]);
    for (int i = 1; i < w->count; i++)
        kn_rod(all, i, i - 1, w->set[LENGTH]);
}

/* Many tutorials use a stiff spring for a rod. It stretches, and a stiffer one blows up. */
static KnVec spring_force(const KnWorld *w, int index)
{
    return kn_hooke(top_of_rod(w, index), w->body[index].pos, w->set[LENGTH], w->set[STIFFNESS]);
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "weight", kn_vec(0, -w->set[GRAVITY]));
    kn_force(sum, "damping", kn_scale(w->body[index].vel, -w->set[DAMPING]));
    if (kn_choice(w, KN_CLASSIC))
        kn_force(sum, "spring", spring_force(w, index));
    if (kn_choice(w, KN_CLASSIC) && index + 1 < w->count)
        kn_force(sum, "spring", kn_scale(spring_force(w, index + 1), -1));
}

/* m g h, from where each bob would hang at rest. A spring adds F^2 / 2k. */
static double potential(const KnWorld *w)
{
    double sum = 0;
    for (int i = 0; i < w->count; i++) {
        sum += w->set[GRAVITY] * (w->body[i].pos.y + (i + 1) * w->set[LENGTH]);
        if (kn_choice(w, KN_CLASSIC))
            sum += pow(kn_length(spring_force(w, i)), 2) / (2 * w->set[STIFFNESS]);
    }
    return sum;
}

/* ---- The mouse ------------------------------------------------------------------------------ */

static void start(KnWorld *w)
{
    for (int i = 0; i < w->count; i++) {
        const double angle = w->set[i == 0 ? ANGLE : ANGLE2] * KN_DEGREE;
        w->body[i].pos =
            kn_add_scaled(top_of_rod(w, i), kn_vec(sin(angle), -cos(angle)), w->set[LENGTH]);
        kn_launch(w, i, kn_vec(0, 0));
    }
    reset_stopwatch(w);
}

static void release(KnWorld *w)
{
    if (!kn_drop(w))
        start(w);
    reset_stopwatch(w);
}

/* ---- The descriptor; the picture is in swing/scenery.c -------------------------------------- */

const KnDemo kn_demo = {
    .name = "swing",
    .about = "Rigid pendulums: a single one, a double one, or a chain.",
    .mouse = "Click to start again; drag to pick a bob up.",
    .settings = settings,
    .dt = 1.0 / 480,
    .background = NIGHT,
    .trail = 2.5,
    .bodies = MOST_BOBS,
    .state_size = sizeof(Stopwatch),
    .count = count,
    .configure = dress_bobs,
    .start = start,
    .constraints = constraints,
    .forces = forces,
    .after_step = time_the_swing,
    .move = kn_drag,
    .release = release,
    .potential = potential,
    .readouts = "period|theta|theta2|stretch",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J", .readouts = "s|°|°|m"},
};
