/* Where the bodies have been. */
#ifndef KN_TRAIL_H
#define KN_TRAIL_H

#include "draw/stroke.h"
#include "sim/trace.h"

/* Draws in the world, from the trace's past up to the bodies of `now`. */
void kn_draw_trails(KnCanvas *c, const Trace *trace, const KnWorld *now, Pen pen);

/* The same, each in its body's own colour if it has one. */
void kn_draw_own_trails(KnCanvas *c, const Trace *trace, const KnWorld *now);

#endif
