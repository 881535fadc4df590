#include "watch/things.h"

#include <stdlib.h>

#include "watch/parts.h"

/* ---- Parts ------------------------------------------------------------------------------- */

static void take_out_camera(Track *track, const Transform *undo)
{
    for (int i = 0; i < track->path.count; i++) {
        Place *place = &track->path.item[i];
        *place = (Place){kn_transform(undo, place->centre), kn_transform(undo, place->origin)};
    }
}

static Part describe(const Track *track)
{
    Part part = {track, .has_fixed_origin = true, .is_anchored = true};
    const Place *start = &track->path.item[0];
    const double arm = kn_point_distance(start->centre, start->origin);
    Point low = start->centre;
    Point high = start->centre;
    for (int frame = track->first; frame <= track->last; frame++) {
        const Place *place = kn_place_in(track, frame);
        if (!place)
            continue;
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            low.at[axis] = fmin(low.at[axis], place->centre.at[axis]);
            high.at[axis] = fmax(high.at[axis], place->centre.at[axis]);
        }
        const double reach = kn_point_distance(place->centre, place->origin);
        part.is_anchored &=
            reach <= 1.001 * track->most_radius && fabs(reach - arm) <= 0.02 * track->most_radius;
        part.has_fixed_origin &=
            kn_point_distance(place->origin, start->origin) <= 1e-9 * track->most_radius;
    }
    part.range = kn_point_sub(high, low);
    return part;
}

static void remove_dropped(Parts *parts)
{
    int kept = 0;
    for (int i = 0; i < parts->count; i++)
        if (!parts->item[i].is_dropped)
            parts->item[kept++] = parts->item[i];
    parts->count = kept;
}

/* ---- Two axes out of three --------------------------------------------------------------- */

/* How often the speed along an axis changes. Gravity changes it in every frame. */
static int count_accelerations(const Parts *parts, int axis, double range)
{
    int count = 0;
    for (int i = 0; i < parts->count; i++) {
        const Part *part = &parts->item[i];
        for (int frame = part->track->first + 2; frame <= part->track->last; frame++) {
            const double change = kn_part_position(part, frame).at[axis] -
                                  2 * kn_part_position(part, frame - 1).at[axis] +
                                  kn_part_position(part, frame - 2).at[axis];
            count += fabs(change) > 1e-6 * range;
        }
    }
    return count;
}

/* The axis with the least motion is left out, unless it is the one that things fall along. */
static void choose_axes(const Parts *parts, Recording *recording)
{
    Point range = {{0}};
    for (int i = 0; i < parts->count; i++)
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            range.at[axis] = fmax(range.at[axis], parts->item[i].range.at[axis]);
    const double size = kn_point_length(range);
    bool moves[AXIS_COUNT];
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        moves[axis] = range.at[axis] > 1e-5 * size;

    const char *axes = "xy";
    if (moves[Z_AXIS] && !moves[Y_AXIS])
        axes = "xz";
    else if (range.at[Z_AXIS] > 0.02 * range.at[Y_AXIS] &&
             count_accelerations(parts, Z_AXIS, size) >
                 2 * count_accelerations(parts, Y_AXIS, size))
        axes = range.at[X_AXIS] >= range.at[Y_AXIS] ? "xz" : "yz";
    else if (moves[Z_AXIS] && range.at[Z_AXIS] > range.at[X_AXIS])
        axes = "zy";
    recording->axes[0] = axes[0];
    recording->axes[1] = axes[1];
    recording->moves_in_depth = moves[X_AXIS] && moves[Y_AXIS] && moves[Z_AXIS];
}

/* ---- Things ------------------------------------------------------------------------------ */

static KnVec *flat_path(const Part *part, const Recording *recording)
{
    KnVec *path = kn_allocate((size_t)recording->frame_count, sizeof *path);
    for (int frame = 0; frame < recording->frame_count; frame++) {
        const Point p = kn_part_position(part, frame);
        path[frame] = kn_vec(p.at[recording->axes[0] - 'x'], p.at[recording->axes[1] - 'x']);
    }
    return path;
}

void kn_find_things(Tracker *tracker, const Transform *camera, int least_moves,
                    Recording *recording)
{
    kn_gather_clouds(tracker);
    Transform undo;
    const bool has_camera = !kn_same_matrix(camera, &IDENTITY) && kn_matrix_invert(camera, &undo);
    Parts parts = {0};
    for (int i = 0; i < tracker->tracks.count; i++) {
        Track *track = &tracker->tracks.item[i];
        if (track->path.count == 0 || track->moves < least_moves)
            continue;
        if (has_camera)
            take_out_camera(track, &undo);
        KN_APPEND(parts, describe(track));
    }
    kn_drop_trimmings(&parts);
    remove_dropped(&parts);
    kn_keep_main_parts(&parts);
    remove_dropped(&parts);

    choose_axes(&parts, recording);
    recording->thing_count = parts.count;
    recording->paths = kn_allocate((size_t)parts.count, sizeof(KnVec *));
    for (int i = 0; i < parts.count; i++)
        recording->paths[i] = flat_path(&parts.item[i], recording);
    free(parts.item);
}
