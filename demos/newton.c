/* Newton's three laws.
 *
 *     1. With no force, v stays as it is.
 *     2. a = F / m
 *     3. Colliding balls get impulses J and -J, so m1 v1 + m2 v2 stays as it is.
 *
 * Lengths are pixels, y points down, and a position is a ball's centre.
 * Drag from a ball to launch it; click to put the balls back. */
#include <kinema.h>

enum {
    LAW,
    X1,
    Y1,
    VX1,
    VY1,
    MASS1,
    X2,
    Y2,
    VX2,
    VY2,
    MASS2,
    FX,
    FY,
    WALLS,
    RESTITUTION,
    CONTACTS
};
enum { PER_BALL = X2 - X1 };
enum { FIRST, SECOND, THIRD };
enum { ALL, LEFT, NONE };
enum { EXACT, FLIP };

static const KnSetting settings[] = {
    [LAW] = {"law", FIRST, "which law is on show", .choices = "1|2|3"},
    [X1] = {"x1", 320, "ball 1's start, to the right", .slider = {20, 780}, .restarts = true},
    [Y1] = {"y1", 220, "ball 1's start, downward", .slider = {20, 580}, .restarts = true},
    [VX1] = {"vx1", 200, "its velocity, to the right", .slider = {-500, 500}, .restarts = true},
    [VY1] = {"vy1", 150, "its velocity, downward", .slider = {-500, 500}, .restarts = true},
    [MASS1] = {"mass1", 5, "its mass", .range = {1e-3, 1e10}, .slider = {0.1, 1000}},
    [X2] = {"x2", 620, "ball 2's start, in law 3", .slider = {20, 780}, .restarts = true},
    [Y2] = {"y2", 220, "ball 2's start, downward", .slider = {20, 580}, .restarts = true},
    [VX2] = {"vx2", -100, "its velocity, to the right", .slider = {-500, 500}, .restarts = true},
    [VY2] = {"vy2", 0, "its velocity, downward", .slider = {-500, 500}, .restarts = true},
    [MASS2] = {"mass2", 10, "its mass", .range = {1e-3, 1e10}, .slider = {0.1, 1e6}},
    [FX] = {"fx", 0, "force on ball 1, right", .range = {-1e13, 1e13}, .slider = {-1000, 1000}},
    [FY] = {"fy", 0, "force on ball 1, down", .range = {-1e13, 1e13}, .slider = {-1000, 1000}},
    [WALLS] = {"walls", ALL, "of the box", .choices = "all|left|none", .restarts = true},
    [RESTITUTION] = {"restitution", 1, "speed kept in a collision", .range = {0, 1}},
    [CONTACTS] = {"contacts", EXACT, "the rule for impacts", .choices = "exact|flip",
                  .method = true},
    {0},
};

static const KnPreset presets[] = {
    {"law=1", "vx1=200 vy1=150 fx=0 fy=0 walls=all"},
    {"law=2", "vx1=0 vy1=0 fx=0 fy=100 walls=none"},
    {"law=3", "vx1=200 vy1=0 fx=0 fy=0 walls=all"},
    {"classic=on", "contacts=flip"},
    {0},
};

static const double radius = 20;

typedef struct {
    KnVec launch_velocity[2]; /* a drag changes one, until the next restart */
    KnImpact flash;           /* the last between the balls */
    int picked;               /* the ball of the last press */
} State;

static int count(const double *set)
{
    return set[LAW] == THIRD ? 2 : 1;
}

static bool uses_boxes(const KnWorld *w)
{
    return w->count == 2 && w->set[KN_CLASSIC] && w->set[CONTACTS] == FLIP;
}

static void configure(KnWorld *w)
{
    static const int walls[] = {[ALL] = KN_ALL_WALLS, [LEFT] = KN_MIN_X, [NONE] = 0};
    for (int i = 0; i < w->count; i++) {
        w->body[i].mass = w->set[MASS1 + i * PER_BALL];
        w->body[i].radius = radius;
    }
    w->contacts = (KnContacts){
        .box = kn_demo.view,
        .walls = walls[(int)w->set[WALLS]],
        .restitution = w->set[RESTITUTION],
        .discs = !uses_boxes(w),
        .flip = w->set[CONTACTS] == FLIP,
    };
}

static KnVec setting_pair(const KnWorld *w, int first, int ball)
{
    return kn_vec(w->set[first + ball * PER_BALL], w->set[first + 1 + ball * PER_BALL]);
}

static void start(KnWorld *w)
{
    State *state = kn_state(w);
    for (int i = 0; i < w->count; i++) {
        w->body[i].pos = setting_pair(w, X1, i);
        w->body[i].vel = state->launch_velocity[i] = setting_pair(w, VX1, i);
    }
}

static const char *check(const KnWorld *w)
{
    if (w->count == 2 && kn_length(kn_sub(w->body[0].pos, w->body[1].pos)) < 2 * radius)
        return "the balls would start overlapping; put (x1, y1) and (x2, y2) at least 40 apart";
    return NULL;
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    if (index == 0)
        kn_force(sum, "force", kn_vec(w->set[FX], w->set[FY]));
}

static void impact(KnWorld *w, KnImpact hit)
{
    State *state = kn_state(w);
    if (hit.other != KN_WALL)
        state->flash = hit;
    else if (w->set[LAW] == FIRST)
        kn_say(w, "There is a collision here");
}

/* The textbook's collision: while the bounding boxes overlap, apply the formula for one dimension
 * to vx. It ignores where the balls touch, and whether they are already parting. */
static void collide_boxes(KnWorld *w)
{
    if (!uses_boxes(w))
        return;
    KnBody *a = &w->body[0];
    KnBody *b = &w->body[1];
    const KnVec d = kn_sub(b->pos, a->pos);
    if (fmax(fabs(d.x), fabs(d.y)) >= a->radius + b->radius || a->held || b->held)
        return;
    const double j =
        (1 + w->set[RESTITUTION]) * (b->vel.x - a->vel.x) / (1 / a->mass + 1 / b->mass);
    a->vel.x += j / a->mass;
    b->vel.x -= j / b->mass;
    w->impacts++;
    impact(w, (KnImpact){0, 1, kn_add_scaled(a->pos, d, 0.5), {j, 0}, w->t});
}

static double potential(const KnWorld *w)
{
    return -kn_dot(kn_vec(w->set[FX], w->set[FY]), w->body[0].pos);
}

static void measure(const KnWorld *w, double *readout)
{
    KnVec momentum = {0, 0};
    for (int i = 0; i < w->count; i++)
        momentum = kn_add_scaled(momentum, w->body[i].vel, w->body[i].mass);
    readout[0] = (double)w->impacts;
    readout[1] = momentum.x;
    readout[2] = momentum.y;
}

static void press(KnWorld *w)
{
    State *state = kn_state(w);
    w->body[state->picked].held = false;
    state->picked = kn_nearest(w, w->pointer.pos);
    kn_hold(w, state->picked, w->body[state->picked].pos);
}

static void release(KnWorld *w)
{
    State *state = kn_state(w);
    if (w->pointer.dragged) {
        state->launch_velocity[state->picked] = w->pointer.drag;
        kn_launch(w, state->picked, w->pointer.drag);
        return;
    }
    for (int i = 0; i < w->count; i++) {
        kn_hold(w, i, setting_pair(w, X1, i));
        kn_launch(w, i, state->launch_velocity[i]);
    }
    state->flash = (KnImpact){0};
    w->impacts = 0;
}

static KnBox camera(const KnWorld *w)
{
    return w->set[WALLS] == ALL ? kn_demo.view : kn_follow(w);
}

static void scenery(const KnWorld *w, KnCanvas *c)
{
    static const char *const laws[] = {
        "First law: with no force on it, a body keeps its velocity.",
        "Second law: acceleration is force divided by mass.",
        "Third law: every push has an equal and opposite one.",
    };
    const State *state = kn_read_state(w);
    kn_caption(c, "%s", laws[(int)w->set[LAW]]);
    kn_grid(c, 0x14171d);
    kn_walls(c, w, 0x1c2029, 0x76839b);
    if (w->set[WALLS] != ALL) {
        kn_ruler_x(c, kn_visible(c).max.y - kn_points(c, 52), 0x76839b);
        kn_ruler_y(c, kn_visible(c).max.x - kn_points(c, 6), 0x76839b);
    }
    const KnVec held = w->body[state->picked].pos;
    if (w->pointer.down && w->pointer.dragged)
        kn_arrow(c, held, kn_add(held, w->pointer.drag), 0xd55e00);
    kn_impulses(c, state->flash, w->t, 0xf0e442);
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    for (int i = 0; i < w->count; i++) {
        kn_circle(c, w->body[i].pos, fmax(radius, kn_points(c, 2)), i == 0 ? KN_WHITE : 0xe69f00);
        kn_label(c, w->body[i].pos, radius, KN_BLACK, w->body[i].mass);
    }
}

const KnDemo kn_demo = {
    .name = "newton",
    .about = "Newton's three laws, with one ball or two.",
    .mouse = "Drag to launch the nearest ball; click to put the balls back.",
    .settings = settings,
    .presets = presets,
    .view = {{0, 0}, {800, 600}},
    .y_down = true,
    .background = KN_BLACK,
    .bodies = 2,
    .state_size = sizeof(State),
    .count = count,
    .configure = configure,
    .start = start,
    .check = check,
    .forces = forces,
    .exact = kn_exact_flight,
    .before_step = collide_boxes,
    .impact = impact,
    .press = press,
    .release = release,
    .potential = potential,
    .readouts = "collisions|px|py",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
};
