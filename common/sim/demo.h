/* Questions about a demo's descriptor, with its defaults filled in. */
#ifndef KN_DEMO_H
#define KN_DEMO_H

#include <kinema.h>

static inline double kn_default_dt(const KnDemo *demo)
{
    return demo->dt > 0 ? demo->dt : 1.0 / 60;
}

static inline double kn_default_speed(const KnDemo *demo)
{
    return demo->speed > 0 ? demo->speed : 1;
}

/* The speed that suits this world, whatever the `speed` setting is. */
static inline double kn_pace(const KnWorld *w)
{
    return w->pace > 0 ? w->pace : kn_default_speed(w->demo);
}

static inline int kn_key_count(const KnDemo *demo)
{
    int count = 0;
    while (demo->keys && demo->keys[count].name)
        count++;
    return count;
}

/* The part of the world that is in the picture until a camera moves. */
static inline KnBox kn_home_view(const KnDemo *demo)
{
    const KnBox view = demo->view;
    const bool is_given = view.max.x > view.min.x && view.max.y > view.min.y;
    return is_given ? view : (KnBox){{-10, -10}, {10, 10}};
}

static inline int kn_most_bodies(const KnDemo *demo)
{
    if (demo->crowd)
        return KN_MAX_CROWD;
    return demo->bodies > 0 ? demo->bodies : 1;
}

/* It moves its bodies itself, so the library's integrators and contacts play no part. */
static inline bool kn_has_own_step(const KnDemo *demo)
{
    return demo->step != NULL;
}

/* It has too many bodies for exact impacts, and so the solver for piles always moves them. */
static inline bool kn_is_pile(const KnDemo *demo)
{
    return !demo->crowd && demo->bodies > KN_MAX_BODIES;
}

/* A body that is removed keeps its place until the hook returns, while others may be added. */
static inline int kn_room_for_bodies(const KnDemo *demo)
{
    return 2 * demo->bodies;
}

/* Its rods and segments are solved exactly. */
static inline bool kn_is_mechanism(const KnDemo *demo)
{
    return demo->constraints && !kn_is_pile(demo);
}

/* The `integrator` setting picks how its bodies move. */
static inline bool kn_has_integrator(const KnDemo *demo)
{
    return !kn_has_own_step(demo) && !kn_is_pile(demo);
}

/* Each body has its own CSV columns, trail and arrows. */
static inline bool kn_follows_each_body(const KnDemo *demo)
{
    return !demo->crowd && !kn_is_pile(demo);
}

/* There may be so many bodies that a step, a copy or a sum of energy takes real time. */
static inline bool kn_has_many_bodies(const KnDemo *demo)
{
    return kn_most_bodies(demo) > KN_MAX_BODIES;
}

/* Its potential energy may cost as much as a step. */
static inline bool kn_has_slow_energy(const KnDemo *demo)
{
    return demo->crowd && demo->potential;
}

/* Visits the demo's own lessons: for (int i = -1; kn_next_lesson(demo, &i);) */
static inline bool kn_next_lesson(const KnDemo *demo, int *index)
{
    while (demo->lessons && demo->lessons[++*index].name)
        if (demo->lessons[*index].scene)
            return true;
    return false;
}

#endif
