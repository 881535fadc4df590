/* A particle emitter. Sparks fly from the pointer, bounce off a ramp and the floor, and fade. */
#include <kinema.h>

#define LIFE 3.0 /* s */

static int none_at_first(const double *set)
{
    (void)set;
    return 0;
}

static void configure(KnWorld *w)
{
    w->contacts = (KnContacts){.walls = KN_MIN_Y, .restitution = 0.5, .friction = 0.2};
}

static void constraints(const KnWorld *w, KnConstraints *all)
{
    (void)w;
    kn_segment(all, (KnSegment){.from = {-3, 2}, .to = {1, 1}});
}

static void forces(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "weight", kn_vec(0, -9.81 * w->body[index].mass));
}

static void emit(KnWorld *w)
{
    for (int i = 0; i < w->count; i++)
        if (kn_age(w, i) > LIFE)
            kn_remove_body(w, i);
    const KnVec source = w->pointer.down ? w->pointer.pos : kn_vec(0, 3);
    for (int k = 0; k < 20; k++) {
        const double speed = 3 + 3 * kn_random(w);
        const KnVec vel = kn_polar(speed, KN_PI / 2 + 0.3 * kn_gaussian(w));
        kn_add_body(w, (KnBody){.pos = source, .vel = vel, .radius = 0.025});
    }
}

static void measure(const KnWorld *w, double *readout)
{
    readout[0] = w->count;
}

static void draw(const KnWorld *w, KnCanvas *c)
{
    kn_walls(c, w, 0x1b2130, 0x8b93a1);
    kn_draw_constraints(c, w, 3, 0x8b93a1);
    for (int i = 0; i < w->count; i++)
        kn_circle(c, w->body[i].pos, 0.025, kn_mix(0xffe9a0, 0x401008, kn_age(w, i) / LIFE));
}

const KnDemo kn_demo = {
    .name = "sparks",
    .mouse = "Drag to move the source.",
    .view = {{-5, -0.7}, {5, 6}},
    .bodies = 5000,
    .count = none_at_first,
    .configure = configure,
    .constraints = constraints,
    .forces = forces,
    .after_step = emit,
    .readouts = "sparks",
    .measure = measure,
    .draw = draw,
};
