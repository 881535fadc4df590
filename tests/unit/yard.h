/* A pile that starts empty, for each test to fill. Its forces and segments are in `yard`. */
#ifndef KN_YARD_H
#define KN_YARD_H

#include <string.h>

#include "base/count.h"
#include "base/random.h"
#include "sim/settings.h"
#include "sim/step.h"
#include "sim/world.h"
#include "unit.h"

#define G 9.81

static struct Yard {
    KnVec gravity;
    double stiffness; /* of a spring from each body to the origin */
    int segments;
    KnSegment segment[64];
    double rod; /* if above zero, the length of a rod from body 0 to the origin */
    void (*impact)(KnWorld *w, KnImpact impact);
} yard;

static inline int yard_count(const double *set)
{
    (void)set;
    return 0;
}

static inline void yard_forces(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "weight", kn_scale(yard.gravity, w->body[index].mass));
    kn_force(sum, "spring", kn_scale(w->body[index].pos, -yard.stiffness));
}

static inline void yard_constraints(const KnWorld *w, KnConstraints *all)
{
    (void)w;
    for (int k = 0; k < yard.segments; k++)
        kn_segment(all, yard.segment[k]);
    if (yard.rod > 0)
        kn_rod_to_point(all, 0, kn_vec(0, 0), yard.rod);
}

static inline void yard_impact(KnWorld *w, KnImpact impact)
{
    if (yard.impact)
        yard.impact(w, impact);
}

static const KnDemo yard_demo = {.name = "yard",
                                 .bodies = KN_MAX_PILE,
                                 .body_state_size = sizeof(int),
                                 .count = yard_count,
                                 .forces = yard_forces,
                                 .constraints = yard_constraints,
                                 .impact = yard_impact,
                                 .press = kn_grab,
                                 .move = kn_grab,
                                 .release = kn_throw};

static inline KnWorld *open_yard(double gravity)
{
    double set[KN_SLOTS];
    yard = (struct Yard){.gravity = {0, -gravity}};
    kn_default_settings(&yard_demo, set);
    return kn_world_new(&yard_demo, set);
}

static inline KnContacts open_box(double width)
{
    return (KnContacts){
        .box = {{0, 0}, {width, width}}, .walls = KN_MIN_X | KN_MAX_X | KN_MIN_Y, .discs = true};
}

static inline int add_disc(KnWorld *w, double x, double y, double radius)
{
    return kn_add_body(w, (KnBody){.pos = {x, y}, .radius = radius});
}

static inline void play(KnWorld *w, int steps)
{
    for (int i = 0; i < steps; i++)
        assert_int_equal(kn_step(w), STEPPED);
}

static inline double energy(const KnWorld *w)
{
    double sum = kn_kinetic_energy(w);
    for (int i = 0; i < w->count; i++) {
        const KnBody b = w->body[i];
        sum += yard.stiffness * kn_dot(b.pos, b.pos) / 2 - b.mass * kn_dot(yard.gravity, b.pos);
    }
    return sum;
}

static inline KnVec momentum(const KnWorld *w)
{
    KnVec sum = {0, 0};
    for (int i = 0; i < w->count; i++)
        sum = kn_add_scaled(sum, w->body[i].vel, w->body[i].mass);
    return sum;
}

static inline void play_until_asleep(KnWorld *w)
{
    do
        play(w, 1);
    while (kn_kinetic_energy(w) > 0 && w->t < 10);
    assert_near(kn_kinetic_energy(w), 0, 0);
}

static inline double distance(KnVec a, KnVec b)
{
    return kn_length(kn_sub(a, b));
}

static inline double between(uint64_t *seed, double low, double high)
{
    return low + (high - low) * kn_next_random(seed);
}

#endif
