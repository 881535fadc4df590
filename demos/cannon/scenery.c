/* The picture for demos/cannon.c. Nothing here changes the motion. */
#include "cannon.h"

enum { IRON = 0x2d3340, WOOD = 0x8a5a33, INK = 0x24465f, AIM = 0xd55e00 };

static const double target_reach = 1.5; /* metres to either side of its middle */

/* When the list is full, every other mark is dropped, and new ones come half as often. */
void mark_path(const KnWorld *w, Shot *shot)
{
    if (shot->mark_count == 0)
        shot->steps_per_mark = 1;
    if (llround(shot->flight / w->set[KN_DT]) % shot->steps_per_mark != 0)
        return;
    if (shot->mark_count == MARKS) {
        shot->mark_count /= 2;
        shot->steps_per_mark *= 2;
        for (size_t i = 0; i < MARKS / 2; i++)
            shot->mark[i] = shot->mark[2 * i];
    }
    shot->mark[shot->mark_count++] = w->body[0].pos;
}

/* It holds the gun, the target and all the shots. */
KnBox camera(const KnWorld *w)
{
    const State *state = kn_read_state(w);
    double left = fmin(0, w->set[TARGET]);
    double right = fmax(0, 1.25 * w->set[TARGET]);
    double top = 0;
    for (int i = 0; i < SHOTS; i++) {
        left = fmin(left, state->shot[i].range);
        right = fmax(right, state->shot[i].range);
        top = fmax(top, state->shot[i].apex);
    }
    const double width = fmax(10, 1.24 * (right - left));
    const double level = fmax(0.17 * width, 0.52 * top); /* of the middle of the picture */
    return kn_box_around(kn_vec((left + right) / 2 - 0.02 * width, level),
                         kn_vec(width / 2, 1.55 * level));
}

static void draw_land(KnCanvas *c)
{
    const KnBox view = kn_visible(c);
    const double p = kn_points(c, 1);
    kn_gradient(c, (KnBox){{view.min.x, 0}, {view.max.x, 420 * p}}, 0xfdeed2, SKY);
    const KnVec sun = {view.max.x - 130 * p, 150 * p};
    for (int i = 3; i >= 0; i--)
        kn_circle(c, sun, (26 + 11 * i) * p, kn_fade(0xfffaf0, i > 0 ? 0.22 : 1));
    kn_hills(
        c,
        (KnHills){.y = 85 * p, .height = 60 * p, .length = 210 * p, .seed = 11, .color = 0xbccbdc});
    kn_hills(
        c,
        (KnHills){.y = 42 * p, .height = 32 * p, .length = 290 * p, .seed = 4, .color = 0xa3c6ae});
    kn_gradient(c, (KnBox){{view.min.x, fmin(view.min.y, -p)}, {view.max.x, 0}}, 0x79b262,
                0xa5d17f);
    kn_line(c, kn_vec(view.min.x, 0), kn_vec(view.max.x, 0), 1.5, 0x6da456);
    kn_ruler_x(c, -16 * p, 0x2f5a2a);
}

/* Its flag shows the wind. */
static void draw_target(const KnWorld *w, KnCanvas *c)
{
    const double p = kn_points(c, 1);
    const KnVec foot = {w->set[TARGET], 0};
    const double reach = fmax(target_reach, 5 * p);
    for (int ring = 3; ring > 0; ring--)
        kn_ellipse(c, foot, kn_vec(reach * ring / 3, 1.6 * p * ring),
                   ring % 2 ? 0xe03a2f : KN_WHITE);
    const KnVec top = {foot.x, 52 * p};
    const double lift = atan(w->set[WIND] / 4) + 0.08 * sin(6 * w->t) * tanh(w->set[WIND]);
    const KnVec tip = kn_add(kn_vec(top.x + (lift < 0 ? -9 : 9) * p, top.y - 7 * p),
                             kn_polar(22 * p, lift - KN_PI / 2));
    kn_polygon(c, (const KnVec[]){top, {top.x, top.y - 16 * p}, tip}, 3, 0xe03a2f);
    kn_line(c, foot, top, 2, IRON);
}

/* Older shots are fainter. Each is labelled with its angle, at the top of its path. */
static void draw_shot(const KnWorld *w, KnCanvas *c, const Shot *shot, int age)
{
    if (shot->mark_count == 0)
        return;
    const KnColor color = kn_fade(INK, 0.85 - 0.14 * age);
    KnVec path[MARKS + 1];
    KnVec top = shot->mark[0];
    for (int i = 0; i < shot->mark_count; i++) {
        path[i] = shot->mark[i];
        if (path[i].y > top.y)
            top = path[i];
    }
    path[shot->mark_count] = shot->has_landed ? kn_vec(shot->range, 0) : path[shot->mark_count - 1];
    kn_dashes(c, path, shot->mark_count + 1, 1.5, color);
    if (!shot->has_landed)
        return;
    kn_circle(c, kn_vec(shot->range, 0), kn_points(c, 3.5), color);
    kn_text(c, top, (KnStyle){color, 12, .shift = {0, -11}}, "%.0f°, %.1f m%s",
            atan2(shot->velocity.y, shot->velocity.x) / KN_DEGREE, shot->range,
            fabs(shot->range - w->set[TARGET]) <= target_reach ? ": a hit!" : "");
}

static void draw_gun(const KnWorld *w, KnCanvas *c, KnVec velocity)
{
    const double p = kn_points(c, 1);
    const KnVec hub = {0, w->set[HEIGHT]};
    kn_box(c, (KnBox){{-26 * p, 0}, {14 * p, hub.y - 13 * p}},
           hub.y > 13 * p ? 0xa89f93 : kn_fade(IRON, 0));
    for (int row = 1; row < 40 && (13 + 14 * row) * p < hub.y; row++)
        kn_line(c, kn_vec(-26 * p, hub.y - (13 + 14 * row) * p),
                kn_vec(14 * p, hub.y - (13 + 14 * row) * p), 1, 0x8b8276);

    const KnVec along = kn_polar(p, atan2(velocity.y, velocity.x));
    const KnVec across = {-along.y, along.x};
    const KnVec back = kn_add_scaled(hub, along, -10);
    const KnVec muzzle = kn_add_scaled(hub, along, 40);
    const KnVec barrel[] = {kn_add_scaled(back, across, 9), kn_add_scaled(back, across, -9),
                            kn_add_scaled(muzzle, across, -6), kn_add_scaled(muzzle, across, 6)};
    kn_circle(c, back, 9 * p, IRON);
    kn_polygon(c, barrel, 4, IRON);
    kn_line(c, kn_add_scaled(muzzle, across, -8), kn_add_scaled(muzzle, across, 8), 4, IRON);
    kn_line(c, kn_add_scaled(back, across, 5), kn_add_scaled(muzzle, across, 3), 1.5, 0x6b7489);
    kn_ring(c, hub, 12 * p, 3.5, WOOD);
    for (int i = 0; i < 8; i++)
        kn_line(c, hub, kn_add(hub, kn_polar(12 * p, i * KN_PI / 4)), 1.8, WOOD);
    kn_circle(c, hub, 3 * p, 0xd9b36a);

    /* The caption starts at the view's edge, so that it fits wherever the gun is on the screen. */
    const KnVec left_of_ground = {kn_visible(c).min.x, 0};
    kn_text(c, left_of_ground, (KnStyle){INK, 12, KN_LEFT, {16, 50}}, "%.1f m/s at %.1f°",
            kn_length(velocity), atan2(velocity.y, velocity.x) / KN_DEGREE);
}

static void draw_smoke(const KnWorld *w, KnCanvas *c, const Shot *shot)
{
    const double age = w->t - shot->fired;
    const double p = kn_points(c, 1);
    for (int i = 0; i < 6 && age < 1.2; i++) {
        const double angle = atan2(shot->velocity.y, shot->velocity.x) + 0.12 * (i % 3 - 1);
        const KnVec out = kn_polar((44 + (8 + 7 * i) * sqrt(age)) * p, angle);
        kn_circle(c, kn_add(kn_vec(0, w->set[HEIGHT]), out), (3 + 11 * sqrt(age)) * p,
                  kn_fade(KN_WHITE, 0.5 * (1.2 - age)));
    }
}

void scenery(const KnWorld *w, KnCanvas *c)
{
    static const char *const laws[] = {
        [NONE] = "m a = m g",
        [LINEAR] = "m a = m g + drag,   |drag| = m g × airspeed / terminal",
        [QUADRATIC] = "m a = m g + drag,   |drag| = m g (airspeed / terminal)²"};
    const State *state = kn_read_state(w);
    const KnVec velocity = w->pointer.down ? next_velocity(w) : state->aim;
    draw_land(c);
    draw_target(w, c);
    for (int age = SHOTS - 1; age >= 0; age--)
        draw_shot(w, c, &state->shot[age], age);
    draw_smoke(w, c, &state->shot[0]);
    draw_gun(w, c, velocity);
    kn_caption(c, "%s", laws[kn_choice(w, DRAG)]);
    if (!w->pointer.down || !w->pointer.dragged)
        return;
    /* Only the first second is shown, so that there is still something to guess. */
    const KnPath path = kn_predict(w, 0, 1);
    kn_dashes(c, path.point, path.count, 2, AIM);
    kn_arrow(c, kn_sub(w->pointer.pos, w->pointer.drag), w->pointer.pos, AIM);
}

void draw(const KnWorld *w, KnCanvas *c)
{
    kn_ball(c, w->body[0].pos, kn_points(c, 6), IRON);
}
