/* A balloon: forces add up.
 *
 *     m a = lift + drag + breath + wind        drag = -c v; y points down
 *
 * Lengths are pixels. Hold the button to blow the balloon away from the pointer. */
#include <kinema.h>

enum {
    ACCUMULATE,
    X,
    Y,
    MASS,
    LIFT,
    DRAG,
    BREATH,
    WIND,
    WIND_BIAS,
    WALLS,
    RESTITUTION,
    CONTACTS,
    CLOUDS
};
enum { SUM, OVERWRITE, KEEP };
enum { ALL, TOP };
enum { EXACT, FLIP };
enum { MAX_CLOUDS = 100 };

static const KnSetting settings[] = {
    [ACCUMULATE] = {"accumulate", SUM, "add the forces, or slip", .choices = "sum|overwrite|keep",
                    .method = true},
    [X] = {"x", 400, "start, to the right", .slider = {30, 770}, .restarts = true},
    [Y] = {"y", 500, "start, downward", .slider = {30, 570}, .restarts = true},
    [MASS] = {"mass", 1, "of the balloon", .range = {1e-3, 1e6}, .slider = {0.1, 10}},
    [LIFT] = {"lift", 90, "upward force", .slider = {-200, 300}},
    [DRAG] = {"drag", 0.6, "force per unit of speed", .range = {0, 1e6}, .slider = {0, 3}},
    [BREATH] = {"breath", 600, "force away from the pointer", .slider = {0, 2000}},
    [WIND] = {"wind", 45, "force of the strongest gust", .range = {0, 1e7}, .slider = {0, 300}},
    [WIND_BIAS] = {"wind-bias", 0, "steady force added to the wind", .slider = {-50, 50}},
    [WALLS] = {"walls", ALL, "a box, or only a ceiling", .choices = "all|top", .restarts = true},
    [RESTITUTION] = {"restitution", 0.5, "speed kept in a rebound", .range = {0, 1}},
    [CONTACTS] = {"contacts", EXACT, "the rule for impacts", .choices = "exact|flip",
                  .method = true},
    [CLOUDS] = {"clouds", 6, "how many", .range = {0, MAX_CLOUDS}, .slider = {0, 20}, .whole = true,
                .restarts = true},
    {0},
};

static const KnPreset presets[] = {
    {"classic=on", "drag=0 wind-bias=5 walls=top restitution=1 contacts=flip"},
    {0},
};

enum { SKY = 0x64c8ff, RUBBER = 0xff3737 };
static const double radius = 30;

typedef struct {
    KnVec kept, sum; /* for `keep`: the sum as it stood before this step, and after */
    bool blowing;
    KnVec string_lean;
    struct Cloud {
        double x, y, shape;
    } cloud[MAX_CLOUDS];
} State;

static void configure(KnWorld *w)
{
    w->body[0].mass = w->set[MASS];
    w->body[0].radius = radius;
    w->contacts = (KnContacts){
        .box = kn_demo.view,
        .walls = w->set[WALLS] == ALL ? KN_ALL_WALLS : KN_MIN_Y,
        .restitution = w->set[RESTITUTION],
        .flip = w->set[CONTACTS] == FLIP,
    };
}

static void start(KnWorld *w)
{
    State *state = kn_state(w);
    w->body[0].pos = kn_vec(w->set[X], w->set[Y]);
    for (int i = 0; i < w->set[CLOUDS]; i++) {
        state->cloud[i].x = 0.618 * i + 0.2 * kn_random(w); /* the golden ratio spreads them out */
        state->cloud[i].y = 130 + 290 * fmod(0.755 * i + 0.2 * kn_random(w), 1);
        state->cloud[i].shape = kn_random(w);
    }
}

static double wind(const KnWorld *w)
{
    return w->set[WIND] * kn_noise(w->set[KN_SEED], 0.2 * w->t) + w->set[WIND_BIAS];
}

static KnVec breath(const KnWorld *w)
{
    const State *state = kn_read_state(w);
    const KnVec away = kn_unit(kn_sub(w->body[0].pos, w->pointer.pos));
    return kn_scale(away, state->blowing ? w->set[BREATH] : 0);
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    const State *state = kn_read_state(w);
    /* One slip is `sum = force` for `sum += force`: only the last one counts. */
    if (w->set[ACCUMULATE] != OVERWRITE) {
        kn_force(sum, "lift", kn_vec(0, -w->set[LIFT]));
        kn_force(sum, "drag", kn_scale(w->body[index].vel, -w->set[DRAG]));
        kn_force(sum, "breath", breath(w));
    }
    kn_force(sum, "wind", kn_vec(wind(w), 0));
    /* The other is never to clear the sum, so that every old force goes on acting. */
    if (w->set[ACCUMULATE] == KEEP)
        kn_force(sum, "never cleared", state->kept);
}

static void before_step(KnWorld *w)
{
    State *state = kn_state(w);
    if (!w->pointer.down && w->t - w->pointer.pressed > 0.25 - 1e-9) /* even a quick click blows */
        state->blowing = false;
    if (w->set[ACCUMULATE] == KEEP)
        state->sum = kn_total_force(w, 0);
}

static void after_step(KnWorld *w)
{
    State *state = kn_state(w);
    state->kept = state->sum;
    /* The string trails in the air that goes past. This is for looks, and moves nothing. */
    const KnVec air = kn_sub(kn_vec(2 * wind(w), 0), w->body[0].vel);
    const double rate = w->set[KN_DT] / (w->set[KN_DT] + 0.4);
    state->string_lean = kn_add_scaled(state->string_lean, kn_sub(air, state->string_lean), rate);
}

static void press(KnWorld *w)
{
    State *state = kn_state(w);
    state->blowing = true;
}

static double potential(const KnWorld *w)
{
    return w->set[LIFT] * w->body[0].pos.y;
}

static void measure(const KnWorld *w, double *readout)
{
    readout[0] = wind(w);
}

/* Round puffs that all stand on one level line. `near` runs from 0 to 1. */
static void draw_cloud(const KnWorld *w, KnCanvas *c, int index, double near)
{
    const struct Cloud cloud = ((const State *)kn_read_state(w))->cloud[index];
    const double size = 20 + 30 * near;
    const KnColor color = kn_mix(SKY, 0xfbfdff, 0.42 + 0.55 * near);
    /* It wraps round a track that is wider than the picture, so that nobody sees it jump. */
    const double left = kn_visible(c).min.x - 3 * size;
    const double track = kn_visible(c).max.x + 3 * size - left;
    const double blown =
        size * (0.35 * w->t + 1.5 * kn_noise(w->set[KN_SEED] + 1 + index, 0.08 * w->t));
    const double x = left + fmod(cloud.x * track + blown + track, track);

    const double puffs[][2] = {{-1.7, 0.42},
                               {-0.9, 0.62 + 0.25 * cloud.shape},
                               {0.1, 1},
                               {1, 0.8 - 0.2 * cloud.shape},
                               {1.75, 0.4}};
    const double mirror = index % 2 ? size : -size;
    kn_box(c, (KnBox){{x - 1.7 * size, cloud.y - 0.6 * size}, {x + 1.7 * size, cloud.y}}, color);
    for (int i = 0; i < 5; i++)
        kn_circle(c, kn_vec(x + puffs[i][0] * mirror, cloud.y - puffs[i][1] * size),
                  puffs[i][1] * size, color);
}

/* Streaks of air that fan out from the pointer toward the balloon. */
static void draw_puff(const KnWorld *w, KnCanvas *c)
{
    const KnVec way = kn_sub(w->body[0].pos, w->pointer.pos);
    const double reach = fmin(kn_length(way), 170);
    kn_ring(c, w->pointer.pos, 7, 2, 0x0072b2);
    for (int i = 0; i < 15; i++) {
        const double age = fmod(2.5 * w->t + 0.618 * i, 1);
        const KnVec along = kn_polar(reach, atan2(way.y, way.x) + 0.13 * (i % 5 - 2));
        kn_line(c, kn_add_scaled(w->pointer.pos, along, 0.08 + 0.7 * age),
                kn_add_scaled(w->pointer.pos, along, 0.2 + 0.8 * age), 2,
                kn_fade(0x0072b2, 1 - age));
    }
}

static void scenery(const KnWorld *w, KnCanvas *c)
{
    const KnBox view = kn_visible(c);
    kn_gradient(c, (KnBox){{view.min.x, 200}, {view.max.x, 600}}, SKY, 0xd2eeff);
    kn_hills(c, (KnHills){.y = 520, .height = 45, .length = 260, .seed = 3, .color = 0xa6d6e6});
    kn_hills(c, (KnHills){.y = 555, .height = 30, .length = 330, .seed = 8, .color = 0x84c7ae});
    kn_hills(c, (KnHills){.y = 585, .height = 18, .length = 420, .seed = 5, .color = 0x5cad7f});
    for (int i = 0; i < w->set[CLOUDS]; i++)
        draw_cloud(w, c, i, (i + 1) / w->set[CLOUDS]);
    kn_walls(c, w, kn_fade(0x17456b, 0.3), 0x3d8fc4);
    if (((const State *)kn_read_state(w))->blowing)
        draw_puff(w, c);
    kn_signpost(c, w->body[0].pos, 0x17456b);
}

static void draw_string(const KnWorld *w, KnCanvas *c, KnVec knot)
{
    enum { LINKS = 24 };
    const KnVec lean = ((const State *)kn_read_state(w))->string_lean;
    const double trailing = atan2(lean.x, 170 + fabs(lean.y));
    KnVec points[LINKS + 1] = {knot};
    for (int i = 1; i <= LINKS; i++) {
        const double down = (double)i / LINKS;
        const double angle = sqrt(down) * (trailing + 0.3 * sin(7 * down - 3 * w->t));
        points[i] = kn_add(points[i - 1], kn_vec(4 * sin(angle), 4 * cos(angle)));
    }
    kn_path(c, points, LINKS + 1, 1.4, 0x3c4657);
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    const KnVec p = w->body[0].pos;
    const double y = p.y + radius;
    draw_string(w, c, kn_vec(p.x, y));
    if (!kn_is_bare(c))
        kn_polygon(c, (const KnVec[]){{p.x, y - 4}, {p.x + 5, y + 6}, {p.x - 5, y + 6}}, 3,
                   0xd92626);
    kn_circle(c, p, radius, RUBBER);
    for (int i = 0; i < 6 && !kn_is_bare(c); i++) /* a soft gleam */
        kn_circle(c, kn_vec(p.x - 11, p.y - 12), 3 + i, kn_fade(KN_WHITE, 0.14));
}

const KnDemo kn_demo = {
    .name = "balloon",
    .about = "A balloon under lift, drag, wind and your breath.",
    .mouse = "Hold the button to blow the balloon away from the pointer.",
    .settings = settings,
    .presets = presets,
    .view = {{0, 0}, {800, 600}},
    .y_down = true,
    .background = SKY,
    .trail = 2,
    .state_size = sizeof(State),
    .configure = configure,
    .start = start,
    .forces = forces,
    .before_step = before_step,
    .after_step = after_step,
    .press = press,
    .potential = potential,
    .readouts = "wind",
    .measure = measure,
    .scenery = scenery,
    .draw = draw,
};
