/* A cloth in a gusty wind: a square of knots, each tied to its neighbours by threads.
 *
 *     on each knot    F = m g + m c (wind - v) + the pulls of its threads
 *     each thread     pulls just enough to be no longer than its length, and never pushes
 *
 * The demo names the first two forces. The pulls are found by link_kick in
 * common/physics/pile_solver.c. A thread that has to pull too hard is removed, and that is a tear.
 *
 * Drag to pull the cloth; a hard pull tears it. Click to hang a new one. */
#include "cloth/cloth.h"

/* ---- The settings --------------------------------------------------------------------------- */

static const KnSetting settings[] = {
    [ACROSS] = {"across", 50, "knots along each side", .range = {2, MOST_ACROSS},
                .slider = {10, 100}, .whole = true},
    [WIND] = {"wind", 2, "its mean speed, to the right", .range = {-20, 20}, .slider = {-8, 8},
              .unit = "m/s"},
    [STRENGTH] = {"strength", 40, "the pull that tears it at the hem", .range = {0, 1e6},
                  .slider = {2, 200}, .unit = "N/m"},
    [SUBSTEPS] = {"substeps", 0, "in a step; 0 picks enough", .range = {0, KN_MAX_SUBSTEPS},
                  .slider = {0, 64}, .whole = true},
    {0},
};

static int count(const double *set)
{
    return (int)(set[ACROSS] * set[ACROSS]);
}

/* ---- The physics ---------------------------------------------------------------------------- */

#define GRAVITY 9.81 /* m/s^2 */
#define DRAG 1.2     /* c, in 1/s */

/* A thread that carries n knots stretches by about n g h^2, where h is a sub-step. A gust doubles
 * that or more, so this leaves room. */
static int enough_substeps(const KnWorld *w)
{
    const double h = sqrt(0.0025 * thread_length(w) / (w->set[ACROSS] * GRAVITY));
    return (int)kn_clamp(ceil(w->set[KN_DT] / h), 8, KN_MAX_SUBSTEPS);
}

static void configure(KnWorld *w)
{
    w->contacts.substeps = w->set[SUBSTEPS] > 0 ? (int)w->set[SUBSTEPS] : enough_substeps(w);
}

/* Long gusts and short ripples, which both travel with the wind. */
KnVec wind_at(const KnWorld *w, KnVec pos)
{
    const double seed = w->set[KN_SEED];
    const double along = w->set[WIND] < 0 ? -pos.x : pos.x;
    const double gust = kn_noise(seed, 0.45 * w->t - 0.15 * along);
    const double ripple = kn_noise(seed + 1, 1.6 * w->t - 0.9 * along + 0.5 * pos.y);
    return kn_scale(kn_vec(1 + 1.8 * gust + 1.2 * ripple, 0.6 * ripple), w->set[WIND]);
}

/* The hand is a stiff, damped spring. Any stiffer, and one step would be too long for it. */
static KnVec pull_of_hand(const KnWorld *w, KnBody knot, const Grip *grip)
{
    const double omega = fmin(40, 0.7 / w->set[KN_DT]);
    const KnVec way = kn_sub(kn_add(w->pointer.pos, grip->offset), knot.pos);
    return kn_scale(kn_sub(kn_scale(way, omega), knot.vel), omega * knot.mass);
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    const KnBody knot = w->body[index];
    kn_force(sum, "weight", kn_vec(0, -knot.mass * GRAVITY));
    kn_force(sum, "wind", kn_scale(kn_sub(wind_at(w, knot.pos), knot.vel), DRAG * knot.mass));
    if (!w->pointer.down)
        return;
    const Grip *grip = kn_read_body_state(w, index);
    if (grip->is_gripped)
        kn_force(sum, "hand", pull_of_hand(w, knot, grip));
}

/* Each thread stands for a strip of cloth as wide as it is long. The weave is three times as strong
 * at the top as at the hem, or else every pull would just rip the cloth off its rail. */
static void tear(KnWorld *w)
{
    const double at_hem = w->set[STRENGTH] * thread_length(w);
    for (int k = 0; k < kn_link_count(w); k++) {
        const KnLink link = kn_link(w, k);
        if (link.tension > at_hem * (3 - 2.0 * link.body / w->count))
            kn_remove_link(w, k);
    }
}

/* The knots go row by row from the top. That row is fixed to the rail, in pleats. */
static void start(KnWorld *w)
{
    const int across = (int)w->set[ACROSS];
    const double length = thread_length(w);
    for (int k = 0; k < kn_link_count(w); k++)
        kn_remove_link(w, k);
    for (int i = 0; i < w->count; i++) {
        const int row = i / across;
        const int column = i % across;
        w->body[i] = (KnBody){.pos = {place_on_rail(w, column), SIDE - row * length},
                              .mass = MASS / w->count,
                              .held = row == 0};
        if (row > 0)
            kn_add_link(w, (KnLink){i, i - across, length, .slack = true});
        if (row > 0 && column > 0)
            kn_add_link(w, (KnLink){i, i - 1, length, .slack = true});
    }
}

static double potential(const KnWorld *w)
{
    double sum = 0;
    for (int i = 0; i < w->count; i++)
        sum += w->body[i].mass * GRAVITY * w->body[i].pos.y;
    return sum;
}

static void measure(const KnWorld *w, double *readout)
{
    const double across = w->set[ACROSS];
    readout[0] = 0;
    for (int k = 0; k < kn_link_count(w); k++) {
        const KnLink link = kn_link(w, k);
        const double span = kn_length(kn_sub(w->body[link.body].pos, w->body[link.other].pos));
        readout[0] = fmax(readout[0], span / link.length - 1);
    }
    readout[1] = (across - 1) * (2 * across - 1) - kn_link_count(w);
}

/* ---- The mouse ------------------------------------------------------------------------------ */

/* The hand takes the nearest knot, and those round it. */
static void press(KnWorld *w)
{
    State *state = kn_state(w);
    const KnVec nearest = w->body[w->pointer.body].pos;
    state->has_dragged = false;
    for (int i = 0; i < w->count; i++) {
        Grip *grip = kn_body_state(w, i);
        grip->is_gripped = kn_length(kn_sub(w->body[i].pos, nearest)) < HAND;
        grip->offset = kn_sub(w->body[i].pos, w->pointer.pos);
    }
}

static void move(KnWorld *w)
{
    State *state = kn_state(w);
    state->has_dragged = state->has_dragged || w->pointer.dragged;
}

static void release(KnWorld *w)
{
    const State *state = kn_state(w);
    if (!state->has_dragged && !w->pointer.dragged)
        start(w);
}

/* ---- The descriptor; the picture is in cloth/scenery.c -------------------------------------- */

const KnDemo kn_demo = {
    .name = "cloth",
    .about = "A sheet of threads that hangs in a gusty wind, and tears.",
    .mouse = "Drag to pull; a hard pull tears it. Click for a new cloth.",
    .settings = settings,
    .view = {{-3, -0.75}, {3, 3.75}},
    .background = SKY,
    .bodies = MOST_ACROSS * MOST_ACROSS,
    .state_size = sizeof(State),
    .body_state_size = sizeof(Grip),
    .count = count,
    .configure = configure,
    .start = start,
    .forces = forces,
    .after_step = tear,
    .press = press,
    .move = move,
    .release = release,
    .potential = potential,
    .readouts = "stretch|torn",
    .measure = measure,
    .scenery = scenery,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J"},
};
