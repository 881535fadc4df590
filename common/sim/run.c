#include "sim/run.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "physics/forces.h"
#include "platform/platform.h"
#include "sim/demo.h"
#include "sim/settings.h"
#include "sim/tracking.h"
#include "sim/world.h"

/* Whether an event moved or held a body, so that its trail should start again. */
static bool was_handled(const KnWorld *before, const KnWorld *after)
{
    for (int i = 0; i < kn_traced_bodies(after); i++)
        if (before->body[i].held || after->body[i].held ||
            kn_length(kn_sub(after->body[i].pos, before->body[i].pos)) > 0)
            return true;
    return false;
}

/* Whether the run's options decide this setting, and not the scene. */
static bool is_overridden(const Run *run, int slot)
{
    return (run->options.fixed_integrator && slot == KN_INTEGRATOR) ||
           (run->options.default_methods && kn_setting(run->scene->demo, slot).method);
}

static void apply_due_events(Run *run)
{
    const Event *event = NULL;
    while ((event = kn_next_due_event(run->scene, &run->next_event, run->world->step))) {
        if (!run->had_events)
            kn_world_assign(&run->before_events, run->world);
        run->had_events = true;
        if (event->kind != SET || !is_overridden(run, event->slot))
            kn_apply_event(run->world, event);
        if (run->trace && was_handled(run->before_events, run->world))
            kn_trace_cut(run->trace, run->world);
    }
}

static void start_over(Run *run)
{
    const KnDemo *demo = run->scene->demo;
    double set[KN_SLOTS];
    const Sweep *sweep = &run->scene->sweep;
    memcpy(set, run->scene->set, sizeof set);
    kn_vary_settings(demo, sweep,
                     run->options.fixed_sweep_run ? run->options.sweep_run : kn_followed_run(sweep),
                     set);
    for (int slot = 0; slot < KN_SLOTS; slot++)
        if (is_overridden(run, slot))
            set[slot] = kn_setting(demo, slot).value;
    if (run->options.fixed_integrator)
        set[KN_INTEGRATOR] = run->options.integrator;
    kn_world_free(run->world);
    free(run->trace);
    run->world = kn_world_new(demo, set);
    kn_private(run->world)->is_true_motion = run->options.true_motion;
    run->trace = NULL;
    if (run->options.traced)
        run->trace = kn_trace_new(run->world, run->options.plotted, run->scene->view.plot_time);
}

/* Goes to the last snapshot at or before `step`, or else to the start. */
static void go_to_snapshot(Run *run, int64_t step)
{
    const Snapshot *shot = kn_history_before(&run->history, step);
    if (shot) {
        kn_world_copy(run->world, shot->world);
        memcpy(run->trace, shot->trace, kn_trace_size(shot->trace));
    } else {
        start_over(run);
    }
    run->had_events = false;
    run->next_event = kn_scene_find(run->scene, run->world->step);
    apply_due_events(run);
}

void kn_run_open(Run *run, const Scene *scene, RunOptions options)
{
    *run = (Run){.scene = scene, .options = options};
    go_to_snapshot(run, 0);
    kn_history_open(&run->history, options.history_bytes, run->world, run->trace);
}

void kn_run_close(Run *run)
{
    kn_world_free(run->world);
    kn_world_free(run->before_events);
    kn_world_free(run->before_step);
    kn_world_free(run->between_steps);
    free(run->trace);
    kn_history_close(&run->history);
    *run = (Run){0};
}

/* The part of a step that can take long. */
static StepResult step_and_record(Run *run)
{
    const StepResult result = kn_step(run->world);
    if (result != STEPPED)
        return result;
    kn_track_camera(run->world);
    if (run->trace)
        kn_trace_step(run->trace, run->world);
    return STEPPED;
}

/* With no mass, a = F / m is no number. */
static void blame_missing_mass(const KnWorld *w, Fault *fault)
{
    for (int i = 0; i < w->count && !kn_has_own_step(w->demo); i++)
        if (w->body[i].mass == 0 && !w->body[i].held)
            kn_set_fault(fault, "a body has a mass of 0; set its .mass");
}

/* If a force is no number before anything has moved, a smaller dt cannot help. */
static void blame_first_forces(const KnWorld *w, Fault *fault)
{
    for (int i = 0; i < w->count && !kn_has_own_step(w->demo); i++) {
        KnForces sum;
        kn_gather_forces(w, i, &sum);
        for (int k = 0; k < sum.count; k++)
            if (!isfinite(sum.named[k].force.x) || !isfinite(sum.named[k].force.y))
                kn_set_fault(fault, "the force '%s' is no finite number; does it divide by 0?",
                             sum.named[k].name);
    }
}

static bool try_step(Run *run)
{
    const int64_t step = run->world->step;
    if (run->options.can_abandon_step) {
        kn_world_assign(&run->before_step, run->world);
        run->is_in_step = true;
    }
    const StepResult result = step_and_record(run);
    run->is_in_step = false;
    if (result != STEPPED) {
        run->failure = (Failure){result, step, run->world->set[KN_DT], kn_step_fault(run->world)};
        if (result == BLEW_UP)
            blame_missing_mass(run->world, &run->failure.fault);
        return false;
    }
    kn_history_offer(&run->history, run->world, run->trace);
    run->had_events = false;
    apply_due_events(run);
    return true;
}

bool kn_run_step(Run *run, FILE *message_stream)
{
    if (kn_run_has_failed(run))
        return false;
    kn_world_set_message_stream(run->world, message_stream);
    const bool stepped = try_step(run);
    kn_world_set_message_stream(run->world, NULL);
    if (stepped)
        return true;
    /* The failed step has spoilt the world, so the run is played again up to it. Doing that once is
     * cheaper than keeping a copy of the world before every step. */
    go_to_snapshot(run, run->failure.step);
    while (run->world->step < run->failure.step && try_step(run)) {
    }
    if (run->failure.result == BLEW_UP && run->failure.step == 0)
        blame_first_forces(run->world, &run->failure.fault);
    return false;
}

void kn_run_abandon_step(Run *run)
{
    if (!run->is_in_step)
        return;
    run->world = run->before_step;
    run->before_step = NULL;
    run->is_in_step = false;
}

bool kn_run_has_failed(const Run *run)
{
    return run->failure.result != STEPPED && run->world->step == run->failure.step;
}

bool kn_run_seek(Run *run, int64_t step, double deadline)
{
    const int64_t from = run->world->step;
    const Snapshot *shot = kn_history_before(&run->history, step);
    if (step < run->world->step || (shot && shot->world->step > run->world->step))
        go_to_snapshot(run, step);
    /* Reading the clock costs as much as a small step, so that is done less often. */
    const int between_looks = kn_has_many_bodies(run->scene->demo) ? 1 : 16;
    while (run->world->step < step && kn_run_step(run, NULL))
        if (run->world->step % between_looks == 0 && kn_now() > deadline)
            break;
    return run->world->step != from;
}

/* An event that has acted is being replaced, as a move is by a later one in the same step. A replay
 * will see only the new one, so this step's events are all undone. A crowd is too large to copy
 * that often, and its hooks are asked to make the old event not matter. */
static void take_back_events(Run *run, size_t event)
{
    run->next_event = event;
    if (run->scene->demo->crowd)
        return;
    const double speed = run->world->set[KN_SPEED]; /* which changes with no event */
    kn_world_copy(run->world, run->before_events);
    run->world->set[KN_SPEED] = speed;
    run->next_event = kn_scene_find(run->scene, run->world->step);
}

void kn_run_revise(Run *run, int64_t step, size_t event)
{
    if (step <= run->failure.step)
        run->failure.result = STEPPED;
    kn_history_forget_after(&run->history, step);
    if (run->world->step > step) {
        go_to_snapshot(run, step);
    } else if (run->world->step == step) {
        if (run->next_event > event)
            take_back_events(run, event);
        apply_due_events(run);
    }
}

const KnWorld *kn_run_row(const Run *run)
{
    return run->had_events ? run->before_events : run->world;
}

void kn_describe_failure(Failure failure, Error *error)
{
    if (failure.result == IMPOSSIBLE) {
        kn_set_error(error, "after step %" PRId64 " (t = %g), %s", failure.step,
                     (double)failure.step * failure.dt, failure.fault.text);
        return;
    }
    if (failure.result == BLEW_UP && *failure.fault.text) {
        kn_set_error(error, "the simulation blew up after step %" PRId64 ", since %s", failure.step,
                     failure.fault.text);
        return;
    }
    kn_set_error(error, "%s after step %" PRId64 " (t = %g); try a smaller dt than %g",
                 failure.result == BLEW_UP ? "the simulation blew up"
                                           : "too many impacts or sub-steps fell in one step",
                 failure.step, (double)failure.step * failure.dt, failure.dt);
}
