/* A jumping game, which is the thrown ball with something at stake.
 *
 *     x = x0 + vx t,   y = vy t - g t^2 / 2        vx = 5 * seconds held, vy = 8, g = 20
 *
 * Every jump lasts 2 vy / g = 0.8 s, and so covers 4 * seconds held. Hold the button, let go. */
#include <kinema.h>

static const double gravity = 20;
static const double jump_speed = 8;
static const double charge_rate = 5;
static const double longest_charge = 2;
static const double bullseye = 0.15;

enum { REMEMBERED = 4 }; /* platforms: the next, the present, and two behind */
enum { NEXT, HERE };
typedef enum { STANDING, CHARGING, FLYING, FALLING } Phase;

typedef struct {
    double x, width;
} Platform;

typedef struct {
    Phase phase;
    Platform platform[REMEMBERED];
    double from_x, jumped; /* where and when the last jump began */
    double landed;         /* when it ended */
    int level;             /* platforms reached */
    int streak;            /* landings in the middle, running */
    int earned;            /* by the last landing */
    int64_t score, best;
} Game;

/* Middles are never more than 6.6 apart and a platform never wider than 2, so the longest jump, 8,
 * reaches the next middle even from the back edge. */
static void offer_platform(KnWorld *w)
{
    Game *game = kn_state(w);
    const double hard = game->level / (game->level + 12.0); /* from 0 toward 1 */
    for (int i = REMEMBERED - 1; i > NEXT; i--)
        game->platform[i] = game->platform[i - 1];
    game->platform[NEXT].width = (1.9 - 1.35 * hard) * (1 - 0.15 * kn_random(w));
    game->platform[NEXT].x += 2.6 + 1.2 * hard + (1.4 + 1.4 * hard) * kn_random(w);
}

static void new_game(KnWorld *w)
{
    Game *game = kn_state(w);
    *game = (Game){.platform[NEXT] = {0, 2}, .best = game->best, .landed = -1};
    w->body[0] = (KnBody){.mass = 1}; /* its position is the point between its feet */
    offer_platform(w);
}

static double charge(const KnWorld *w)
{
    const Game *game = kn_read_state(w);
    return game->phase == CHARGING ? fmin(w->t - w->pointer.pressed, longest_charge) : 0;
}

static void press(KnWorld *w)
{
    Game *game = kn_state(w);
    if (game->phase == FALLING)
        new_game(w);
    else if (game->phase == STANDING)
        game->phase = CHARGING;
}

static void release(KnWorld *w)
{
    Game *game = kn_state(w);
    if (game->phase != CHARGING)
        return;
    w->body[0].vel = kn_vec(charge_rate * charge(w), jump_speed);
    game->from_x = w->body[0].pos.x;
    game->jumped = w->t;
    game->phase = FLYING;
}

static bool is_over(Platform platform, double x)
{
    return platform.width > 0 && fabs(x - platform.x) <= platform.width / 2;
}

static void score(KnWorld *w, double x)
{
    Game *game = kn_state(w);
    game->streak = fabs(x - game->platform[NEXT].x) <= bullseye ? game->streak + 1 : 0;
    game->earned = (int)kn_clamp(2.0 * game->streak, 1, 32);
    game->score += game->earned;
    game->best = game->score > game->best ? game->score : game->best;
    game->level++;
    offer_platform(w);
}

static void come_down(KnWorld *w, double x)
{
    Game *game = kn_state(w);
    game->earned = 0;
    game->landed = w->t;
    if (is_over(game->platform[NEXT], x))
        score(w, x);
    game->phase = is_over(game->platform[HERE], x) ? STANDING : FALLING;
    if (game->phase == STANDING)
        w->body[0] = (KnBody){.pos = {x, 0}, .mass = 1};
}

/* The closed form, so that a jump is the same at any dt. */
static void step(KnWorld *w)
{
    const Game *game = kn_read_state(w);
    KnBody *player = &w->body[0];
    const double flight = 2 * jump_speed / gravity;
    const double t = fmin(w->t + w->set[KN_DT] - game->jumped, 2.5); /* by then, far out of sight */
    if (game->phase == FLYING && t >= flight - 1e-6 * w->set[KN_DT])
        come_down(w, game->from_x + player->vel.x * flight);
    if (game->phase == FLYING || (game->phase == FALLING && player->vel.y != 0)) {
        player->pos = kn_vec(game->from_x + player->vel.x * t, (jump_speed - gravity * t / 2) * t);
        player->vel = t < 2.5 ? kn_vec(player->vel.x, jump_speed - gravity * t) : kn_vec(0, 0);
    }
}

/* Only for the arrows: `step` does the moving. */
static void forces(const KnWorld *w, int index, KnForces *sum)
{
    const Game *game = kn_read_state(w);
    kn_force(sum, "gravity", kn_vec(0, -gravity * w->body[index].mass));
    if (game->phase == STANDING || game->phase == CHARGING)
        kn_force(sum, "platform", kn_vec(0, gravity * w->body[index].mass));
}

static double potential(const KnWorld *w)
{
    return gravity * w->body[0].pos.y;
}

static void measure(const KnWorld *w, double *readout)
{
    const Game *game = kn_read_state(w);
    readout[0] = (double)game->score;
    readout[1] = game->platform[NEXT].x;
    readout[2] = game->platform[NEXT].width;
    readout[3] = game->phase == FALLING;
}

static KnBox camera(const KnWorld *w)
{
    const Game *game = kn_read_state(w);
    const double x = fmin(w->body[0].pos.x, game->platform[NEXT].x); /* not after a lost player */
    return kn_box_around(kn_vec(x + 2.8, 1.4), kn_vec(5.6, 4.2));
}

static void scenery(const KnWorld *w, KnCanvas *c)
{
    const Game *game = kn_read_state(w);
    const KnBox view = kn_visible(c);
    const KnVec middle = {(view.min.x + view.max.x) / 2, 3.9};
    kn_gradient(c, (KnBox){{view.min.x, -3}, {view.max.x, 5.6}}, 0xf79d65, kn_demo.background);
    kn_circle(c, kn_vec(middle.x + 3.4, 0.6), 1.1, 0xffd9a0);
    kn_hills(c, (KnHills){0.1, 1.3, 3.4, 0.1, 1, 0x96607f});
    kn_hills(c, (KnHills){-0.9, 1.1, 2.8, 0.25, 4, 0x6f4b77});
    kn_hills(c, (KnHills){-2, 0.9, 2.4, 0.5, 7, 0x4a3865});

    kn_text(c, middle, (KnStyle){0xfff3e0, 52, .shift = {0, -24}}, "%lld", (long long)game->score);
    kn_text(c, middle, (KnStyle){0xe3cfe0, 16, .shift = {0, 16}}, "best %lld",
            (long long)game->best);
    if (game->phase == FALLING)
        kn_text(c, middle, (KnStyle){0xfff3e0, 22, .shift = {0, 62}},
                "Missed! Click for a new game.");
    const double age = w->t - game->landed;
    if (game->earned > 0 && age < 1.2) {
        const KnVec spot = {game->platform[HERE].x, 1.2 + age};
        kn_text(c, spot, (KnStyle){kn_fade(0xfff3e0, 3 - 2.5 * age), .size = 22}, "+%d%s",
                game->earned,
                game->streak > 1 ? " streak!"
                : game->streak   ? " bullseye"
                                 : "");
        if (game->streak)
            kn_ring(c, kn_vec(spot.x, 0), 0.2 + 2 * age, 2.5, kn_fade(0xffe08a, 1 - 2 * age));
    }
    if (game->phase == CHARGING) {
        const KnVec from = kn_add(w->body[0].pos, kn_vec(-0.7, 1.05));
        kn_line(c, from, kn_vec(from.x + 1.4, from.y), 11, 0x1d1b3a);
        kn_line(c, from, kn_vec(from.x + 1.4 * charge(w) / longest_charge, from.y), 7, 0xffe08a);
    }
}

/* A new platform rises into place. */
static void draw_platform(KnCanvas *c, Platform p, double age)
{
    const double top = -4 * pow(fmax(0, 1 - age / 0.35), 3);
    const double left = p.x - p.width / 2;
    const double right = p.x + p.width / 2;
    kn_box(c, (KnBox){{left + 0.06, kn_visible(c).min.y - 1}, {right - 0.06, top - 0.1}}, 0x1d1b3a);
    kn_box(c, (KnBox){{left, top - 0.2}, {right, top}}, 0xece4f4);
    kn_box(c, (KnBox){{p.x - bullseye, top - 0.2}, {p.x + bullseye, top}}, 0xe8483f);
}

/* It squashes as it charges and as it lands, and stretches with speed, keeping its area. */
static void draw_player(const KnWorld *w, KnCanvas *c)
{
    const Game *game = kn_read_state(w);
    const KnBody player = w->body[0];
    const double age = w->t - game->landed;
    const double wobble = game->phase == STANDING ? 0.3 * exp(-8 * age) * cos(24 * age) : 0;
    const double tall = 1 - 0.24 * charge(w) - wobble + 0.025 * fmin(fabs(player.vel.y), 10);
    const KnVec radii = {0.36 / tall, 0.36 * tall};
    const KnVec centre = {player.pos.x, player.pos.y + radii.y};
    kn_ellipse(c, centre, radii, 0x4fe0b0);
    for (int i = 0; i < 2; i++) {
        const KnVec eye = {centre.x + (0.02 + 0.52 * i) * radii.x, centre.y + 0.28 * radii.y};
        kn_circle(c, eye, 0.085, KN_WHITE);
        kn_circle(c, kn_vec(eye.x + 0.025, eye.y + 0.002 * player.vel.y), 0.045, 0x1d1b3a);
    }
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    const Game *game = kn_read_state(w);
    for (int i = 0; i < REMEMBERED; i++)
        if (game->platform[i].width > 0)
            draw_platform(c, game->platform[i],
                          i == NEXT && game->earned ? w->t - game->landed : 1);
    draw_player(w, c);
}

const KnDemo kn_demo = {
    .name = "hop",
    .about = "A jumping game: the longer you hold, the farther you go.",
    .mouse = "Hold the button or Space, and let go to jump. Aim for the red.",
    .dt = 1.0 / 120,
    .background = 0x252a5c,
    .trail = 0.7,
    .game = true,
    .state_size = sizeof(Game),
    .start = new_game,
    .forces = forces,
    .step = step,
    .press = press,
    .release = release,
    .potential = potential,
    .readouts = "score|next_x|next_width|over",
    .measure = measure,
    .camera = camera,
    .scenery = scenery,
    .draw = draw,
};
