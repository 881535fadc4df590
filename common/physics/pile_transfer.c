/* Between steps a pair keeps a force, and not a kick. A force stays right if a mass or the length
 * of a sub-step changes. */
#include "physics/pile_transfer.h"

#include <string.h>

#include "physics/bodies.h"

/* ---- Links and rods --------------------------------------------------------------------- */

/* The hook names its rods afresh, so one keeps its tension only while it keeps its place. */
static void update_rods(PileSolver *s)
{
    LinkList *rods = &s->pile->rods;
    const int old_count = rods->count;
    KN_RESIZE(*rods, (int)s->parts.rod_count);
    for (int k = 0; k < rods->count; k++) {
        const Rod rod = s->parts.rod[k];
        const bool is_same = k < old_count && rods->item[k].body == rod.body;
        rods->item[k] = (KnLink){.body = rod.body,
                                 .other = rod.other == KN_WALL ? s->w->count : rod.other,
                                 .length = rod.length,
                                 .tension = is_same ? rods->item[k].tension : 0};
    }
}

/* The links are numbered first, and then the rods. */
static KnLink *link_or_rod(const Pile *pile, int k)
{
    return k < pile->links.count ? &pile->links.item[k] : &pile->rods.item[k - pile->links.count];
}

static KnVec offset_of_tie(const PileSolver *s, int k)
{
    const KnWorld *w = s->w;
    const KnLink *link = link_or_rod(s->pile, k);
    const KnVec end = link->other < w->count ? w->body[link->other].pos
                                             : s->parts.rod[k - s->pile->links.count].point;
    return kn_sub(w->body[link->body].pos, end);
}

void kn_gather_ties(PileSolver *s)
{
    update_rods(s);
    KN_RESIZE(s->ties, s->pile->links.count + s->pile->rods.count);
    for (int k = 0; k < s->ties.count; k++) {
        const KnLink *link = link_or_rod(s->pile, k);
        s->ties.item[k] = (Pair){.body = link->body, .other = link->other};
    }
    s->link_bundles.count = kn_assign_slots(&s->ties, s->w->count + 1, false);
}

/* ---- Loading ---------------------------------------------------------------------------- */

static void load_bodies(PileSolver *s)
{
    const int count = s->motion.length = s->w->count / 2 * 2 + 2;
    KN_RESIZE(s->room_for_motion, 5 * count);
    KN_RESIZE(s->inverse_mass, count);
    Small *room = memset(s->room_for_motion.item, 0, 5 * (size_t)count * sizeof *room);
    s->motion.start_vel = room;
    s->motion.shift = s->motion.start_vel + count;
    s->motion.dv = s->motion.shift + count;
    s->motion.gain = s->motion.dv + count;
    s->motion.guess = s->motion.gain + count;
    for (int i = 0; i < s->w->count; i++) {
        s->motion.start_vel[i] = to_small(s->w->body[i].vel);
        s->motion.gain[i] = to_small(kn_scale(s->acceleration.item[i], s->h));
        s->inverse_mass.item[i] = kn_inverse_mass(&s->w->body[i]);
    }
    s->inverse_mass.item[s->w->count] = 0;
    if (s->in_hand != NO_BODY) /* the hand adds its own mass, and so its strength */
        s->inverse_mass.item[s->in_hand] /= 10;
}

/* How much a unit impulse changes the relative velocity of a pair: 1/m1 + 1/m2. */
static inline double mobility(const PileSolver *s, const Bundle *b, int lane)
{
    return s->inverse_mass.item[b->body[lane]] + s->inverse_mass.item[b->other[lane]];
}

static inline Bundle *load_lane(const PileSolver *s, const BundleList *bundles, Pair pair,
                                KnVec offset, double distance)
{
    Bundle *b = &bundles->item[pair.slot / LANES];
    const int lane = pair.slot % LANES;
    b->body[lane] = pair.body;
    b->other[lane] = pair.other;
    b->offset.x[lane] = (float)offset.x;
    b->offset.y[lane] = (float)offset.y;
    b->distance[lane] = (float)distance;
    b->excess[lane] = (float)(kn_dot(offset, offset) - distance * distance);

    const double sum = mobility(s, b, lane);
    const double mass = sum > 0 ? 1 / sum : 0;
    b->body_share[lane] = (float)(mass * s->inverse_mass.item[pair.body]);
    b->other_share[lane] = (float)(mass * s->inverse_mass.item[pair.other]);
    b->kick.x[lane] = (float)(pair.force.x * sum * s->h);
    b->kick.y[lane] = (float)(pair.force.y * sum * s->h);
    return b;
}

static void load_ties(PileSolver *s)
{
    kn_clear_bundles(&s->link_bundles, s->link_bundles.count, s->w->count);
    for (int k = 0; k < s->ties.count; k++) {
        const KnLink *link = link_or_rod(s->pile, k);
        const KnVec offset = offset_of_tie(s, k);
        const double length = kn_length(offset);
        Pair tie = s->ties.item[k];
        tie.force = kn_scale(offset, length > 0 ? -link->tension / length : 0);
        Bundle *b = load_lane(s, &s->link_bundles, tie, offset, link->length);
        b->is_thread[tie.slot % LANES] = link->slack ? TRUE_IN_LANE : 0;
    }
}

/* A row of discs on a floor is perfectly straight, and so it would bear any squeeze. A real one
 * buckles. So pairs that are squeezed hard push a little askew: some left, and some right. */
static KnVec askew(KnVec offset, double distance, int label)
{
    const double squeeze = 0.99 * distance * distance - kn_dot(offset, offset);
    if (squeeze <= 0)
        return offset;
    const int side = label % 3 - 1; /* -1, 0 or 1 */
    const double angle = side * 0.05 * squeeze / (distance * distance);
    return kn_scale(kn_add_scaled(offset, kn_left_of(offset), angle), 1 / sqrt(1 + angle * angle));
}

static void load_pairs(PileSolver *s)
{
    kn_clear_bundles(&s->pair_bundles, s->pile->status.pair_bundles, s->w->count);
    for (int k = 0; k < s->pile->pairs.count; k++) {
        const Pair pair = s->pile->pairs.item[k];
        const KnBody *body = &s->w->body[pair.body];
        const KnBody *other = &s->w->body[pair.other];
        const double distance = body->radius + other->radius;
        const KnVec offset = askew(kn_sub(body->pos, other->pos), distance, pair.body + pair.other);
        load_lane(s, &s->pair_bundles, pair, offset, distance);
    }
}

static void load_touches(PileSolver *s)
{
    kn_clear_bundles(&s->touch_bundles, s->pile->status.touch_bundles, s->w->count);
    s->touch_lanes.count = 0;
    while (s->touch_lanes.count < s->touch_bundles.count)
        KN_APPEND(s->touch_lanes, (TouchLanes){0});
    for (int k = 0; k < s->pile->touches.count; k++) {
        Pair *touch = &s->pile->touches.item[k];
        Pair with_ground = *touch;
        with_ground.other = s->w->count;
        load_lane(s, &s->touch_bundles, with_ground, kn_vec(0, 0), 0);
        s->touch_lanes.item[touch->slot / LANES].touch[touch->slot % LANES] = touch;
    }
}

static void load_beads(PileSolver *s)
{
    Pile *pile = s->pile;
    if (pile->bead_kicks.count != (int)s->parts.wire_count)
        pile->bead_kicks.count = 0;
    while (pile->bead_kicks.count < (int)s->parts.wire_count)
        KN_APPEND(pile->bead_kicks, kn_vec(0, 0));
    for (int k = 0; k < pile->bead_kicks.count; k++) {
        const int bead = s->parts.wire[k].body;
        if (!s->w->body[bead].held)
            s->motion.gain[bead] += to_small(pile->bead_kicks.item[k]);
    }
}

/* The kicks that are remembered go into the first warm start. */
static void finish_bundles(const PileSolver *s, const BundleList *bundles)
{
    for (int k = 0; k < bundles->count; k++) {
        Bundle *b = &bundles->item[k];
        b->start_vel = relative(b, s->motion.start_vel);
        share_out(b, b->kick, s->motion.gain);
    }
}

void kn_load_solver(PileSolver *s)
{
    load_bodies(s);
    load_ties(s);
    load_pairs(s);
    load_touches(s);
    load_beads(s);
    s->links_have_hub = kn_most_shares(&s->link_bundles, s->w->count + 1, false) > 2.6F;
    s->discs_have_hub = kn_most_shares(&s->pair_bundles, s->w->count + 1, true) > 3.1F;
    finish_bundles(s, &s->link_bundles);
    finish_bundles(s, &s->pair_bundles);
    finish_bundles(s, &s->touch_bundles);
}

/* ---- Storing ---------------------------------------------------------------------------- */

static void store_bodies(const PileSolver *s)
{
    const Motion *m = &s->motion;
    for (int i = 0; i < s->w->count; i++) {
        KnBody *body = &s->w->body[i];
        const Small from_forces = to_small(kn_scale(s->acceleration.item[i], s->h));
        body->pos = kn_add(body->pos, from_small(m->shift[i]));
        body->vel = kn_add(body->vel, from_small(m->dv[i]));
        s->pile->records.item[i].support =
            kn_scale(from_small(m->gain[i] - from_forces), body->mass / s->h);
    }
}

static inline KnVec force_in_slot(const PileSolver *s, const BundleList *bundles, int slot)
{
    const Bundle *b = &bundles->item[slot / LANES];
    const int lane = slot % LANES;
    const double sum = mobility(s, b, lane);
    return kn_scale(kn_vec(b->kick.x[lane], b->kick.y[lane]), sum > 0 ? 1 / (sum * s->h) : 0);
}

static void store_forces(const PileSolver *s, const BundleList *bundles, const PairList *pairs)
{
    for (int k = 0; k < pairs->count; k++)
        pairs->item[k].force = force_in_slot(s, bundles, pairs->item[k].slot);
}

void kn_store_solver(PileSolver *s)
{
    store_bodies(s);
    store_forces(s, &s->pair_bundles, &s->pile->pairs);
    store_forces(s, &s->touch_bundles, &s->pile->touches);
    for (int k = 0; k < s->ties.count; k++) {
        const KnVec force = force_in_slot(s, &s->link_bundles, s->ties.item[k].slot);
        const double inward = -kn_dot(force, offset_of_tie(s, k));
        link_or_rod(s->pile, k)->tension = inward < 0 ? -kn_length(force) : kn_length(force);
    }
}
