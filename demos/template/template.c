/* A ball on a spring. Change it into whatever you like; kinema.h lists all that you can use.
 *
 *     m a = -k x - c v
 */
#include <kinema.h>

/* ---- The settings ------------------------------------------------------------------------ */

/* Each setting is a flag, a scene key and a slider. Read its value from w->set[NAME]. */
enum { X, STIFFNESS, DRAG };
static const KnSetting settings[] = {
    [X] = {"x", 6, "where the ball starts", .slider = {-9, 9}, .restarts = true},
    [STIFFNESS] = {"stiffness", 2, "pull per unit of distance", .range = {0, 100}},
    [DRAG] = {"drag", 0.1, "force per unit of speed", .range = {0, 5}},
    {0},
};

/* ---- The physics ------------------------------------------------------------------------- */

static void start(KnWorld *w)
{
    w->body[0] = (KnBody){.pos = {w->set[X], 0}, .vel = {0, 4}, .mass = 1, .radius = 0.6};
}

/* The library integrates these. Press V to see them as arrows. */
static void forces(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "spring", kn_scale(w->body[index].pos, -w->set[STIFFNESS]));
    kn_force(sum, "drag", kn_scale(w->body[index].vel, -w->set[DRAG]));
}

static double potential(const KnWorld *w)
{
    return w->set[STIFFNESS] * kn_dot(w->body[0].pos, w->body[0].pos) / 2;
}

/* ---- The mouse --------------------------------------------------------------------------- */

static void press(KnWorld *w)
{
    w->body[0].pos = w->pointer.pos;
}

/* ---- The picture ------------------------------------------------------------------------- */

/* The picture shows -10 to 10 both ways, with y up. */
static void draw(const KnWorld *w, KnCanvas *c)
{
    kn_line(c, kn_vec(0, 0), w->body[0].pos, 2, 0x8b93a1);
    kn_circle(c, w->body[0].pos, w->body[0].radius, 0xe69f00);
}

/* ---- The descriptor ---------------------------------------------------------------------- */

/* For a second ball, add .bodies = 2 here, and then place and draw w->body[1]. */
const KnDemo kn_demo = {.name = "template",
                        .mouse = "Click to move the ball.",
                        .settings = settings,
                        .start = start,
                        .forces = forces,
                        .potential = potential,
                        .press = press,
                        .draw = draw};
