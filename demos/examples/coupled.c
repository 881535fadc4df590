/* Two rigid pendulums, joined by a spring. One hands all its swing to the other, and back. */
#include <kinema.h>

enum { ANGLE, STIFFNESS };
static const KnSetting settings[] = {
    [ANGLE] = {"angle", 10, "of the left rod", .range = {-170, 170}, .restarts = true, .unit = "°"},
    [STIFFNESS] = {"stiffness", 1, "of the spring", .range = {0, 100}, .unit = "N/m"},
    {0},
};
static const KnVec pivot[] = {{-0.5, 0}, {0.5, 0}};

static void start(KnWorld *w)
{
    for (int i = 0; i < 2; i++) {
        const double angle = (i == 0 ? w->set[ANGLE] : 0) - 90;
        w->body[i].pos = kn_add(pivot[i], kn_polar(1, angle * KN_DEGREE));
        w->body[i].radius = 0.08;
    }
}

static void constraints(const KnWorld *w, KnConstraints *all)
{
    for (int i = 0; i < w->count; i++)
        kn_rod_to_point(all, i, pivot[i], 1);
}

static void forces(const KnWorld *w, int i, KnForces *sum)
{
    kn_force(sum, "weight", kn_vec(0, -9.81));
    kn_force(sum, "spring", kn_hooke(w->body[1 - i].pos, w->body[i].pos, 1, w->set[STIFFNESS]));
}

static double potential(const KnWorld *w)
{
    const double s = kn_length(kn_sub(w->body[0].pos, w->body[1].pos)) - 1;
    return 9.81 * (w->body[0].pos.y + w->body[1].pos.y + 2) + w->set[STIFFNESS] * s * s / 2;
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    kn_draw_constraints(c, w, 3, 0x8b93a1);
    kn_coil(c, w->body[0].pos, w->body[1].pos, 0.04, 12, 0x8b93a1);
    for (int i = 0; i < 2; i++)
        kn_ball(c, w->body[i].pos, w->body[i].radius, i ? 0x56b4e9 : 0xe69f00);
}

const KnDemo kn_demo = {
    .name = "coupled",
    .settings = settings,
    .view = {{-1.5, -1.5}, {1.5, 0.5}},
    .bodies = 2,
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
