/* Motions whose formulas are known, for a demo's `exact` hook. kinema.h describes them. */
#include "physics/bodies.h"
#include "physics/time_of_impact.h"

/* ---- Flight under a constant force ------------------------------------------------------ */

/* The walls are level or upright, so x and y do not affect each other. Each is one of these. */
typedef struct Axis {
    double x, v, a;
    double low, high; /* the walls, which may be at infinity */
} Axis;

static void fly(Axis *axis, double t)
{
    axis->x += (axis->v + axis->a * t / 2) * t;
    axis->v += axis->a * t;
}

/* `speed` and `acceleration` count away from the wall. */
static double time_to_wall(double distance, double speed, double acceleration)
{
    return isinf(distance) ? HUGE_VAL : kn_falling_root(fmax(distance, 0), speed, acceleration / 2);
}

/* Follows one parabola after another for `left` seconds, with restitution e. Returns the number of
 * impacts, or -1 if there are too many to follow. */
static int bounce_along(Axis *axis, double e, double left)
{
    for (int impacts = 0; impacts < 1000000; impacts++) {
        const double to_low = time_to_wall(axis->x - axis->low, axis->v, axis->a);
        const double to_high = time_to_wall(axis->high - axis->x, -axis->v, -axis->a);
        const double t = fmin(to_low, to_high);
        fly(axis, fmin(t, left));
        if (t > left)
            return impacts;
        left -= t;
        axis->x = to_low <= to_high ? axis->low : axis->high;
        axis->v *= -e;

        /* Each hop takes e times as long as the one before. That is a geometric series, so all the
         * hops that are left take 2 v / (a (1 - e)) together. After that the body is at rest. */
        const double toward_wall = to_low <= to_high ? -axis->a : axis->a;
        if (toward_wall > 0 && 2 * fabs(axis->v) <= toward_wall * (1 - e) * left) {
            const bool was_moving = t > 0 || axis->v != 0;
            axis->v = 0;
            return was_moving ? impacts + 1 : impacts;
        }
    }
    return -1;
}

bool kn_exact_flight(KnWorld *w, double seconds)
{
    if (w->count != 1 || w->contacts.friction != 0)
        return false;
    KnBody *body = &w->body[0];
    const KnVec a = kn_scale(kn_total_force(w, 0), 1 / body->mass);
    const KnBox allowed = kn_allowed_box(w, 0);
    Axis x = {body->pos.x, body->vel.x, a.x, allowed.min.x, allowed.max.x};
    Axis y = {body->pos.y, body->vel.y, a.y, allowed.min.y, allowed.max.y};
    const int x_impacts = bounce_along(&x, w->contacts.restitution, seconds);
    const int y_impacts = bounce_along(&y, w->contacts.restitution, seconds);
    if (x_impacts < 0 || y_impacts < 0)
        return false;
    body->pos = kn_vec(x.x, y.x);
    body->vel = kn_vec(x.v, y.v);
    w->impacts += x_impacts + y_impacts;
    return true;
}

/* ---- Orbits ----------------------------------------------------------------------------- */

/* Under a central force the new position is a mixture of the old position and velocity:
 * x = f x0 + g v0, and so v = f' x0 + g' v0. These f and g are Lagrange's coefficients. */
static void combine(KnBody *body, double f, double g, double f_rate, double g_rate)
{
    const KnVec pos = body->pos;
    body->pos = kn_add_scaled(kn_scale(pos, f), body->vel, g);
    body->vel = kn_add_scaled(kn_scale(pos, f_rate), body->vel, g_rate);
}

bool kn_exact_spring(KnBody *body, double k, double seconds)
{
    if (k < 0)
        return false;
    const double omega = sqrt(k);
    const double angle = omega * seconds;
    combine(body, cos(angle), k > 0 ? sin(angle) / omega : seconds, -omega * sin(angle),
            cos(angle));
    return true;
}

/* Solves Kepler's equation, M = E - c sin E + s (1 - cos E), for E. M is the change of mean
 * anomaly, and E is the change of eccentric anomaly. This is Newton's method, kept safe by halving
 * the interval whenever a step would jump out of it. */
static double solve_kepler(double mean, double c, double s)
{
    double low = mean - 2;
    double high = mean + 2;
    double e = mean;
    for (int i = 0; i < 100; i++) {
        const double error = e - c * sin(e) + 2 * s * pow(sin(e / 2), 2) - mean;
        if (error < 0)
            low = e;
        else
            high = e;
        const double newton = e - error / (1 - c * cos(e) + s * sin(e));
        if (fabs(newton - e) <= 1e-14 * fabs(e))
            return newton;
        e = newton > low && newton < high ? newton : (low + high) / 2;
    }
    return e;
}

bool kn_exact_kepler(KnBody *body, double mu, double nearest, double seconds)
{
    const double r0 = kn_length(body->pos);
    const double a = 1 / (2 / r0 - kn_dot(body->vel, body->vel) / mu); /* the semi-major axis */
    /* The eccentricity times the cosine and the sine of the present eccentric anomaly. */
    const double c = 1 - r0 / a;
    const double s = kn_dot(body->pos, body->vel) / sqrt(mu * a);
    const double closest_approach = a * (1 - sqrt(c * c + s * s));
    if (!(mu > 0 && a > 0 && closest_approach > nearest))
        return false;
    const double n = sqrt(mu / (a * a * a)); /* the mean angular speed */
    const double e = solve_kepler(n * seconds, c, s);
    const double versine = 2 * pow(sin(e / 2), 2); /* 1 - cos E, with all its digits */
    const double r = r0 + a * (c * versine + s * sin(e));
    combine(body, 1 - a / r0 * versine, seconds - (e - sin(e)) / n, -a * a * n * sin(e) / (r * r0),
            1 - a / r * versine);
    return true;
}
