/* A scene being played and changed: the timeline that a window acts on. The scene is always the
 * recording of the run, so whatever happened can happen again. */
#ifndef KN_LAB_H
#define KN_LAB_H

#include "physics/integrate.h"
#include "sim/run.h"

/* Rivals play the same scene beside the real run: each integrator, then the true motion. */
enum { TRUTH = INTEGRATOR_COUNT, RIVAL_COUNT };

typedef struct Lab {
    Scene scene;
    Run run;
    Run rival[RIVAL_COUNT]; /* opened when first shown */
    int64_t end;            /* the farthest step of this timeline so far */
    struct Paths *checked;  /* from --check, for as long as the timeline is the one checked */
} Lab;

typedef enum Purpose { FOR_NUMBERS, FOR_PICTURES, FOR_REWINDING } Purpose;

/* Fill in lab->scene first. The lab must stay where it is until it is closed. */
void kn_lab_open(Lab *lab, Purpose purpose);
void kn_lab_close(Lab *lab);

bool kn_lab_step(Lab *lab, FILE *voice);
void kn_lab_seek(Lab *lab, int64_t step);

/* The first step that can be reached without a long wait. */
int64_t kn_lab_earliest(const Lab *lab);

/* Brings the rivals that the view shows toward the present step, until a time on kn_now's clock.
 * Says whether any had to move. */
bool kn_lab_follow(Lab *lab, double deadline);

/* Records an event at the present step and applies it. Any later input is dropped. */
bool kn_lab_act(Lab *lab, Event event, Problem *problem);

/* Begins a new timeline: from these settings with no input, or from the scene as it now stands. */
void kn_lab_restart(Lab *lab, const double *set);
void kn_lab_reload(Lab *lab);

/* Changes the pace of the whole timeline. No number depends on it, so the future stays. */
void kn_lab_set_speed(Lab *lab, double speed);

#endif
