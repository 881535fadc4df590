/* The figures that moved, on their way to becoming things. */
#ifndef KN_PARTS_H
#define KN_PARTS_H

#include "watch/tracks.h"

typedef struct Part {
    const Track *track;
    Point range; /* of its centre along each axis, from the least to the most */
    bool has_fixed_origin;
    bool is_anchored; /* its origin is a point of it, as after glTranslate to its place */
    bool is_dropped;
    Point shift; /* from its centre to that of its body */
} Part;

typedef KN_LIST(Part) Parts;

/* NaN where it is not drawn. */
static inline Point kn_part_position(const Part *part, int frame)
{
    const Place *place = kn_place_in(part->track, frame);
    if (!place)
        return (Point){{NAN, NAN, NAN}};
    return part->is_anchored ? place->origin : kn_point_add(place->centre, part->shift);
}

/* ---- trimmings.c: what moves, but is no body --------------------------------------------- */

void kn_drop_trimmings(Parts *parts);

/* ---- grouping.c -------------------------------------------------------------------------- */

/* Keeps one part of each body. It is left anchored if its origin is the body's place. */
void kn_keep_main_parts(Parts *parts);

#endif
