/* Following a track with a model, row by row.
 *
 * A free run of even the right model drifts away from a long table, because their program rounds
 * and ours does not. So after each row the run is nudged toward the table, by no more than rounding
 * can account for. This is a Kalman filter. A wrong model needs larger nudges, and so it misses. */
#ifndef KN_INFER_FOLLOWER_H
#define KN_INFER_FOLLOWER_H

#include "infer/replay.h"

/* A miss is measured in the errors that we expect. One that is larger than this is a real one. */
enum { LARGEST_MISS = 4 };

typedef struct Follower {
    const Model *model;
    const Track *track;
    int memory; /* an error in a constant may go unseen if it takes more rows than this to show */
    int row;    /* where it has got to */
    State state;
    double covariance[4][4]; /* of the errors in x, y, vx and vy */
    Trigger trigger[MAX_WALLS];

    /* About the latest row. */
    KnVec predicted;
    KnVec miss;
    Set bounced;
} Follower;

Follower kn_follower(const Model *model, const Track *track, int memory);

/* Takes its place and velocity from this row and the next, and stands at the next. */
void kn_start_following(Follower *follower, int row);

/* Goes on to the next row, and returns the larger of its two misses. */
double kn_follow_row(Follower *follower);

#endif
