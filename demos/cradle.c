/* Newton's cradle: equal balls of 1 kg that hang in a row, just touching.
 *
 *     v1' = v1 + (1 + e) (v2 - v1) / 2        v2' = v2 - (1 + e) (v2 - v1) / 2
 *
 * With e = 1, two balls that meet simply swap their velocities. The hit is handed along the row,
 * one pair at a time, and so as many balls leave as came in. Nothing here says so: the library
 * finds each impact, and kn_bounce_together in common/physics/friction.c computes it.
 *
 * Click to start again. Drag a ball to lift it, with all those outside it. */
#include "cradle/cradle.h"

/* ---- The settings --------------------------------------------------------------------------- */

static const KnSetting settings[] = {
    [LIFTED] = {"lifted", 1, "balls, on the left", .range = {0, MOST_BALLS}, .slider = {1, 9},
                .whole = true},
    [BALLS] = {"balls", 5, "in all", .range = {1, MOST_BALLS}, .whole = true, .restarts = true},
    [ANGLE] = {"angle", 40, "to which they are lifted", .range = {0, 90}, .restarts = true,
               .unit = "°"},
    [RESTITUTION] = {"restitution", 1, "speed kept in a hit", .range = {0, 1}},
    [GRAVITY] = {"gravity", 9.81, "g", .range = {0, 1e3}, .slider = {1, 25}, .unit = "m/s²"},
    {0},
};

static int count(const double *set)
{
    return (int)set[BALLS];
}

static const char *check(const KnWorld *w)
{
    return w->set[LIFTED] > w->set[BALLS] ? "lifted cannot be more than balls" : NULL;
}

/* ---- The physics ---------------------------------------------------------------------------- */

KnVec hook_of(const KnWorld *w, int index)
{
    return kn_vec(RADIUS * (2 * index + 1 - w->count), ROD);
}

static void constraints(const KnWorld *w, KnConstraints *all)
{
    for (int i = 0; i < w->count; i++)
        kn_rod_to_point(all, i, hook_of(w, i), ROD);
}

/* The textbook's rule takes a whole step, and then bounces each pair that overlaps. */
static void configure(KnWorld *w)
{
    for (int i = 0; i < w->count; i++)
        w->body[i].radius = RADIUS;
    w->contacts = (KnContacts){
        .discs = true, .restitution = w->set[RESTITUTION], .flip = kn_choice(w, KN_CLASSIC)};
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "weight", kn_vec(0, -w->body[index].mass * w->set[GRAVITY]));
}

/* A positive angle is to the right. */
static KnVec place_at(const KnWorld *w, int index, double angle)
{
    return kn_add_scaled(hook_of(w, index), kn_vec(sin(angle), -cos(angle)), ROD);
}

static void start(KnWorld *w)
{
    for (int i = 0; i < w->count; i++) {
        w->body[i].pos = place_at(w, i, i < w->set[LIFTED] ? -w->set[ANGLE] * KN_DEGREE : 0);
        kn_launch(w, i, kn_vec(0, 0));
    }
}

static double potential(const KnWorld *w)
{
    double sum = 0;
    for (int i = 0; i < w->count; i++)
        sum += w->body[i].mass * w->set[GRAVITY] * w->body[i].pos.y;
    return sum;
}

/* The momentum to the right. An impact keeps it, but the rods change it during a swing. */
static void measure(const KnWorld *w, double *readout)
{
    readout[0] = 0;
    for (int i = 0; i < w->count; i++)
        readout[0] += w->body[i].mass * w->body[i].vel.x;
}

/* ---- The mouse ------------------------------------------------------------------------------ */

static bool is_lifting(const KnWorld *w)
{
    return w->pointer.dragged || w->body[w->pointer.body].held;
}

/* The other hand stills the rest of the row. */
static void move(KnWorld *w)
{
    if (!is_lifting(w))
        return;
    const int chosen = w->pointer.body;
    const KnVec reach = kn_sub(w->pointer.pos, hook_of(w, chosen));
    const double angle = kn_clamp(atan2(reach.x, -reach.y), -KN_PI / 2, KN_PI / 2);
    for (int i = 0; i < w->count; i++) {
        const bool is_outside = angle < 0 ? i <= chosen : i >= chosen;
        kn_hold(w, i, place_at(w, i, is_outside ? angle : 0));
    }
}

static void release(KnWorld *w)
{
    if (is_lifting(w))
        move(w);
    else
        start(w);
    for (int i = 0; i < w->count; i++)
        kn_launch(w, i, kn_vec(0, 0));
}

/* ---- The descriptor; the picture is in cradle/scenery.c ------------------------------------- */

const KnDemo kn_demo = {
    .name = "cradle",
    .about = "Newton's cradle: as many balls leave as came in.",
    .mouse = "Click to start again; drag a ball to lift it.",
    .settings = settings,
    .dt = 1.0 / 480,
    .background = WALL,
    .trail = 0.4,
    .bodies = MOST_BALLS,
    .count = count,
    .configure = configure,
    .start = start,
    .check = check,
    .constraints = constraints,
    .forces = forces,
    .move = move,
    .release = release,
    .potential = potential,
    .readouts = "momentum",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J", .readouts = "kg m/s"},
};
