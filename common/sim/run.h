/* A world that plays a scene's input, and can go to any step of it. */
#ifndef KN_RUN_H
#define KN_RUN_H

#include <stdio.h>

#include "physics/integrate.h"
#include "sim/history.h"
#include "sim/scene.h"
#include "sim/step.h"

/* How a run differs from a plain play of its scene, and what it remembers. */
typedef struct RunOptions {
    bool fixed_sweep_run; /* it is `sweep_run`, whichever run the scene's sweep follows */
    int sweep_run;
    bool default_methods;  /* settings that pick a way to compute keep their defaults */
    bool fixed_integrator; /* it uses `integrator`, whatever the scene says */
    Integrator integrator;
    bool true_motion;      /* it moves by the closed form, or else in finer steps */
    bool traced;           /* it keeps its recent past, for trails */
    bool plotted;          /* that past includes its rows, for plots */
    bool can_abandon_step; /* it copies the world before each step, for kn_run_abandon_step */
    size_t history_bytes;  /* for snapshots; with none, going back replays from the start */
} RunOptions;

typedef struct Failure {
    StepResult result; /* STEPPED if there has been none */
    int64_t step;      /* the step that the run cannot get past */
    double dt;
    Fault fault; /* the cause, if it is known */
} Failure;

typedef struct Run {
    const Scene *scene;
    RunOptions options;
    History history;
    KnWorld *world;    /* with the events of its step applied */
    Trace *trace;      /* NULL unless it is traced */
    size_t next_event; /* the first that has not acted */

    bool had_events;        /* some have acted at this step */
    KnWorld *before_events; /* if so, the world as it was before them */

    bool is_in_step;      /* only if it can abandon a step */
    KnWorld *before_step; /* if so, the world as it was before */

    KnWorld *between_steps; /* a copy for kn_moment to work in, or NULL */

    Failure failure;
} Run;

void kn_run_open(Run *run, const Scene *scene, RunOptions options);
void kn_run_close(Run *run);

/* False if the step failed. The run is then still at the last good step. The demo's messages go to
 * `message_stream`, which may be NULL. */
bool kn_run_step(Run *run, FILE *message_stream);

/* For a program that is about to end: if the run is in the middle of a step, it goes back to just
 * before it. The half-stepped world is left alone, since other threads may still use it. */
void kn_run_abandon_step(Run *run);

/* Goes silently to any step, and says whether it moved at all. It stops short at a failed step, or
 * when kn_now passes the deadline. */
bool kn_run_seek(Run *run, int64_t step, double deadline);

/* Whether it is at a step that it cannot get past. */
bool kn_run_has_failed(const Run *run);

/* Why a run cannot go on, and what to do about it. */
void kn_describe_failure(Failure failure, Error *error);

/* Tells the run that the scene's events have changed from index `event` on, which is at `step`. */
void kn_run_revise(Run *run, int64_t step, size_t event);

/* The world that this step's CSV row describes. */
const KnWorld *kn_run_row(const Run *run);

#endif
