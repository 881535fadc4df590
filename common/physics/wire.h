/* The geometry of a wire, which is known only by its points: shape(u), for u from 0 to 1. */
#ifndef KN_WIRE_H
#define KN_WIRE_H

#include <kinema.h>

typedef struct Wire {
    int body;
    KnShape *shape;
    double size; /* of its coordinates, which tells how large a rounding error is */
    bool is_loop;
    bool is_almost_loop; /* its ends just miss each other */
} Wire;

typedef struct WirePoint {
    double u;
    KnVec pos;
    KnVec tangent;    /* the unit vector along the wire, toward larger u */
    double curvature; /* 1 / radius; positive where the wire turns toward kn_left_of(tangent) */
} WirePoint;

/* A quarter of a turn, from the x axis toward the y axis. */
static inline KnVec kn_left_of(KnVec v)
{
    return kn_vec(-v.y, v.x);
}

/* Its size is 0 if it has no length, and NaN if a point of it is not a number. */
Wire kn_make_wire(const KnWorld *w, int body, KnShape *shape);

KnVec kn_wire_position(const KnWorld *w, const Wire *wire, double u);

/* The point of the wire that is level with `pos`, found by walking along from u. So a bead keeps to
 * its own strand where the wire crosses itself. */
WirePoint kn_walk_wire(const KnWorld *w, const Wire *wire, double u, KnVec pos);

/* The u of the point that is nearest to `pos` on the whole wire. */
double kn_search_wire(const KnWorld *w, const Wire *wire, KnVec pos);

#endif
