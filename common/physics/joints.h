/* Rods and wires, by Lagrange multipliers.
 *
 * Each joint pushes along its own normal, by an unknown amount p. A push on a body also changes the
 * gap of every other joint on that body, so all the pushes must be found together:
 *
 *     for each joint i:    sum over j of A[i][j] p[j] = the change that gap i needs
 *
 * A[i][j] is how much a unit push of joint j opens gap i. The same A serves three times: forces
 * correct accelerations, impulses correct velocities, and shifts correct positions. */
#ifndef KN_JOINTS_H
#define KN_JOINTS_H

#include "base/cholesky.h"
#include "physics/constraint.h"
#include "physics/effort.h"

typedef struct Joints {
    ConstraintList list;
    Matrix matrix;  /* A, factored */
    KnVec *normal;  /* of each joint, when A was made */
    double *amount; /* for each joint: first the change that it needs, and then its push */
    size_t normal_capacity, amount_capacity;

    int body_count;
    double *inverse_mass; /* of each body */
    bool *is_jointed;     /* likewise */
    KnVec *response;      /* likewise; room to work in */
    Effort *effort;
} Joints;

Joints kn_joints_new(int body_count, Effort *effort);
void kn_joints_free(Joints *joints);

/* Measures the joints where the bodies are now, and makes A. All that follows uses that A. */
void kn_prepare_joints(Joints *joints, const KnWorld *w);

/* Adds the joints' forces to the accelerations `a`, and leaves each force in its `push`. */
void kn_add_joint_forces(Joints *joints, const KnWorld *w, KnVec *a);

/* Takes out of `motion`, one vector for each body, the part that would change a joint's gap. */
void kn_project(Joints *joints, KnVec *motion);

/* Shifts the bodies along the joints' normals until every gap is zero, and adds each shift, times
 * `per_second`, to that body's velocity. False if it does not get there. */
bool kn_close_joints(Joints *joints, KnWorld *w, double per_second);

/* Gives a contact's body a push, and the other body the opposite. It spreads through the joints. */
void kn_push(Joints *joints, const Constraint *contact, KnVec push, KnVec *motion);

/* How much a unit push in this direction changes the contact's relative motion that way. With no
 * joints it is 1/m1 + 1/m2. It is 0 where the joints allow no such motion. */
double kn_mobility(Joints *joints, const Constraint *contact, KnVec direction);

#endif
