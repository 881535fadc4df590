/* The suspicion that a program is right but for one number. */
#ifndef KN_WRONG_NUMBER_H
#define KN_WRONG_NUMBER_H

#include "diagnose/search.h"

/* Any number of the demo's own can be, unless it counts something. */
bool kn_can_be_fitted(const KnDemo *demo, int slot);

/* Adds a finding, if some value of this setting makes the theory fit the whole table. */
bool kn_try_wrong_number(Search *search, Theory theory, int slot);

#endif
