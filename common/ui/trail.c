#include "ui/trail.h"

#include "draw/recolor.h"
#include "sim/world.h"
#include "ui/theme.h"

static void draw_trail(KnCanvas *c, const Trace *trace, const KnWorld *now, int body, Pen pen)
{
    const Sample *samples[TRACE_SAMPLES + 1];
    const int count = kn_trace_trail(trace, now->t, samples);
    const Spot present = {now->body[body].pos, kn_jump_count(now, body)};
    KnVec points[2 * (TRACE_SAMPLES + 2)];
    int length = 0;
    for (int i = 0; i <= count; i++) {
        const Spot spot = i < count ? samples[i]->spot[body] : present;
        if (i > 0 && spot.jumps != samples[i - 1]->spot[body].jumps)
            points[length++] = kn_vec(NAN, NAN); /* a break */
        points[length++] = spot.pos;
    }
    pen.fades = true;
    kn_stroke(c, points, length, pen);
}

void kn_draw_trails(KnCanvas *c, const Trace *trace, const KnWorld *now, Pen pen)
{
    for (int body = 0; body < kn_traced_bodies(now); body++)
        draw_trail(c, trace, now, body, pen);
}

void kn_draw_own_trails(KnCanvas *c, const Trace *trace, const KnWorld *now)
{
    for (int body = 0; body < kn_traced_bodies(now); body++) {
        const KnColor own = now->body[body].color;
        const KnColor color = own ? kn_shown_color(c, own) : kn_theme(c).accent;
        draw_trail(c, trace, now, body, (Pen){kn_fade(color, 0.75), .width = 1.8});
    }
}
