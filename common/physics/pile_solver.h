/* One sub-step of a pile, and all that it works on. None of that is kept between steps. */
#ifndef KN_PILE_SOLVER_H
#define KN_PILE_SOLVER_H

#include "physics/barrier.h"
#include "physics/bundle.h"

/* Each array has one item for each body, and one more for a fixed body that stands for the ground.
 * A float has only seven digits, so positions and velocities stay in the world, and only their
 * changes are here. */
typedef struct Motion {
    int length; /* of each array; it is made even */
    Small *start_vel;
    Small *shift; /* how far it has moved */
    Small *dv;    /* how much its velocity has changed */
    Small *gain;  /* the part of that which came in the last sub-step */
    Small *guess; /* what dv will be if it gains the same again */
} Motion;

/* The touches in one bundle, or NULL for a lane that is not needed. */
typedef struct TouchLanes {
    Pair *touch[LANES];
} TouchLanes;

enum { NO_BODY = -1 };

typedef struct PileSolver {
    KnWorld *w;
    Pile *pile;
    KnConstraints parts;
    double *wire_places;
    int in_hand; /* the body that kn_grab has, or NO_BODY; set it before each step */
    BarrierList barriers;
    KN_LIST(KnVec) acceleration; /* of each body, from the demo's forces alone */
    KN_LIST(double) inverse_mass;
    PairList ties; /* the links and the rods */

    Motion motion;
    BundleList link_bundles, pair_bundles, touch_bundles;
    bool links_have_hub, discs_have_hub; /* see solve_discs */
    KN_LIST(TouchLanes) touch_lanes;
    KN_LIST(KnImpact) impacts; /* in this step so far */

    double h;            /* the seconds in a sub-step */
    double t;            /* at its start */
    double bounce_speed; /* a slower meeting is no impact */

    /* Room to work in. */
    KN_LIST(Small) room_for_motion;
    KN_LIST(KnVec) saved_pos;
    PairList new_pairs;
} PileSolver;

void kn_pile_substep(PileSolver *s);

#endif
