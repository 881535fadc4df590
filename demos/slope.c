/* A block of 1 kg on a ramp, and then on the flat.
 *
 *     on the ramp:   a = g (sin angle - mu cos angle),   or 0 if tan angle <= mu
 *     on the flat:   a = -mu g,                          until it stops
 *
 * Friction is mu N while the block slides. At rest it is just enough to hold it, up to mu N. The
 * library finds N and the friction: see common/physics/friction.c.
 *
 * Click to start again. Drag to put the block somewhere else. */
#include "slope/slope.h"

/* ---- The settings --------------------------------------------------------------------------- */

static const KnSetting settings[] = {
    [ANGLE] = {"angle", 30, "of the ramp", .range = {0, 89}, .slider = {5, 85}, .unit = "°"},
    [FRICTION] = {"friction", 0.3, "Coulomb's μ", .range = {0, 100}, .slider = {0, 1.2}},
    [STATIC_FRICTION] = {"static-friction", 0, "μ at rest, if that is larger", .range = {0, 100},
                         .slider = {0, 1.2}},
    [GRAVITY] = {"gravity", 9.81, "g", .range = {0, 1e3}, .slider = {1, 25}, .unit = "m/s²"},
    [FOOT] = {"foot", SMOOTH, "of the ramp; a sharp one is an impact", .choices = "smooth|sharp"},
    {0},
};

/* ---- The physics ---------------------------------------------------------------------------- */

KnVec down_the_ramp(const KnWorld *w)
{
    return kn_polar(1, -w->set[ANGLE] * KN_DEGREE);
}

/* Where the block's centre is, so many metres from the top of the track. */
static KnVec on_track(const KnWorld *w, double metres)
{
    return kn_scale(metres < RAMP ? down_the_ramp(w) : kn_vec(1, 0), metres - RAMP);
}

KnVec on_surface(const KnWorld *w, double metres)
{
    const KnVec way = metres < RAMP ? down_the_ramp(w) : kn_vec(1, 0);
    return kn_add_scaled(on_track(w, metres), kn_vec(way.y, -way.x), HALF);
}

/* The two cross under the foot. The flat always reaches past the block, however far it goes. */
static void constraints(const KnWorld *w, KnConstraints *all)
{
    const bool is_rough = !kn_choice(w, KN_CLASSIC);
    const KnSegment ramp = {.from = on_surface(w, -1),
                            .to = kn_add_scaled(on_surface(w, 0), down_the_ramp(w), RAMP + 1),
                            .friction = is_rough ? w->set[FRICTION] : 0,
                            .static_friction = is_rough ? w->set[STATIC_FRICTION] : 0};
    KnSegment flat = ramp;
    flat.from = kn_vec(-1, -HALF);
    flat.to = kn_vec(fabs(w->body[0].pos.x) + 100 * (1 + fabs(w->body[0].vel.x)), -HALF);
    kn_segment(all, ramp);
    kn_segment(all, flat);
}

/* Many tutorials use -mu N sign(v). That is never zero while v is not, so the block cannot stop.
 * It shivers, and on a ramp it creeps down. */
static KnVec textbook_friction(const KnWorld *w)
{
    const KnVec way = w->body[0].pos.x < 0 ? down_the_ramp(w) : kn_vec(1, 0);
    const double normal_force = w->set[GRAVITY] * way.x;
    const double speed = kn_dot(w->body[0].vel, way);
    return kn_scale(way, -w->set[FRICTION] * normal_force * ((speed > 0) - (speed < 0)));
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "weight", kn_vec(0, -w->body[index].mass * w->set[GRAVITY]));
    if (kn_choice(w, KN_CLASSIC))
        kn_force(sum, "friction", textbook_friction(w));
}

/* A block that meets the flat at an angle loses speed in the impact. Exercises leave that out, so
 * a smooth foot gives the block back the speed that it came with. */
static void impact(KnWorld *w, KnImpact hit)
{
    KnBody *block = &w->body[0];
    const KnVec before = kn_add_scaled(block->vel, hit.impulse, -1 / block->mass);
    if (kn_choice(w, FOOT) == SMOOTH && before.y < 0)
        block->vel = kn_vec(kn_length(before), 0);
}

static double potential(const KnWorld *w)
{
    return w->set[GRAVITY] * w->body[0].pos.y;
}

/* ---- What is measured ----------------------------------------------------------------------- */

/* Metres from the top of the track. The state is what this was when the block was let go. */
double travelled(const KnWorld *w)
{
    const KnVec pos = w->body[0].pos;
    return pos.x < 0 ? kn_length(kn_sub(pos, on_track(w, 0))) : RAMP + pos.x;
}

static void measure(const KnWorld *w, double *readout)
{
    const double *let_go_at = kn_read_state(w);
    readout[0] = travelled(w) - *let_go_at;
    readout[1] = kn_length(w->body[0].vel);
}

/* ---- The mouse ------------------------------------------------------------------------------ */

static void put_block(KnWorld *w, double metres)
{
    double *let_go_at = kn_state(w);
    *let_go_at = metres;
    w->body[0].radius = HALF;
    kn_hold(w, 0, on_track(w, metres));
}

static void start(KnWorld *w)
{
    put_block(w, 0);
    kn_launch(w, 0, kn_vec(0, 0));
}

static void move(KnWorld *w)
{
    const double along_ramp = kn_clamp(kn_dot(w->pointer.pos, down_the_ramp(w)), -RAMP, 0);
    if (w->pointer.dragged || w->body[0].held)
        put_block(w, RAMP + (w->pointer.pos.x > -along_ramp ? w->pointer.pos.x : along_ramp));
}

static void release(KnWorld *w)
{
    move(w);
    if (!w->body[0].held)
        start(w);
    kn_launch(w, 0, kn_vec(0, 0));
}

/* ---- The descriptor; the picture is in slope/scenery.c -------------------------------------- */

const KnDemo kn_demo = {
    .name = "slope",
    .about = "A block with friction, on a ramp and then on the flat.",
    .mouse = "Click to start again; drag to put the block somewhere else.",
    .settings = settings,
    .dt = 1.0 / 240,
    .background = SKY,
    .trail = 1,
    .state_size = sizeof(double),
    .start = start,
    .constraints = constraints,
    .forces = forces,
    .impact = impact,
    .move = move,
    .release = release,
    .potential = potential,
    .readouts = "distance|velocity",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J", .readouts = "m|m/s"},
};
