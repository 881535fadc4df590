/* A thrown ball.
 *
 *     a = (0, -g)           in flight; y points up
 *     v' = -e v             perpendicular to the floor or a wall, at the moment of impact
 *
 * This file gives the force, and says where the walls are. The library does the bounce: read
 * kn_bounce in common/physics/impact.c. For the whole program on one page, see minimal/bounce.c.
 *
 * Press to put the ball back, drag to aim, release to throw. */
#include <kinema.h>

/* ---- The settings ------------------------------------------------------------------------ */

enum { MODE, LAUNCH, X, Y, VX, VY, GRAVITY, RESTITUTION, RADIUS, CONTACTS, FLOOR, STOP_SPEED };
enum { WALLS, TRACK };
enum { AIM, CHARGE };

static const KnSetting settings[] = {
    [MODE] = {"mode", WALLS, "between walls, or along an endless track", .choices = "walls|track"},
    [LAUNCH] = {"launch", AIM, "drag to aim, or hold to build up vx", .choices = "aim|charge"},
    [X] = {"x", -1.5, "launch point", .slider = {-1.8, 1.8}, .restarts = true},
    [Y] = {"y", -1.5, "launch height", .slider = {-1.5, 2}, .restarts = true},
    [VX] = {"vx", 0.3, "launch velocity, to the right", .slider = {-2, 2}, .aimed = true},
    [VY] = {"vy", 0.75, "launch velocity, upward", .slider = {-2, 2}, .aimed = true},
    [GRAVITY] = {"gravity", 0.2, "downward acceleration", .range = {0, 1e7}, .slider = {0, 2}},
    [RESTITUTION] = {"restitution", 1, "speed kept in a bounce", .range = {0, 1}},
    [RADIUS] = {"radius", 0.2, "of the ball", .range = {1e-3, 1.9}, .slider = {0.05, 0.5},
                .restarts = true, .slips = "0: the side walls ignore the radius"},
    [CONTACTS] = {"contacts", KN_EXACT, "the rule for impacts", .choices = KN_CONTACT_RULES,
                  .method = true},
    [FLOOR] = {"floor", -1.5, "where the centre turns round", .slider = {-2, 0}, .restarts = true},
    [STOP_SPEED] = {"stop-speed", 0, "clamp and mirror end a slower bounce", .range = {0, 1e7},
                    .slider = {0, 0.1}},
    {0},
};

static const KnPreset presets[] = {{"classic=on", "contacts=flip"}, {0}};

/* ---- The physics ------------------------------------------------------------------------- */

static void start(KnWorld *w)
{
    w->body[0].pos = kn_vec(w->set[X], w->set[Y]);
    w->body[0].vel = kn_vec(w->set[VX], w->set[VY]);
}

/* The flight: F = m g, downward. */
static void forces(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "gravity", kn_vec(0, -w->body[index].mass * w->set[GRAVITY]));
}

/* The bounce. In each step, the library solves for the moment when the ball reaches one of these
 * walls, and moves it just that far. Then kn_bounce multiplies its velocity toward the wall by
 * -restitution, and the flight goes on for the rest of the step. */
static void configure(KnWorld *w)
{
    const double reach = 2 - w->set[RADIUS]; /* the side walls are at x = -2 and x = 2 */
    w->body[0].radius = w->set[RADIUS];
    w->contacts = (KnContacts){
        .box = {{-reach, w->set[FLOOR]}, {reach, 0}},
        .walls = kn_choice(w, MODE) == WALLS ? KN_MIN_Y | KN_MIN_X | KN_MAX_X : KN_MIN_Y,
        .centres = true,
        .restitution = w->set[RESTITUTION],
        .rule = kn_choice(w, CONTACTS),
        .flip_on_touch = true,
        .stop_speed = w->set[STOP_SPEED],
    };
}

/* m g h, for a mass of 1. */
static double potential(const KnWorld *w)
{
    return w->set[GRAVITY] * (w->body[0].pos.y - w->set[FLOOR]);
}

static void measure(const KnWorld *w, double *readout)
{
    readout[0] = (double)w->impacts;
}

/* How far a ball rises before it stops: vy^2 / 2g. */
static double rise(const KnWorld *w, double vy)
{
    return w->set[GRAVITY] > 0 ? vy * vy / (2 * w->set[GRAVITY]) : 0;
}

/* ---- The mouse --------------------------------------------------------------------------- */

/* The library calls these two hooks from kn_apply_event, in common/sim/event.c.
 *
 * The button goes down: the ball stops, and goes back to the launch point. */
static void press(KnWorld *w)
{
    const double x = kn_choice(w, MODE) == TRACK ? w->body[0].pos.x : w->set[X];
    kn_hold(w, 0, kn_vec(x, w->set[Y]));
    w->impacts = 0;
}

/* With `--launch charge`, vx grows for as long as the button is held. */
static KnVec charged_velocity(const KnWorld *w)
{
    return kn_vec(0.1 * (w->t - w->pointer.pressed), kn_last_aim(w, 0).y);
}

/* The button comes up: the ball flies again. A drag sets its velocity, and a click repeats the
 * last throw. See common/sim/aim.c. */
static void release(KnWorld *w)
{
    if (kn_choice(w, LAUNCH) == CHARGE)
        kn_launch(w, 0, charged_velocity(w));
    else
        kn_launch_aimed(w, 0);
}

/* ---- The picture ------------------------------------------------------------------------- */

/* The view reaches the top of the flight, which stays put while the ball rises and falls. Under
 * very weak gravity that is too far away to show, so the view looks only a limited way ahead. */
static KnBox camera(const KnWorld *w)
{
    const KnBody ball = w->body[0];
    const double to_come = fmin(rise(w, ball.vel.y), 20 + 10 * fabs(ball.pos.y));
    const double half = fmax(2, 0.6 * (ball.pos.y + to_come + ball.radius - w->set[FLOOR]));
    const double x = kn_choice(w, MODE) == TRACK ? ball.pos.x : 0;
    return kn_box_around(kn_vec(x, w->set[FLOOR] + 0.75 * half), kn_vec(half, half));
}

static void draw_aim(const KnWorld *w, KnCanvas *c)
{
    const double height = w->body[0].pos.y - w->set[FLOOR];
    const KnVec v = kn_choice(w, LAUNCH) == CHARGE ? charged_velocity(w) : kn_aim(w, 0);
    const double g = w->set[GRAVITY];
    /* The later root of y + vy t - g t^2 / 2 = floor. */
    const double flight = g > 0 ? (v.y + sqrt(v.y * v.y + 2 * g * height)) / g : 10;
    kn_aim_guide(c, w, 0,
                 (KnAimGuide){.velocity = v, .seconds = flight, .width = 1.6, .color = 0xd55e00});
    if (g > 0)
        kn_caption(c, "range %.2f, height %.2f", fabs(v.x) * flight,
                   height + rise(w, fmax(v.y, 0)));
}

static void scenery(const KnWorld *w, KnCanvas *c)
{
    const KnBody ball = w->body[0];
    const double ground = w->set[FLOOR] - ball.radius;
    kn_grid(c, 0xeff1f4);
    kn_walls(c, w, 0xe4e0d6, 0x6d675a);
    const double near = 1 / (1 + fabs(ball.pos.y - w->set[FLOOR])); /* high up, a small shadow */
    kn_ellipse(c, kn_vec(ball.pos.x, ground), kn_scale(kn_vec(1.1, 0.16), ball.radius * near),
               kn_fade(KN_BLACK, 0.3 * near));
    kn_ruler_x(c, ground, 0x6d675a);
    if (ball.held)
        draw_aim(w, c);
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    kn_circle(c, w->body[0].pos, fmax(w->body[0].radius, kn_points(c, 2)), KN_BLUE);
}

/* ---- The descriptor ---------------------------------------------------------------------- */

const KnDemo kn_demo = {
    .name = "bounce",
    .about = "A thrown ball that bounces between walls, or along an endless track.",
    .mouse = "Click to throw again; drag to aim.",
    .settings = settings,
    .presets = presets,
    .dt = 0.01,
    .speed = 4,
    .view = {{-2, -2}, {2, 2}},
    .size = {600, 600},
    .background = KN_WHITE,
    .configure = configure,
    .start = start,
    .forces = forces,
    .exact = kn_exact_flight,
    .press = press,
    .release = release,
    .potential = potential,
    .readouts = "bounces",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
};
