#include "watch/tracks.h"

#include <stdlib.h>

#include "watch/matching.h"

/* A circle that is drawn point by point has at least this many. */
enum { SMALLEST_CLOUD = 12 };

static const Place nowhere = {{{NAN, NAN, NAN}}, {{NAN, NAN, NAN}}};

/* ---- Points that move as one ------------------------------------------------------------- */

/* A point, or one short stroke of a circle. */
static bool is_speck(const Figure *figure)
{
    return figure->kind != FIGURE_AREA && figure->vertex_count <= 2;
}

static bool is_whole(Point p)
{
    return p.at[X_AXIS] == floor(p.at[X_AXIS]) && p.at[Y_AXIS] == floor(p.at[Y_AXIS]);
}

/* Each point was rounded by itself: to a float, or to a whole pixel. */
static bool keeps_offset(const Place *place, const Place *leader, Point offset)
{
    if (!place || !leader)
        return !place && !leader;
    const double size = kn_point_length(place->centre) + kn_point_length(offset);
    const double slack = is_whole(place->centre) && is_whole(offset) ? 1.5 : 1e-5 * size;
    return kn_point_distance(kn_point_add(leader->centre, offset), place->centre) <= slack;
}

static void drop_path(Tracker *tracker, Track *track)
{
    tracker->path_count--;
    free(track->path.item);
    track->path.item = NULL;
    track->path.capacity = 0;
    track->path.count = 0;
}

/* A filled circle may have thousands of points. One path is enough for them all. */
static void try_to_follow(Tracker *tracker, Track *track, int neighbour)
{
    const int index = tracker->tracks.item[neighbour].leader >= 0
                          ? tracker->tracks.item[neighbour].leader
                          : neighbour;
    const Track *leader = &tracker->tracks.item[index];
    if (leader == track || !is_speck(&leader->figure) || leader->path.count == 0)
        return;
    const Point offset = kn_point_sub(track->figure.place.centre, leader->figure.place.centre);
    for (int frame = track->last; frame >= track->first; frame--)
        if (!keeps_offset(kn_place_in(track, frame), kn_place_in(leader, frame), offset))
            return;
    drop_path(tracker, track);
    track->leader = index;
    track->offset = offset;
}

/* ---- Paths ------------------------------------------------------------------------------- */

/* Writes out the past of a track that has had no path of its own. */
static void start_path(Tracker *tracker, Track *track)
{
    for (int frame = track->first; frame <= track->last; frame++) {
        Place place = track->figure.place;
        if (track->leader >= 0) {
            const Place *led = kn_place_in(&tracker->tracks.item[track->leader], frame);
            place = led ? (Place){kn_point_add(led->centre, track->offset), led->origin} : nowhere;
        }
        KN_APPEND(track->path, place);
    }
    track->leader = -1;
    tracker->path_count++;
}

/* Moving there and back by glTranslate leaves a little rounding, which is no move. */
static bool has_moved(const Figure *before, const Figure *now)
{
    const double size = kn_point_length(now->place.centre) + now->radius;
    return kn_point_distance(before->place.centre, now->place.centre) > 1e-12 * size;
}

static bool needs_path(const Tracker *tracker, const Track *track, const Figure *figure)
{
    if (track->leader < 0)
        return has_moved(&track->figure, figure);
    const int frame = tracker->frame_count;
    const Place *led = kn_place_in(&tracker->tracks.item[track->leader], frame);
    return track->last < frame - 1 || !keeps_offset(&figure->place, led, track->offset);
}

static void note_form(Track *track, const Figure *figure)
{
    /* Far enough away, a float cannot tell the vertices of a figure apart. */
    const double size = fmaxf(track->most_radius, figure->radius);
    if (track->drawings > 0 && size < 1e-5 * kn_point_length(figure->place.centre))
        return;
    track->drawings++;
    track->thin_drawings += figure->is_thin;
    track->vertex_count_changes += figure->vertex_count != track->figure.vertex_count;
    track->least_radius = fminf(track->least_radius, figure->radius);
    track->most_radius = fmaxf(track->most_radius, figure->radius);
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        track->least_half[axis] = fminf(track->least_half[axis], figure->half[axis]);
        track->most_half[axis] = fmaxf(track->most_half[axis], figure->half[axis]);
    }
}

/* `neighbour` is the track of the point that was drawn just before, or -1. */
static void extend(Tracker *tracker, Track *track, const Figure *figure, int neighbour)
{
    const int frame = tracker->frame_count;
    const bool starts_path = track->path.count == 0 && needs_path(tracker, track, figure);
    if (starts_path)
        start_path(tracker, track);
    if (track->path.count > 0) {
        while (track->first + track->path.count < frame)
            KN_APPEND(track->path, nowhere);
        KN_APPEND(track->path, figure->place);
    }
    const bool was_just_drawn = track->last == frame - 1;
    track->step = was_just_drawn ? kn_point_sub(figure->place.centre, track->figure.place.centre)
                                 : (Point){{0}};
    /* A new page of the program may have a button of the same size, which is no move either. */
    const bool is_other = figure->site != track->figure.site && track->moves == 0 &&
                          kn_point_length(track->step) > figure->radius;
    track->moves += !is_other && has_moved(&track->figure, figure);
    note_form(track, figure);
    track->figure = *figure;
    track->last = frame;
    if (starts_path && neighbour >= 0)
        try_to_follow(tracker, track, neighbour);
}

static int add_track(Tracker *tracker, const Figure *figure)
{
    const Track track = {.figure = *figure,
                         .first = tracker->frame_count,
                         .last = tracker->frame_count,
                         .least_half = {INFINITY, INFINITY, INFINITY},
                         .least_radius = INFINITY,
                         .leader = -1};
    KN_APPEND(tracker->tracks, track);
    return tracker->tracks.count - 1;
}

bool kn_track_frame(Tracker *tracker, const Figure *figures, int count)
{
    int *match = kn_match_figures(tracker, figures, count);
    int point_count = 0;
    for (int i = 0; i < count; i++)
        point_count += is_speck(&figures[i]);

    bool differs = count != tracker->drawn.count;
    for (int i = 0; i < count; i++) {
        differs |= match[i] < 0 || has_moved(&tracker->tracks.item[match[i]].figure, &figures[i]);
        if (match[i] < 0)
            match[i] = add_track(tracker, &figures[i]);
        const bool may_follow = i > 0 && is_speck(&figures[i]) && point_count >= SMALLEST_CLOUD;
        extend(tracker, &tracker->tracks.item[match[i]], &figures[i],
               may_follow ? match[i - 1] : -1);
    }
    free(tracker->drawn.item);
    tracker->drawn.item = match;
    tracker->drawn.count = count;
    tracker->frame_count++;
    return differs;
}

/* ---- The end ----------------------------------------------------------------------------- */

/* The box round a leader's followers, as offsets from it. */
typedef struct Cloud {
    int followers;
    Point low, high;
} Cloud;

static void become_cloud(Track *track, const Cloud *cloud)
{
    const Point middle = kn_point_scale(kn_point_add(cloud->low, cloud->high), 0.5);
    for (int i = 0; i < track->path.count; i++)
        track->path.item[i].centre = kn_point_add(track->path.item[i].centre, middle);
    track->figure.kind = FIGURE_AREA;
    track->thin_drawings = 0;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const float half = (float)(cloud->high.at[axis] - middle.at[axis]);
        track->least_half[axis] = track->most_half[axis] = half;
        track->least_radius = track->most_radius = fmaxf(track->most_radius, half);
    }
}

void kn_gather_clouds(Tracker *tracker)
{
    Track *tracks = tracker->tracks.item;
    const int count = tracker->tracks.count;
    Cloud *clouds = kn_allocate((size_t)count, sizeof *clouds);
    for (int i = 0; i < count; i++) {
        if (tracks[i].leader < 0)
            continue;
        Cloud *cloud = &clouds[tracks[i].leader];
        cloud->followers++;
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            cloud->low.at[axis] = fmin(cloud->low.at[axis], tracks[i].offset.at[axis]);
            cloud->high.at[axis] = fmax(cloud->high.at[axis], tracks[i].offset.at[axis]);
        }
    }
    for (int i = 0; i < count; i++) {
        if (tracks[i].leader >= 0 && clouds[tracks[i].leader].followers + 1 < SMALLEST_CLOUD)
            start_path(tracker, &tracks[i]);
        else if (clouds[i].followers + 1 >= SMALLEST_CLOUD)
            become_cloud(&tracks[i], &clouds[i]);
    }
    free(clouds);
}

void kn_tracker_free(Tracker *tracker)
{
    for (int i = 0; i < tracker->tracks.count; i++)
        free(tracker->tracks.item[i].path.item);
    free(tracker->tracks.item);
    free(tracker->drawn.item);
}
