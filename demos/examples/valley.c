/* A block in a rough valley: half a circle of radius 5 m, made of segments. Drag it anywhere. */
#include <kinema.h>

enum { FRICTION, ANGLE, PIECES };
static const KnSetting settings[] = {
    [FRICTION] = {"friction", 0.1, "Coulomb's mu", .range = {0, 2}},
    [ANGLE] = {"angle", 60, "of the start", .range = {0, 90}, .restarts = true},
    [PIECES] = {"pieces", 240, "segments", .range = {2, 1024}, .whole = true, .restarts = true},
    {0},
};

static void start(KnWorld *w)
{
    w->body[0].radius = 0.2;
    w->body[0].pos = kn_polar(4.8, (-90 - w->set[ANGLE]) * KN_DEGREE);
}

static void constraints(const KnWorld *w, KnConstraints *all)
{
    const double turn = KN_PI / w->set[PIECES];
    for (int i = 0; i < w->set[PIECES]; i++)
        kn_segment(all, (KnSegment){.from = kn_polar(5, KN_PI + i * turn),
                                    .to = kn_polar(5, KN_PI + (i + 1) * turn),
                                    .friction = w->set[FRICTION]});
}

static void forces(const KnWorld *w, int i, KnForces *sum)
{
    kn_force(sum, "weight", kn_vec(0, -9.81 * w->body[i].mass));
}

static double potential(const KnWorld *w)
{
    return 9.81 * (w->body[0].pos.y + 4.8);
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    kn_draw_constraints(c, w, 3, 0x8b93a1);
    kn_ball(c, w->body[0].pos, 0.2, 0xe69f00);
}

const KnDemo kn_demo = {
    .name = "valley",
    .settings = settings,
    .view = {{-6, -6}, {6, 1}},
    .start = start,
    .constraints = constraints,
    .forces = forces,
    .potential = potential,
    .press = kn_grab,
    .move = kn_grab,
    .release = kn_throw,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J"},
};
