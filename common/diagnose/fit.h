/* Moving one number of a theory until it plays as much of the table as it can. */
#ifndef KN_FIT_H
#define KN_FIT_H

#include "diagnose/search.h"

typedef struct Fit {
    Search *search;
    int slot;
    double own;   /* the value to start from */
    double scale; /* the size of value to expect */
    Theory theory;
    Outcome outcome; /* of that theory, which is the best so far */
} Fit;

Fit kn_start_fit(Search *search, Theory theory, int slot);

/* The same fit, played with this value. */
Fit kn_fit_with(const Fit *fit, double value);

/* Improves the value for as long as that gets it further through the table. */
void kn_improve_fit(Fit *fit);

#endif
