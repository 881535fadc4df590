#include "sim/scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/settings.h"

void kn_scene_init(Scene *scene, const KnDemo *demo)
{
    *scene = (Scene){.demo = demo, .steps = -1, .view = kn_default_view(demo)};
    kn_default_settings(demo, scene->set);
}

void kn_scene_free(Scene *scene)
{
    kn_sweep_free(&scene->sweep);
    free(scene->events);
    scene->events = NULL;
    scene->event_count = scene->event_capacity = 0;
}

void kn_scene_add(Scene *scene, Event event)
{
    scene->events =
        kn_grow(scene->events, &scene->event_capacity, scene->event_count + 1, sizeof event);
    scene->events[scene->event_count++] = event;
}

double kn_dt_of_run(const Scene *scene, int run)
{
    double set[KN_SLOTS];
    memcpy(set, scene->set, sizeof set);
    kn_vary_settings(scene->demo, &scene->sweep, run, set);
    return set[KN_DT];
}

double kn_followed_dt(const Scene *scene)
{
    return kn_dt_of_run(scene, kn_followed_run(&scene->sweep));
}

int64_t kn_level_step(const Scene *scene, int run, int64_t followed_step)
{
    const Sweep *sweep = &scene->sweep;
    const double followed_dt = kn_followed_dt(scene);
    const double dt = kn_dt_of_run(scene, run);
    if (sweep->matches_steps || dt == followed_dt)
        return followed_step;
    /* At the end, the time is the one that was asked for. Rounding it twice could cost a step. */
    const bool is_at_end = round(sweep->seconds / followed_dt) == (double)followed_step;
    const double t = is_at_end ? sweep->seconds : (double)followed_step * followed_dt;
    return (int64_t)fmin(round(t / dt), MAX_STEPS);
}

bool kn_steps_differ(const Scene *scene)
{
    const Sweep *sweep = &scene->sweep;
    for (int shown = 1; shown < kn_shown_count(sweep) && !sweep->matches_steps; shown++)
        if (kn_dt_of_run(scene, kn_shown_run(sweep, shown)) != kn_dt_of_run(scene, 0))
            return true;
    return false;
}

int kn_finest_shown_run(const Scene *scene)
{
    const Sweep *sweep = &scene->sweep;
    int finest = 0;
    for (int shown = 1; shown < kn_shown_count(sweep); shown++)
        if (kn_dt_of_run(scene, kn_shown_run(sweep, shown)) <
            kn_dt_of_run(scene, kn_shown_run(sweep, finest)))
            finest = shown;
    return finest;
}

void kn_set_duration(Scene *scene, double seconds)
{
    scene->sweep.matches_steps = false;
    scene->sweep.seconds = seconds;
    scene->steps = (int64_t)round(seconds / kn_followed_dt(scene));
}

void kn_plot_whole_run(Scene *scene)
{
    if (scene->view.plot_count > 0 && scene->steps >= 0)
        scene->view.plot_time = (double)scene->steps * kn_followed_dt(scene);
}

double kn_longest_duration(const Scene *scene)
{
    double dt = kn_dt_of_run(scene, 0);
    for (int run = 1; run < scene->sweep.count; run++)
        dt = fmin(dt, kn_dt_of_run(scene, run));
    return MAX_STEPS * dt;
}

/* A binary search. */
size_t kn_scene_find(const Scene *scene, int64_t step)
{
    size_t low = 0;
    size_t high = scene->event_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (scene->events[middle].step < step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Event *kn_next_due_event(const Scene *scene, size_t *next, int64_t step)
{
    if (*next < scene->event_count && scene->events[*next].step == step)
        return &scene->events[(*next)++];
    return NULL;
}
