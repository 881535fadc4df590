/* One particle, pulled toward one centre.
 *
 *     |a| = 12.5 / max(r, clamp)        reciprocal: the orbit precesses
 *     |a| = r                           elastic: an ellipse round the centre
 *     |a| = 100 / max(r, clamp)^2       inverse-square: an ellipse with the centre at a focus
 *
 * For the whole program on one page, see minimal/orbit.c.
 *
 * Press to place the particle, drag to aim, release to launch. */
#include <kinema.h>

/* ---- The settings ------------------------------------------------------------------------ */

enum { FORCE, X, Y, VX, VY, STRENGTH, CLAMP, REFINE };
enum { RECIPROCAL, ELASTIC, INVERSE_SQUARE };

static const KnSetting settings[] = {
    [FORCE] = {"force", RECIPROCAL, "law of the pull",
               .choices = "reciprocal|elastic|inverse-square"},
    [X] = {"x", 0, "start, to the right", .slider = {-10, 10}, .restarts = true},
    [Y] = {"y", 5, "start, upward", .slider = {-10, 10}, .restarts = true},
    [VX] = {"vx", 5, "launch velocity, to the right", .slider = {-8, 8}, .aimed = true},
    [VY] = {"vy", 0, "launch velocity, upward", .slider = {-8, 8}, .aimed = true},
    [STRENGTH] = {"strength", 1, "multiplies the pull", .range = {0, 1e6}, .slider = {0, 4}},
    [CLAMP] = {"clamp", 0.1, "the pull grows no more inside this", .range = {1e-6, 1e6},
               .slider = {0.01, 5}},
    [REFINE] = {"refine", true, "split steps near the centre", .choices = "off|on", .method = true},
    {0},
};

static const KnPreset presets[] = {{"classic=on", "refine=off"}, {0}};

/* ---- The physics ------------------------------------------------------------------------- */

/* The pull at r = 1, for the two laws that weaken with distance. */
static const double reciprocal_pull = 12.5;
static const double inverse_square_pull = 100;

static KnVec pull(const KnWorld *w, KnVec pos)
{
    if (kn_choice(w, FORCE) == ELASTIC)
        return kn_scale(pos, -1);

    /* 1/r and 1/r^2 would be infinite at the centre. The clamp stops them growing. */
    const double r = fmax(kn_length(pos), w->set[CLAMP]);
    const KnVec inward = kn_scale(kn_unit(pos), -1);
    if (kn_choice(w, FORCE) == RECIPROCAL)
        return kn_scale(kn_scale(inward, 1 / r), reciprocal_pull);
    return kn_scale(kn_scale(inward, 1 / (r * r)), inverse_square_pull);
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "pull", kn_scale(pull(w, w->body[index].pos), w->set[STRENGTH]));
}

/* The integral of the pull over r: r^2 / 2, ln r or -1/r. */
static double potential(const KnWorld *w)
{
    const double r = kn_length(w->body[0].pos);
    if (kn_choice(w, FORCE) == ELASTIC)
        return w->set[STRENGTH] * r * r / 2;
    if (kn_choice(w, FORCE) == RECIPROCAL)
        return w->set[STRENGTH] * reciprocal_pull * kn_central_potential(r, 1, w->set[CLAMP]);
    return w->set[STRENGTH] * inverse_square_pull * kn_central_potential(r, 2, w->set[CLAMP]);
}

/* Moves the particle along its true orbit, by a formula. The reciprocal law has no such formula. */
static bool exact(KnWorld *w, double seconds)
{
    if (kn_choice(w, FORCE) == RECIPROCAL)
        return false;
    if (kn_choice(w, FORCE) == ELASTIC)
        return kn_exact_spring(&w->body[0], w->set[STRENGTH], seconds);
    const double pull_at_1 = w->set[STRENGTH] * inverse_square_pull;
    return kn_exact_kepler(&w->body[0], pull_at_1, w->set[CLAMP], seconds);
}

/* Close to the centre, the pull can reverse within one step, and the energy then comes out wrong.
 * So the library is asked for shorter steps there. r / speed is about the time that the particle
 * takes to pass the centre, and the step shrinks with it.
 *
 * The step stays in proportion to dt, so that a large dt still shows its error. The factor 1.25 is
 * just enough to leave the default orbits with whole steps. */
static double longest_step(const KnWorld *w)
{
    if (!kn_choice(w, REFINE))
        return w->set[KN_DT];
    const double r = fmax(kn_length(w->body[0].pos), 0.001);
    const double speed = fmax(kn_length(w->body[0].vel), 1);
    return 1.25 * w->set[KN_DT] * r / speed;
}

static void measure(const KnWorld *w, double *readout)
{
    readout[0] = kn_length(w->body[0].pos);
    readout[1] = kn_cross(w->body[0].pos, w->body[0].vel); /* x vy - y vx, for mass 1 */
}

/* The largest |x| and |y| since the launch, which the camera keeps in view. */
typedef struct {
    KnVec reach;
} State;

static void note_reach(KnWorld *w)
{
    State *state = kn_state(w);
    const KnVec pos = w->body[0].pos;
    state->reach = kn_vec(fmax(state->reach.x, fabs(pos.x)), fmax(state->reach.y, fabs(pos.y)));
}

static void start(KnWorld *w)
{
    w->body[0].pos = kn_vec(w->set[X], w->set[Y]);
    w->body[0].vel = kn_vec(w->set[VX], w->set[VY]);
    w->body[0].radius = 0.25;
    note_reach(w);
}

/* ---- The mouse --------------------------------------------------------------------------- */

/* The button goes down: the particle stops, under the pointer. */
static void press(KnWorld *w)
{
    kn_hold(w, 0, w->pointer.pos);
}

/* The button comes up: a drag sets its velocity, and a click repeats the last launch. */
static void release(KnWorld *w)
{
    State *state = kn_state(w);
    state->reach = kn_vec(0, 0);
    kn_launch_aimed(w, 0);
}

/* ---- The picture ------------------------------------------------------------------------- */

/* The view starts 12 to each side, and widens to keep the whole orbit in sight. */
static KnBox camera(const KnWorld *w)
{
    const State *state = kn_read_state(w);
    const KnVec half = {fmax(12, 1.08 * state->reach.x), fmax(12, 1.08 * state->reach.y)};
    return kn_box_around(kn_vec(0, 0), half);
}

static void scenery(const KnWorld *w, KnCanvas *c)
{
    const KnBody particle = w->body[0];
    kn_range_rings(c, kn_vec(0, 0), 0x76839b);
    kn_line(c, kn_vec(0, 0), particle.pos, 1, 0x39404e);
    if (particle.held) {
        const KnVec aim = kn_aim(w, 0);
        kn_aim_guide(c, w, 0,
                     (KnAimGuide){.velocity = aim, .seconds = 12, .width = 1.4, .color = 0xe69f00});
    }
    kn_legend(c, KN_WHITE, "particle");
    kn_legend(c, KN_GREEN, "centre");
    kn_legend(c, KN_RED, "line of the pull");
}

/* The red dot lies on the line of the pull, 1 from the centre. It fades as the particle leaves. */
static void draw(const KnWorld *w, KnCanvas *c)
{
    const KnVec pos = w->body[0].pos;
    const double size = fmax(w->body[0].radius, kn_points(c, 3)); /* visible in any view */
    const double opacity = fmin(1, 2.5 / fmax(kn_length(pos), w->set[CLAMP]));
    kn_circle(c, kn_vec(0, 0), 1.2 * size, KN_GREEN);
    kn_circle(c, kn_unit(pos), 0.18, kn_fade(KN_RED, opacity));
    kn_circle(c, pos, size, KN_WHITE);
}

/* ---- The descriptor ---------------------------------------------------------------------- */

const KnDemo kn_demo = {
    .name = "orbit",
    .about = "One particle round one centre, under three laws of force.",
    .mouse = "Click to place the particle; drag to aim it.",
    .settings = settings,
    .presets = presets,
    .dt = 1.0 / 250,
    .speed = 2,
    .view = {{-12, -12}, {12, 12}},
    .background = KN_BLACK,
    .trail = 32,
    .state_size = sizeof(State),
    .start = start,
    .forces = forces,
    .exact = exact,
    .longest_step = longest_step,
    .after_step = note_reach,
    .press = press,
    .release = release,
    .potential = potential,
    .readouts = "r|angular_momentum",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
};
