#include "physics/gap.h"

enum { PAIR = 2 * KN_MAX_Y }; /* the `side` of a gap between two bodies */

KnBox kn_room(const KnWorld *w, int index)
{
    const KnContacts *contacts = &w->contacts;
    const double r = contacts->centres ? 0 : w->body[index].radius;
    return (KnBox){{contacts->walls & KN_MIN_X ? contacts->box.min.x + r : -HUGE_VAL,
                    contacts->walls & KN_MIN_Y ? contacts->box.min.y + r : -HUGE_VAL},
                   {contacts->walls & KN_MAX_X ? contacts->box.max.x - r : HUGE_VAL,
                    contacts->walls & KN_MAX_Y ? contacts->box.max.y - r : HUGE_VAL}};
}

bool kn_keep_inside(KnWorld *w, int index)
{
    const KnBox room = kn_room(w, index);
    const KnVec was = w->body[index].pos;
    const KnVec pos = {kn_clamp(was.x, room.min.x, room.max.x),
                       kn_clamp(was.y, room.min.y, room.max.y)};
    w->body[index].pos = pos;
    return pos.x != was.x || pos.y != was.y;
}

void kn_measure_gap(const KnWorld *w, Gap *gap)
{
    const KnBody *body = &w->body[gap->body];
    if (gap->other == KN_WALL) {
        const KnBox room = kn_room(w, gap->body);
        const bool low = gap->side & (KN_MIN_X | KN_MIN_Y);
        const bool across = gap->side & (KN_MIN_X | KN_MAX_X);
        const KnVec corner = low ? room.min : room.max;
        const double wall = across ? corner.x : corner.y;
        const double inward = low ? 1 : -1;
        gap->normal = across ? kn_vec(inward, 0) : kn_vec(0, inward);
        gap->width = inward * ((across ? body->pos.x : body->pos.y) - wall);
        gap->slop = 1e-13 * (fabs(wall) + body->radius);
        return;
    }
    const KnBody *other = &w->body[gap->other];
    const KnVec d = kn_sub(body->pos, other->pos);
    const double distance = kn_length(d);
    gap->normal = distance > 0 ? kn_vec(d.x / distance, d.y / distance) : kn_vec(1, 0);
    gap->width = distance - body->radius - other->radius;
    gap->slop = 1e-13 * (fabs(body->pos.x) + fabs(body->pos.y) + distance);
}

/* For each body: its four walls, then every later body. */
bool kn_next_gap(const KnWorld *w, Gap *gap)
{
    while (gap->body < w->count) {
        if (gap->side < PAIR)
            gap->side = gap->side ? 2 * gap->side : KN_MIN_X;
        if (gap->side < PAIR) {
            gap->other = KN_WALL;
            if (!(w->contacts.walls & gap->side) || w->body[gap->body].held)
                continue;
        } else {
            gap->other = (gap->other == KN_WALL ? gap->body : gap->other) + 1;
            if (!w->contacts.discs || gap->other == w->count) {
                gap->body++;
                gap->side = 0;
                continue;
            }
            if (w->body[gap->body].held && w->body[gap->other].held)
                continue;
        }
        kn_measure_gap(w, gap);
        return true;
    }
    return false;
}

double kn_gap_speed(const KnWorld *w, const Gap *gap)
{
    const KnVec other = gap->other == KN_WALL ? kn_vec(0, 0) : w->body[gap->other].vel;
    return kn_dot(kn_sub(w->body[gap->body].vel, other), gap->normal);
}

double kn_gap_acceleration(const Gap *gap, const KnVec *a)
{
    const KnVec other = gap->other == KN_WALL ? kn_vec(0, 0) : a[gap->other];
    return kn_dot(kn_sub(a[gap->body], other), gap->normal);
}

/* Each branch is the form of the quadratic formula that adds like signs, and so keeps its digits.
 */
double kn_falling_root(double width, double speed, double curve)
{
    const double discriminant = speed * speed - 4 * curve * width;
    if (discriminant < 0)
        return HUGE_VAL;
    if (speed < 0)
        return 2 * width / (sqrt(discriminant) - speed);
    return curve < 0 ? (speed + sqrt(discriminant)) / (-2 * curve) : HUGE_VAL;
}

static bool is_negative(const double *p, int degree, double t)
{
    double value = 0;
    for (int i = degree; i >= 0; i--)
        value = value * t + p[i];
    return value < 0;
}

/* Where p[0] + p[1] t + ... changes sign in [0, limit], in order. A polynomial is monotonic
 * between the roots of its derivative, so bisection in each such stretch misses none. */
static int sign_changes(const double *p, int degree, double limit, double *roots)
{
    if (degree == 0)
        return 0;
    double derivative[4];
    double ends[5] = {0};
    for (int i = 1; i <= degree; i++)
        derivative[i - 1] = i * p[i];
    const int turns = sign_changes(derivative, degree - 1, limit, ends + 1);
    ends[turns + 1] = limit;

    int count = 0;
    for (int k = 0; k <= turns; k++) {
        double low = ends[k];
        double high = ends[k + 1];
        const bool before = is_negative(p, degree, low);
        if (before == is_negative(p, degree, high))
            continue;
        for (int i = 0; i < 70; i++) {
            const double middle = (low + high) / 2;
            *(is_negative(p, degree, middle) == before ? &low : &high) = middle;
        }
        roots[count++] = low;
    }
    return count;
}

/* Two discs touch when |d + v t + c t^2|^2 = R^2: a quadratic if they fall alike, else a quartic.
 */
static double pair_closing_time(const KnWorld *w, const Gap *gap, KnVec c, double limit)
{
    const KnBody *a = &w->body[gap->body];
    const KnBody *b = &w->body[gap->other];
    const KnVec d = kn_sub(a->pos, b->pos);
    const KnVec v = kn_sub(a->vel, b->vel);
    const double width = fmax(gap->width, 0);
    const double p[] = {width * (width + 2 * (a->radius + b->radius)), 2 * kn_dot(d, v),
                        kn_dot(v, v) + 2 * kn_dot(d, c), 2 * kn_dot(v, c), kn_dot(c, c)};
    if (p[4] == 0)
        return kn_falling_root(p[0], p[1], p[2]);
    if (width > (kn_length(v) + kn_length(c) * limit) * limit)
        return HUGE_VAL;
    double roots[4];
    return sign_changes(p, 4, limit, roots) > 0 ? roots[0] : HUGE_VAL;
}

double kn_closing_time(const KnWorld *w, const Gap *gap, const KnVec *a, double bend, double limit)
{
    if (gap->other != KN_WALL)
        return pair_closing_time(w, gap, kn_scale(kn_sub(a[gap->body], a[gap->other]), bend),
                                 limit);
    return kn_falling_root(fmax(gap->width, 0), kn_gap_speed(w, gap),
                           bend * kn_gap_acceleration(gap, a));
}
