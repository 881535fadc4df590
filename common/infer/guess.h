/* First values for a law's constants, from accelerations that are read straight off the track. */
#ifndef KN_INFER_GUESS_H
#define KN_INFER_GUESS_H

#include "infer/fit.h"

enum { SURVEY_READINGS = 200 };

typedef struct Reading {
    State state;
    KnVec acceleration;
    double time;
} Reading;

typedef struct Survey {
    Span flight;
    Excerpt excerpt; /* all of that, or parts of it */
    int count;
    Reading reading[SURVEY_READINGS];
    double noise; /* of an acceleration */
} Survey;

void kn_survey_flight(const Track *track, Span flight, Survey *survey);

/* Sets the model's constants. False if the law is so far off that it is not worth fitting. */
bool kn_guess_constants(Model *model, const Survey *survey);

#endif
