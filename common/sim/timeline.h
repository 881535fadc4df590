/* A scene that is being played and changed. Input goes into the scene first, and the run then
 * plays it from there. So the scene is always a recording of all that happened. */
#ifndef KN_TIMELINE_H
#define KN_TIMELINE_H

#include "sim/sweep_table.h"

/* Comparisons play the same scene beside the real run: one for each integrator, and then the true
 * motion. */
enum { TRUE_MOTION = INTEGRATOR_COUNT, COMPARISON_COUNT };

typedef struct Timeline {
    Scene scene;
    Run run;
    Run comparison[COMPARISON_COUNT]; /* opened when first shown */
    Run copy[MAX_SHOWN_RUNS];         /* the shown runs of a sweep; a crowd has none */
    SweepTable table;                 /* opened when first needed */
    int64_t end;                      /* the farthest step of this timeline so far */
    struct Paths *checked;            /* the paths from --check, until the next restart; or NULL */
} Timeline;

typedef enum Purpose { FOR_NUMBERS, FOR_PICTURES, FOR_REWINDING } Purpose;

/* Fill in timeline->scene first. The timeline must stay where it is until it is closed. */
void kn_timeline_open(Timeline *timeline, Purpose purpose);
void kn_timeline_close(Timeline *timeline);

/* In a sweep, if the followed run fails and another does not, that one is followed instead. */
bool kn_timeline_step(Timeline *timeline, FILE *message_stream);
void kn_timeline_seek(Timeline *timeline, int64_t step);

/* The first step that can be reached without a long wait. */
int64_t kn_timeline_earliest(const Timeline *timeline);

/* Brings the comparisons that the view shows, and the copies of a sweep, toward the present step,
 * until kn_now passes the deadline. Says whether any had to move. */
bool kn_update_comparisons(Timeline *timeline, double deadline);

/* Whether a comparison is open and has reached the present step. */
bool kn_comparison_is_level(const Timeline *timeline, int index);

/* How many copies move beside the followed run, which is one of them. */
int kn_copy_count(const Timeline *timeline);

/* Whether a copy is open and level with the present step. */
bool kn_copy_is_level(const Timeline *timeline, int index);

/* Follows another of a sweep's shown runs, from its start. Returns its step that is level with
 * where the timeline was. */
int64_t kn_timeline_follow(Timeline *timeline, int shown);

/* The table of the scene's sweep. */
SweepTable *kn_timeline_table(Timeline *timeline);

/* Whether the plots are charts of that table, and not of the run's past. */
bool kn_plots_table(const Scene *scene);

/* Records an event at the present step and applies it. Any later input is dropped. */
bool kn_timeline_add_input(Timeline *timeline, Event event, Error *error);

/* Begins a new timeline: from these settings with no input, or from the scene as it now stands. */
void kn_timeline_restart(Timeline *timeline, const double *set);
void kn_timeline_reload(Timeline *timeline);

/* Changes the pace of the whole timeline. No number depends on it, so the future stays. */
void kn_timeline_set_speed(Timeline *timeline, double speed);

#endif
