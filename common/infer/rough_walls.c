#include "infer/rough_walls.h"

#include <limits.h>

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
    sighting->is_fitted =
        is_sensible && sighting->has_flight_after && quality.worst < 3 * LARGEST_MISS;
}

/* Some walls also slow the motion along them. */
static void fit_grip(Model *model, int wall, const Sighting *sighting)
{
    const int grip = kn_wall_number(wall, GRIP);
    Model gripping = *model;
    gripping.number[grip] = 0.9;
    if (kn_fit_wall(&gripping, wall, sighting).worst <= LARGEST_MISS &&
        kn_fit(model, 0, &sighting->excerpt).worst > LARGEST_MISS &&
        fabs(gripping.number[grip] - 1) > 3 * gripping.doubt[grip] + 1e-3 &&
        gripping.number[grip] > 0.2 && gripping.number[grip] < 1)
        *model = gripping;
}

/* A wall must account for its bounces. One turn alone may be a bounce off anything. */
static bool is_real(const Model *model, int wall, const Sighting *sighting,
                    const Playback *playback)
{
    int bounces = 0;
    int passages = 0;
    for (int i = 0; i < playback->incidents.count; i++) {
        const Incident *incident = &playback->incidents.item[i];
        bounces += incident->kind == BOUNCE && incident->wall == wall;
        passages += incident->kind == PASSAGE && incident->wall == wall;
    }
    const bool grips = model->number[kn_wall_number(wall, GRIP)] != 1;
    return passages <= bounces && sighting->turns > sighting->turns_elsewhere / 2 &&
           (bounces > 0 || !sighting->has_flight_after) &&
           (sighting->turns > 1 ||
            (sighting->turns_elsewhere == 0 && !grips && !kn_force_depends_on_place(model->law)));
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
    for (int i = 0; i < model->wall_count; i++)
        fit_grip(model, i, &sighting[i]);
    const Track *track = flights->track;
    Playback with_walls = kn_play(model, track, flights->memory, track->count, INT_MAX);
    for (int i = model->wall_count - 1; i >= 0; i--)
        if (!is_real(model, i, &sighting[i], &with_walls))
            remove_wall(model, sighting, i);
    kn_playback_free(&with_walls);
}
