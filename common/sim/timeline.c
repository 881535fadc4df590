#include "sim/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "sim/demo.h"

/* Bytes of snapshots. With five comparisons that comes to 57 MB, and a sweep adds up to 32. */
enum { OWN_HISTORY = 32 << 20, COMPARISON_HISTORY = 5 << 20, COPY_HISTORY = 2 << 20 };
enum { CROWD_HISTORY = 256 << 20 };

void kn_timeline_open(Timeline *timeline, Purpose purpose)
{
    const size_t history = kn_has_many_bodies(timeline->scene.demo) ? CROWD_HISTORY : OWN_HISTORY;
    timeline->end = 0;
    kn_run_open(&timeline->run, &timeline->scene,
                (RunOptions){.traced = purpose != FOR_NUMBERS,
                             .plotted = true,
                             .history_bytes = purpose == FOR_REWINDING ? history : 0});
}

static void close_followed_runs(Timeline *timeline)
{
    kn_run_close(&timeline->run);
    for (int i = 0; i < COMPARISON_COUNT; i++)
        kn_run_close(&timeline->comparison[i]);
    kn_sweep_table_close(&timeline->table); /* it counts in the steps of the followed run */
}

static void close_runs(Timeline *timeline)
{
    free(timeline->checked);
    timeline->checked = NULL;
    close_followed_runs(timeline);
    for (int i = 0; i < MAX_SHOWN_RUNS; i++)
        kn_run_close(&timeline->copy[i]);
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

static bool follow_a_survivor(Timeline *timeline);

bool kn_timeline_step(Timeline *timeline, FILE *message_stream)
{
    const bool stepped = kn_run_step(&timeline->run, message_stream) || follow_a_survivor(timeline);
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

/* ---- The runs beside the real one ------------------------------------------------------- */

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

int kn_copy_count(const Timeline *timeline)
{
    return kn_follows_each_body(timeline->scene.demo) ? kn_shown_count(&timeline->scene.sweep) : 0;
}

static int64_t level_step_of(const Timeline *timeline, int shown)
{
    const Scene *scene = &timeline->scene;
    return kn_level_step(scene, kn_shown_run(&scene->sweep, shown), timeline->run.world->step);
}

static RunOptions options_of_copy(const Timeline *timeline, int shown)
{
    const bool rewinds = timeline->run.options.history_bytes > 0;
    return (RunOptions){.fixed_sweep_run = true,
                        .sweep_run = kn_shown_run(&timeline->scene.sweep, shown),
                        .traced = kn_follows_each_body(timeline->scene.demo),
                        .history_bytes = rewinds ? COPY_HISTORY : 0};
}

static bool update_copies(Timeline *timeline, double deadline)
{
    bool moved = false;
    for (int i = 0; i < kn_copy_count(timeline); i++) {
        Run *copy = &timeline->copy[i];
        if (!copy->world)
            kn_run_open(copy, &timeline->scene, options_of_copy(timeline, i));
        if (kn_run_seek(copy, level_step_of(timeline, i), deadline))
            moved = true;
    }
    return moved;
}

bool kn_copy_is_level(const Timeline *timeline, int index)
{
    const KnWorld *w = timeline->copy[index].world;
    return w && w->step == level_step_of(timeline, index);
}

bool kn_update_comparisons(Timeline *timeline, double deadline)
{
    bool moved = update_copies(timeline, deadline);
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

/* ---- A sweep ---------------------------------------------------------------------------- */

int64_t kn_timeline_follow(Timeline *timeline, int shown)
{
    Scene *scene = &timeline->scene;
    const int run = kn_shown_run(&scene->sweep, shown);
    const int64_t present = level_step_of(timeline, shown);
    const RunOptions options = timeline->run.options;
    timeline->end = kn_level_step(scene, run, timeline->end);
    if (scene->steps >= 0)
        scene->steps = kn_level_step(scene, run, scene->steps);
    scene->sweep.followed = shown;
    close_followed_runs(timeline);
    kn_run_open(&timeline->run, scene, options);
    return present;
}

/* Whether a shown run gets past the step at which the followed one has failed. */
static bool survives(const Timeline *timeline, int shown)
{
    const int64_t goal = level_step_of(timeline, shown) + 1;
    Run trial;
    kn_run_open(&trial, &timeline->scene, options_of_copy(timeline, shown));
    kn_run_seek(&trial, goal, HUGE_VAL);
    const bool has_arrived = trial.world->step == goal;
    kn_run_close(&trial);
    return has_arrived;
}

static bool follow_a_survivor(Timeline *timeline)
{
    for (int shown = 0; shown < kn_shown_count(&timeline->scene.sweep); shown++)
        if (shown != timeline->scene.sweep.followed && survives(timeline, shown)) {
            const int64_t present = kn_timeline_follow(timeline, shown);
            const bool is_at_end = present == timeline->scene.steps; /* as a larger dt may be */
            kn_run_seek(&timeline->run, is_at_end ? present : present + 1, HUGE_VAL);
            return true;
        }
    return false;
}

SweepTable *kn_timeline_table(Timeline *timeline)
{
    if (!timeline->table.scene)
        kn_sweep_table_open(&timeline->table, &timeline->scene, timeline->run.world,
                            timeline->run.options.traced && kn_plots_table(&timeline->scene));
    return &timeline->table;
}

bool kn_plots_table(const Scene *scene)
{
    return scene->sweep.count > 0 && kn_shows_columns(&scene->view);
}

/* ---- Changing the scene ----------------------------------------------------------------- */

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
    for (int i = 0; i < MAX_SHOWN_RUNS; i++)
        if (timeline->copy[i].world)
            kn_run_revise(&timeline->copy[i], event.step, index);
    kn_sweep_table_revise(&timeline->table, event.step, index);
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
