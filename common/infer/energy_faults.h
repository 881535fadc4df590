/* Energy that comes or goes, beyond what a body's law and its bounces account for. */
#ifndef KN_INFER_ENERGY_FAULTS_H
#define KN_INFER_ENERGY_FAULTS_H

#include "infer/find_law.h"
#include "infer/symptom.h"

/* The energy at rest in the lowest place that was played. Energy is counted from there. */
double kn_lowest_energy(const Movement *motion);

/* A symptom's amount is the change, as a share of the energy at the start. */
void kn_find_energy_faults(const Movement *motion, int body, Symptoms *symptoms);

#endif
