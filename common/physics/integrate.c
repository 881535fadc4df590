#include "physics/integrate.h"

#include "physics/forces.h"

static void accelerations(const KnWorld *w, const Support *support, KnVec *a)
{
    kn_accelerations(w, a);
    if (support)
        kn_support(support, w, a);
}

/* x += v h, then v += a h. First order; it pumps energy into every oscillation. */
static void euler(KnWorld *w, double h, const KnVec *a)
{
    for (int i = 0; i < w->count; i++) {
        KnBody *body = &w->body[i];
        body->pos = kn_add_scaled(body->pos, body->vel, h);
        body->vel = kn_add_scaled(body->vel, a[i], h);
    }
    w->t += h;
}

/* v += a h, then x += v h. Still first order, but the energy wobbles instead of growing. */
static void semi_implicit(KnWorld *w, double h, const KnVec *a)
{
    for (int i = 0; i < w->count; i++) {
        KnBody *body = &w->body[i];
        body->vel = kn_add_scaled(body->vel, a[i], h);
        body->pos = kn_add_scaled(body->pos, body->vel, h);
    }
    w->t += h;
}

/* x += v h + a h^2 / 2, then v += (a + a') h / 2. Drag needs a velocity to give a', and the
 * prediction v + a h is good enough to keep the second order. */
static void verlet(KnWorld *w, double h, const KnVec *a, const Support *support)
{
    for (int i = 0; i < w->count; i++) {
        KnBody *body = &w->body[i];
        body->pos = kn_add_scaled(body->pos, kn_add_scaled(body->vel, a[i], h / 2), h);
        body->vel = kn_add_scaled(body->vel, a[i], h);
    }
    w->t += h;
    KnVec after[KN_MAX_BODIES];
    accelerations(w, support, after);
    for (int i = 0; i < w->count; i++)
        w->body[i].vel = kn_add_scaled(w->body[i].vel, kn_sub(after[i], a[i]), h / 2);
}

/* Slopes at the start, twice at the middle and at the end, weighted 1 : 2 : 2 : 1. */
static void rk4(KnWorld *w, double h, const KnVec *a, const Support *support)
{
    static const double reach[] = {0.5, 0.5, 1};
    static const double weight[] = {2, 2, 1};
    struct {
        KnVec pos, vel, vel_sum, a_sum;
    } from[KN_MAX_BODIES];
    KnVec slope[KN_MAX_BODIES];
    const int count = w->count;
    const double t = w->t;

    for (int i = 0; i < count; i++) {
        from[i].pos = w->body[i].pos;
        from[i].vel = from[i].vel_sum = w->body[i].vel;
        from[i].a_sum = slope[i] = a[i];
    }
    for (int stage = 0; stage < 3; stage++) {
        w->t = t + reach[stage] * h;
        for (int i = 0; i < count; i++) {
            w->body[i].pos = kn_add_scaled(from[i].pos, w->body[i].vel, reach[stage] * h);
            w->body[i].vel = kn_add_scaled(from[i].vel, slope[i], reach[stage] * h);
        }
        accelerations(w, support, slope);
        for (int i = 0; i < count; i++) {
            from[i].vel_sum = kn_add_scaled(from[i].vel_sum, w->body[i].vel, weight[stage]);
            from[i].a_sum = kn_add_scaled(from[i].a_sum, slope[i], weight[stage]);
        }
    }
    for (int i = 0; i < count; i++) {
        w->body[i].pos = kn_add_scaled(from[i].pos, from[i].vel_sum, h / 6);
        w->body[i].vel = kn_add_scaled(from[i].vel, from[i].a_sum, h / 6);
    }
}

void kn_integrate(KnWorld *w, double h, const KnVec *a, const Support *support)
{
    switch ((int)w->set[KN_INTEGRATOR]) {
    case EULER:
        euler(w, h, a);
        break;
    case SEMI_IMPLICIT:
        semi_implicit(w, h, a);
        break;
    case VERLET:
        verlet(w, h, a, support);
        break;
    default:
        rk4(w, h, a, support);
    }
}

double kn_integrator_bend(const KnWorld *w)
{
    static const double bend[] = {[EULER] = 0, [SEMI_IMPLICIT] = 1, [VERLET] = 0.5, [RK4] = 0.5};
    return bend[(int)w->set[KN_INTEGRATOR]];
}
