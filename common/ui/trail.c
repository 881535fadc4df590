#include "ui/trail.h"

void kn_draw_trails(KnCanvas *c, const Trace *trace, const KnWorld *now, Pen pen)
{
    const Sample *samples[TRACE_SAMPLES + 1];
    KnVec points[TRACE_SAMPLES + 2];
    const int count = kn_trace_trail(trace, now->t, samples);
    pen.fades = true;
    for (int body = 0; body < kn_traced_bodies(now); body++) {
        for (int i = 0; i < count; i++)
            points[i] = samples[i]->pos[body];
        points[count] = now->body[body].pos;
        kn_stroke(c, points, count + 1, pen);
    }
}
