#include "physics/constraint.h"

#include "base/memory.h"

void kn_list_constraint(ConstraintList *list, const Constraint *c)
{
    list->item = kn_grow(list->item, &list->capacity, (size_t)list->count + 1, sizeof *c);
    list->item[list->count++] = *c;
}

void kn_copy_constraints(ConstraintList *to, const ConstraintList *from)
{
    to->count = 0;
    for (int k = 0; k < from->count; k++)
        kn_list_constraint(to, &from->item[k]);
}

static void measure_round(const KnWorld *w, Constraint *c, KnVec pos)
{
    const KnVec centre = c->gap.other == KN_WALL ? c->point : w->body[c->gap.other].pos;
    const KnVec offset = kn_sub(pos, centre);
    const double radius = kn_length(offset);
    const KnVec down = {0, w->demo->y_down ? 1 : -1}; /* for a body that is on the very centre */
    c->gap.normal = radius > 0 ? kn_scale(offset, 1 / radius) : down;
    c->gap.width = radius - c->distance;
    c->curvature = radius > 0 ? 1 / radius : 0;
}

static void measure_wire(const KnWorld *w, Constraint *c, KnVec pos)
{
    const WirePoint foot = kn_walk_wire(w, c->wire, *c->u, pos);
    *c->u = foot.u;
    c->point = foot.pos;
    c->gap.normal = kn_left_of(foot.tangent);
    c->gap.width = kn_dot(kn_sub(pos, foot.pos), c->gap.normal);
    c->curvature = -foot.curvature;
}

/* The straight line to the end is never longer than the wire, so no hit is foreseen too late. */
static void measure_wire_end(const KnWorld *w, Constraint *c, KnVec pos)
{
    const WirePoint foot = kn_walk_wire(w, c->wire, *c->u, pos);
    const KnVec offset = kn_sub(pos, c->point);
    const bool is_at_end = foot.u == 0 || foot.u == 1;
    c->gap.normal = kn_scale(foot.tangent, c->inward);
    c->gap.width = is_at_end ? kn_dot(offset, c->gap.normal) : kn_length(offset);
}

void kn_measure_constraint(const KnWorld *w, Constraint *c)
{
    const KnVec pos = w->body[c->gap.body].pos;
    if (c->surface == ROUND)
        measure_round(w, c, pos);
    else if (c->surface == FLAT)
        c->gap.width = kn_dot(kn_sub(pos, c->point), c->gap.normal) - c->distance;
    else if (c->surface == WIRE)
        measure_wire(w, c, pos);
    else
        measure_wire_end(w, c, pos);
    const double size = c->wire ? c->wire->size : c->distance + kn_length(c->point);
    c->gap.slop = ROUNDING * (fabs(pos.x) + fabs(pos.y) + size);
}

KnVec kn_relative_velocity(const KnWorld *w, const Constraint *c)
{
    const KnVec own = w->body[c->gap.body].vel;
    return c->gap.other == KN_WALL ? own : kn_sub(own, w->body[c->gap.other].vel);
}

double kn_sliding_speed(const KnWorld *w, const Constraint *c)
{
    return kn_dot(kn_relative_velocity(w, c), kn_tangent(c));
}

double kn_curving_away(const KnWorld *w, const Constraint *c)
{
    const double speed = kn_sliding_speed(w, c);
    return speed * speed * c->curvature;
}

bool kn_is_face(const Constraint *c)
{
    return c->segment && c->surface == FLAT;
}

double kn_along_face(const Constraint *c, KnVec pos)
{
    const KnSegment *s = c->segment;
    return kn_dot(kn_sub(pos, s->from), kn_unit(kn_sub(s->to, s->from)));
}

bool kn_is_past_face(const Constraint *c, KnVec pos)
{
    if (!kn_is_face(c))
        return false;
    const double along = kn_along_face(c, pos);
    const double length = kn_length(kn_sub(c->segment->to, c->segment->from));
    return along < -c->gap.slop || along > length + c->gap.slop;
}

bool kn_touches(const KnWorld *w, const Constraint *c)
{
    return c->gap.width <= c->gap.slop && !kn_is_past_face(c, w->body[c->gap.body].pos);
}

bool kn_overlaps(const KnWorld *w, const Constraint *c)
{
    return c->gap.width < -c->gap.slop && kn_touches(w, c);
}
