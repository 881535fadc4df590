#include "infer/rest.h"

#include "infer/kinks.h"

enum { SHORTEST_REST = 4, BOTH_AXES = 2 };

static double distance(const Track *track, int a, int b, int axis)
{
    const KnVec apart = kn_sub(track->row[a].pos, track->row[b].pos);
    return axis == BOTH_AXES ? kn_length(apart) : fabs(kn_along(apart, axis));
}

static Span still_from(const Track *track, int first, int count, int axis)
{
    const double allowed = 1.5 * kn_noise_at(track, first);
    Span still = {first, first};
    while (still.last + 1 < count && distance(track, first, still.last + 1, axis) <= allowed)
        still.last++;
    return still;
}

static KnVec force_at_rest(const Model *model, const Track *track, int row)
{
    return kn_model_acceleration(model, (State){.pos = track->row[row].pos}, track->row[row].time);
}

/* At the top of a flight a body seems still too, but only for a moment. */
static bool is_held(const Model *model, const Track *track, Span still, int axis)
{
    const double half = (track->row[still.last].time - track->row[still.first].time) / 2;
    const KnVec force = force_at_rest(model, track, still.first);
    const double pull = axis == BOTH_AXES ? kn_length(force) : fabs(kn_along(force, axis));
    const double noise = kn_noise_at(track, still.first);
    if (model->law != STRAIGHT && model->law != STEADY_TURN)
        return pull * half * half / 2 > 8 * noise;
    const int before = still.first > 0 ? still.first - 1 : 0;
    const int after = still.last + 1 < track->count ? still.last + 1 : still.last;
    return still.last == track->count - 1 || distance(track, before, after, axis) > 8 * noise ||
           half > 50;
}

/* A body lands on a floor from above. It does not rise to one, slowing as it comes. */
static bool slides_to_a_stop(const Model *model, const Track *track, Span still, int axis)
{
    if (model->law != CONSTANT_FORCE || axis == BOTH_AXES)
        return false;
    int before = still.first;
    while (before > 0 &&
           distance(track, before, still.first, axis) < 30 * kn_noise_at(track, before))
        before--;
    before = (int)fmin(before, still.first - SHORTEST_FLIGHT);
    if (before < 0 || kn_is_near_kink(track, still.first - 5, 3))
        return false;
    const double pull = kn_along(force_at_rest(model, track, still.first), axis);
    const double velocity = kn_along(kn_mean_velocity(track, before, still.first), axis);
    const double ticks = track->row[still.first].time - track->row[before].time;
    return pull * velocity < 0 && fabs(velocity) < 3 * fabs(pull) * (ticks + 1);
}

static bool mark_rests_along(const Model *model, const Track *track, int count, int axis,
                             bool *is_resting)
{
    for (int first = 0; first < count;) {
        const Span still = still_from(track, first, count, axis);
        first = still.last + 1;
        if (kn_span_rows(still) < SHORTEST_REST || !is_held(model, track, still, axis))
            continue;
        if (slides_to_a_stop(model, track, still, axis))
            return false;
        for (int i = still.first; i <= still.last; i++)
            is_resting[i] = true;
    }
    return true;
}

bool kn_mark_rests(const Model *model, const Track *track, int count, bool *is_resting)
{
    if (model->law != CONSTANT_FORCE && model->law != GROWING_FORCE)
        return mark_rests_along(model, track, count, BOTH_AXES, is_resting);

    /* On a floor, it may go on rolling along the other axis. */
    for (int axis = 0; axis < 2; axis++) {
        const int own = AX + axis;
        if (fabs(model->number[own]) > 3 * model->doubt[own] &&
            fabs(model->number[own]) > 1e-3 * fabs(model->number[AY - axis]) &&
            !mark_rests_along(model, track, count, axis, is_resting))
            return false;
    }
    return true;
}
