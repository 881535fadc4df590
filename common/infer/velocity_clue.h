/* What a table's printed velocities say about its method. */
#ifndef KN_INFER_VELOCITY_CLUE_H
#define KN_INFER_VELOCITY_CLUE_H

#include "infer/play.h"

typedef struct VelocityClue {
    double lead;  /* as kn_method_lead gives it, or NaN if they say nothing */
    int substeps; /* the steps that their program takes in one tick */
} VelocityClue;

VelocityClue kn_read_velocities(const Model *model, const Track *track, const Playback *playback);

#endif
