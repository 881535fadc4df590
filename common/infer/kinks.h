/* What can be seen in a track before any law is known. A kink is a sudden change of velocity, such
 * as a bounce. A flight is the smooth stretch between two kinks. */
#ifndef KN_INFER_KINKS_H
#define KN_INFER_KINKS_H

#include "infer/track.h"

/* A law says nothing about a flight of fewer rows. */
enum { SHORTEST_FLIGHT = 8 };

void kn_mark_kinks(Track *track);

/* Whether there is a kink within `reach` rows. */
bool kn_is_near_kink(const Track *track, int row, int reach);

/* Whether the move to this row is far longer than the moves before and after it. */
bool kn_is_jump(const Track *track, int row);

/* How far some rows are from moving at a steady velocity. */
double kn_bend(const Track *track, Span span);

/* Of the flights before a row, the one that tells most about the law. If there is none, it is the
 * start of the track. */
Span kn_best_flight(const Track *track, int before);

/* Marks the kinks at which two bodies push each other apart. `a` and `b` are their numbers. */
void kn_mark_collisions(Track *tracks, int a, int b);

#endif
