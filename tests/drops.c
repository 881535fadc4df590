/* A demo with all that the eight old ones leave out: units, colours, a body that jumps back to its
 * source, presets that overlap, and settings that have the names of newer flags. */
#include <kinema.h>

enum { PLANET, GRAVITY, DRAG, THEME };

static const KnSetting settings[] = {
    [PLANET] = {"planet", 0, "where they fall", .choices = "earth|moon"},
    [GRAVITY] = {"gravity", 10, "downward", .range = {0, 50}, .unit = "m/s²"},
    [DRAG] = {"drag", 0, "force per unit of speed", .range = {0, 5}, .unit = "kg/s"},
    [THEME] = {"theme", 3, "does nothing", .range = {0, 9}},
    {0},
};

static const KnPreset presets[] = {
    {"planet=moon", "gravity=1.6 drag=0.5 dt=0.02"},
    {"classic=on", "drag=2"},
    {0},
};

static void start(KnWorld *w)
{
    w->body[0] = (KnBody){.pos = {-6, 5}, .vel = {4, 0}, .mass = 1, .radius = 0.3, .color = KN_RED};
    w->body[1] = (KnBody){.pos = {6, 5}, .mass = 2, .radius = 0.3};
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "weight", kn_vec(0, -w->body[index].mass * w->set[GRAVITY]));
    kn_force(sum, "drag", kn_scale(w->body[index].vel, -w->set[DRAG]));
}

static void after_step(KnWorld *w)
{
    if (w->body[0].pos.y > -5)
        return;
    w->body[0].pos = kn_vec(-6, 5);
    w->body[0].vel = kn_vec(4, 0);
    kn_break_trail(w, 0);
}

static void measure(const KnWorld *w, double *readout)
{
    readout[0] = kn_length(kn_sub(w->body[0].pos, w->body[1].pos));
    readout[1] = 2;
    readout[2] = w->body[1].mass * w->body[1].vel.y;
}

static void scenery(const KnWorld *w, KnCanvas *c)
{
    (void)w;
    kn_ruler_x(c, -8, 0x505a6a);
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    for (int i = 0; i < w->count; i++)
        kn_circle(c, w->body[i].pos, w->body[i].radius, KN_BLACK);
}

const KnDemo kn_demo = {
    .name = "drops",
    .settings = settings,
    .presets = presets,
    .background = KN_WHITE,
    .bodies = 2,
    .start = start,
    .forces = forces,
    .after_step = after_step,
    .readouts = "gap|drops|momentum",
    .measure = measure,
    .scenery = scenery,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J", .readouts = "m||kg m/s"},
};
