/* The arrays that a step needs for its working, each with one item for each body. They are made
 * once for a world and used again, and nothing in them matters from one step to the next. */
#ifndef KN_WORKSPACE_H
#define KN_WORKSPACE_H

#include "physics/advance_pile.h"
#include "physics/mechanism.h"
#include "physics/resting.h"

/* What RK4 keeps about one body while it tries its four stages. */
typedef struct Rk4Sums {
    KnVec start_pos, start_vel;
    KnVec vel_sum, acceleration_sum;
} Rk4Sums;

typedef struct Workspace {
    KnVec *free_acceleration;  /* from the demo's forces alone */
    KnVec *acceleration;       /* with the push of whatever the body rests on */
    KnVec *stage_acceleration; /* the same, at a later moment that an integrator is trying */
    KnVec *velocity;
    KnBody *saved_body;
    double saved_t;
    Rk4Sums *rk4;
    ContactSet resting;   /* the contacts that carry a body during this move */
    ContactSet touching;  /* the contacts that share one dead impact */
    Mechanism *mechanism; /* NULL unless the demo has rods, wires or segments */
    PileSolver *pile_solver;
    Effort effort; /* what this step may still spend on exact impacts */
} Workspace;

Workspace *kn_workspace_new(int body_count);
void kn_workspace_free(Workspace *work);

/* A move may have to be made again, or given up. These save the bodies and the time, and put them
 * back. */
void kn_save_bodies(Workspace *work, const KnWorld *w);
void kn_restore_bodies(const Workspace *work, KnWorld *w);

/* Takes one from a step's budget of work, and says whether there was one to take. */
static inline bool kn_spend(int64_t *budget)
{
    if (--*budget % 256 == 0)
        kn_allow_quit();
    return *budget >= 0;
}

#endif
