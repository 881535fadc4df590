/* A gas: the first and third laws in a crowd. Equal discs fly straight, and collide exactly.
 *
 * They all start at one speed. Collisions spread the speeds out, until they follow the
 * Maxwell-Boltzmann law for two dimensions. Here <v^2> is the mean of the squared speeds:
 *
 *     f(v) = (2 v / <v^2>) exp(-v^2 / <v^2>)
 *
 * Collisions also raise the pressure. Z is the pressure divided by an ideal gas's. J is the impulse
 * of one collision, d is a disc's diameter, and K is the kinetic energy:
 *
 *     Z = 1 + (sum of J d) / (2 * integral of K dt)
 *
 * The collision itself is the function `collide` in gas/collide.c. Click to kick the discs. */
#include <kinema.h>

#include "gas/advance.h"
#include "gas/lattice.h"

/* ---- The settings ------------------------------------------------------------------------ */

enum { COUNT, PACKING };

static const KnSetting settings[] = {
    [COUNT] = {"count", 2000, "how many discs", .range = {4, 1e6}, .slider = {4, 20000},
               .whole = true},
    [PACKING] = {"packing", 0.3, "share of the box that they cover", .range = {1e-4, 0.6},
                 .slider = {0.01, 0.6}, .restarts = true},
    {0},
};

/* ---- The physics ------------------------------------------------------------------------- */

static const double start_speed = 7.5;

typedef struct {
    GasTally tally;
    double kinetic;         /* K, which only a kick changes */
    double kinetic_seconds; /* the integral of K dt */
    bool kicked;
} State;

static int count(const double *set)
{
    return (int)set[COUNT];
}

/* The box is a square. Each disc has a diameter of 1, and so an area of pi / 4. */
static double side(const KnWorld *w)
{
    return sqrt(w->count * KN_PI / 4 / w->set[PACKING]);
}

static void start(KnWorld *w)
{
    State *state = kn_state(w);
    w->contacts = (KnContacts){.box = {{0, 0}, {side(w), side(w)}}, .walls = KN_ALL_WALLS};
    gas_place_apart(w->body, w->count, side(w));
    for (int i = 0; i < w->count; i++) {
        w->body[i].radius = 0.5;
        w->body[i].vel = kn_polar(start_speed, 2 * KN_PI * kn_random(w));
    }
    state->kinetic = kn_kinetic_energy(w);
}

static void step(KnWorld *w)
{
    State *state = kn_state(w);
    gas_advance(w, state->kinetic, &state->tally);
    state->kinetic_seconds += state->kinetic * w->set[KN_DT];
}

/* The number of collisions, and Z with d = 1. */
static void measure(const KnWorld *w, double *readout)
{
    const State *state = kn_read_state(w);
    readout[0] = (double)state->tally.collisions;
    readout[1] = w->step > 0 ? 1 + state->tally.impulse / (2 * state->kinetic_seconds) : 1;
}

/* ---- The mouse --------------------------------------------------------------------------- */

static double kick_reach(const KnWorld *w)
{
    return fmax(3, side(w) / 7);
}

static void kick(KnWorld *w)
{
    State *state = kn_state(w);
    state->kicked = true;
    for (int i = 0; i < w->count; i++) {
        const KnVec out = kn_sub(w->body[i].pos, w->pointer.pos);
        const double near = 1 - kn_dot(out, out) / pow(kick_reach(w), 2);
        if (near > 0)
            w->body[i].vel = kn_add_scaled(w->body[i].vel, kn_unit(out), 4 * start_speed * near);
    }
    state->kinetic = kn_kinetic_energy(w);
}

/* ---- The picture ------------------------------------------------------------------------- */

/* The box, and room on its left for the histogram. */
static KnBox camera(const KnWorld *w)
{
    return (KnBox){kn_scale(kn_vec(-0.56, -0.07), side(w)), kn_scale(kn_vec(1.03, 1.03), side(w))};
}

static KnColor color_of(double speed)
{
    const double heat = speed / start_speed;
    if (heat < 0.9)
        return kn_mix(0x2a4fc0, 0x6fd3e8, heat / 0.9);
    return heat < 1.4 ? kn_mix(0x6fd3e8, 0xf0e442, 2 * (heat - 0.9))
                      : kn_mix(0xf0e442, 0xff4d2e, 2 * (heat - 1.4));
}

static void draw_histogram(const KnWorld *w, KnCanvas *c)
{
    const State *state = kn_read_state(w);
    const double mean_square = 2 * state->kinetic / w->count;
    const double rms = sqrt(mean_square);
    KnHistogram chart = {
        .title = "speeds, and Maxwell-Boltzmann", .bars = 24, .end = 2.9 * rms, .top = 1.1 / rms};
    const double width = chart.end / chart.bars;
    for (int i = 0; i < w->count; i++)
        chart.bar[(int)fmin(kn_length(w->body[i].vel) / width, chart.bars - 1)] +=
            1 / (width * w->count);
    for (int k = 0; k < chart.bars; k++) {
        const double v = (k + 0.5) * width;
        chart.curve[k] = 2 * v / mean_square * exp(-v * v / mean_square);
        chart.color[k] = color_of(v);
    }
    kn_histogram(
        c, (KnBox){kn_scale(kn_vec(-0.53, 0.05), side(w)), kn_scale(kn_vec(-0.04, 0.5), side(w))},
        &chart, 0xdfe4ec);
}

static void scenery(const KnWorld *w, KnCanvas *c)
{
    const State *state = kn_read_state(w);
    const double age = w->t - w->pointer.pressed;
    kn_walls(c, w, 0x10141c, 0x76839b);
    draw_histogram(w, c);
    if (state->kicked && age < 0.4)
        kn_circle(c, w->pointer.pos, kick_reach(w), kn_fade(0xff4d2e, 0.4 - age));
}

/* Mixing a colour for every disc would be slow, so they pick from a table. */
static void draw(const KnWorld *w, KnCanvas *c)
{
    KnColor colors[64];
    for (int k = 0; k < 64; k++)
        colors[k] = color_of(k * start_speed / 28);
    for (int i = 0; i < w->count; i++) {
        const double k = kn_length(w->body[i].vel) * 28 / start_speed;
        kn_circle(c, w->body[i].pos, w->body[i].radius, colors[k < 63 ? (int)(k + 0.5) : 63]);
    }
}

/* ---- The descriptor ---------------------------------------------------------------------- */

const KnDemo kn_demo = {
    .name = "gas",
    .about = "Elastic discs in a box, with every collision at its true time.",
    .mouse = "Click to kick the nearby discs outward.",
    .settings = settings,
    .size = {870, 600},
    .background = 0x05070b,
    .crowd = true,
    .never_blows_up = true,
    .state_size = sizeof(State),
    .count = count,
    .start = start,
    .step = step,
    .new_scratch = gas_new_solver,
    .free_scratch = gas_free_solver,
    .press = kick,
    .readouts = "collisions|pressure",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
};
