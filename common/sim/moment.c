#include "sim/moment.h"

#include "sim/demo.h"
#include "sim/tracking.h"
#include "sim/world.h"

static KnVec part_way(KnVec from, KnVec to, double fraction)
{
    return kn_add_scaled(from, kn_sub(to, from), fraction);
}

/* Moves the bodies and the view toward where a trial step puts them. False if that step fails. */
static bool move_by_trial_step(KnWorld *w, double fraction)
{
    KnWorld *next = kn_world_clone(w);
    int64_t budget = 1000;
    const bool stepped = kn_step_within(next, &budget) == STEPPED;
    if (stepped) {
        kn_track_camera(next);
        for (int i = 0; i < w->count; i++)
            if (kn_jump_count(next, i) == kn_jump_count(w, i))
                w->body[i].pos = part_way(w->body[i].pos, next->body[i].pos, fraction);
        KnBox *view = &kn_private(w)->view;
        view->min = part_way(view->min, kn_read_private(next)->view.min, fraction);
        view->max = part_way(view->max, kn_read_private(next)->view.max, fraction);
    }
    kn_world_free(next);
    return stepped;
}

static const KnWorld *between_steps(Run *run, double fraction)
{
    if (fraction <= 0)
        return run->world;
    kn_world_assign(&run->between_steps, run->world);
    KnWorld *w = run->between_steps;
    const double seconds = fraction * w->set[KN_DT];
    if (kn_has_many_bodies(w->demo)) { /* a trial step would take too long */
        for (int i = 0; i < w->count; i++)
            w->body[i].pos = kn_add_scaled(w->body[i].pos, w->body[i].vel, seconds);
    } else if (!move_by_trial_step(w, fraction)) {
        return run->world;
    }
    w->t += seconds;
    return w;
}

Moment kn_moment(Timeline *timeline, double fraction)
{
    Moment moment = {.world = between_steps(&timeline->run, fraction)};
    for (int i = 0; i < COMPARISON_COUNT; i++)
        if (kn_comparison_is_level(timeline, i))
            moment.comparison[i] = between_steps(&timeline->comparison[i], fraction);
    return moment;
}
