/* A scene being played and changed: the timeline that a window acts on. The scene is always the
 * recording of the run, so whatever happened can happen again. */
#ifndef KN_LAB_H
#define KN_LAB_H

#include "sim/run.h"

typedef struct Lab {
    Scene scene;
    Run run;
} Lab;

/* Fill in lab->scene first. The lab must stay where it is until it is closed. */
void kn_lab_open(Lab *lab, bool traced);
void kn_lab_close(Lab *lab);

bool kn_lab_step(Lab *lab, FILE *voice);
void kn_lab_seek(Lab *lab, int64_t step);

/* Records an event at the present step and applies it. Any later input is dropped. */
bool kn_lab_act(Lab *lab, Event event, Problem *problem);

/* Begins a new timeline. */
void kn_lab_restart(Lab *lab, const double *set);

/* Changes the pace of the whole timeline. No number depends on it, so the future stays. */
void kn_lab_set_speed(Lab *lab, double speed);

#endif
