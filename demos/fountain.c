/* A jet of discs that arc, bounce off ledges, and heap up in a basin.
 *
 *     in flight    a = -g
 *     in a hit     u' = -e u
 *     in the heap  the push N is never a pull, and friction is at most mu N
 *
 * There are too many hits to find each at its true time, so this is a "pile". The demo still only
 * names the forces and the ledges. kn_pile_substep in common/physics/pile_solver.c does the rest.
 *
 * Press above the basin to aim the jet. Drag in the basin to stir the heap. */
#include "fountain/fountain.h"

/* ---- The settings --------------------------------------------------------------------------- */

static const KnSetting settings[] = {
    [COUNT] = {"count", 2000, "discs, in all", .range = {1, KN_MAX_PILE}, .slider = {100, 10000},
               .whole = true},
    [RATE] = {"rate", 200, "discs that leave the nozzle", .range = {1, 1e4}, .slider = {20, 2000},
              .restarts = true, .unit = "/s"},
    [RADIUS] = {"radius", 0.05, "of a disc", .range = {0.005, 1}, .slider = {0.02, 0.2},
                .restarts = true, .unit = "m"},
    [RESTITUTION] = {"restitution", 0.3, "speed kept in a hit", .range = {0, 1}},
    [FRICTION] = {"friction", 0.3, "μ, at every contact", .range = {0, 2}, .slider = {0, 1}},
    [RECYCLE] = {"recycle", 1, "the oldest go back to the nozzle", .choices = "off|on"},
    [SUBSTEPS] = {"substeps", 0, "in a step; 0 picks enough", .range = {0, KN_MAX_SUBSTEPS},
                  .slider = {0, 64}, .whole = true},
    {0},
};

static int none_at_first(const double *set)
{
    (void)set;
    return 0;
}

/* ---- The physics ---------------------------------------------------------------------------- */

/* A disc that carries n others sinks by about n g h^2, where h is a sub-step. In a heap, a few
 * chains of discs carry most of the weight, so n grows faster than the depth does. The formula for
 * n is a fit to trial runs, and h is chosen so that n g h^2 is 3.5% of a radius. */
static int enough_substeps(const KnWorld *w)
{
    const double carried = fmax(300, 2.4 * pow(w->set[COUNT], 0.7));
    const double h = sqrt(0.035 * w->set[RADIUS] / (carried * GRAVITY));
    return (int)kn_clamp(ceil(w->set[KN_DT] / h), 1, KN_MAX_SUBSTEPS);
}

static void configure(KnWorld *w)
{
    w->contacts = (KnContacts){
        .box = {{-half_width(w), 0}, {half_width(w), 0}},
        .walls = KN_MIN_X | KN_MAX_X | KN_MIN_Y,
        .discs = true,
        .restitution = w->set[RESTITUTION],
        .friction = w->set[FRICTION],
        .substeps = w->set[SUBSTEPS] > 0 ? (int)w->set[SUBSTEPS] : enough_substeps(w),
    };
}

static void constraints(const KnWorld *w, KnConstraints *all)
{
    for (int k = 0; k < LEDGES; k++)
        kn_segment(all, ledge(w, k));
}

/* The spoon drags the discs near it along, and pushes them aside. */
static KnVec stirring(const KnWorld *w, const State *state, KnBody disc)
{
    const KnVec offset = kn_sub(disc.pos, state->spoon);
    const double nearness = fmax(0, 1 - kn_length(offset) / spoon_radius(w));
    const KnVec drag = kn_scale(kn_sub(state->spoon_vel, disc.vel), 0.8 / w->set[KN_DT]);
    return kn_scale(kn_add_scaled(drag, kn_unit(offset), 30 * GRAVITY), nearness * disc.mass);
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    const State *state = kn_read_state(w);
    kn_force(sum, "weight", kn_vec(0, -GRAVITY * w->body[index].mass));
    if (state->is_stirring)
        kn_force(sum, "spoon", stirring(w, state, w->body[index]));
}

static bool is_clear(const KnWorld *w, KnVec pos)
{
    const double touching = 2 * w->set[RADIUS];
    for (int i = w->count - 1; i >= 0; i--) {
        const KnVec offset = kn_sub(w->body[i].pos, pos);
        if (kn_dot(offset, offset) < touching * touching)
            return false;
    }
    return true;
}

/* A disc that was due part of the way through the step has already flown for the rest of it. */
static KnBody next_disc(KnWorld *w, double seconds_flown)
{
    const State *state = kn_state(w);
    const double speed = jet_speed(w) * (1 + 0.01 * kn_gaussian(w));
    const KnVec exact = kn_polar(speed, state->aim + 0.01 * kn_gaussian(w));
    const KnVec vel = kn_vec(same_everywhere(exact.x), same_everywhere(exact.y));
    return (KnBody){.pos = kn_add_scaled(outlet(w, state->fired), vel, seconds_flown),
                    .vel = vel,
                    .mass = 1,
                    .radius = w->set[RADIUS],
                    .color = color_of_disc(w, state->fired)};
}

/* When there is no more room, each new disc replaces an old one: body 0, then body 1, and so on.
 * If the nozzle is blocked, the jet waits, and keeps only the fraction of a disc that was due. */
static void feed_the_jet(KnWorld *w)
{
    State *state = kn_state(w);
    const int room = (int)w->set[COUNT] - w->count;
    const int most = kn_choice(w, RECYCLE) ? (int)w->set[COUNT] : room;
    state->due = fmod(state->due, 1) + w->set[RATE] * w->set[KN_DT];
    for (int added = 0; state->due >= 1 && added < most; added++) {
        state->due--;
        const KnBody disc = next_disc(w, state->due / w->set[RATE]);
        if (!is_clear(w, disc.pos))
            return;
        if (added >= room)
            kn_remove_body(w, added - room);
        kn_add_body(w, disc);
        state->fired++;
    }
}

static void start(KnWorld *w)
{
    State *state = kn_state(w);
    state->aim = 67 * KN_DEGREE;
}

static double potential(const KnWorld *w)
{
    double sum = 0;
    for (int i = 0; i < w->count; i++)
        sum += w->body[i].mass * GRAVITY * w->body[i].pos.y;
    return sum;
}

static void measure(const KnWorld *w, double *readout)
{
    readout[0] = w->count;
    readout[1] = kn_deepest_overlap(w) / w->set[RADIUS];
}

/* ---- The mouse ------------------------------------------------------------------------------ */

static void aim(KnWorld *w)
{
    State *state = kn_state(w);
    const KnVec way = kn_sub(w->pointer.pos, nozzle(w));
    if (!state->is_stirring)
        state->aim = kn_clamp(atan2(way.y, fmax(way.x, 0)), -30 * KN_DEGREE, 86 * KN_DEGREE);
}

static void press(KnWorld *w)
{
    State *state = kn_state(w);
    state->is_stirring = w->pointer.pos.y < rim_height(w);
    state->spoon = w->pointer.pos;
    aim(w);
}

static void release(KnWorld *w)
{
    State *state = kn_state(w);
    aim(w);
    state->is_stirring = false;
}

/* The spoon follows the pointer, but no faster than the jet. */
static void move_the_spoon(KnWorld *w)
{
    State *state = kn_state(w);
    const KnVec way = kn_sub(w->pointer.pos, state->spoon);
    const double speed = fmin(0.5 * kn_length(way) / w->set[KN_DT], jet_speed(w));
    state->spoon_vel = kn_scale(kn_unit(way), speed);
    state->spoon = kn_add_scaled(state->spoon, state->spoon_vel, w->set[KN_DT]);
}

/* ---- The descriptor; the sizes are in fountain/basin.c, the picture in fountain/scenery.c --- */

const KnDemo kn_demo = {
    .name = "fountain",
    .about = "A jet of discs that bounce off ledges and heap up in a basin.",
    .mouse = "Press above the basin to aim; drag in it to stir.",
    .settings = settings,
    .background = NIGHT,
    .bodies = KN_MAX_PILE,
    .state_size = sizeof(State),
    .count = none_at_first,
    .configure = configure,
    .start = start,
    .constraints = constraints,
    .forces = forces,
    .before_step = move_the_spoon,
    .after_step = feed_the_jet,
    .press = press,
    .move = aim,
    .release = release,
    .potential = potential,
    .readouts = "discs|overlap",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
    .units = {.length = "m", .force = "N", .energy = "J"},
    .in_browser = "count=1200",
};
