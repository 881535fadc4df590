/* When a gap will close. Solving for that moment, and not just testing for overlap after a step,
 * is what keeps a fast ball from sinking into a wall or passing through it. */
#ifndef KN_TIME_OF_IMPACT_H
#define KN_TIME_OF_IMPACT_H

#include "physics/gap.h"

/* The first t >= 0 at which width + speed t + curve t^2 falls through zero, or else infinity. */
double kn_falling_root(double width, double speed, double curve);

/* When a point at d + v t + c t^2 first comes within `radius` of the origin. It starts `width`
 * outside that. An answer above `limit` only means "not within that time". */
double kn_time_to_circle(KnVec d, KnVec v, KnVec c, double radius, double width, double limit);

/* When the gap first closes, if each body follows x + v t + factor a t^2. An answer above `limit`
 * only means "not within that time". */
double kn_time_of_impact(const KnWorld *w, const Gap *gap, const KnVec *a, double factor,
                         double limit);

#endif
