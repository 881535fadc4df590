#include "physics/integrate.h"

#include "physics/forces.h"

/* The accelerations at the state that the world is in now, part of the way through a step. */
static const KnVec *stage_accelerations(const KnWorld *w, Workspace *work)
{
    kn_accelerations(w, work->stage_acceleration);
    if (work->mechanism)
        kn_add_constraint_forces(work->mechanism, w, work->stage_acceleration);
    else
        kn_constrain(&work->resting, w, work->stage_acceleration);
    return work->stage_acceleration;
}

/* A straight move leaves a rod too long. This is the SHAKE method: pull each body back, along the
 * rod as it lay before the move, and change its velocity to match. Pulling along the rod as it lies
 * afterwards would make the energy drift. With SHAKE inside it, Verlet's method is called RATTLE.
 */
static void shake(KnWorld *w, double h, Workspace *work)
{
    if (work->mechanism && h > 0)
        kn_close_joints(&work->mechanism->joints, w, 1 / h);
}

/* x += v h, then v += a h. It is first order, and it pumps energy into every oscillation. */
static void euler(KnWorld *w, double h, const KnVec *a)
{
    for (int i = 0; i < w->count; i++) {
        KnBody *body = &w->body[i];
        body->pos = kn_add_scaled(body->pos, body->vel, h);
        body->vel = kn_add_scaled(body->vel, a[i], h);
    }
    w->t += h;
}

/* v += a h, then x += v h. It is still first order, but the energy wobbles and does not grow. */
static void semi_implicit(KnWorld *w, double h, const KnVec *a)
{
    for (int i = 0; i < w->count; i++) {
        KnBody *body = &w->body[i];
        body->vel = kn_add_scaled(body->vel, a[i], h);
        body->pos = kn_add_scaled(body->pos, body->vel, h);
    }
    w->t += h;
}

/* x += v h + a h^2 / 2, then v += (a + a') h / 2, where a' is the acceleration at the new x.
 *
 * A force such as drag needs a velocity to give a'. So v first gets the estimate v + a h, which is
 * good enough to keep the second order, and is corrected afterwards. */
static void verlet(KnWorld *w, double h, const KnVec *a, Workspace *work)
{
    for (int i = 0; i < w->count; i++) {
        KnBody *body = &w->body[i];
        body->pos = kn_add_scaled(body->pos, kn_add_scaled(body->vel, a[i], h / 2), h);
        body->vel = kn_add_scaled(body->vel, a[i], h);
    }
    w->t += h;
    shake(w, h, work);
    const KnVec *new_a = stage_accelerations(w, work);
    for (int i = 0; i < w->count; i++)
        w->body[i].vel = kn_add_scaled(w->body[i].vel, kn_sub(new_a[i], a[i]), h / 2);
}

/* The classic Runge-Kutta method. It finds v and a at the start of the step, twice at the middle,
 * and at the end. Each of these four stages is reached from the start, along the v and a of the
 * stage before. The step then uses their mean, weighted 1 : 2 : 2 : 1. */
static void rk4(KnWorld *w, double h, const KnVec *a, Workspace *work)
{
    static const double fraction[] = {0, 0.5, 0.5, 1};
    static const double weight[] = {1, 2, 2, 1};
    const double start = w->t;
    Rk4Sums *sums = work->rk4;

    for (int i = 0; i < w->count; i++) {
        const KnBody *body = &w->body[i];
        sums[i] = (Rk4Sums){.start_pos = body->pos,
                            .start_vel = body->vel,
                            .vel_sum = body->vel,
                            .acceleration_sum = a[i]};
    }
    for (int stage = 1; stage < 4; stage++) {
        const double elapsed = fraction[stage] * h;
        w->t = start + elapsed;
        for (int i = 0; i < w->count; i++) {
            w->body[i].pos = kn_add_scaled(sums[i].start_pos, w->body[i].vel, elapsed);
            w->body[i].vel = kn_add_scaled(sums[i].start_vel, a[i], elapsed);
        }
        a = stage_accelerations(w, work);
        for (int i = 0; i < w->count; i++) {
            sums[i].vel_sum = kn_add_scaled(sums[i].vel_sum, w->body[i].vel, weight[stage]);
            sums[i].acceleration_sum = kn_add_scaled(sums[i].acceleration_sum, a[i], weight[stage]);
        }
    }
    for (int i = 0; i < w->count; i++) {
        w->body[i].pos = kn_add_scaled(sums[i].start_pos, sums[i].vel_sum, h / 6);
        w->body[i].vel = kn_add_scaled(sums[i].start_vel, sums[i].acceleration_sum, h / 6);
    }
}

void kn_integrate(KnWorld *w, double h, Workspace *work)
{
    switch (kn_choice(w, KN_INTEGRATOR)) {
    case EULER:
        if (work->mechanism) /* SHAKE turns the velocity, which must not be turned twice */
            kn_project(&work->mechanism->joints, work->acceleration);
        euler(w, h, work->acceleration);
        shake(w, h, work);
        break;
    case SEMI_IMPLICIT:
        semi_implicit(w, h, work->acceleration);
        shake(w, h, work);
        break;
    case VERLET:
        verlet(w, h, work->acceleration, work);
        break;
    default:
        rk4(w, h, work->acceleration, work);
    }
}

double kn_acceleration_factor(const KnWorld *w)
{
    static const double factor[] = {[EULER] = 0, [SEMI_IMPLICIT] = 1, [VERLET] = 0.5, [RK4] = 0.5};
    return factor[kn_choice(w, KN_INTEGRATOR)];
}
