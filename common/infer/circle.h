/* A track that keeps to a circle is studied as the distance along that circle. */
#ifndef KN_INFER_CIRCLE_H
#define KN_INFER_CIRCLE_H

#include "infer/track.h"

typedef struct FittedCircle {
    KnVec centre;
    double radius;
    double zero;  /* the direction in which the distance along it is 0, in radians */
    double doubt; /* how far the centre and the radius may be off */
} FittedCircle;

/* False unless every row is on one circle, and the arc is long enough to show it. */
bool kn_find_circle(const Track *track, FittedCircle *circle);

/* The new track has only x. It counts on past a whole turn. */
Track kn_unroll(const Track *track, const FittedCircle *circle);

KnVec kn_place_on_circle(const FittedCircle *circle, double arc);

#endif
