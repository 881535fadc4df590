/* One particle, pulled toward one centre.
 *
 *     |a| = 12.5 / max(r, clamp)        reciprocal: the orbit precesses
 *     |a| = r                           elastic: an ellipse round the centre
 *     |a| = 100 / max(r, clamp)^2       inverse-square: an ellipse with the centre at a focus
 *
 * Press to place the particle, drag to aim, release to launch. */
#include <kinema.h>

enum { FORCE, X, Y, VX, VY, STRENGTH, CLAMP, REFINE };
enum { RECIPROCAL, ELASTIC, INVERSE_SQUARE };

static const KnSetting settings[] = {
    [FORCE] = {"force", RECIPROCAL, "law of the pull",
               .choices = "reciprocal|elastic|inverse-square"},
    [X] = {"x", 0, "start, to the right", .slider = {-10, 10}, .restarts = true},
    [Y] = {"y", 5, "start, upward", .slider = {-10, 10}, .restarts = true},
    [VX] = {"vx", 5, "launch velocity, to the right", .slider = {-8, 8}, .restarts = true},
    [VY] = {"vy", 0, "launch velocity, upward", .slider = {-8, 8}, .restarts = true},
    [STRENGTH] = {"strength", 1, "multiplies the pull", .range = {0, 1e6}, .slider = {0, 4}},
    [CLAMP] = {"clamp", 0.1, "the pull grows no more inside this", .range = {1e-6, 1e6},
               .slider = {0.01, 5}},
    [REFINE] = {"refine", true, "split steps near the centre", .choices = "off|on", .method = true},
    {0},
};

static const KnPreset presets[] = {{"classic=on", "refine=off"}, {0}};

/* The two clamped laws are size / r^power. */
static const struct {
    double size;
    int power;
} laws[] = {[RECIPROCAL] = {12.5, 1}, [INVERSE_SQUARE] = {100, 2}};

typedef struct {
    KnVec launch_velocity; /* a drag changes it, until the next restart */
    KnVec reach;           /* the largest |x| and |y| since the launch */
} State;

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    const int law = (int)w->set[FORCE];
    const KnVec pos = w->body[index].pos;
    const KnVec pull =
        law == ELASTIC ? kn_scale(pos, -1)
                       : kn_scale(kn_central(pos, laws[law].power, w->set[CLAMP]), laws[law].size);
    kn_force(sum, "pull", kn_scale(pull, w->set[STRENGTH]));
}

static double potential(const KnWorld *w)
{
    const int law = (int)w->set[FORCE];
    const double r = kn_length(w->body[0].pos);
    if (law == ELASTIC)
        return w->set[STRENGTH] * r * r / 2;
    return w->set[STRENGTH] * laws[law].size *
           kn_central_potential(r, laws[law].power, w->set[CLAMP]);
}

static bool exact(KnWorld *w, double seconds)
{
    const double mu = w->set[STRENGTH] * laws[INVERSE_SQUARE].size;
    if (w->set[FORCE] == ELASTIC)
        return kn_exact_spring(&w->body[0], w->set[STRENGTH], seconds);
    return w->set[FORCE] == INVERSE_SQUARE &&
           kn_exact_kepler(&w->body[0], mu, w->set[CLAMP], seconds);
}

/* Close to the centre the pull swings round within one step, which changes the energy at random.
 * So cross no more than a small share of r at a time. The share scales with dt, which leaves a
 * coarse dt its honest error. */
static double longest_step(const KnWorld *w)
{
    if (!w->set[REFINE])
        return w->set[KN_DT];
    const double r = kn_length(w->body[0].pos);
    return 1.25 * w->set[KN_DT] * fmax(r, 0.001) / fmax(kn_length(w->body[0].vel), 1);
}

static void measure(const KnWorld *w, double *readout)
{
    readout[0] = kn_length(w->body[0].pos);
    readout[1] = kn_cross(w->body[0].pos, w->body[0].vel); /* x vy - y vx, for mass 1 */
}

static void note_reach(KnWorld *w)
{
    State *state = kn_state(w);
    const KnVec pos = w->body[0].pos;
    state->reach = kn_vec(fmax(state->reach.x, fabs(pos.x)), fmax(state->reach.y, fabs(pos.y)));
}

static void start(KnWorld *w)
{
    State *state = kn_state(w);
    w->body[0].pos = kn_vec(w->set[X], w->set[Y]);
    w->body[0].vel = state->launch_velocity = kn_vec(w->set[VX], w->set[VY]);
    w->body[0].radius = 0.25;
    note_reach(w);
}

static void press(KnWorld *w)
{
    kn_hold(w, 0, w->pointer.pos);
}

static KnVec aim(const KnWorld *w)
{
    const State *state = kn_read_state(w);
    return w->pointer.dragged ? w->pointer.drag : state->launch_velocity;
}

static void release(KnWorld *w)
{
    State *state = kn_state(w);
    *state = (State){.launch_velocity = aim(w)};
    kn_launch(w, 0, state->launch_velocity);
}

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
        const KnPath path = kn_predict(w, 0, 12);
        kn_dashes(c, path.point, path.count, 1.4, 0xe69f00);
        kn_arrow(c, particle.pos, kn_add(particle.pos, aim(w)), 0xe69f00);
    }
    kn_legend(c, KN_WHITE, "particle");
    kn_legend(c, KN_GREEN, "centre");
    kn_legend(c, KN_RED, "line of the pull");
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    const KnVec pos = w->body[0].pos;
    const double size =
        fmax(w->body[0].radius, kn_points(c, 3)); /* visible however wide the view */
    const double opacity = fmin(1, 2.5 / fmax(kn_length(pos), w->set[CLAMP]));
    kn_circle(c, kn_vec(0, 0), 1.2 * size, KN_GREEN);
    kn_circle(c, kn_unit(pos), 0.18, kn_fade(KN_RED, opacity));
    kn_circle(c, pos, size, KN_WHITE);
}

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
