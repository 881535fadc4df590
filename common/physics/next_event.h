/* Between one event and the next, a mechanism's forces change smoothly, so an integrator keeps its
 * order. The events are: a gap closes, a sliding body stops, and a body passes the end of a face.
 */
#ifndef KN_NEXT_EVENT_H
#define KN_NEXT_EVENT_H

#include "physics/mechanism.h"

/* How long the next move may be: up to the first event, and `limit` at most. `a` holds the
 * accelerations, and each body follows x + v t + factor a t^2. */
double kn_time_to_event(const Mechanism *m, const KnWorld *w, const KnVec *a, double factor,
                        double limit);

/* That time is only an estimate. After the move, this says how long ago a gap closed or a sliding
 * body turned back, or gives 0 if none did. The contacts and `before` are as they were at its
 * start. */
double kn_time_since_event(const ConstraintList *contacts, const KnWorld *w, const KnBody *before,
                           double moved);

/* The longest move in which nothing turns or swings by more than a quarter of a radian. */
double kn_longest_move(const Mechanism *m, const KnWorld *w, const KnVec *a);

#endif
