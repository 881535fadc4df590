#include "sim/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "sim/demo.h"

/* Bytes of snapshots. With five comparisons that comes to 57 MB. */
enum { OWN_HISTORY = 32 << 20, COMPARISON_HISTORY = 5 << 20, CROWD_HISTORY = 256 << 20 };

void kn_timeline_open(Timeline *timeline, Purpose purpose)
{
    const size_t history = kn_has_many_bodies(timeline->scene.demo) ? CROWD_HISTORY : OWN_HISTORY;
    timeline->end = 0;
    kn_run_open(&timeline->run, &timeline->scene,
                (RunOptions){.traced = purpose != FOR_NUMBERS,
                             .plotted = true,
                             .history_bytes = purpose == FOR_REWINDING ? history : 0});
}

static void close_runs(Timeline *timeline)
{
    free(timeline->checked);
    timeline->checked = NULL;
    kn_run_close(&timeline->run);
    for (int i = 0; i < COMPARISON_COUNT; i++)
        kn_run_close(&timeline->comparison[i]);
}

void kn_timeline_close(Timeline *timeline)
{
    close_runs(timeline);
    kn_scene_free(&timeline->scene);
}

static void note_end(Timeline *timeline)
{
    if (timeline->run.world->step > timeline->end)
        timeline->end = timeline->run.world->step;
}

bool kn_timeline_step(Timeline *timeline, FILE *message_stream)
{
    const bool stepped = kn_run_step(&timeline->run, message_stream);
    note_end(timeline);
    return stepped;
}

void kn_timeline_seek(Timeline *timeline, int64_t step)
{
    kn_run_seek(&timeline->run, step, HUGE_VAL);
    note_end(timeline);
}

int64_t kn_timeline_earliest(const Timeline *timeline)
{
    return kn_history_earliest(&timeline->run.history);
}

static void open_comparison(Timeline *timeline, int index)
{
    const bool is_true = index == TRUE_MOTION;
    const bool rewinds = timeline->run.options.history_bytes > 0;
    const RunOptions options = {.default_methods = is_true,
                                .fixed_integrator = true,
                                .integrator = is_true ? RK4 : (Integrator)index,
                                .true_motion = is_true,
                                .traced = true,
                                .history_bytes = rewinds ? COMPARISON_HISTORY : 0};
    kn_run_open(&timeline->comparison[index], &timeline->scene, options);
}

/* The overlay of integrators needs the true motion too, to measure their errors by. */
static bool is_needed(const View *view, int index)
{
    return kn_shows(view, INTEGRATORS) || (index == TRUE_MOTION && kn_shows(view, EXACT));
}

bool kn_update_comparisons(Timeline *timeline, double deadline)
{
    bool moved = false;
    for (int i = 0; i < COMPARISON_COUNT; i++) {
        if (!is_needed(&timeline->scene.view, i))
            continue;
        if (!timeline->comparison[i].world)
            open_comparison(timeline, i);
        if (kn_run_seek(&timeline->comparison[i], timeline->run.world->step, deadline))
            moved = true;
    }
    return moved;
}

bool kn_comparison_is_level(const Timeline *timeline, int index)
{
    const KnWorld *w = timeline->comparison[index].world;
    return w && w->step == timeline->run.world->step;
}

/* A pointer or a slider reports many times in one step, and only the last counts. */
static bool replaces(const Event *later, const Event *earlier)
{
    return later->step == earlier->step && later->kind == earlier->kind &&
           (later->kind == MOVE || (later->kind == SET && later->slot == earlier->slot));
}

bool kn_timeline_add_input(Timeline *timeline, Event event, Error *error)
{
    Scene *scene = &timeline->scene;
    const KnWorld *w = timeline->run.world;
    if ((event.kind == MOVE || event.kind == RELEASE) && !w->pointer.down)
        return true;
    event.step = w->step;
    event.pos = kn_vec(kn_clamp(event.pos.x, -MAX_POINTER, MAX_POINTER),
                       kn_clamp(event.pos.y, -MAX_POINTER, MAX_POINTER));
    size_t index = timeline->run.next_event;
    if (index > 0 && replaces(&event, &scene->events[index - 1]))
        index--;
    if (index == MAX_EVENTS)
        return KN_FAIL(error, "the recording is full, at %d events; R starts a new one",
                       MAX_EVENTS);
    scene->event_count = index;
    kn_scene_add(scene, event);
    kn_run_revise(&timeline->run, event.step, index);
    for (int i = 0; i < COMPARISON_COUNT; i++)
        if (timeline->comparison[i].world)
            kn_run_revise(&timeline->comparison[i], event.step, index);
    timeline->end = event.step;
    return true;
}

void kn_timeline_reload(Timeline *timeline)
{
    const RunOptions options = timeline->run.options;
    close_runs(timeline);
    timeline->end = 0;
    kn_run_open(&timeline->run, &timeline->scene, options);
}

void kn_timeline_restart(Timeline *timeline, const double *set)
{
    memmove(timeline->scene.set, set, sizeof timeline->scene.set);
    timeline->scene.event_count = 0;
    kn_timeline_reload(timeline);
}

void kn_timeline_set_speed(Timeline *timeline, double speed)
{
    timeline->scene.set[KN_SPEED] = timeline->run.world->set[KN_SPEED] = speed;
    for (int i = 0; i < timeline->run.history.count; i++)
        timeline->run.history.shots[i].world->set[KN_SPEED] = speed;
    for (size_t i = 0; i < timeline->scene.event_count; i++)
        if (timeline->scene.events[i].kind == SET && timeline->scene.events[i].slot == KN_SPEED)
            timeline->scene.events[i].value = speed;
}
