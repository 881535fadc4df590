/* The faults of bounces: sticking, falling through, and hopping for ever. */
#ifndef KN_INFER_WALL_FAULTS_H
#define KN_INFER_WALL_FAULTS_H

#include "infer/find_law.h"
#include "infer/symptom.h"

void kn_find_wall_faults(const Movement *motion, int body, Symptoms *symptoms);

#endif
