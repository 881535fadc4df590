/* Motions that can be written down, for the `exact` hook. */
#include "physics/gap.h"

typedef struct Axis {
    double x, v, a;
    double low, high; /* the walls, perhaps at infinity */
} Axis;

static void fly(Axis *axis, double t)
{
    axis->x += (axis->v + axis->a * t / 2) * t;
    axis->v += axis->a * t;
}

/* Parabola after parabola. Returns the number of impacts, or -1 if there are too many to follow. */
static int bounce_along(Axis *axis, double e, double left)
{
    for (int impacts = 0; impacts < 1000000; impacts++) {
        const double to_low =
            isinf(axis->low) ? HUGE_VAL
                             : kn_falling_root(fmax(axis->x - axis->low, 0), axis->v, axis->a / 2);
        const double to_high = isinf(axis->high) ? HUGE_VAL
                                                 : kn_falling_root(fmax(axis->high - axis->x, 0),
                                                                   -axis->v, -axis->a / 2);
        const double t = fmin(to_low, to_high);
        fly(axis, fmin(t, left));
        if (t > left)
            return impacts;
        left -= t;
        axis->x = to_low <= to_high ? axis->low : axis->high;
        axis->v *= -e;
        /* Each hop takes e times as long as the last, so all the rest take 2 v / (a (1 - e)). */
        const double pressing = to_low <= to_high ? -axis->a : axis->a;
        if (pressing > 0 && 2 * fabs(axis->v) <= pressing * (1 - e) * left) {
            const bool moved = t > 0 || axis->v != 0;
            axis->v = 0;
            return impacts + moved;
        }
    }
    return -1;
}

bool kn_exact_flight(KnWorld *w, double seconds)
{
    if (w->count != 1)
        return false;
    KnBody *body = &w->body[0];
    const KnVec a = kn_scale(kn_total_force(w, 0), 1 / body->mass);
    const KnBox room = kn_room(w, 0);
    Axis x = {body->pos.x, body->vel.x, a.x, room.min.x, room.max.x};
    Axis y = {body->pos.y, body->vel.y, a.y, room.min.y, room.max.y};
    const int across = bounce_along(&x, w->contacts.restitution, seconds);
    const int up = bounce_along(&y, w->contacts.restitution, seconds);
    if (across < 0 || up < 0)
        return false;
    body->pos = kn_vec(x.x, y.x);
    body->vel = kn_vec(x.v, y.v);
    w->impacts += across + up;
    return true;
}

/* Every orbit is x = f x0 + g v0, and so v = f' x0 + g' v0: Lagrange's coefficients. */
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

/* Kepler's equation for the change E of eccentric anomaly: M = E - c sin E + s (1 - cos E). */
static double solve_kepler(double mean, double c, double s)
{
    double low = mean - 2;
    double high = mean + 2;
    double e = mean;
    for (int i = 0; i < 100; i++) {
        const double error = e - c * sin(e) + 2 * s * pow(sin(e / 2), 2) - mean;
        *(error < 0 ? &low : &high) = e;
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
    const double c = 1 - r0 / a;
    const double s = kn_dot(body->pos, body->vel) / sqrt(mu * a);
    if (!(mu > 0 && a > 0 && a * (1 - sqrt(c * c + s * s)) > nearest))
        return false;
    const double n = sqrt(mu / (a * a * a));
    const double e = solve_kepler(n * seconds, c, s);
    const double versine = 2 * pow(sin(e / 2), 2);
    const double r = r0 + a * (c * versine + s * sin(e));
    combine(body, 1 - a / r0 * versine, seconds - (e - sin(e)) / n, -a * a * n * sin(e) / (r * r0),
            1 - a / r * versine);
    return true;
}
