/* A demo whose bodies, rods, wire and segments each test sets up for itself, in `apparatus`. */
#ifndef KN_BENCH_TOP_H
#define KN_BENCH_TOP_H

#include <string.h>

#include "base/count.h"
#include "physics/integrate.h"
#include "sim/event.h"
#include "sim/settings.h"
#include "sim/step.h"
#include "sim/world.h"
#include "unit.h"

#define G 9.81

static struct Apparatus {
    int bodies, rods, segments;
    KnBody body[KN_MAX_BODIES];
    Rod rod[KN_MAX_BODIES];
    KnSegment segment[256];
    KnShape *wire;    /* for body 0 */
    double stiffness; /* of a level spring that pulls toward x = 0 */
    KnContacts contacts;
} apparatus;

static inline void clear_apparatus(void)
{
    memset(&apparatus, 0, sizeof apparatus);
}

static inline KnBody *add_body(KnVec pos, double radius)
{
    apparatus.body[apparatus.bodies] = (KnBody){pos, .mass = 1, .radius = radius};
    return &apparatus.body[apparatus.bodies++];
}

/* These two are as long as the bodies are far apart. */
static inline void add_rod(int body, int other)
{
    const double length = kn_length(kn_sub(apparatus.body[body].pos, apparatus.body[other].pos));
    apparatus.rod[apparatus.rods++] = (Rod){body, other, .length = length};
}

static inline void add_pivot(int body, KnVec point)
{
    const double length = kn_length(kn_sub(apparatus.body[body].pos, point));
    apparatus.rod[apparatus.rods++] = (Rod){body, KN_WALL, point, length};
}

static inline KnSegment *add_segment(KnVec from, KnVec to, double friction)
{
    apparatus.segment[apparatus.segments] = (KnSegment){from, to, .friction = friction};
    return &apparatus.segment[apparatus.segments++];
}

static inline int top_count(const double *set)
{
    (void)set;
    return apparatus.bodies;
}

static inline void top_start(KnWorld *w)
{
    memcpy(w->body, apparatus.body, (size_t)w->count * sizeof(KnBody));
    w->contacts = apparatus.contacts;
}

static inline void top_forces(const KnWorld *w, int index, KnForces *sum)
{
    kn_force(sum, "weight", kn_vec(0, -G * w->body[index].mass));
    kn_force(sum, "spring", kn_vec(-apparatus.stiffness * w->body[index].pos.x, 0));
}

static inline void top_constraints(const KnWorld *w, KnConstraints *all)
{
    (void)w;
    for (int k = 0; k < apparatus.rods; k++) {
        const Rod rod = apparatus.rod[k];
        if (rod.other == KN_WALL)
            kn_rod_to_point(all, rod.body, rod.point, rod.length);
        else
            kn_rod(all, rod.body, rod.other, rod.length);
    }
    for (int k = 0; k < apparatus.segments; k++)
        kn_segment(all, apparatus.segment[k]);
    if (apparatus.wire)
        kn_wire(all, 0, apparatus.wire);
}

static const KnDemo bench_top = {.name = "top",
                                 .bodies = KN_MAX_BODIES,
                                 .count = top_count,
                                 .start = top_start,
                                 .forces = top_forces,
                                 .constraints = top_constraints,
                                 .press = kn_grab,
                                 .move = kn_grab,
                                 .release = kn_throw};

static inline KnWorld *set_demo_going(const KnDemo *demo, int integrator, double dt)
{
    double set[KN_SLOTS];
    kn_default_settings(demo, set);
    set[KN_INTEGRATOR] = integrator;
    set[KN_DT] = dt;
    return kn_world_new(demo, set);
}

static inline KnWorld *set_going(int integrator, double dt)
{
    return set_demo_going(&bench_top, integrator, dt);
}

/* Steps until w->t is this. No step may take more than a few thousand moves and impacts. */
static inline void run_to(KnWorld *w, double t)
{
    while (w->t < t - w->set[KN_DT] / 2) {
        int64_t budget = 20000;
        assert_int_equal(kn_step_within(w, &budget), STEPPED);
    }
}

static inline void step_once(KnWorld *w)
{
    run_to(w, w->t + w->set[KN_DT]);
}

static inline double energy(const KnWorld *w)
{
    double sum = kn_kinetic_energy(w);
    for (int i = 0; i < w->count; i++) {
        const KnVec pos = w->body[i].pos;
        sum += w->body[i].mass * G * pos.y + apparatus.stiffness * pos.x * pos.x / 2;
    }
    return sum;
}

static inline double distance(KnVec a, KnVec b)
{
    return kn_length(kn_sub(a, b));
}

static inline double worst_stretch(const KnWorld *w)
{
    double worst = 0;
    for (int k = 0; k < apparatus.rods; k++) {
        const Rod rod = apparatus.rod[k];
        const KnVec end = kn_far_end(w, rod);
        worst = fmax(worst, fabs(distance(w->body[rod.body].pos, end) - rod.length));
    }
    return worst;
}

#endif
