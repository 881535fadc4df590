/* A constraint is a rule about one gap. A rod or a wire is a "joint", whose gap must stay at zero.
 * Any other is a "contact", whose gap may open but must not go below zero. */
#ifndef KN_CONSTRAINT_H
#define KN_CONSTRAINT_H

#include "physics/gap.h"
#include "physics/wire.h"

/* What the gap is measured from. */
typedef enum Surface {
    ROUND,   /* a point or another body: a rod, a disc, or the corner at the end of a segment */
    FLAT,    /* a line: a wall, or one face of a segment */
    WIRE,    /* the nearest point of a wire */
    WIRE_END /* a stop, measured along the wire */
} Surface;

typedef struct Constraint {
    Gap gap;
    Surface surface;
    KnVec point;      /* ROUND: its centre, unless that is a body. FLAT, WIRE_END: a point of it */
    double distance;  /* ROUND, FLAT: from there to the body's centre, when the gap is zero */
    double curvature; /* 1 / the radius of the path that keeps the gap the same */

    const KnSegment *segment; /* if it is part of one */
    const Wire *wire;         /* likewise */
    double *u;                /* where the bead was last found on that wire */
    double inward;            /* WIRE_END: 1 at u = 0, and -1 at u = 1 */

    bool is_active; /* a contact that the solver is to keep from closing */
    int slide;      /* 1 or -1 if it slides along its tangent or against it; 0 if it grips */
    double push;    /* along the normal: a force, or for velocities an impulse */
    double rub;     /* the same along the tangent, which is friction */
    double normal_mobility, tangent_mobility; /* see kn_mobility */
} Constraint;

typedef struct ConstraintList {
    Constraint *item;
    int count;
    size_t capacity;
} ConstraintList;

void kn_list_constraint(ConstraintList *list, const Constraint *c);
void kn_copy_constraints(ConstraintList *to, const ConstraintList *from);

/* Brings its normal, width and curvature up to date, after the bodies have moved. */
void kn_measure_constraint(const KnWorld *w, Constraint *c);

static inline KnVec kn_tangent(const Constraint *c)
{
    return kn_left_of(c->gap.normal);
}

static inline KnVec kn_whole_push(const Constraint *c)
{
    return kn_add_scaled(kn_scale(c->gap.normal, c->push), kn_tangent(c), c->rub);
}

/* The body's velocity or acceleration, less that of the other body if there is one. */
static inline KnVec kn_relative(const Constraint *c, const KnVec *motion)
{
    const KnVec own = motion[c->gap.body];
    return c->gap.other == KN_WALL ? own : kn_sub(own, motion[c->gap.other]);
}

KnVec kn_relative_velocity(const KnWorld *w, const Constraint *c);
double kn_sliding_speed(const KnWorld *w, const Constraint *c);

/* A body that goes straight on leaves a curved surface. Its gap then has the acceleration v^2 / r,
 * which a joint must cancel. That is the centripetal force. */
double kn_curving_away(const KnWorld *w, const Constraint *c);

/* Whether it is one face of a segment. */
bool kn_is_face(const Constraint *c);

/* How far along a face's segment a point lies, from 0 at its start. */
double kn_along_face(const Constraint *c, KnVec pos);

/* Whether a body at `pos` would be past the end of a face, where its gap means nothing. */
bool kn_is_past_face(const Constraint *c, KnVec pos);

/* Whether a contact's gap is closed, to within rounding error. */
bool kn_touches(const KnWorld *w, const Constraint *c);

/* Whether it is closed by more than that. */
bool kn_overlaps(const KnWorld *w, const Constraint *c);

#endif
