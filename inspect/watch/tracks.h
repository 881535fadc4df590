/* Follows each figure from frame to frame. */
#ifndef KN_TRACKS_H
#define KN_TRACKS_H

#include "base/memory.h"
#include "watch/protocol.h"

/* The history of one figure. Frames count from 0 here. */
typedef struct Track {
    Figure figure; /* as it was last drawn */
    Point step;    /* its last move */
    int first, last;
    int drawings, moves, thin_drawings, vertex_count_changes;
    float least_half[AXIS_COUNT], most_half[AXIS_COUNT], least_radius, most_radius;

    /* From `first` to `last`, with NaN where it was not drawn. It is empty for a figure that has
     * never moved, and for a point that has always kept the same offset from a leader. */
    KN_LIST(Place) path;
    int leader; /* or -1 */
    Point offset;
} Track;

/* Zero is a tracker that has seen no frame. */
typedef struct Tracker {
    KN_LIST(Track) tracks;
    KN_LIST(int) drawn; /* the track of each figure of the last frame */
    int frame_count;
    int path_count;
} Tracker;

/* Returns whether the frame differs from the one before. */
bool kn_track_frame(Tracker *tracker, const Figure *figures, int count);

/* Makes one track of each cloud of points that moved as one. Then all that moved has a path. */
void kn_gather_clouds(Tracker *tracker);

void kn_tracker_free(Tracker *tracker);

/* For a track with a path. NULL if it was not drawn in that frame. */
static inline const Place *kn_place_in(const Track *track, int frame)
{
    if (frame < track->first || frame > track->last)
        return NULL;
    const Place *place = &track->path.item[frame - track->first];
    return isnan(place->centre.at[X_AXIS]) ? NULL : place;
}

#endif
