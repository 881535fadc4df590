/* A ball on a rubber band.
 *
 *     m a = -k (|d| - L) d/|d| + (0, W) - m c v        d = ball - pivot; y points down
 *
 * Lengths are pixels. For the whole program on one page, see minimal/pendulum.c.
 *
 * Press to pick the ball up, and release to throw it. */
#include <kinema.h>

/* ---- The settings ------------------------------------------------------------------------ */

enum { BAND, X, Y, VX, VY, MASS, LENGTH, STIFFNESS, WEIGHT, DAMPING, PIVOT_X, PIVOT_Y };
enum { SPRING, SLACK };

static const KnSetting settings[] = {
    [BAND] = {"band", SPRING, "a spring also pushes; a slack band cannot",
              .choices = "spring|slack"},
    [X] = {"x", 600, "start, to the right", .slider = {0, 1024}, .restarts = true},
    [Y] = {"y", 200, "start, downward", .slider = {0, 768}, .restarts = true},
    [VX] = {"vx", 100, "start velocity, to the right", .slider = {-500, 500}, .restarts = true},
    [VY] = {"vy", 0, "start velocity, downward", .slider = {-500, 500}, .restarts = true},
    [MASS] = {"mass", 0.1, "of the ball", .range = {1e-6, 1e6}, .slider = {0.01, 2},
              .slips = "1: the force is never divided by the mass"},
    [LENGTH] = {"length", 200, "of the band at rest", .range = {0, 1e7}, .slider = {0, 400}},
    [STIFFNESS] = {"stiffness", 0.5, "pull per pixel of stretch", .range = {0, 1e7},
                   .slider = {0.05, 2000},
                   .slips = "times mass: the band's pull is not divided by the mass"},
    [WEIGHT] = {"weight", 9.8, "downward force", .slider = {0, 50},
                .slips = "times mass: as if times the mass, but the weight is a force already"},
    [DAMPING] = {"damping", 0, "slowing per unit of speed", .range = {0, 1e6}, .slider = {0, 2}},
    [PIVOT_X] = {"pivot-x", 512, "where the band is tied, to the right", .slider = {0, 1024}},
    [PIVOT_Y] = {"pivot-y", 300, "where the band is tied, downward", .slider = {0, 768}},
    {0},
};

/* ---- The physics ------------------------------------------------------------------------- */

static KnVec pivot(const KnWorld *w)
{
    return kn_vec(w->set[PIVOT_X], w->set[PIVOT_Y]);
}

static void configure(KnWorld *w)
{
    w->body[0].mass = w->set[MASS];
    w->body[0].radius = 20;
}

static void start(KnWorld *w)
{
    w->body[0].pos = kn_vec(w->set[X], w->set[Y]);
    w->body[0].vel = kn_vec(w->set[VX], w->set[VY]);
}

/* Negative when the ball is nearer than the band's length. */
static double stretch(const KnWorld *w)
{
    return kn_length(kn_sub(w->body[0].pos, pivot(w))) - w->set[LENGTH];
}

static bool is_limp(const KnWorld *w)
{
    return kn_choice(w, BAND) == SLACK && stretch(w) < 0;
}

/* Hooke's law: the band pulls toward the pivot with a force of k times its stretch. */
static KnVec band_force(const KnWorld *w)
{
    const KnVec d = kn_sub(w->body[0].pos, pivot(w));
    const double distance = kn_length(d);
    if (distance == 0) /* on the pivot itself, the force has no direction */
        return kn_vec(0, 0);
    return kn_scale(d, -w->set[STIFFNESS] * stretch(w) / distance);
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    const KnBody *ball = &w->body[index];
    if (!is_limp(w))
        kn_force(sum, "band", band_force(w));
    kn_force(sum, "weight", kn_vec(0, w->set[WEIGHT]));
    if (w->set[DAMPING] > 0)
        kn_force(sum, "damping", kn_scale(ball->vel, -w->set[DAMPING] * ball->mass));
}

/* k s^2 / 2 in the band, and the weight times the height above the pivot. */
static double potential(const KnWorld *w)
{
    const double s = is_limp(w) ? 0 : stretch(w);
    return w->set[STIFFNESS] * s * s / 2 + w->set[WEIGHT] * (pivot(w).y - w->body[0].pos.y);
}

static void measure(const KnWorld *w, double *readout)
{
    readout[0] = stretch(w);
}

/* ---- The mouse --------------------------------------------------------------------------- */

/* The library's kn_grab holds the ball under the pointer, and kn_throw lets it go with the
 * pointer's velocity. The descriptor names them as the hooks, so there is nothing to write here. */

/* ---- The picture ------------------------------------------------------------------------- */

static void scenery(const KnWorld *w, KnCanvas *c)
{
    const KnColor grey = 0x8b93a1;
    kn_grid(c, 0xf1f3f6);
    kn_ring(c, pivot(w), w->set[LENGTH], 1.2, 0xc3c9d3);
    kn_text(c, kn_vec(pivot(w).x, pivot(w).y - w->set[LENGTH]),
            (KnStyle){grey, 11, .shift = {0, -10}}, "the band's length at rest");
    kn_circle(c, pivot(w), 9, grey);
}

/* A stretched band grows thin. A limp one sags into a parabola of about its own length. */
static void draw_band(const KnWorld *w, KnCanvas *c)
{
    enum { PIECES = 24 };
    const KnVec chord = kn_sub(w->body[0].pos, pivot(w));
    const double span = kn_length(chord);
    const double spare = is_limp(w) ? -stretch(w) : 0;
    const double sag = sqrt(spare * (0.375 * span + 0.25 * spare));
    KnVec points[PIECES + 1];
    for (int i = 0; i <= PIECES; i++) {
        const double along = (double)i / PIECES;
        points[i] = kn_add_scaled(pivot(w), chord, along);
        points[i].y += 4 * sag * along * (1 - along);
    }
    const double width = kn_clamp(2.6 * (w->set[LENGTH] + 1) / (span + spare + 1), 1.4, 4);
    kn_path(c, points, PIECES + 1, width, KN_BLUE);
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    draw_band(w, c);
    kn_circle(c, w->body[0].pos, w->body[0].radius, KN_RED);
}

/* ---- The descriptor ---------------------------------------------------------------------- */

const KnDemo kn_demo = {
    .name = "pendulum",
    .about = "A ball on a rubber band.",
    .mouse = "Press to pick the ball up; let go to throw it.",
    .settings = settings,
    .view = {{0, 0}, {1024, 768}},
    .y_down = true,
    .size = {1024, 768},
    .background = KN_WHITE,
    .trail = 12,
    .configure = configure,
    .start = start,
    .forces = forces,
    .press = kn_grab,
    .move = kn_grab,
    .release = kn_throw,
    .potential = potential,
    .readouts = "stretch",
    .measure = measure,
    .scenery = scenery,
    .draw = draw,
};
