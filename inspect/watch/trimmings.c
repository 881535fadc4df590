/* Rods, springs, gauges, trails and shadows move too. Each is known by how it behaves. */
#include <stdlib.h>

#include "watch/parts.h"

/* Trails and shadows are looked for behind this many of the largest parts. */
enum { MOST_OWNERS = 64 };

/* ---- What a part shows by itself --------------------------------------------------------- */

static double change_of_half(const Track *track, int axis)
{
    return track->most_half[axis] - track->least_half[axis];
}

/* Something thin that turns or stretches, or a line that grows: a rod, a spring or an arrow. */
static bool is_rod(const Part *part)
{
    const Track *track = part->track;
    bool changes = false;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        changes |= change_of_half(track, axis) > 1e-3 * track->most_radius;
    if (2 * track->thin_drawings > track->drawings)
        return changes;
    return track->figure.kind == FIGURE_LINE &&
           (track->most_radius > 1.15 * track->least_radius || track->vertex_count_changes > 10);
}

/* It only spins, or it grows from a fixed side, as a gauge does. */
static bool stays_in_place(const Part *part)
{
    const Track *track = part->track;
    bool stays = true;
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        stays &=
            part->range.at[axis] <= 1.01 * change_of_half(track, axis) + 1e-4 * track->most_radius;
    return stays || (part->is_anchored && part->has_fixed_origin);
}

/* ---- Trails ------------------------------------------------------------------------------ */

/* A ring round a planet is larger than the planet, but it is the ring that must go. */
static float bulk(const Track *track)
{
    return track->figure.kind == FIGURE_LINE ? track->most_radius / 100 : track->most_radius;
}

/* A trail is often drawn at another depth, so only a body that moves in z must agree in z. */
static bool has_visited(const Part *owner, Point point, int frame)
{
    const double slack = 1e-6 * kn_point_length(point) + 1e-3 * owner->track->most_radius;
    for (; frame >= owner->track->first; frame--) {
        const Place *place = kn_place_in(owner->track, frame);
        if (!place)
            continue;
        if (owner->range.at[Z_AXIS] == 0)
            point.at[Z_AXIS] = place->centre.at[Z_AXIS];
        if (kn_point_distance(place->centre, point) <= slack ||
            (owner->is_anchored && kn_point_distance(place->origin, point) <= slack))
            return true;
    }
    return false;
}

/* A dot of a trail only ever moves to where its owner has been. Its first two moves may be to
 * where the owner was before the first picture. After those, ever fewer moves are checked. */
static bool is_trail_of(const Part *part, const Part *owner)
{
    const Track *track = part->track;
    const bool is_twin = track->figure.site == owner->track->figure.site &&
                         track->most_radius > 0.99 * owner->track->most_radius;
    if (is_twin || bulk(track) > 1.5 * owner->track->most_radius)
        return false;
    int moves = 0;
    int next_check = track->moves < 3 ? track->moves : 3;
    const Place *before = NULL;
    for (int frame = track->first; frame <= track->last; frame++) {
        const Place *place = kn_place_in(track, frame);
        if (!place)
            continue;
        moves += before && kn_point_distance(before->centre, place->centre) > 0;
        before = place;
        if (moves == next_check) {
            if (!has_visited(owner, place->centre, frame))
                return false;
            next_check *= 2;
        }
    }
    return true;
}

/* ---- Shadows, coils and arrowheads ------------------------------------------------------- */

/* Pearson's correlation, which is 1 or -1 if one coordinate is a linear function of the other. */
static double correlation(const Part *a, const Part *b, int axis)
{
    double n = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0;
    for (int frame = a->track->first; frame <= a->track->last; frame++) {
        const double u = kn_part_position(a, frame).at[axis];
        const double v = kn_part_position(b, frame).at[axis];
        if (isnan(u) || isnan(v))
            continue;
        n++;
        x += u;
        y += v;
        xx += u * u;
        yy += v * v;
        xy += u * v;
    }
    return (n * xy - x * y) / sqrt((n * xx - x * x) * (n * yy - y * y));
}

static int widest_axis(const Part *part)
{
    const double *range = part->range.at;
    const int flat = range[X_AXIS] >= range[Y_AXIS] ? X_AXIS : Y_AXIS;
    return range[Z_AXIS] > range[flat] ? Z_AXIS : flat;
}

/* A shadow lies flat on the ground, is dark or has no thickness, and keeps under its owner. */
static bool is_shadow_of(const Part *part, const Part *owner)
{
    const Track *track = part->track;
    bool lies_flat = false;

    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const double thickest = (track->figure.is_dark ? 0.7 : 0.15) * track->most_radius;
        lies_flat |= part->range.at[axis] < 0.01 * owner->range.at[axis] &&
                     track->most_half[axis] < thickest;
    }
    return lies_flat && correlation(part, owner, widest_axis(part)) > 0.995;
}

/* One loop draws the coils of a spring, and each moves by a fixed fraction of what the mass does.
 */
static bool is_coil_of(const Parts *parts, const Part *part, const Part *owner)
{
    enum { FEWEST_COILS = 4 };
    const int axis = widest_axis(owner);
    const uint64_t site = part->track->figure.site;
    if (site == owner->track->figure.site || part->range.at[axis] > 0.99 * owner->range.at[axis])
        return false;
    int coils = 0;
    for (int i = 0; i < parts->count && coils < FEWEST_COILS; i++)
        coils += parts->item[i].track->figure.site == site;
    return coils == FEWEST_COILS && correlation(part, owner, axis) > 0.99999;
}

/* The middle of the shaft lies half way from the owner to the head. */
static bool joins(const Track *shaft, const Track *owner, const Track *head)
{
    int frames = 0;
    for (int frame = head->first; frame <= head->last; frame++) {
        const Place *middle = kn_place_in(shaft, frame);
        const Place *tail = kn_place_in(owner, frame);
        const Place *tip = kn_place_in(head, frame);
        if (!middle || !tail || !tip)
            continue;
        const Point end = kn_point_sub(kn_point_scale(middle->centre, 2), tail->centre);
        if (kn_point_distance(end, tip->centre) > 2 * head->most_radius)
            return false;
        frames++;
    }
    return frames > 0;
}

/* A shaft is drawn just before its head, or just after. */
static bool is_arrowhead_of(const Parts *parts, const Part *part, const Part *owner)
{
    if (part->track->figure.vertex_count != 3 ||
        part->track->most_radius >= owner->track->most_radius)
        return false;
    const int index = (int)(part - parts->item);
    for (int i = index - 1; i <= index + 1; i += 2)
        if (i >= 0 && i < parts->count && is_rod(&parts->item[i]) &&
            joins(parts->item[i].track, owner->track, part->track))
            return true;
    return false;
}

static bool follows(const Parts *parts, const Part *part, const Part *owner)
{
    return is_trail_of(part, owner) || is_shadow_of(part, owner) ||
           is_coil_of(parts, part, owner) || is_arrowhead_of(parts, part, owner);
}

/* ---- All of them ------------------------------------------------------------------------- */

static int largest_first(const void *left, const void *right)
{
    const Track *a = (*(Part *const *)left)->track;
    const Track *b = (*(Part *const *)right)->track;
    if (bulk(a) != bulk(b))
        return bulk(a) > bulk(b) ? -1 : 1;
    return a->moves != b->moves ? b->moves - a->moves : (a > b) - (a < b);
}

/* The smallest are judged first, so that of two in the same place the larger stays. */
static void drop_followers(Parts *parts)
{
    Part **sorted = kn_allocate((size_t)parts->count, sizeof(Part *));
    int count = 0;
    for (int i = 0; i < parts->count; i++)
        if (!parts->item[i].is_dropped)
            sorted[count++] = &parts->item[i];
    qsort(sorted, (size_t)count, sizeof(Part *), largest_first);
    for (int i = count - 1; i >= 0; i--) {
        Part *part = sorted[i];
        for (int k = 0; k < count && k < MOST_OWNERS && !part->is_dropped; k++)
            part->is_dropped = k != i && !sorted[k]->is_dropped && follows(parts, part, sorted[k]);
    }
    free(sorted);
}

void kn_drop_trimmings(Parts *parts)
{
    bool has_body = false;
    for (int i = 0; i < parts->count; i++) {
        Part *part = &parts->item[i];
        part->is_dropped = is_rod(part) || stays_in_place(part);
        has_body |= !part->is_dropped;
    }
    /* A rod that carries nothing is the body itself. */
    for (int i = 0; i < parts->count && !has_body; i++) {
        Part *part = &parts->item[i];
        part->is_anchored &= !part->has_fixed_origin;
        part->is_dropped = stays_in_place(part);
    }
    drop_followers(parts);
}
