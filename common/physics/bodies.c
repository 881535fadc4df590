#include "physics/bodies.h"

#include <stdlib.h>

#include "base/box.h"
#include "base/error.h"

void kn_insist_on_body(const KnWorld *w, int index, const char *function)
{
    if (index >= 0 && index < w->count)
        return;
    if (w->count == 0)
        kn_print_error("%s was given body %d, but there are no bodies just now", function, index);
    else
        kn_print_error(
            "%s was given body %d, which is not there; the bodies are 0 to %d (see .bodies)",
            function, index, w->count - 1);
    exit(EXIT_TROUBLE);
}

bool kn_keep_inside(KnWorld *w, int index)
{
    const KnVec before = w->body[index].pos;
    const KnVec after = kn_box_nearest(kn_allowed_box(w, index), before);
    w->body[index].pos = after;
    return after.x != before.x || after.y != before.y;
}

void kn_hold(KnWorld *w, int index, KnVec pos)
{
    kn_insist_on_body(w, index, "kn_hold");
    w->body[index].pos = pos;
    w->body[index].vel = kn_vec(0, 0);
    w->body[index].held = true;
    kn_keep_inside(w, index);
}

void kn_launch(KnWorld *w, int index, KnVec vel)
{
    kn_insist_on_body(w, index, "kn_launch");
    w->body[index].vel = vel;
    w->body[index].held = false;
}

int kn_nearest(const KnWorld *w, KnVec pos)
{
    int nearest = 0;
    for (int i = 1; i < w->count; i++)
        if (kn_length(kn_sub(w->body[i].pos, pos)) < kn_length(kn_sub(w->body[nearest].pos, pos)))
            nearest = i;
    return nearest;
}

double kn_distance_between(const KnWorld *a, const KnWorld *b)
{
    double distance = 0;
    for (int i = 0; i < a->count; i++)
        distance = fmax(distance, kn_length(kn_sub(a->body[i].pos, b->body[i].pos)));
    return distance;
}
