#include "sim/lab.h"

#include <string.h>

void kn_lab_open(Lab *lab, bool traced)
{
    kn_run_open(&lab->run, &lab->scene, traced);
}

void kn_lab_close(Lab *lab)
{
    kn_run_close(&lab->run);
    kn_scene_free(&lab->scene);
}

bool kn_lab_step(Lab *lab, FILE *voice)
{
    return kn_run_step(&lab->run, voice);
}

void kn_lab_seek(Lab *lab, int64_t step)
{
    kn_run_seek(&lab->run, step);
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
    return true;
}

void kn_lab_restart(Lab *lab, const double *set)
{
    const bool traced = lab->run.trace != NULL;
    memmove(lab->scene.set, set, sizeof lab->scene.set);
    lab->scene.event_count = 0;
    kn_run_close(&lab->run);
    kn_lab_open(lab, traced);
}

void kn_lab_set_speed(Lab *lab, double speed)
{
    lab->scene.set[KN_SPEED] = lab->run.world->set[KN_SPEED] = speed;
    for (size_t i = 0; i < lab->scene.event_count; i++)
        if (lab->scene.events[i].kind == SET && lab->scene.events[i].slot == KN_SPEED)
            lab->scene.events[i].value = speed;
}
