#include "physics/friction.h"

typedef struct Solver {
    Joints *joints;
    const KnWorld *w;
    KnVec *motion; /* each body's acceleration, or else its velocity */
    double size;   /* the largest of those, before any contact pushed */
    bool finds_forces;
    bool is_smooth; /* it leaves friction out */
} Solver;

static void find_mobilities(Joints *joints, Constraint *c, bool with_friction)
{
    const bool is_rough = with_friction && c->segment && c->segment->static_friction > 0;
    c->normal_mobility = kn_mobility(joints, c, c->gap.normal);
    c->tangent_mobility = is_rough ? kn_mobility(joints, c, kn_tangent(c)) : 0;
}

/* Each of the next two sets one part of a contact's push, as if all other pushes were right
 * already. It returns how much that changed the motion. */

static double solve_push(const Solver *s, Constraint *c)
{
    if (c->normal_mobility == 0)
        return 0;
    double opening = kn_dot(kn_relative(c, s->motion), c->gap.normal);
    if (s->finds_forces)
        opening += kn_curving_away(s->w, c);
    const double change = fmax(-c->push, -opening / c->normal_mobility);
    c->push += change;
    kn_push(s->joints, c, kn_scale(c->gap.normal, change), s->motion);
    return fabs(change) * c->normal_mobility;
}

/* The friction that would give a contact this motion along its tangent. */
static double rub_for(const Solver *s, const Constraint *c, double wanted)
{
    const double present = kn_dot(kn_relative(c, s->motion), kn_tangent(c));
    return c->rub + (wanted - present) / c->tangent_mobility;
}

/* Through a rod, friction can press a body harder on to the surface, which makes more friction, and
 * so on without end. This is Painleve's paradox, and a real body jams. So friction may slow a body
 * no faster than a thousand times the other accelerations, which stops it almost at once. */
static double sliding_rub(const Solver *s, const Constraint *c)
{
    const double to_jam = -c->slide * rub_for(s, c, -c->slide * 1000 * s->size);
    return -c->slide * kn_clamp(to_jam, 0, c->segment->friction * c->push);
}

static double solve_rub(const Solver *s, Constraint *c)
{
    if (c->tangent_mobility == 0)
        return 0;
    const double mu = s->finds_forces ? c->segment->static_friction : c->segment->friction;
    const double rub = s->finds_forces && c->slide != 0
                           ? sliding_rub(s, c)
                           : kn_clamp(rub_for(s, c, 0), -mu * c->push, mu * c->push);
    const double change = rub - c->rub;
    c->rub = rub;
    kn_push(s->joints, c, kn_scale(kn_tangent(c), change), s->motion);
    return fabs(change) * c->tangent_mobility;
}

/* The Gauss-Seidel method: solve each contact in turn, again and again, until nothing changes. A
 * lone contact is right at once. Two that face nearly the same way need many sweeps. */
static bool settles(const Solver *s, ConstraintList *contacts, int most_sweeps)
{
    for (int sweep = 0; sweep < most_sweeps && !kn_is_spent(s->joints->effort); sweep++) {
        double change = 0;
        for (int k = 0; k < contacts->count; k++)
            if (contacts->item[k].is_active) {
                kn_afford(s->joints->effort, 3);
                change = fmax(change, solve_push(s, &contacts->item[k]));
                change = fmax(change, solve_rub(s, &contacts->item[k]));
            }
        if (change <= 1e-14 * s->size)
            return true;
    }
    return false;
}

static void solve(Solver *s, ConstraintList *contacts)
{
    for (int i = 0; i < s->w->count; i++)
        s->size = fmax(s->size, kn_length(s->motion[i]));
    int active = 0;
    for (int k = 0; k < contacts->count; k++)
        if (contacts->item[k].is_active) {
            Constraint *c = &contacts->item[k];
            find_mobilities(s->joints, c, !s->is_smooth);
            kn_push(s->joints, c, kn_whole_push(c), s->motion);
            active++;
        }
    if (active == 0)
        return;

    /* With strong friction the sweeps can go round in a circle. Without it they cannot, so then the
     * friction is left as it stands, and the normal pushes are finished alone. */
    const int most_sweeps = 50 + 2000 / active;
    if (!settles(s, contacts, most_sweeps)) {
        for (int k = 0; k < contacts->count; k++)
            contacts->item[k].tangent_mobility = 0;
        settles(s, contacts, most_sweeps);
    }
    /* Pushes that should cancel leave a rounding error, which would make a resting body creep. */
    for (int i = 0; i < s->w->count; i++)
        if (kn_length(s->motion[i]) < 1e-12 * s->size)
            s->motion[i] = kn_vec(0, 0);
}

void kn_forget_pushes(ConstraintList *contacts)
{
    for (int k = 0; k < contacts->count; k++)
        contacts->item[k].push = contacts->item[k].rub = 0;
}

void kn_add_contact_forces(Joints *joints, ConstraintList *contacts, const KnWorld *w, KnVec *a)
{
    solve(&(Solver){joints, w, a, .finds_forces = true}, contacts);
}

void kn_stop_closing(Joints *joints, ConstraintList *contacts, const KnWorld *w, KnVec *velocity)
{
    kn_forget_pushes(contacts);
    solve(&(Solver){joints, w, velocity, .finds_forces = false}, contacts);
}

/* A bounce has two halves. The first stops the gaps from closing, and the second gives e times the
 * same impulses again. For one contact that is kn_bounce's J = -(1 + e) u / (1/m1 + 1/m2), but here
 * the impulses go through the rods. Taking all the contacts together keeps an even hit even. */
void kn_bounce_together(Joints *joints, ConstraintList *contacts, const KnWorld *w, KnVec *velocity)
{
    Solver s = {joints, w, velocity, .is_smooth = true};
    const double e = w->contacts.restitution;
    kn_forget_pushes(contacts);
    solve(&s, contacts);
    for (int k = 0; k < contacts->count; k++) {
        Constraint *c = &contacts->item[k];
        if (c->push > 0)
            kn_push(joints, c, kn_scale(c->gap.normal, e * c->push), velocity);
        c->push *= 1 + e;
    }
    for (int k = 0; k < contacts->count; k++) {
        Constraint *c = &contacts->item[k];
        if (c->push > 0) {
            find_mobilities(joints, c, true);
            solve_rub(&s, c);
        }
    }
}
