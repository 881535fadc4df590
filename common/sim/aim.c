/* Aiming by a drag, and the path ahead. kinema.h describes them. */
#include "sim/aim.h"

#include <string.h>

#include "base/count.h"
#include "physics/bodies.h"
#include "sim/demo.h"
#include "sim/event.h"
#include "sim/row.h"
#include "sim/settings.h"
#include "sim/step.h"
#include "sim/world.h"

KnVec kn_aim(const KnWorld *w, int index)
{
    return w->pointer.dragged ? w->pointer.drag : kn_last_aim(w, index);
}

void kn_launch_aimed(KnWorld *w, int index)
{
    const KnVec velocity = kn_aim(w, index);
    kn_launch(w, index, velocity);
    kn_remember_aim(w, index, velocity);
}

void kn_settings_as_aimed(const KnWorld *w, double set[KN_SLOTS])
{
    memcpy(set, w->set, sizeof w->set);
    for (int slot = -1; kn_next_setting(w->demo, &slot);) {
        const KnSetting s = kn_setting(w->demo, slot);
        if (!s.aimed)
            continue;
        const int column = kn_find_column(w->demo, s.name); /* kn_check_descriptor found it */
        const int body = (column - FIRST_BODY_COLUMN) / COLUMNS_PER_BODY;
        if (body >= w->count)
            continue;
        const KnVec aim = kn_last_aim(w, body);
        const double value = kn_body_part(w->demo, column) == VX_PART ? aim.x : aim.y;
        set[slot] = kn_clamp(value, s.range[0], s.range[1]);
    }
}

/* The button is released in a copy of the world, and that copy is stepped ahead. This happens for
 * every picture, so a long path is followed with a larger dt, and the impacts have a budget. */
KnPath kn_predict(const KnWorld *w, int index, double seconds)
{
    kn_insist_on_body(w, index, "kn_predict");
    enum { MOST_STEPS = 8000 };
    int64_t budget = 60000;
    KnWorld *copy = kn_world_clone(w);
    kn_apply_event(copy, &(Event){.kind = RELEASE, .pos = w->pointer.pos});

    seconds = fmin(seconds, 1e9 * fmax(1, kn_pace(w)));
    if (seconds > MOST_STEPS * w->set[KN_DT]) {
        copy->set[KN_DT] = seconds / MOST_STEPS;
        copy->step = (int64_t)(w->t / copy->set[KN_DT]);
    }
    const int bodies = copy->count; /* once any are removed, the index may be another body's */
    KnPath path = {1, {copy->body[index].pos}};
    const int steps = (int)fmax(0, round(seconds / copy->set[KN_DT]));
    const int steps_per_point = 1 + steps / (KN_COUNT(path.point) - 2);
    for (int i = 1; i <= steps && kn_step_within(copy, &budget) == STEPPED && copy->count >= bodies;
         i++)
        if (i % steps_per_point == 0 || i == steps)
            path.point[path.count++] = copy->body[index].pos;
    kn_world_free(copy);
    return path;
}
