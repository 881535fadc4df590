/* Finding walls: the places where a body turns round again and again. */
#ifndef KN_INFER_TURNS_H
#define KN_INFER_TURNS_H

#include "infer/fit.h"
#include "infer/play.h"

/* What the track shows of one wall. */
typedef struct Sighting {
    Excerpt excerpt;     /* the rows round some of its bounces */
    int turns;           /* at this wall */
    int turns_elsewhere; /* the same way round, but at other places */
    double place;        /* the middle one of those where it was seen to turn */
    double move;         /* the longest that the body came in one row */
    double noise;
    double roughness;      /* how much a step of the force adds to or takes from the restitution */
    bool has_flight_after; /* it got away at least once */
    bool is_fitted;        /* ANY_RULE plays the excerpt, or nearly */
    double misfit;         /* its worst miss */
} Sighting;

/* Adds walls to a model that has none, with rough numbers and ANY_RULE, the busiest first. The
 * playback is of that model, and `flights` is an excerpt that it fits. */
void kn_find_walls(Model *model, const Playback *playback, const Excerpt *flights,
                   Sighting sighting[MAX_WALLS]);

#endif
