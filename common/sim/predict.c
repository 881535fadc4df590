/* The path shown while aiming: a copy of the world, released and stepped ahead. */
#include "base/memory.h"
#include "sim/event.h"
#include "sim/step.h"
#include "sim/world.h"

KnPath kn_predict(const KnWorld *w, int index, double seconds)
{
    enum { MOST_STEPS = 8000 };
    int64_t work = 60000;
    KnWorld *copy = kn_world_clone(w);
    kn_apply_event(copy, &(Event){.kind = RELEASE, .pos = w->pointer.pos});

    seconds = fmin(seconds, 1e9);
    if (seconds > MOST_STEPS * w->set[KN_DT]) {
        copy->set[KN_DT] = seconds / MOST_STEPS;
        copy->step = (int64_t)(w->t / copy->set[KN_DT]);
    }
    KnPath path = {1, {copy->body[index].pos}};
    const int steps = (int)fmax(0, round(seconds / copy->set[KN_DT]));
    const int stride = 1 + steps / (KN_COUNT(path.point) - 2);
    for (int i = 1; i <= steps && kn_step_within(copy, &work) == STEPPED; i++)
        if (i % stride == 0 || i == steps)
            path.point[path.count++] = copy->body[index].pos;
    kn_world_free(copy);
    return path;
}
