/* Looking for every kind of fault, once the bodies' laws are known. */
#ifndef KN_INFER_FAULTS_H
#define KN_INFER_FAULTS_H

#include "infer/story.h"

/* Fills in the explanation's symptoms. */
void kn_find_faults(Explanation *e);

#endif
