#include "physics/joints.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Joints kn_joints_new(int body_count, Effort *effort)
{
    const size_t count = (size_t)body_count;
    return (Joints){.body_count = body_count,
                    .effort = effort,
                    .inverse_mass = kn_allocate(count, sizeof(double)),
                    .is_jointed = kn_allocate(count, sizeof(bool)),
                    .response = kn_allocate(count, sizeof(KnVec))};
}

void kn_joints_free(Joints *joints)
{
    free(joints->list.item);
    kn_matrix_free(&joints->matrix);
    free(joints->normal);
    free(joints->amount);
    free(joints->inverse_mass);
    free(joints->is_jointed);
    free(joints->response);
}

/* ---- The equations ---------------------------------------------------------------------- */

/* A joint pushes its body forward and the other one back. Any third body gets nothing. */
static double share(const Joints *joints, const Gap *gap, int body)
{
    if (body == KN_WALL)
        return 0;
    return ((body == gap->body) - (body == gap->other)) * joints->inverse_mass[body];
}

/* A[i][j]: how much a unit push of one gap opens another. */
static double coupling(const Joints *joints, const Gap *opened, const Gap *pushed)
{
    return (share(joints, pushed, opened->body) - share(joints, pushed, opened->other)) *
           kn_dot(opened->normal, pushed->normal);
}

void kn_prepare_joints(Joints *joints, const KnWorld *w)
{
    const int count = joints->list.count;
    joints->normal =
        kn_grow(joints->normal, &joints->normal_capacity, (size_t)count, sizeof(KnVec));
    joints->amount =
        kn_grow(joints->amount, &joints->amount_capacity, (size_t)count, sizeof(double));
    kn_matrix_resize(&joints->matrix, count);
    memset(joints->is_jointed, 0, (size_t)w->count * sizeof(bool));

    for (int i = 0; i < count; i++) {
        const Gap *gap = &joints->list.item[i].gap;
        kn_measure_constraint(w, &joints->list.item[i]);
        joints->normal[i] = gap->normal;
        joints->is_jointed[gap->body] = true;
        if (gap->other != KN_WALL)
            joints->is_jointed[gap->other] = true;
        for (int j = 0; j <= i; j++)
            kn_matrix_row(&joints->matrix, i)[j] = coupling(joints, gap, &joints->list.item[j].gap);
    }
    kn_afford(joints->effort, count * (4 + count * (0.4 + count / 200.0)));
    kn_cholesky_factor(&joints->matrix);
}

static void push_pair(const Joints *joints, const Gap *gap, KnVec push, KnVec *motion)
{
    motion[gap->body] = kn_add_scaled(motion[gap->body], push, joints->inverse_mass[gap->body]);
    if (gap->other != KN_WALL)
        motion[gap->other] =
            kn_add_scaled(motion[gap->other], push, -joints->inverse_mass[gap->other]);
}

/* `amount` holds the change that each gap needs. This finds the pushes, and applies them. */
static void solve_and_push(Joints *joints, KnVec *motion)
{
    kn_afford(joints->effort,
              joints->body_count / 4.0 + joints->list.count * (2 + joints->list.count / 30.0));
    kn_cholesky_solve(&joints->matrix, joints->amount);
    for (int i = 0; i < joints->list.count; i++)
        push_pair(joints, &joints->list.item[i].gap, kn_scale(joints->normal[i], joints->amount[i]),
                  motion);
}

static double opening(const Joints *joints, int i, const KnVec *motion)
{
    return kn_dot(kn_relative(&joints->list.item[i], motion), joints->normal[i]);
}

/* ---- Accelerations, velocities and positions -------------------------------------------- */

void kn_add_joint_forces(Joints *joints, const KnWorld *w, KnVec *a)
{
    for (int i = 0; i < joints->list.count; i++)
        joints->amount[i] = -opening(joints, i, a) - kn_curving_away(w, &joints->list.item[i]);
    solve_and_push(joints, a);
    for (int i = 0; i < joints->list.count; i++)
        joints->list.item[i].push = joints->amount[i];
}

void kn_project(Joints *joints, KnVec *motion)
{
    for (int i = 0; i < joints->list.count; i++)
        joints->amount[i] = -opening(joints, i, motion);
    solve_and_push(joints, motion);
}

static KnVec *cleared_response(Joints *joints)
{
    return memset(joints->response, 0, (size_t)joints->body_count * sizeof(KnVec));
}

/* Asks for every gap to be closed, and returns the widest, as a multiple of its rounding error. */
static double measure_widths(Joints *joints, const KnWorld *w)
{
    double widest = 0;
    for (int i = 0; i < joints->list.count; i++) {
        Constraint *joint = &joints->list.item[i];
        kn_measure_constraint(w, joint);
        joints->amount[i] = -joint->gap.width;
        widest = fmax(widest, fabs(joint->gap.width) / joint->gap.slop);
    }
    return widest;
}

/* A gap does not change in proportion to a shift, since a rod also turns. So one solve only comes
 * close, and it is repeated for as long as that helps. */
bool kn_close_joints(Joints *joints, KnWorld *w, double per_second)
{
    double widest = measure_widths(joints, w);
    double before = HUGE_VAL;
    for (int round = 0; round < 50 && widest > 0.01 && widest < before; round++) {
        KnVec *shift = cleared_response(joints);
        solve_and_push(joints, shift);
        for (int i = 0; i < w->count; i++) {
            w->body[i].pos = kn_add(w->body[i].pos, shift[i]);
            w->body[i].vel = kn_add_scaled(w->body[i].vel, shift[i], per_second);
        }
        before = widest;
        widest = measure_widths(joints, w);
    }
    return widest <= 1;
}

/* ---- Pushes from outside ---------------------------------------------------------------- */

static bool reaches_a_joint(const Joints *joints, const Gap *gap)
{
    return joints->is_jointed[gap->body] ||
           (gap->other != KN_WALL && joints->is_jointed[gap->other]);
}

/* How every body moves after this push. */
static const KnVec *response_to(Joints *joints, const Gap *gap, KnVec push)
{
    KnVec *response = cleared_response(joints);
    push_pair(joints, gap, push, response);
    kn_project(joints, response);
    return response;
}

void kn_push(Joints *joints, const Constraint *contact, KnVec push, KnVec *motion)
{
    if (!reaches_a_joint(joints, &contact->gap)) {
        push_pair(joints, &contact->gap, push, motion);
        return;
    }
    const KnVec *response = response_to(joints, &contact->gap, push);
    for (int i = 0; i < joints->body_count; i++)
        motion[i] = kn_add(motion[i], response[i]);
}

double kn_mobility(Joints *joints, const Constraint *contact, KnVec direction)
{
    const Gap *gap = &contact->gap;
    const double if_free = share(joints, gap, gap->body) - share(joints, gap, gap->other);
    if (!reaches_a_joint(joints, gap))
        return if_free;
    const double mobility =
        kn_dot(kn_relative(contact, response_to(joints, gap, direction)), direction);
    return mobility > 1e-12 * if_free ? mobility : 0;
}
