#include "physics/nearby.h"

typedef struct Search {
    const KnWorld *w;
    const KnConstraints *parts;
    double reach;
    ConstraintList *found;
} Search;

static void offer(const Search *search, Constraint *c)
{
    kn_measure_constraint(search->w, c);
    if (c->gap.width <= search->reach + c->gap.slop)
        kn_list_constraint(search->found, c);
}

static bool have_a_rod(const KnConstraints *parts, int a, int b)
{
    for (size_t k = 0; k < parts->rod_count; k++) {
        const Rod *rod = &parts->rod[k];
        if ((rod->body == a && rod->other == b) || (rod->body == b && rod->other == a))
            return true;
    }
    return false;
}

static void list_walls_and_discs(const Search *search)
{
    const KnWorld *w = search->w;
    for (Gap gap = {0}; kn_next_gap(w, &gap);) {
        if (gap.width > search->reach + 10 * gap.slop)
            continue;
        const KnBody *body = &w->body[gap.body];
        if (gap.other == KN_WALL)
            offer(search, &(Constraint){gap, FLAT,
                                        .point = kn_add_scaled(body->pos, gap.normal, -gap.width)});
        else if (!have_a_rod(search->parts, gap.body, gap.other))
            offer(search,
                  &(Constraint){gap, ROUND, .distance = body->radius + w->body[gap.other].radius});
    }
}

/* A body with no radius is given this much, so that rounding cannot put it on the wrong side. */
static double least_radius(const KnConstraints *parts)
{
    double size = 0;
    for (size_t k = 0; k < parts->segment_count; k++) {
        const KnSegment *s = &parts->segment[k];
        size = fmax(size, fabs(s->from.x) + fabs(s->from.y) + fabs(s->to.x) + fabs(s->to.y));
    }
    return 1000 * ROUNDING * size;
}

/* The middle of all the bodies and segments. */
static KnVec middle_of_scene(const Search *search)
{
    KnVec sum = {0, 0};
    for (int i = 0; i < search->w->count; i++)
        sum = kn_add(sum, search->w->body[i].pos);
    for (size_t k = 0; k < search->parts->segment_count; k++) {
        const KnSegment *s = &search->parts->segment[k];
        sum = kn_add_scaled(sum, kn_add(s->from, s->to), 0.5);
    }
    return kn_scale(sum, 1 / (search->w->count + (double)search->parts->segment_count));
}

/* The normal of the face that `pos` is in front of. A point on the line itself counts as above it,
 * or if the line is upright, as on the side where most other things are. */
static KnVec facing(const Search *search, const KnSegment *s, KnVec pos, double radius)
{
    const KnVec normal = kn_left_of(kn_unit(kn_sub(s->to, s->from)));
    double side = kn_dot(kn_sub(pos, s->from), normal);
    if (fabs(side) < 1e-3 * radius && fabs(normal.y) < 1e-9)
        side = kn_dot(kn_sub(middle_of_scene(search), s->from), normal);
    else if (fabs(side) < 1e-3 * radius)
        side = search->w->demo->y_down ? -normal.y : normal.y;
    return side < 0 ? kn_scale(normal, -1) : normal;
}

static double distance_to_segment(const KnSegment *s, KnVec pos)
{
    const KnVec span = kn_sub(s->to, s->from);
    const KnVec offset = kn_sub(pos, s->from);
    const double fraction = kn_clamp(kn_dot(offset, span) / kn_dot(span, span), 0, 1);
    return kn_length(kn_add_scaled(offset, span, -fraction));
}

/* A segment is a flat face and two corners. The faces come first, since a body that starts inside
 * a hill should be lifted out of it, and a corner would push it sideways. */
static void list_segments(const Search *search, int index, double radius)
{
    const KnVec pos = search->w->body[index].pos;
    const int first_face = search->found->count;
    for (size_t k = 0; k < search->parts->segment_count; k++) {
        const KnSegment *s = &search->parts->segment[k];
        if (distance_to_segment(s, pos) > search->reach + 1.01 * radius)
            continue;
        const Gap gap = {index, KN_WALL, .normal = facing(search, s, pos, radius)};
        offer(search, &(Constraint){gap, FLAT, s->from, radius, .segment = s});
    }
    const int face_end = search->found->count;
    for (int k = first_face; k < face_end; k++) {
        const KnSegment *s = search->found->item[k].segment;
        const Gap gap = {.body = index, .other = KN_WALL};
        offer(search, &(Constraint){gap, ROUND, s->from, radius, .segment = s});
        offer(search, &(Constraint){gap, ROUND, s->to, radius, .segment = s});
    }
}

/* Only the end that the bead is nearer to counts, since a wire may pass close by its other end. */
static void list_wire_end(const Search *search, const Constraint *joint)
{
    const double end = round(*joint->u);
    offer(search, &(Constraint){joint->gap, WIRE_END, kn_wire_position(search->w, joint->wire, end),
                                .wire = joint->wire, .u = joint->u, .inward = 1 - 2 * end});
}

void kn_list_contacts(const KnWorld *w, const KnConstraints *parts, const ConstraintList *joints,
                      double reach, ConstraintList *contacts)
{
    const Search search = {w, parts, reach, contacts};
    const double least = least_radius(parts);
    contacts->count = 0;
    list_walls_and_discs(&search);
    for (int i = 0; i < w->count; i++)
        if (!w->body[i].held)
            list_segments(&search, i, fmax(least, w->contacts.centres ? 0 : w->body[i].radius));
    for (int k = 0; k < joints->count; k++) {
        const Constraint *joint = &joints->item[k];
        if (joint->wire && !joint->wire->is_loop && !w->body[joint->gap.body].held)
            list_wire_end(&search, joint);
    }
}

static bool is_hidden(const ConstraintList *contacts, const Constraint *corner)
{
    for (int k = 0; k < contacts->count; k++) {
        const Constraint *face = &contacts->item[k];
        if (face->is_active && kn_is_face(face) && face->gap.body == corner->gap.body &&
            kn_dot(kn_sub(corner->point, face->point), face->gap.normal) <= face->gap.slop)
            return true;
    }
    return false;
}

void kn_drop_hidden_corners(ConstraintList *contacts)
{
    int kept = 0;
    for (int k = 0; k < contacts->count; k++) {
        const Constraint c = contacts->item[k];
        if (!(c.segment && c.surface == ROUND && is_hidden(contacts, &c)))
            contacts->item[kept++] = c;
    }
    contacts->count = kept;
}
