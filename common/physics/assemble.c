#include "physics/assemble.h"

#include <string.h>

#include "physics/bodies.h"
#include "physics/nearby.h"

static void fit_velocities(Mechanism *m, KnWorld *w)
{
    kn_project(&m->joints, kn_take_velocities(m, w));
    kn_give_velocities(m, w);
}

/* ---- Joints that are far from fitting --------------------------------------------------- */

/* A bead that is no longer at its old place on the wire has been moved by hand. */
static void thread_beads(Mechanism *m, KnWorld *w)
{
    for (size_t k = 0; k < m->parts.wire_count; k++) {
        const Wire *wire = &m->parts.wire[k];
        double *u = &m->wire_places[wire->body];
        KnVec *pos = &w->body[wire->body].pos;
        if (kn_length(kn_sub(kn_wire_position(w, wire, *u), *pos)) < 1e-6 * wire->size)
            continue;
        *u = kn_search_wire(w, wire, *pos);
        if (kn_length(kn_sub(kn_wire_position(w, wire, *u), *pos)) > 1e-9 * wire->size)
            *pos = kn_wire_position(w, wire, *u);
    }
}

/* Closes one joint at a time, as if it were the only one. That is slow to get exact, but unlike
 * solving them all at once it cannot go astray. */
static void relax(Joints *joints, KnWorld *w)
{
    for (int sweep = 0; sweep < 300; sweep++)
        for (int k = 0; k < joints->list.count; k++) {
            kn_measure_constraint(w, &joints->list.item[k]);
            const Gap *gap = &joints->list.item[k].gap;
            const bool moves_body = joints->inverse_mass[gap->body] > 0;
            const bool moves_other = gap->other != KN_WALL && joints->inverse_mass[gap->other] > 0;
            const double shift = moves_body && moves_other ? gap->width / 2 : gap->width;
            if (moves_body)
                w->body[gap->body].pos = kn_add_scaled(w->body[gap->body].pos, gap->normal, -shift);
            if (moves_other)
                w->body[gap->other].pos =
                    kn_add_scaled(w->body[gap->other].pos, gap->normal, shift);
        }
}

/* The joint that is furthest from closed, as a share of its size; NULL if there are no joints. */
static const Constraint *worst_joint(const Joints *joints, double *share)
{
    const Constraint *worst = NULL;
    *share = 0;
    for (int k = 0; k < joints->list.count; k++) {
        const Constraint *joint = &joints->list.item[k];
        const double own =
            fabs(joint->gap.width) / (joint->wire ? joint->wire->size : joint->distance);
        if (!worst || own > *share) {
            worst = joint;
            *share = own;
        }
    }
    return worst;
}

/* A chain that is pulled quite straight cannot be closed to the last digit, and need not be. */
static bool fits_roughly(const Joints *joints)
{
    double share = 0;
    worst_joint(joints, &share);
    return share < 1e-6;
}

/* If it fails, the bodies are left as near as `relax` could bring them. */
static bool close_from_afar(Mechanism *m, KnWorld *w)
{
    relax(&m->joints, w);
    for (int i = 0; i < w->count; i++)
        m->motion[i] = w->body[i].pos;
    for (int attempt = 0; attempt < 10; attempt++) {
        kn_prepare_joints(&m->joints, w);
        if (kn_close_joints(&m->joints, w, 0))
            return true;
    }
    for (int i = 0; i < w->count; i++)
        w->body[i].pos = m->motion[i];
    kn_prepare_joints(&m->joints, w);
    return fits_roughly(&m->joints);
}

/* Held bodies stay where they are if that can be done. If not, the one that the pointer chose gives
 * way, and at last they all do. */
static bool close_past_held_bodies(Mechanism *m, KnWorld *w)
{
    double *inverse_mass = m->joints.inverse_mass;
    if (close_from_afar(m, w))
        return true;
    inverse_mass[w->pointer.body] = 1 / w->body[w->pointer.body].mass;
    if (close_from_afar(m, w))
        return true;
    for (int i = 0; i < w->count; i++)
        inverse_mass[i] = 1 / w->body[i].mass;
    return close_from_afar(m, w);
}

static void prepare(Mechanism *m, const KnWorld *w)
{
    for (int i = 0; i < w->count; i++)
        m->joints.inverse_mass[i] = kn_inverse_mass(&w->body[i]);
    kn_prepare_joints(&m->joints, w);
}

static bool fits_exactly(const Joints *joints)
{
    for (int k = 0; k < joints->list.count; k++)
        if (fabs(joints->list.item[k].gap.width) > joints->list.item[k].gap.slop)
            return false;
    return true;
}

bool kn_fit_joints(Mechanism *m, KnWorld *w)
{
    thread_beads(m, w);
    prepare(m, w);
    if (!fits_exactly(&m->joints)) {
        if (fits_roughly(&m->joints)) {
            kn_close_joints(&m->joints, w, 0);
        } else if (!close_past_held_bodies(m, w)) {
            double share = 0;
            kn_set_fault(&m->parts.fault,
                         "no place for body %d fits all its rods and wires; check their lengths",
                         worst_joint(&m->joints, &share)->gap.body);
            return false;
        }
        prepare(m, w);
    }
    fit_velocities(m, w);
    return true;
}

double kn_misfit(Mechanism *m, const KnWorld *w)
{
    double most = 0;
    kn_gather_parts(w, &m->parts);
    for (size_t k = 0; k < m->parts.rod_count; k++) {
        const Rod rod = m->parts.rod[k];
        const double span = kn_length(kn_sub(w->body[rod.body].pos, kn_far_end(w, rod)));
        most = fmax(most, fabs(span / rod.length - 1));
    }
    return most;
}

/* ---- Overlaps --------------------------------------------------------------------------- */

/* A rod may allow only a slanting way out, and then the shift could be huge. So it is limited. */
static void push_out(Mechanism *m, KnWorld *w, const Constraint *c)
{
    const double mobility = kn_mobility(&m->joints, c, c->gap.normal);
    const double depth = -c->gap.width;
    KnVec *shift = memset(m->motion, 0, (size_t)w->count * sizeof(KnVec));
    kn_push(&m->joints, c, kn_scale(c->gap.normal, depth / mobility), shift);
    double longest = 4 * depth;
    for (int i = 0; i < w->count; i++)
        longest = fmax(longest, kn_length(shift[i]));
    for (int i = 0; i < w->count; i++)
        w->body[i].pos = kn_add_scaled(w->body[i].pos, shift[i], 4 * depth / longest);
    kn_close_joints(&m->joints, w, 0);
    kn_prepare_joints(&m->joints, w);
}

/* Says whether there were any that could be undone. */
static bool undo_overlaps(Mechanism *m, KnWorld *w)
{
    bool found = false;
    for (int k = 0; k < m->contacts.count; k++) {
        Constraint *c = &m->contacts.item[k];
        kn_measure_constraint(w, c);
        if (!kn_afford(m->joints.effort, 3))
            return false;
        if (kn_overlaps(w, c) && kn_mobility(&m->joints, c, c->gap.normal) > 0) {
            kn_afford(m->joints.effort, w->count);
            push_out(m, w, c);
            found = true;
        }
    }
    return found;
}

bool kn_assemble(Mechanism *m, KnWorld *w)
{
    if (!kn_gather_mechanism(m, w) || !kn_fit_joints(m, w))
        return false;
    for (int pass = 0; pass < 200 && !kn_bounces_after_step(w); pass++) {
        kn_list_contacts(w, &m->parts, &m->joints.list, 0, &m->contacts);
        if (!undo_overlaps(m, w))
            break;
    }
    return kn_fit_joints(m, w);
}

/* For this moment, a contact that pushes counts as one more joint. */
void kn_remove_drift(Mechanism *m, KnWorld *w)
{
    Joints *joints = &m->joints;
    const int own_count = joints->list.count;
    for (int k = 0; k < m->contacts.count; k++) {
        const Constraint *c = &m->contacts.item[k];
        if (c->is_active && c->push > 0)
            kn_list_constraint(&joints->list, c);
    }
    kn_prepare_joints(joints, w);
    kn_close_joints(joints, w, 0);
    kn_prepare_joints(joints, w);
    fit_velocities(m, w);
    if (joints->list.count > own_count) {
        joints->list.count = own_count;
        kn_prepare_joints(joints, w);
    }
}

void kn_remove_overlaps(Mechanism *m, KnWorld *w)
{
    int passes = 0;
    while (passes < 100 && !kn_bounces_after_step(w) && undo_overlaps(m, w))
        passes++;
    if (passes > 0)
        fit_velocities(m, w);
}
