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
} Part;

typedef KN_LIST(Part) Parts;

/* ---- trimmings.c: what moves, but is no body --------------------------------------------- */

void kn_drop_trimmings(Parts *parts);

/* ---- grouping.c -------------------------------------------------------------------------- */

/* Keeps one part of each body. It is left anchored if its origin is the body's place. */
void kn_keep_main_parts(Parts *parts);

#endif
