/* A pool break, seen from above. Click to play it again. */
#include <kinema.h>

enum { CUE, CLOTH, RESTITUTION };
static const KnSetting settings[] = {
    [CUE] = {"cue", 8, "speed of the white ball", .range = {0, 20}, .unit = "m/s"},
    [CLOTH] = {"cloth", 0.6, "slowing per unit of speed", .range = {0, 5}, .unit = "1/s"},
    [RESTITUTION] = {"restitution", 0.95, "of the balls and the cushions", .range = {0, 1}},
    {0},
};

static const double radius = 0.0286;
static const KnVec corner[] = {{-1.27, -0.635}, {1.27, -0.635}, {1.27, 0.635}, {-1.27, 0.635}};

static void configure(KnWorld *w)
{
    w->contacts = (KnContacts){.restitution = w->set[RESTITUTION], .discs = true};
}

static void start(KnWorld *w)
{
    w->body[0] =
        (KnBody){.pos = {-0.635, 0}, .vel = {w->set[CUE], 0}, .mass = 0.17, .radius = radius};
    for (int row = 0, ball = 1; row < 5; row++)
        for (int i = 0; i <= row; i++) {
            const KnVec pos = {0.635 + row * sqrt(3) * radius, (2 * i - row) * radius};
            w->body[ball++] = (KnBody){.pos = pos, .mass = 0.17, .radius = radius};
        }
}

static void constraints(const KnWorld *w, KnConstraints *all)
{
    (void)w;
    for (int i = 0; i < 4; i++)
        kn_segment(all, (KnSegment){.from = corner[i], .to = corner[(i + 1) % 4], .friction = 0.2});
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    const KnBody ball = w->body[index];
    kn_force(sum, "cloth", kn_scale(ball.vel, -ball.mass * w->set[CLOTH]));
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    kn_draw_constraints(c, w, 3, 0x4a2c14);
    for (int i = 0; i < w->count; i++)
        kn_ball(c, w->body[i].pos, radius, i == 0 ? KN_WHITE : i % 2 ? 0xd03020 : 0xf0c020);
}

const KnDemo kn_demo = {
    .name = "pool",
    .settings = settings,
    .dt = 1.0 / 240,
    .view = {{-1.4, -0.8}, {1.4, 0.8}},
    .background = 0x146b3a,
    .bodies = 16,
    .configure = configure,
    .start = start,
    .constraints = constraints,
    .forces = forces,
    .release = start,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J"},
};
