/* Everything that decides a run and its picture. A lesson, a recording and the text inside a
 * screenshot are all scenes. formats/scene_file.h reads and writes them. */
#ifndef KN_SCENE_H
#define KN_SCENE_H

#include "sim/event.h"
#include "sim/sweep.h"
#include "sim/view.h"

enum { MAX_EVENTS = 1000000, MAX_LINE_CHARACTERS = 1000 };
#define MAX_STEPS 1e12
#define MAX_POINTER 1e30 /* either coordinate of an event */

typedef struct Scene {
    const KnDemo *demo;
    double set[KN_SLOTS]; /* the settings at the start */
    bool has_seed;
    int64_t steps; /* -1 if it has no length; in a sweep, those of the followed run */
    bool paused;
    char title[4 * MAX_LINE_CHARACTERS]; /* a character can take four bytes */
    char note[4 * MAX_LINE_CHARACTERS];
    int order; /* its place among a demo's lessons, from 1; or 0 */
    View view;
    Sweep sweep;
    Event *events; /* in the order that they act */
    size_t event_count, event_capacity;
} Scene;

/* The demo's defaults, with no input. */
void kn_scene_init(Scene *scene, const KnDemo *demo);
void kn_scene_free(Scene *scene);
void kn_scene_add(Scene *scene, Event event);

/* The dt of one run of the sweep. With no sweep, that of the scene. */
double kn_dt_of_run(const Scene *scene, int run);
double kn_followed_dt(const Scene *scene);

/* The step of that run which is level with a step of the followed one. */
int64_t kn_level_step(const Scene *scene, int run, int64_t followed_step);

/* Whether one step number stands for different times in the shown runs. */
bool kn_steps_differ(const Scene *scene);

/* The shown run with the smallest dt, whose steps can keep time for all the others. */
int kn_finest_shown_run(const Scene *scene);

/* Gives the scene a length in seconds, which each run rounds to its own steps. */
void kn_set_duration(Scene *scene, double seconds);

/* Call when a scene has been given a length, so that its plots show all of it. */
void kn_plot_whole_run(Scene *scene);

/* The most seconds that no run takes more than MAX_STEPS for. */
double kn_longest_duration(const Scene *scene);

/* The index of the first event at or after a step. */
size_t kn_scene_find(const Scene *scene, int64_t step);

/* Plays a scene's input. `*next` is the index of the first event that has not acted yet. If that
 * event is due at this step, it is returned and *next moves on. Otherwise the result is NULL. */
const Event *kn_next_due_event(const Scene *scene, size_t *next, int64_t step);

#endif
