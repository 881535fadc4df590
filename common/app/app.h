/* One launch of a demo. launch.c goes from the flags to one of the ways to run it. */
#ifndef KN_APP_H
#define KN_APP_H

#include "app/outputs.h"

typedef struct App {
    const KnDemo *demo;
    Options options;
    Timeline timeline;
    Outputs outputs;
    Painter painter;
    int check_status; /* what --check found, as an exit status */
} App;

/* The whole program. Returns the exit status. */
int kn_main(const KnDemo *demo, int argc, char **argv);

/* ---- The ways to run; each returns the exit status -------------------------------------- */

/* This also gives the scene the table's length, for a run that may follow. */
int kn_run_check(App *app);

int kn_run_headless(App *app);

/* kn_start_glut must have connected to a display first. */
int kn_run_window(App *app);

/* ---- What they share -------------------------------------------------------------------- */

/* Opens the timeline, starts the painter if one is needed, and writes the first row. */
bool kn_app_start(App *app, bool in_window, Error *error);
bool kn_start_painter(App *app, bool in_window, Error *error);

/* Gives a game a seed from the clock, unless its scene has one, or has input to replay. */
void kn_deal_new_game(Scene *scene);

/* Plays a started app to its end, and prints the timings. */
bool kn_bench(App *app, Error *error);

/* Completes the outputs and returns the exit status. */
int kn_app_finish(App *app);

/* Whether there will be anything for kn_app_finish to do. */
bool kn_has_work_at_end(const App *app);

/* Prints the error, and returns EXIT_TROUBLE. */
int kn_report_trouble(const Error *error);

/* Flushes standard output. Returns `status`, or EXIT_TROUBLE if the output could not be written. */
int kn_flush_output(int status);

#endif
