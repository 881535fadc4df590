#include "infer/rough_walls.h"

#include <limits.h>
#include <stdlib.h>

#include "infer/follower.h"

Quality kn_fit_wall(Model *model, int wall, const Sighting *sighting)
{
    Set numbers = ONLY(kn_wall_number(wall, RESTITUTION));
    /* A flip shows only that the wall is somewhere within the last step. */
    if (!kn_is_flip(model->wall[wall].rule))
        numbers |= ONLY(kn_wall_number(wall, AT));
    if (model->number[kn_wall_number(wall, GRIP)] != 1)
        numbers |= ONLY(kn_wall_number(wall, GRIP));
    return kn_fit(model, numbers, &sighting->excerpt);
}

/* A body that sticks at once cannot be fitted roughly. Then the first guess is left as it is. */
static void fit_roughly(Model *model, int wall, Sighting *sighting)
{
    Model fitted = *model;
    const Quality quality = kn_fit_wall(&fitted, wall, sighting);
    const double restitution = fitted.number[kn_wall_number(wall, RESTITUTION)];
    const double astray = fabs(fitted.number[kn_wall_number(wall, AT)] - sighting->place);
    const bool is_sensible =
        restitution > 0 && restitution < 2 && astray < model->wall[wall].leeway;
    if (is_sensible)
        *model = fitted;
    sighting->misfit = quality.worst;
    sighting->is_fitted =
        is_sensible && sighting->has_flight_after && quality.worst < 3 * LARGEST_MISS;
}

/* Some walls also slow the motion along them. A bounce off another wall may be in the same rows,
 * and is not yet fitted well. So it is enough that the grip mends most of the misses. */
static bool fit_grip(Model *model, int wall, const Sighting *sighting)
{
    const int grip = kn_wall_number(wall, GRIP);
    Model gripping = *model;
    gripping.number[grip] = 0.9;
    const Quality with = kn_fit_wall(&gripping, wall, sighting);
    const Quality without = kn_fit(model, 0, &sighting->excerpt);
    const bool grips = (with.worst <= LARGEST_MISS || with.typical < 0.1 * without.typical) &&
                       without.worst > LARGEST_MISS && gripping.number[grip] > 0.2 &&
                       gripping.number[grip] < 1 - 3 * gripping.doubt[grip] - 1e-3;
    if (grips)
        *model = gripping;
    return grips;
}

/* A floor may reverse both parts of the velocity. That is no bounce off a second wall. */
static bool comes_with_floor(const Model *model, const Playback *playback, int incident)
{
    const Incident *all = playback->incidents.item;
    const int last = (int)fmin(incident + 1, playback->incidents.count - 1);
    for (int i = incident > 0 ? incident - 1 : 0; i <= last; i++)
        if (all[i].kind == BOUNCE && abs(all[i].row - all[incident].row) <= 1 &&
            kn_is_floor(model, all[i].wall) && !kn_is_floor(model, all[incident].wall))
            return true;
    return false;
}

/* A wall must account for its bounces. One turn alone may be a bounce off anything, or a kick. */
static bool is_real(const Model *model, int wall, const Sighting *sighting,
                    const Playback *playback)
{
    int bounces = 0;
    int passages = 0;
    for (int i = 0; i < playback->incidents.count; i++) {
        const Incident *incident = &playback->incidents.item[i];
        bounces += incident->kind == BOUNCE && incident->wall == wall &&
                   !comes_with_floor(model, playback, i);
        passages += incident->kind == PASSAGE && incident->wall == wall;
    }
    const bool is_plain =
        model->number[kn_wall_number(wall, GRIP)] == 1 &&
        model->number[kn_wall_number(wall, RESTITUTION)] < 1.02 + sighting->roughness;
    return passages <= bounces && sighting->turns > sighting->turns_elsewhere / 2 &&
           (bounces > 0 || !sighting->has_flight_after) &&
           (sighting->turns > 1 ||
            (sighting->turns_elsewhere == 0 && is_plain && !kn_force_depends_on_place(model->law)));
}

static void remove_wall(Model *model, Sighting *sighting, int wall)
{
    const int last = --model->wall_count;
    for (int i = wall; i < last; i++) {
        model->wall[i] = model->wall[i + 1];
        sighting[i] = sighting[i + 1];
    }
    for (int n = kn_wall_number(wall, AT); n < kn_wall_number(last, AT); n++) {
        model->number[n] = model->number[n + WALL_NUMBERS];
        model->doubt[n] = model->doubt[n + WALL_NUMBERS];
    }
}

void kn_add_rough_walls(Model *model, const Playback *playback, const Excerpt *flights,
                        Sighting sighting[MAX_WALLS])
{
    kn_find_walls(model, playback, flights, sighting);
    if (model->wall_count == 0)
        return;
    for (int i = 0; i < model->wall_count; i++)
        fit_roughly(model, i, &sighting[i]);
    bool any_grips = false;
    for (int i = 0; i < model->wall_count; i++)
        any_grips |= fit_grip(model, i, &sighting[i]);
    for (int i = model->wall_count - 1; i >= 0 && any_grips; i--)
        fit_roughly(model, i, &sighting[i]);
    const Track *track = flights->track;
    Playback with_walls = kn_play(model, track, flights->memory, track->count, INT_MAX);
    for (int i = model->wall_count - 1; i >= 0; i--)
        if (!is_real(model, i, &sighting[i], &with_walls))
            remove_wall(model, sighting, i);
    kn_playback_free(&with_walls);
}
