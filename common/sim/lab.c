#include "sim/lab.h"

#include <stdlib.h>
#include <string.h>

/* Bytes of snapshots. With five rivals that comes to 51 MB. */
enum { OWN_HISTORY = 16 << 20, RIVAL_HISTORY = 7 << 20, CROWD_HISTORY = 256 << 20 };

void kn_lab_open(Lab *lab, Purpose purpose)
{
    const size_t history = kn_demo.crowd ? CROWD_HISTORY : OWN_HISTORY;
    lab->end = 0;
    kn_run_open(&lab->run, &lab->scene,
                (Role){.traced = purpose != FOR_NUMBERS,
                       .history = purpose == FOR_REWINDING ? history : 0});
}

static void close_runs(Lab *lab)
{
    free(lab->checked);
    lab->checked = NULL;
    kn_run_close(&lab->run);
    for (int i = 0; i < RIVAL_COUNT; i++)
        kn_run_close(&lab->rival[i]);
}

void kn_lab_close(Lab *lab)
{
    close_runs(lab);
    kn_scene_free(&lab->scene);
}

static void note_end(Lab *lab)
{
    if (lab->run.world->step > lab->end)
        lab->end = lab->run.world->step;
}

bool kn_lab_step(Lab *lab, FILE *voice)
{
    const bool stepped = kn_run_step(&lab->run, voice);
    note_end(lab);
    return stepped;
}

void kn_lab_seek(Lab *lab, int64_t step)
{
    kn_run_seek(&lab->run, step, HUGE_VAL);
    note_end(lab);
}

int64_t kn_lab_earliest(const Lab *lab)
{
    return kn_history_earliest(&lab->run.history);
}

/* The race needs the true motion too, for its energy. */
bool kn_lab_follow(Lab *lab, double deadline)
{
    const View *view = &lab->scene.view;
    const int64_t step = lab->run.world->step;
    bool moved = false;
    for (int i = 0; i < RIVAL_COUNT; i++) {
        Run *rival = &lab->rival[i];
        if (!kn_shows(view, INTEGRATORS) && !(i == TRUTH && kn_shows(view, EXACT)))
            continue;
        if (!rival->world)
            kn_run_open(rival, &lab->scene,
                        (Role){.ideal = i == TRUTH,
                               .forced = true,
                               .integrator = i == TRUTH ? RK4 : i,
                               .exact = i == TRUTH,
                               .traced = true,
                               .history = lab->run.role.history ? RIVAL_HISTORY : 0});
        if (kn_run_seek(rival, step, deadline))
            moved = true;
    }
    return moved;
}

/* A pointer or a slider reports many times in one step, and only the last counts. */
static bool replaces(const Event *later, const Event *earlier)
{
    return later->step == earlier->step && later->kind == earlier->kind &&
           (later->kind == MOVE || (later->kind == SET && later->slot == earlier->slot));
}

bool kn_lab_act(Lab *lab, Event event, Problem *problem)
{
    Scene *scene = &lab->scene;
    const KnWorld *w = lab->run.world;
    if ((event.kind == MOVE || event.kind == RELEASE) && !w->pointer.down)
        return true;
    event.step = w->step;
    event.pos = kn_vec(kn_clamp(event.pos.x, -MAX_POINTER, MAX_POINTER),
                       kn_clamp(event.pos.y, -MAX_POINTER, MAX_POINTER));
    size_t index = lab->run.next_event;
    if (index > 0 && replaces(&event, &scene->events[index - 1]))
        index--;
    if (index == MAX_EVENTS)
        return KN_FAIL(problem, "the recording is full, at %d events; R starts a new one",
                       MAX_EVENTS);
    scene->event_count = index;
    kn_scene_add(scene, event);
    kn_run_revise(&lab->run, event.step, index);
    for (int i = 0; i < RIVAL_COUNT; i++)
        if (lab->rival[i].world)
            kn_run_revise(&lab->rival[i], event.step, index);
    lab->end = event.step;
    return true;
}

void kn_lab_reload(Lab *lab)
{
    const Role role = lab->run.role;
    close_runs(lab);
    lab->end = 0;
    kn_run_open(&lab->run, &lab->scene, role);
}

void kn_lab_restart(Lab *lab, const double *set)
{
    memmove(lab->scene.set, set, sizeof lab->scene.set);
    lab->scene.event_count = 0;
    kn_lab_reload(lab);
}

void kn_lab_set_speed(Lab *lab, double speed)
{
    lab->scene.set[KN_SPEED] = lab->run.world->set[KN_SPEED] = speed;
    for (int i = 0; i < lab->run.history.count; i++)
        lab->run.history.shots[i].world->set[KN_SPEED] = speed;
    for (size_t i = 0; i < lab->scene.event_count; i++)
        if (lab->scene.events[i].kind == SET && lab->scene.events[i].slot == KN_SPEED)
            lab->scene.events[i].value = speed;
}
