/* Finding the dt that a table was made with. */
#ifndef KN_OTHER_DT_H
#define KN_OTHER_DT_H

#include "diagnose/search.h"

/* Tries the theory with other values of dt, and says whether one fits the whole table. */
bool kn_try_other_dt(Search *search, Theory theory);

#endif
