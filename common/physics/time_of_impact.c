#include "physics/time_of_impact.h"

/* This is the quadratic formula. It has two forms, and each branch uses the one that adds numbers
 * of the same sign. Subtracting two that are nearly equal would lose most of their digits. */
double kn_falling_root(double width, double speed, double curve)
{
    const double discriminant = speed * speed - 4 * curve * width;
    if (discriminant < 0)
        return HUGE_VAL;
    if (speed < 0)
        return 2 * width / (sqrt(discriminant) - speed);
    return curve < 0 ? (speed + sqrt(discriminant)) / (-2 * curve) : HUGE_VAL;
}

/* The polynomials below are p[0] + p[1] t + ... + p[degree] t^degree. */
enum { MAX_DEGREE = 4 };

static bool is_negative(const double *p, int degree, double t)
{
    double value = 0;
    for (int i = degree; i >= 0; i--)
        value = value * t + p[i];
    return value < 0;
}

/* Halves an interval in which the sign changes, until no more digits can be gained. */
static double bisect(const double *p, int degree, double low, double high)
{
    const bool starts_negative = is_negative(p, degree, low);
    for (int i = 0; i < 70; i++) {
        const double middle = (low + high) / 2;
        if (is_negative(p, degree, middle) == starts_negative)
            low = middle;
        else
            high = middle;
    }
    return low;
}

/* Finds where a polynomial changes sign between 0 and `limit`, in order, and returns how many such
 * roots there are. Between two roots of its derivative it only rises or only falls, so each such
 * stretch holds one root at most, and none is missed. */
static int find_roots(const double *p, int degree, double limit, double *roots)
{
    if (degree == 0)
        return 0;
    double derivative[MAX_DEGREE];
    for (int i = 1; i <= degree; i++)
        derivative[i - 1] = i * p[i];

    double ends[MAX_DEGREE + 1] = {0}; /* 0, then each turning point, then the limit */
    const int turns = find_roots(derivative, degree - 1, limit, ends + 1);
    ends[turns + 1] = limit;

    int count = 0;
    for (int k = 0; k <= turns; k++)
        if (is_negative(p, degree, ends[k]) != is_negative(p, degree, ends[k + 1]))
            roots[count++] = bisect(p, degree, ends[k], ends[k + 1]);
    return count;
}

/* With R for the radius, that is when |d + v t + c t^2|^2 - R^2 = 0. This is a quartic in t. For
 * two discs with the same acceleration, as in free fall, c is zero and it is only a quadratic. */
double kn_time_to_circle(KnVec d, KnVec v, KnVec c, double radius, double width, double limit)
{
    const double p[] = {
        width * (width + 2 * radius), /* |d|^2 - R^2 */
        2 * kn_dot(d, v),
        kn_dot(v, v) + 2 * kn_dot(d, c),
        2 * kn_dot(v, c),
        kn_dot(c, c),
    };
    if (p[4] == 0)
        return kn_falling_root(p[0], p[1], p[2]);

    const double farthest_move = (kn_length(v) + kn_length(c) * limit) * limit;
    if (width > farthest_move)
        return HUGE_VAL;
    double roots[MAX_DEGREE];
    return find_roots(p, MAX_DEGREE, limit, roots) > 0 ? roots[0] : HUGE_VAL;
}

double kn_time_of_impact(const KnWorld *w, const Gap *gap, const KnVec *a, double factor,
                         double limit)
{
    if (gap->other == KN_WALL)
        return kn_falling_root(fmax(gap->width, 0), kn_separation_speed(w, gap),
                               factor * kn_separation_acceleration(gap, a));

    /* Two discs touch when one's centre is within the sum of their radii of the other's. */
    const KnBody *body = &w->body[gap->body];
    const KnBody *other = &w->body[gap->other];
    return kn_time_to_circle(kn_sub(body->pos, other->pos), kn_sub(body->vel, other->vel),
                             kn_scale(kn_sub(a[gap->body], a[gap->other]), factor),
                             body->radius + other->radius, fmax(gap->width, 0), limit);
}
