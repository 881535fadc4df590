#include "physics/gap.h"

#include "physics/bodies.h"

/* A gap between two bodies has this `side`. It follows the four walls, which are 1, 2, 4 and 8. */
enum { BETWEEN_BODIES = 2 * KN_MAX_Y };

static void measure_to_wall(const KnWorld *w, Gap *gap)
{
    const KnBody *body = &w->body[gap->body];
    const KnBox allowed = kn_allowed_box(w, gap->body);
    const bool is_min_side = gap->side & (KN_MIN_X | KN_MIN_Y);
    const KnVec corner = is_min_side ? allowed.min : allowed.max;
    const double inward = is_min_side ? 1 : -1;
    if (gap->side & (KN_MIN_X | KN_MAX_X)) {
        gap->normal = kn_vec(inward, 0);
        gap->width = inward * (body->pos.x - corner.x);
        gap->slop = ROUNDING * (fabs(corner.x) + body->radius);
    } else {
        gap->normal = kn_vec(0, inward);
        gap->width = inward * (body->pos.y - corner.y);
        gap->slop = ROUNDING * (fabs(corner.y) + body->radius);
    }
}

static void measure_between_bodies(const KnWorld *w, Gap *gap)
{
    const KnBody *body = &w->body[gap->body];
    const KnBody *other = &w->body[gap->other];
    const KnVec offset = kn_sub(body->pos, other->pos);
    const double distance = kn_length(offset);
    gap->normal = distance > 0 ? kn_vec(offset.x / distance, offset.y / distance) : kn_vec(1, 0);
    gap->width = distance - body->radius - other->radius;
    gap->slop = ROUNDING * (fabs(body->pos.x) + fabs(body->pos.y) + distance);
}

void kn_measure_gap(const KnWorld *w, Gap *gap)
{
    if (gap->other == KN_WALL)
        measure_to_wall(w, gap);
    else
        measure_between_bodies(w, gap);
}

/* Moves on to this body's next wall. False when it has no more. */
static bool next_wall(const KnWorld *w, Gap *gap)
{
    while (gap->side != BETWEEN_BODIES) {
        gap->side = gap->side == 0 ? KN_MIN_X : 2 * gap->side;
        gap->other = KN_WALL;
        if ((w->contacts.walls & KN_ALL_WALLS & gap->side) && !w->body[gap->body].held)
            return true;
    }
    return false;
}

/* Moves on to the next later body that this one could hit. False when there are no more. */
static bool next_other_body(const KnWorld *w, Gap *gap)
{
    if (!w->contacts.discs)
        return false;
    if (gap->other == KN_WALL)
        gap->other = gap->body;
    while (++gap->other < w->count)
        if (!w->body[gap->body].held || !w->body[gap->other].held)
            return true;
    return false;
}

bool kn_next_gap(const KnWorld *w, Gap *gap)
{
    while (gap->body < w->count) {
        if (next_wall(w, gap) || next_other_body(w, gap)) {
            kn_measure_gap(w, gap);
            return true;
        }
        gap->body++;
        gap->side = 0;
    }
    return false;
}

double kn_separation_speed(const KnWorld *w, const Gap *gap)
{
    const KnVec other = gap->other == KN_WALL ? kn_vec(0, 0) : w->body[gap->other].vel;
    return kn_dot(kn_sub(w->body[gap->body].vel, other), gap->normal);
}

double kn_separation_acceleration(const Gap *gap, const KnVec *a)
{
    const KnVec other = gap->other == KN_WALL ? kn_vec(0, 0) : a[gap->other];
    return kn_dot(kn_sub(a[gap->body], other), gap->normal);
}

void kn_put_on_wall(KnWorld *w, const Gap *gap)
{
    KnBody *body = &w->body[gap->body];
    const KnBox allowed = kn_allowed_box(w, gap->body);
    if (gap->normal.x != 0)
        body->pos.x = gap->normal.x > 0 ? allowed.min.x : allowed.max.x;
    else
        body->pos.y = gap->normal.y > 0 ? allowed.min.y : allowed.max.y;
}
