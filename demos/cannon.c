/* A cannon: a shot through the air.
 *
 *     none:        a = (0, -g)
 *     linear:      a = (0, -g) - g u / terminal               u = v - (wind, 0)
 *     quadratic:   a = (0, -g) - g u |u| / terminal^2
 *
 * u is the velocity through the air. At the terminal speed, the drag is as large as the weight.
 *
 * Click to fire again. Drag to aim. */
#include "cannon/cannon.h"

/* ---- The settings --------------------------------------------------------------------------- */

static const KnSetting settings[] = {
    [DRAG] = {"drag", QUADRATIC, "how drag grows with speed", .choices = "none|linear|quadratic"},
    [LAUNCH_SPEED] = {"launch-speed", 30, "of the next shot", .range = {0, 1e4}, .slider = {5, 80},
                      .unit = "m/s"},
    [ANGLE] = {"angle", 45, "of the next shot, above level", .range = {-90, 180}, .slider = {0, 90},
               .unit = "°"},
    [HEIGHT] = {"height", 0, "of the muzzle", .range = {0, 1e5}, .slider = {0, 40},
                .restarts = true, .unit = "m"},
    [TERMINAL] = {"terminal", 40, "speed, which sets the drag", .range = {0.1, 1e6},
                  .slider = {5, 150}, .restarts = true, .unit = "m/s"},
    [WIND] = {"wind", 0, "to the right", .range = {-1e3, 1e3}, .slider = {-20, 20},
              .restarts = true, .unit = "m/s"},
    [GRAVITY] = {"gravity", 9.81, "g", .range = {1e-3, 1e3}, .slider = {1, 25}, .restarts = true,
                 .unit = "m/s²"},
    [TARGET] = {"target", 55, "how far away it is", .range = {-1e6, 1e6}, .slider = {10, 200},
                .unit = "m"},
    {0},
};

/* ---- The physics ---------------------------------------------------------------------------- */

/* The ball's mass is 1 kg. */
static void forces(const KnWorld *w, int index, KnForces *sum)
{
    const double g = w->set[GRAVITY];
    const KnVec u = kn_sub(w->body[index].vel, kn_vec(w->set[WIND], 0));
    const KnVec ratio = kn_scale(u, 1 / w->set[TERMINAL]);
    kn_force(sum, "weight", kn_vec(0, -g));
    if (w->body[index].held)
        kn_force(sum, "support", kn_vec(0, g));
    else if (kn_choice(w, DRAG) == LINEAR)
        kn_force(sum, "drag", kn_scale(ratio, -g));
    else if (kn_choice(w, DRAG) == QUADRATIC)
        kn_force(sum, "drag", kn_scale(ratio, -g * kn_length(ratio)));
}

/* In very thick air, drag would change the velocity too much within one step. `settling` is about
 * the time in which drag takes the speed away, and a step may last a quarter of that. */
static double longest_step(const KnWorld *w)
{
    const double airspeed = kn_length(kn_sub(w->body[0].vel, kn_vec(w->set[WIND], 0)));
    const double settling =
        w->set[TERMINAL] / w->set[GRAVITY] / fmax(1, airspeed / w->set[TERMINAL]);
    const bool has_drag = kn_choice(w, DRAG) != NONE && !w->body[0].held;
    return has_drag && !kn_choice(w, KN_CLASSIC) ? settling / 4 : HUGE_VAL;
}

static double potential(const KnWorld *w)
{
    return w->set[GRAVITY] * w->body[0].pos.y;
}

/* The textbook's rule sees the ground only after a step has gone through it. */
static void configure(KnWorld *w)
{
    State *state = kn_state(w);
    w->contacts =
        (KnContacts){.walls = KN_MIN_Y, .centres = true, .flip = kn_choice(w, KN_CLASSIC)};

    /* An aim made with the mouse is kept until `angle` or `launch-speed` changes. */
    const KnVec set_aim = kn_polar(w->set[LAUNCH_SPEED], w->set[ANGLE] * KN_DEGREE);
    if (kn_length(kn_sub(set_aim, state->set_aim)) > 0)
        state->aim = state->set_aim = set_aim;
}

static void land(KnWorld *w, KnImpact impact)
{
    State *state = kn_state(w);
    Shot *shot = &state->shot[0];
    shot->range = impact.point.x;
    shot->flight = impact.t - shot->fired;
    shot->has_landed = true;
    kn_hold(w, 0, impact.point);
}

static void fire(KnWorld *w)
{
    State *state = kn_state(w);
    for (int i = SHOTS - 1; i > 0; i--)
        state->shot[i] = state->shot[i - 1];
    state->shot[0] = (Shot){.velocity = state->aim, .fired = w->t, .apex = w->set[HEIGHT]};
    w->body[0].pos = kn_vec(0, w->set[HEIGHT]);
    kn_launch(w, 0, state->aim);
    mark_path(w, &state->shot[0]);
    if (w->set[HEIGHT] == 0 && state->aim.y < 1e-6) /* it never leaves the ground */
        land(w, (KnImpact){.t = w->t});
}

/* ---- What is measured ----------------------------------------------------------------------- */

static void after_step(KnWorld *w)
{
    State *state = kn_state(w);
    Shot *shot = &state->shot[0];
    const KnBody ball = w->body[0];
    const double g = w->set[GRAVITY];
    if (shot->has_landed)
        return;
    shot->range = ball.pos.x;
    shot->flight = w->t - shot->fired;
    /* The top falls between two steps. Just before it, the ball has vy^2 / 2g still to rise. */
    const bool is_near_top = ball.vel.y < 2 * g * w->set[KN_DT];
    if (ball.vel.y >= 0)
        shot->apex = ball.pos.y + (is_near_top ? ball.vel.y * ball.vel.y / (2 * g) : 0);
    mark_path(w, shot);
}

static void measure(const KnWorld *w, double *readout)
{
    const State *state = kn_read_state(w);
    readout[0] = state->shot[0].range;
    readout[1] = state->shot[0].apex;
    readout[2] = state->shot[0].flight;
}

/* ---- The mouse ------------------------------------------------------------------------------ */

/* A drag of one metre stands for one metre a second. */
KnVec next_velocity(const KnWorld *w)
{
    const State *state = kn_read_state(w);
    return w->pointer.dragged ? w->pointer.drag : state->aim;
}

static void release(KnWorld *w)
{
    State *state = kn_state(w);
    state->aim = next_velocity(w);
    fire(w);
}

/* ---- The descriptor; the picture is in cannon/scenery.c ------------------------------------- */

const KnDemo kn_demo = {
    .name = "cannon",
    .about = "A shot through the air, with drag and wind, and a target to hit.",
    .mouse = "Click to fire again; drag to aim.",
    .settings = settings,
    .dt = 1.0 / 240,
    .background = SKY,
    .trail = 30,
    .state_size = sizeof(State),
    .configure = configure,
    .start = fire,
    .forces = forces,
    .longest_step = longest_step,
    .after_step = after_step,
    .impact = land,
    .release = release,
    .potential = potential,
    .readouts = "range|apex|flight",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J", .readouts = "m|m|s"},
};
