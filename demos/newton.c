/* Newton's three laws.
 *
 *     1. With no force, v stays as it is.
 *     2. a = F / m                                     kn_accelerations in common/physics/forces.c
 *     3. Colliding balls get impulses J and -J.        kn_bounce in common/physics/impact.c
 *
 * Lengths are pixels, y points down, and a position is a ball's centre.
 * Drag from a ball to launch it; click to put the balls back. */
#include "newton/newton.h"

/* ---- The settings ------------------------------------------------------------------------ */

static const KnSetting settings[] = {
    [LAW] = {"law", FIRST, "which law is on show", .choices = "1|2|3"},
    [X1] = {"x1", 320, "ball 1's start, to the right", .slider = {20, 780}, .restarts = true},
    [Y1] = {"y1", 220, "ball 1's start, downward", .slider = {20, 580}, .restarts = true},
    [VX1] = {"vx1", 200, "its velocity, to the right", .slider = {-500, 500}, .aimed = true},
    [VY1] = {"vy1", 150, "its velocity, downward", .slider = {-500, 500}, .aimed = true},
    [MASS1] = {"mass1", 5, "its mass", .range = {1e-3, 1e10}, .slider = {0.1, 1000},
               .slips = "1: the force is never divided by the mass"},
    [X2] = {"x2", 620, "ball 2's start, in law 3", .slider = {20, 780}, .restarts = true},
    [Y2] = {"y2", 220, "ball 2's start, downward", .slider = {20, 580}, .restarts = true},
    [VX2] = {"vx2", -100, "its velocity, to the right", .slider = {-500, 500}, .aimed = true},
    [VY2] = {"vy2", 0, "its velocity, downward", .slider = {-500, 500}, .aimed = true},
    [MASS2] = {"mass2", 10, "its mass", .range = {1e-3, 1e10}, .slider = {0.1, 1e6}},
    [FX] = {"fx", 0, "force on ball 1, right", .range = {-1e13, 1e13}, .slider = {-1000, 1000}},
    [FY] = {"fy", 0, "force on ball 1, down", .range = {-1e13, 1e13}, .slider = {-1000, 1000}},
    [WALLS] = {"walls", ALL, "of the box", .choices = "all|left|none", .restarts = true},
    [RESTITUTION] = {"restitution", 1, "speed kept in a collision", .range = {0, 1}},
    [CONTACTS] = {"contacts", KN_EXACT, "the rule for impacts", .choices = KN_CONTACT_RULES,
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

/* ---- The physics ------------------------------------------------------------------------- */

static int count(const double *set)
{
    return set[LAW] == THIRD ? 2 : 1;
}

static void configure(KnWorld *w)
{
    static const int walls[] = {[ALL] = KN_ALL_WALLS, [LEFT] = KN_MIN_X, [NONE] = 0};
    for (int i = 0; i < w->count; i++) {
        w->body[i].mass = w->set[MASS1 + i * PER_BALL];
        w->body[i].radius = RADIUS;
    }
    w->contacts = (KnContacts){
        .box = w->demo->view,
        .walls = walls[kn_choice(w, WALLS)],
        .restitution = w->set[RESTITUTION],
        .discs = !uses_textbook_rule(w),
        .rule = kn_choice(w, CONTACTS),
    };
}

/* Two settings that follow each other, such as X1 and Y1, for either ball. */
static KnVec setting_pair(const KnWorld *w, int first, int ball)
{
    return kn_vec(w->set[first + ball * PER_BALL], w->set[first + 1 + ball * PER_BALL]);
}

static void start(KnWorld *w)
{
    for (int i = 0; i < w->count; i++) {
        w->body[i].pos = setting_pair(w, X1, i);
        w->body[i].vel = setting_pair(w, VX1, i);
    }
}

static const char *check(const KnWorld *w)
{
    if (w->count == 2 && kn_length(kn_sub(w->body[0].pos, w->body[1].pos)) < 2 * RADIUS)
        return "the balls would start overlapping; put (x1, y1) and (x2, y2) at least 40 apart";
    return NULL;
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    if (index == 0)
        kn_force(sum, "force", kn_vec(w->set[FX], w->set[FY]));
}

static double potential(const KnWorld *w)
{
    return -kn_dot(kn_vec(w->set[FX], w->set[FY]), w->body[0].pos);
}

static void impact(KnWorld *w, KnImpact hit)
{
    State *state = kn_state(w);
    if (hit.other != KN_WALL)
        state->last_collision = hit;
    else if (kn_choice(w, LAW) == FIRST)
        kn_say(w, "There is a collision here");
}

/* By the third law, the total momentum m1 v1 + m2 v2 is the same after a collision as before. */
static void measure(const KnWorld *w, double *readout)
{
    KnVec momentum = {0, 0};
    for (int i = 0; i < w->count; i++)
        momentum = kn_add_scaled(momentum, w->body[i].vel, w->body[i].mass);
    readout[0] = (double)w->impacts;
    readout[1] = momentum.x;
    readout[2] = momentum.y;
}

/* ---- The mouse --------------------------------------------------------------------------- */

static void press(KnWorld *w)
{
    for (int i = 0; i < w->count; i++)
        w->body[i].held = false;
    kn_hold(w, w->pointer.body, w->body[w->pointer.body].pos);
}

static void release(KnWorld *w)
{
    if (w->pointer.dragged) {
        kn_launch_aimed(w, w->pointer.body);
        return;
    }
    for (int i = 0; i < w->count; i++) {
        kn_hold(w, i, setting_pair(w, X1, i));
        kn_launch(w, i, kn_last_aim(w, i));
    }
    State *state = kn_state(w);
    state->last_collision = (KnImpact){0};
    w->impacts = 0;
}

/* ---- The descriptor; the picture is in newton/scenery.c ---------------------------------- */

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
    .before_step = textbook_collision,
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
