/* Spotting, with no law to go by, a body that is turned round at every step. */
#ifndef KN_INFER_ZIGZAG_H
#define KN_INFER_ZIGZAG_H

#include "infer/track.h"

/* A body at rest can tremble a little too. These are the signs that it is not at rest. */
typedef enum ZigzagSign {
    FROM_THE_START, /* it goes to and fro from its first step, and never less far */
    AT_FULL_SPEED,  /* it starts in the middle of a flight */
    CREEPING,       /* it goes deeper all the while; a block with careless friction does that too */
    IN_VELOCITY     /* the printed velocity swings by far more than a step of the force */
} ZigzagSign;

typedef struct Zigzag {
    int row; /* where it starts, or -1 if there is none */
    int axis;
} Zigzag;

Zigzag kn_find_zigzag(const Track *track, ZigzagSign sign);

#endif
