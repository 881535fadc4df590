#include "sim/moment.h"

#include "base/box.h"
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

/* In slow motion the eye would see bodies that fly straight on sink into each other. But then there
 * is time to spare, and a small crowd can take a step of just the right length. */
static void move_many_bodies(KnWorld *w, double seconds)
{
    enum { SMALL_CROWD = 5000 };
    const double dt = w->set[KN_DT];
    if (w->demo->crowd && w->count <= SMALL_CROWD && dt / w->set[KN_SPEED] > 1.0 / 25) {
        w->set[KN_DT] = seconds;
        w->demo->step(w);
        w->set[KN_DT] = dt;
        return;
    }
    for (int i = 0; i < w->count; i++)
        w->body[i].pos = kn_add_scaled(w->body[i].pos, w->body[i].vel, seconds);
}

static const KnWorld *between_steps(Run *run, double fraction)
{
    /* Too much happens to a crowd in a very long step for any quick picture of it to be right. */
    const KnDemo *demo = run->world->demo;
    if (fraction <= 0 || (demo->crowd && run->world->set[KN_DT] > 16 * kn_default_dt(demo)))
        return run->world;
    kn_world_assign(&run->between_steps, run->world);
    KnWorld *w = run->between_steps;
    const double seconds = fraction * w->set[KN_DT];
    if (kn_has_many_bodies(demo)) /* a trial step would take too long */
        move_many_bodies(w, seconds);
    else if (!move_by_trial_step(w, fraction))
        return run->world;
    w->t += seconds;
    return w;
}

/* The view holds the views of all the copies. But one that is flying apart would shrink the rest to
 * a dot, so it grows to no more than six times the size of the followed run's own. */
static KnBox view_of_all(const Moment *moment)
{
    KnBox view = kn_read_private(moment->world)->view;
    const KnBox most = kn_box_around(kn_box_centre(view), kn_scale(kn_box_size(view), 3));
    for (int i = 0; i < MAX_SHOWN_RUNS; i++) {
        if (!moment->copy[i])
            continue;
        const KnBox other = kn_read_private(moment->copy[i])->view;
        view = kn_box_including(view, kn_box_nearest(most, other.min));
        view = kn_box_including(view, kn_box_nearest(most, other.max));
    }
    return view;
}

Moment kn_moment(Timeline *timeline, double fraction)
{
    Moment moment = {.world = between_steps(&timeline->run, fraction)};
    for (int i = 0; i < COMPARISON_COUNT; i++)
        if (kn_comparison_is_level(timeline, i))
            moment.comparison[i] = between_steps(&timeline->comparison[i], fraction);
    for (int i = 0; i < kn_copy_count(timeline); i++) {
        if (!kn_copy_is_level(timeline, i))
            continue;
        Run *copy = &timeline->copy[i];
        const bool is_in_step = copy->world->step == moment.world->step;
        moment.copy[i] = between_steps(copy, is_in_step ? fraction : 0);
    }
    moment.view = view_of_all(&moment);
    return moment;
}
