/* Energy that comes or goes, beyond what a body's law and its bounces account for. */
#ifndef KN_INFER_ENERGY_FAULTS_H
#define KN_INFER_ENERGY_FAULTS_H

#include "infer/find_law.h"
#include "infer/symptom.h"

/* A symptom's amount is the change, as a share of the energy of motion. */
void kn_find_energy_faults(const Movement *motion, int body, Symptoms *symptoms);

#endif
