/* A balloon: forces add up.
 *
 *     m a = lift + drag + breath + wind        drag = -c v; y points down
 *
 * Lengths are pixels. Hold the button to blow the balloon away from the pointer. */
#include "balloon/balloon.h"

/* ---- The settings ------------------------------------------------------------------------ */

static const KnSetting settings[] = {
    [ACCUMULATE] = {"accumulate", SUM, "add the forces, or slip", .choices = "sum|overwrite|keep",
                    .method = true,
                    .mistakes = "|each force replaces the sum, so only the last acts; use +="
                                "|the sum of forces is never cleared; zero it at each step"},
    [X] = {"x", 400, "start, to the right", .slider = {30, 770}, .restarts = true},
    [Y] = {"y", 500, "start, downward", .slider = {30, 570}, .restarts = true},
    [MASS] = {"mass", 1, "of the balloon", .range = {1e-3, 1e6}, .slider = {0.1, 10}},
    [LIFT] = {"lift", 90, "upward force", .slider = {-200, 300}},
    [DRAG] = {"drag", 0.6, "force per unit of speed", .range = {0, 1e6}, .slider = {0, 3}},
    [BREATH] = {"breath", 600, "force away from the pointer", .slider = {0, 2000}},
    [WIND] = {"wind", 45, "force of the strongest gust", .range = {0, 1e7}, .slider = {0, 300}},
    [WIND_BIAS] = {"wind-bias", 0, "steady force added to the wind", .slider = {-50, 50}},
    [WALLS] = {"walls", ALL, "a box, or only a ceiling", .choices = "all|top", .restarts = true},
    [RESTITUTION] = {"restitution", 0.5, "speed kept in a rebound", .range = {0, 1}},
    [CONTACTS] = {"contacts", KN_EXACT, "the rule for impacts", .choices = KN_CONTACT_RULES,
                  .method = true},
    [CLOUDS] = {"clouds", 6, "how many", .range = {0, MAX_CLOUDS}, .slider = {0, 20}, .whole = true,
                .restarts = true},
    {0},
};

static const KnPreset presets[] = {
    {"classic=on", "drag=0 wind-bias=5 walls=top restitution=1 contacts=flip"},
    {0},
};

/* ---- The physics ------------------------------------------------------------------------- */

static void configure(KnWorld *w)
{
    w->body[0].mass = w->set[MASS];
    w->body[0].radius = RADIUS;
    w->contacts = (KnContacts){
        .box = w->demo->view,
        .walls = kn_choice(w, WALLS) == ALL ? KN_ALL_WALLS : KN_MIN_Y,
        .restitution = w->set[RESTITUTION],
        .rule = kn_choice(w, CONTACTS),
    };
}

static void start(KnWorld *w)
{
    w->body[0].pos = kn_vec(w->set[X], w->set[Y]);
    place_clouds(w);
}

/* Gusts come from smooth noise, which swings about once in five seconds. */
static double wind(const KnWorld *w)
{
    return w->set[WIND] * kn_noise(w->set[KN_SEED], 0.2 * w->t) + w->set[WIND_BIAS];
}

static KnVec breath(const KnWorld *w)
{
    const State *state = kn_read_state(w);
    const KnVec away = kn_unit(kn_sub(w->body[0].pos, w->pointer.pos));
    return kn_scale(away, state->blowing ? w->set[BREATH] : 0);
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    const State *state = kn_read_state(w);
    /* One common mistake is `sum = force` in place of `sum += force`: only the last one counts. */
    if (kn_choice(w, ACCUMULATE) != OVERWRITE) {
        kn_force(sum, "lift", kn_vec(0, -w->set[LIFT]));
        kn_force(sum, "drag", kn_scale(w->body[index].vel, -w->set[DRAG]));
        kn_force(sum, "breath", breath(w));
    }
    kn_force(sum, "wind", kn_vec(wind(w), 0));
    /* Another is never to clear the sum, so that every old force goes on acting. */
    if (kn_choice(w, ACCUMULATE) == KEEP)
        kn_force(sum, "never cleared", state->old_sum);
}

static void before_step(KnWorld *w)
{
    State *state = kn_state(w);
    /* Even a quick click blows for a quarter of a second. */
    if (!w->pointer.down && w->t - w->pointer.pressed > 0.25 - 1e-9)
        state->blowing = false;
    if (kn_choice(w, ACCUMULATE) == KEEP)
        state->new_sum = kn_total_force(w, 0);
}

static void after_step(KnWorld *w)
{
    State *state = kn_state(w);
    state->old_sum = state->new_sum;
    lean_string(w, wind(w));
}

/* The lift is a constant force toward y = 0, so it has a potential, as a weight does. */
static double potential(const KnWorld *w)
{
    return w->set[LIFT] * w->body[0].pos.y;
}

static void measure(const KnWorld *w, double *readout)
{
    readout[0] = wind(w);
}

/* ---- The mouse --------------------------------------------------------------------------- */

static void press(KnWorld *w)
{
    State *state = kn_state(w);
    state->blowing = true;
}

/* ---- The descriptor; the picture is in balloon/scenery.c --------------------------------- */

const KnDemo kn_demo = {
    .name = "balloon",
    .about = "A balloon under lift, drag, wind and your breath.",
    .mouse = "Hold the button to blow the balloon away from the pointer.",
    .settings = settings,
    .presets = presets,
    .view = {{0, 0}, {800, 600}},
    .y_down = true,
    .background = SKY,
    .trail = 2,
    .state_size = sizeof(State),
    .configure = configure,
    .start = start,
    .forces = forces,
    .before_step = before_step,
    .after_step = after_step,
    .press = press,
    .potential = potential,
    .readouts = "wind",
    .measure = measure,
    .scenery = scenery,
    .draw = draw,
};
