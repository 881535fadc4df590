/* A ball that has stopped bouncing often goes on along the floor. That is a motion of its own. */
#ifndef KN_INFER_ROLL_H
#define KN_INFER_ROLL_H

#include "infer/find_law.h"

/* Its track is empty if there is no such motion. Its law is STRAIGHT, or is unknown. */
Movement kn_find_roll(const Movement *motion);

#endif
