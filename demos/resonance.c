/* Resonance: a cart on a spring, with a damper, pushed to and fro.
 *
 *     m x'' = -k x - c x' + F cos(omega t)
 *
 * Its own swing dies away, and what is left is x = A cos(omega t - phase), with
 *
 *     A = F / sqrt((k - m omega^2)^2 + (c omega)^2)        tan phase = c omega / (k - m omega^2)
 *
 * Click to start again. Drag to pull the cart aside. */
#include "resonance/resonance.h"

/* ---- The settings --------------------------------------------------------------------------- */

static const KnSetting settings[] = {
    [OMEGA] = {"omega", 3.7, "of the drive", .range = {1e-3, 200}, .slider = {1, 9},
               .unit = "rad/s"},
    [MASS] = {"mass", 1, "of the cart", .range = {1e-3, 1e6}, .slider = {0.2, 5}, .unit = "kg"},
    [STIFFNESS] = {"stiffness", 16, "of the spring", .range = {1e-3, 1e7}, .slider = {2, 60},
                   .unit = "N/m"},
    [DAMPING] = {"damping", 0.8, "force per unit of speed", .range = {0, 1e6}, .slider = {0, 10},
                 .unit = "N s/m"},
    [FORCE] = {"force", 2, "of the drive, at its peak", .range = {0, 1e7}, .slider = {0, 5},
               .unit = "N"},
    {0},
};

/* ---- The physics ---------------------------------------------------------------------------- */

static void configure(KnWorld *w)
{
    w->body[0].mass = w->set[MASS];
    fit_cart(w);
}

static double drive_angle(const KnWorld *w)
{
    const State *state = kn_read_state(w);
    return w->set[OMEGA] * (w->t - state->started);
}

double drive(const KnWorld *w)
{
    return w->set[FORCE] * cos(drive_angle(w));
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    const KnBody cart = w->body[index];
    kn_force(sum, "spring", kn_scale(cart.pos, -w->set[STIFFNESS]));
    kn_force(sum, "damper", kn_scale(cart.vel, -w->set[DAMPING]));
    kn_force(sum, "drive", kn_vec(drive(w), 0));
}

static double potential(const KnWorld *w)
{
    return w->set[STIFFNESS] * w->body[0].pos.x * w->body[0].pos.x / 2;
}

/* The formula at the top. It only draws the curve, and the readouts never use it. */
double steady_amplitude(const KnWorld *w, double omega)
{
    return w->set[FORCE] /
           hypot(w->set[STIFFNESS] - w->set[MASS] * omega * omega, w->set[DAMPING] * omega);
}

/* ---- What is measured ----------------------------------------------------------------------- */

/* The area under a straight line from a to b. */
static KnVec trapezoid(KnVec a, KnVec b, double width)
{
    return kn_scale(kn_add(a, b), width / 2);
}

/* This is Fourier's method. If x = A cos(angle - phase), then over one cycle the integral of
 * x (cos angle, sin angle) is pi A (cos phase, sin phase). A cycle ends part of the way through a
 * step, so that step is shared between two cycles. */
static void after_step(KnWorld *w)
{
    State *state = kn_state(w);
    const double angle = drive_angle(w);
    const double turned = w->set[OMEGA] * w->set[KN_DT];
    const KnVec sample = kn_polar(w->body[0].pos.x, angle);
    const double past_end = angle - 2 * KN_PI * (state->cycles + 1);
    state->sum = kn_add(state->sum, trapezoid(state->sample, sample, turned));
    if (past_end >= 0) {
        const KnVec at_end =
            kn_add_scaled(sample, kn_sub(state->sample, sample), past_end / turned);
        const KnVec excess = trapezoid(at_end, sample, past_end);
        const KnVec whole = kn_sub(state->sum, excess);
        state->amplitude = kn_length(whole) / KN_PI;
        state->phase = 90 + atan2(-whole.x, whole.y) / KN_DEGREE; /* from -90 to 270 */
        state->sum = excess;
        state->cycles++;
    }
    state->sample = sample;
    fit_cart(w);
}

static void measure(const KnWorld *w, double *readout)
{
    const State *state = kn_read_state(w);
    readout[0] = state->amplitude;
    readout[1] = state->phase;
    readout[2] = drive(w);
}

/* ---- The mouse ------------------------------------------------------------------------------ */

static void start_from(KnWorld *w, double x)
{
    State *state = kn_state(w);
    *state = (State){.started = w->t, .sample = {x, 0}, .amplitude = NAN, .phase = NAN};
    w->body[0].pos = kn_vec(x, 0);
    kn_launch(w, 0, kn_vec(0, 0));
}

static void start(KnWorld *w)
{
    start_from(w, 0);
}

static void move(KnWorld *w)
{
    if (w->pointer.dragged || w->body[0].held)
        kn_hold(w, 0, kn_vec(w->pointer.pos.x, 0));
}

static void release(KnWorld *w)
{
    move(w);
    start_from(w, w->body[0].held ? w->body[0].pos.x : 0);
}

/* ---- The descriptor; the picture is in resonance/scenery.c ---------------------------------- */

const KnDemo kn_demo = {
    .name = "resonance",
    .about = "A driven, damped spring, and its resonance curve.",
    .mouse = "Click to start again; drag to pull the cart aside.",
    .settings = settings,
    .dt = 1.0 / 480,
    .background = LAB,
    .trail = 0.5,
    .state_size = sizeof(State),
    .configure = configure,
    .start = start,
    .forces = forces,
    .after_step = after_step,
    .move = move,
    .release = release,
    .potential = potential,
    .readouts = "amplitude|phase|drive",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J", .readouts = "m|°|N"},
};
