/* Sequential impulses, in small steps. Start with kn_pile_substep, at the end.
 *
 * In a heap, the push at each contact depends on all the others. Solving for them all at once would
 * take too long. So each contact in turn corrects its own impulse, as if the others were right
 * already. That is one sweep of the Gauss-Seidel method. Three things make one sweep enough:
 *
 *   Sub-steps.     A step is cut into a few dozen. In a time h a body falls only g h^2 / 2, so the
 *                  error that one sweep leaves is small, and halving h quarters it.
 *   A warm start.  Each contact begins with the impulse that it had last time. In a heap at rest,
 *                  that is right already.
 *   Softness.      Each contact forgets a little of that impulse, and pushes a little harder where
 *                  there is overlap. Together, those make it a very stiff spring with a damper.
 *
 * docs/piles.md has the rule for one contact as five plain lines. Here each formula works on four
 * pairs at once: Lanes is four floats, and Vectors is four vectors; see bundle.h. An impulse is
 * given as a "kick", which is the change that it makes to the pair's relative velocity. */
#include "physics/pile_solver.h"

typedef struct Rules {
    Lanes per_substep;  /* 1 / h */
    Lanes repair_rate;  /* the share of an overlap or a stretch that is undone, per second */
    Lanes forgetting;   /* the share of its kick that a pair forgets in a sub-step */
    Lanes fastest_rate; /* a limit on the repair, or else a deep overlap would explode */
    Lanes friction, static_friction;
    Lanes bounce_speed;
} Rules;

static const Lanes zero;

static KnVec position(const PileSolver *s, int body)
{
    return kn_add(s->w->body[body].pos, from_small(s->motion.shift[body]));
}

/* The body's velocity less the other's. */
static inline Vectors velocity(const Bundle *b, const PileSolver *s)
{
    return plus(b->start_vel, relative(b, s->motion.dv));
}

/* ---- One contact, and one link ---------------------------------------------------------- */

/* Coulomb's law. Friction stops the sliding if mu times the push is enough for that. If not, it is
 * just that much. The result is the whole kick: the push, and the friction at right angles to it.
 */
static inline Vectors with_friction(Lanes push, Vectors to_stop, Vectors normal, const Rules *rules)
{
    const Vectors tangent = left_of(normal);
    const Lanes needed = dot(to_stop, tangent);
    const Lanes most = rules->friction * push;
    const Mask grips = larger(needed, -needed) <= rules->static_friction * push;
    const Lanes rub = choose(grips, needed, larger(-most, smaller(needed, most)));
    return plus(times(normal, push), times(tangent, rub));
}

/* The least speed at which an overlap or a stretch, the `error`, should shrink. `load` is the
 * pair's last kick, which stands for the force on it. The smallest of three speeds counts:
 *
 *   as_spring      for a pair that is at work. It is zero when the error is in proportion to the
 *                  load, and that is Hooke's law.
 *   gently         for a deep overlap with no load, as when two discs are put on one spot.
 *   at_once        for an open gap, whose error is below zero. It may close, but no more. */
static inline Lanes repair_speed(Lanes error, Lanes load, const Rules *rules)
{
    const Lanes as_spring = rules->repair_rate * error - rules->forgetting * load;
    const Lanes gently = rules->fastest_rate * error;
    const Lanes at_once = rules->per_substep * error;
    return smaller(as_spring, smaller(gently, at_once));
}

/* The old kick is already in `vel`, so it is part of what would stop the pair. */
static inline Vectors contact_kick(const Bundle *b, Vectors vel, const Rules *rules)
{
    const Vectors to_stop = minus(b->kick, vel);
    const Lanes speed = repair_speed(-b->gap, dot(b->kick, b->normal), rules);
    const Lanes push = larger(dot(to_stop, b->normal) + speed, zero); /* never a pull */
    return with_friction(push, to_stop, b->normal, rules);
}

/* A link is a contact with no friction, which acts against its own error: it pulls when it is too
 * long, and a rod pushes when it is too short. `way` is along the normal, so -1 is a pull. */
static inline Vectors link_kick(const Bundle *b, Vectors vel, const Rules *rules)
{
    const Mask is_short_rod = ~b->is_thread & (b->gap < 0); /* ~ is "not", and & is "and" */
    const Lanes way = choose(is_short_rod, every_lane(1), every_lane(-1));
    const Lanes error = -way * b->gap;
    const Lanes load = way * dot(b->kick, b->normal);

    const Vectors to_stop = minus(b->kick, vel);
    const Lanes push = dot(to_stop, b->normal) + way * repair_speed(error, load, rules);
    const Mask is_slack = b->is_thread & (push > 0); /* a thread never pushes */
    return times(b->normal, choose(is_slack, zero, push));
}

static inline void replace_kick(Bundle *b, Vectors kick, Small *dv)
{
    share_out(b, minus(kick, b->kick), dv);
    b->kick = kick;
}

/* ---- Impacts ---------------------------------------------------------------------------- */

/* A pair that was not pushing, is closing fast, and would touch within this sub-step. */
static inline Mask is_impact(const Bundle *b, Vectors vel, const Rules *rules)
{
    const Lanes closing = -dot(vel, b->normal);
    const Lanes speed_to_touch = b->gap * rules->per_substep;
    return (closing > larger(rules->bounce_speed, speed_to_touch)) & (b->kick.x == 0) &
           (b->kick.y == 0);
}

static void note_impact(PileSolver *s, const Bundle *b, int lane, Vectors kick)
{
    const int i = b->body[lane];
    const KnBody *body = &s->w->body[i];
    const double mass =
        body->held ? s->w->body[b->other[lane]].mass : body->mass * b->body_share[lane];
    const KnVec centre = position(s, i);
    const KnImpact impact = {
        .body = i,
        .other = b->other[lane] < s->w->count ? b->other[lane] : KN_WALL,
        .point = kn_add_scaled(centre, kn_vec(b->normal.x[lane], b->normal.y[lane]), -body->radius),
        .impulse = kn_scale(kn_vec(kick.x[lane], kick.y[lane]), mass),
        .t = s->t};
    KN_APPEND(s->impacts, impact);
}

/* Newton's law of restitution, u' = -e u, as in kn_bounce. `vel` already has all of this sub-step's
 * gain in it. Taking half of that out gives the true u, or else a ball would rise a little higher
 * after each bounce. The kick also goes into the `guess`, so that `move` takes it for no part of
 * the gain, and it is not repeated. */
static void bounce(PileSolver *s, const Bundle *b, Mask hits, Rules rules)
{
    const Vectors vel = velocity(b, s);
    const Vectors to_stop = minus(times(relative(b, s->motion.gain), every_lane(0.5F)), vel);
    const Lanes closing = dot(to_stop, b->normal);
    const float e = (float)s->w->contacts.restitution;
    const Lanes push = choose(hits & (closing > rules.bounce_speed), (1 + e) * closing, zero);
    const Vectors kick = with_friction(push, to_stop, b->normal, &rules);
    share_out(b, kick, s->motion.dv);
    share_out(b, kick, s->motion.guess);
    for (int lane = 0; lane < LANES; lane++)
        if (push[lane] > 0)
            note_impact(s, b, lane, kick);
}

/* ---- The sweep -------------------------------------------------------------------------- */

/* The gap is d - R, for centres that are d apart and would touch at R. In floats, that would lose
 * nearly all its digits. So it is found as (d^2 - R^2) / (d + R), from a d^2 - R^2 that was worked
 * out in doubles before the bodies shifted. */
static void measure_gaps(BundleList bundles, const Small *shift)
{
    for (int k = 0; k < bundles.count; k++) {
        Bundle *b = &bundles.item[k];
        const Vectors change = relative(b, shift);
        Vectors offset = plus(b->offset, change);
        offset.x += 1e-18F; /* so that two bodies on the very same spot have a direction too */
        const Lanes d = square_root(dot(offset, offset));
        b->normal = times(offset, 1 / d);
        b->gap = (b->excess + dot(change, plus(b->offset, offset))) / (d + b->distance);
    }
}

static inline void solve_contacts(PileSolver *s, Bundle *b, const Rules *rules)
{
    Vectors vel = velocity(b, s);
    const Mask hits = is_impact(b, vel, rules);
    if (in_any_lane(hits)) {
        bounce(s, b, hits, *rules);
        vel = velocity(b, s);
    }
    replace_kick(b, contact_kick(b, vel, rules), s->motion.dv);
}

static inline void solve_link(PileSolver *s, Bundle *b, const Rules *rules)
{
    replace_kick(b, link_kick(b, velocity(b, s), rules), s->motion.dv);
}

/* A hub is a light body that many pairs tug at, such as the middle of a wheel. Sweeps that always
 * go the same way round would stir it faster and faster, so a second sweep goes backward. */
static void solve_discs(PileSolver *s, Rules rules)
{
    const BundleList bundles = s->pair_bundles;
    measure_gaps(bundles, s->motion.shift);
    for (int k = 0; k < bundles.count; k++)
        solve_contacts(s, &bundles.item[k], &rules);
    if (s->discs_have_hub)
        for (int k = bundles.count - 1; k >= 0; k--)
            solve_contacts(s, &bundles.item[k], &rules);
}

/* When one spoke of a hub forgets some of its kick, the next spoke makes up for it, and so the hub
 * gets no damping. Weakening all the kicks at the same moment gives it some. */
static void weaken_all(BundleList bundles, Lanes share, Small *dv)
{
    for (int k = 0; k < bundles.count; k++)
        replace_kick(&bundles.item[k], times(bundles.item[k].kick, 1 - share), dv);
}

static void solve_links(PileSolver *s, Rules rules)
{
    const BundleList bundles = s->link_bundles;
    measure_gaps(bundles, s->motion.shift);
    if (s->links_have_hub)
        weaken_all(bundles, rules.forgetting, s->motion.dv);
    for (int k = 0; k < bundles.count; k++)
        solve_link(s, &bundles.item[k], &rules);
    if (s->links_have_hub)
        for (int k = bundles.count - 1; k >= 0; k--)
            solve_link(s, &bundles.item[k], &rules);
}

/* A barrier is a wall or a segment, and a "touch" is a body that is near one. */
static void solve_barriers(PileSolver *s, Rules rules)
{
    for (int k = 0; k < s->touch_bundles.count; k++) {
        Bundle *b = &s->touch_bundles.item[k];
        Pair *const *touches = s->touch_lanes.item[k].touch;
        for (int lane = 0; lane < LANES && touches[lane]; lane++) {
            Pair *touch = touches[lane];
            const Barrier *barrier = &s->barriers.item[touch->other];
            const Clearance clear = kn_clearance(barrier, position(s, touch->body), &touch->side);
            b->normal.x[lane] = (float)clear.normal.x;
            b->normal.y[lane] = (float)clear.normal.y;
            b->gap[lane] = (float)(clear.distance - kn_radius_to_barriers(s->w, touch->body));
            rules.friction[lane] = (float)barrier->friction;
            rules.static_friction[lane] = (float)barrier->static_friction;
        }
        solve_contacts(s, b, &rules);
    }
}

/* A bead is steered to the point of its wire that is nearest to where it was going. */
static void solve_wires(PileSolver *s)
{
    for (size_t k = 0; k < s->parts.wire_count; k++) {
        const Wire *wire = &s->parts.wire[k];
        const int i = wire->body;
        if (s->w->body[i].held)
            continue;
        KnVec *kick = &s->pile->bead_kicks.item[k];
        const KnVec start_vel = s->w->body[i].vel;
        const KnVec free_vel = kn_sub(kn_add(start_vel, from_small(s->motion.dv[i])), *kick);
        const KnVec pos = position(s, i);
        const WirePoint goal =
            kn_walk_wire(s->w, wire, s->wire_places[i], kn_add_scaled(pos, free_vel, s->h));
        const KnVec vel = kn_scale(kn_sub(goal.pos, pos), 1 / s->h);
        s->wire_places[i] = goal.u;
        s->motion.dv[i] = to_small(kn_sub(vel, start_vel));
        *kick = kn_sub(vel, free_vel);
    }
}

/* ---- The sub-step ----------------------------------------------------------------------- */

/* A body's `gain` is all the velocity that it got in the last sub-step: a h from the demo's forces,
 * and its shares of its pairs' kicks. So adding the gain applies gravity, and repeats every kick,
 * with no visit to the contacts. For a disc at rest in a heap the gain is zero.
 *
 * These two loops are over bodies and not pairs, and a Lanes holds x and y for two of them. */
static void warm_start(Motion m)
{
    Lanes *dv = (Lanes *)m.dv;
    Lanes *guess = (Lanes *)m.guess;
    const Lanes *gain = (const Lanes *)m.gain;
    for (int i = 0; i < m.length / 2; i++)
        guess[i] = dv[i] += gain[i];
}

/* This is semi-implicit Euler's x += v h. The sweep has taken dv away from the `guess`, by
 * changing some kicks, and that difference belongs to the next gain too. */
static void move(Motion m, float h)
{
    Lanes *shift = (Lanes *)m.shift;
    Lanes *gain = (Lanes *)m.gain;
    const Lanes *start_vel = (const Lanes *)m.start_vel;
    const Lanes *dv = (const Lanes *)m.dv;
    const Lanes *guess = (const Lanes *)m.guess;
    for (int i = 0; i < m.length / 2; i++) {
        shift[i] += (start_vel[i] + dv[i]) * h;
        gain[i] += dv[i] - guess[i];
    }
}

/* At rest, a pair under a force F gives by (forgetting / repair) (F/m1 + F/m2) h^2. So a larger
 * repair is stiffer. But between bodies, one that is larger than the forgetting can pump energy in.
 * Discs get more damping than links, so that a heap settles sooner. A barrier needs no softness:
 * it is solved last, so its answer is never spoilt. */
typedef struct Softness {
    double forgetting, repair; /* shares, in a sub-step */
    double most_repair;        /* a share, in a whole step */
} Softness;

static const Softness of_links = {0.03, 0.03, 1};
static const Softness of_discs = {0.04, 0.032, 0.25};
static const Softness of_barriers = {0, 0.032, 0.25};

static Rules rules_for(const PileSolver *s, Softness soft)
{
    const Lanes friction = every_lane((float)s->w->contacts.friction);
    return (Rules){.per_substep = every_lane((float)(1 / s->h)),
                   .repair_rate = every_lane((float)(soft.repair / s->h)),
                   .forgetting = every_lane((float)soft.forgetting),
                   .fastest_rate = every_lane((float)(soft.most_repair / s->w->set[KN_DT])),
                   .friction = friction,
                   .static_friction = friction,
                   .bounce_speed = every_lane((float)s->bounce_speed)};
}

/* Whatever is solved last is obeyed best, so the things that must not give come last. */
void kn_pile_substep(PileSolver *s)
{
    warm_start(s->motion);
    solve_links(s, rules_for(s, of_links));
    solve_discs(s, rules_for(s, of_discs));
    solve_wires(s);
    solve_barriers(s, rules_for(s, of_barriers));
    move(s->motion, (float)s->h);
    s->t += s->h;
}
