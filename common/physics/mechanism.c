#include "physics/mechanism.h"

#include <stdlib.h>

#include "physics/friction.h"

Mechanism *kn_mechanism_new(int body_count, double *wire_places, Effort *effort)
{
    Mechanism *m = kn_allocate(1, sizeof *m);
    m->joints = kn_joints_new(body_count, effort);
    m->wire_places = wire_places;
    m->motion = kn_allocate((size_t)body_count, sizeof(KnVec));
    return m;
}

void kn_mechanism_free(Mechanism *m)
{
    if (!m)
        return;
    kn_parts_free(&m->parts);
    kn_joints_free(&m->joints);
    free(m->contacts.item);
    free(m->contacts_before.item);
    free(m->motion);
    free(m);
}

bool kn_gather_mechanism(Mechanism *m, const KnWorld *w)
{
    ConstraintList *joints = &m->joints.list;
    joints->count = m->contacts.count = 0;
    if (!kn_gather_parts(w, &m->parts))
        return false;
    for (size_t k = 0; k < m->parts.wire_count; k++) {
        const Wire *wire = &m->parts.wire[k];
        const Gap gap = {.body = wire->body, .other = KN_WALL};
        kn_list_constraint(
            joints, &(Constraint){gap, WIRE, .wire = wire, .u = &m->wire_places[wire->body]});
    }
    for (size_t k = 0; k < m->parts.rod_count; k++) {
        const Rod *rod = &m->parts.rod[k];
        const Gap gap = {.body = rod->body, .other = rod->other};
        kn_list_constraint(joints, &(Constraint){gap, ROUND, rod->point, .distance = rod->length});
    }
    return true;
}

void kn_add_constraint_forces(Mechanism *m, const KnWorld *w, KnVec *a)
{
    kn_prepare_joints(&m->joints, w);
    kn_add_joint_forces(&m->joints, w, a);
    for (int k = 0; k < m->contacts.count; k++)
        if (m->contacts.item[k].is_active)
            kn_measure_constraint(w, &m->contacts.item[k]);
    kn_add_contact_forces(&m->joints, &m->contacts, w, a);
}

KnVec *kn_take_velocities(Mechanism *m, const KnWorld *w)
{
    for (int i = 0; i < w->count; i++)
        m->motion[i] = w->body[i].vel;
    return m->motion;
}

void kn_give_velocities(const Mechanism *m, KnWorld *w)
{
    for (int i = 0; i < w->count; i++)
        w->body[i].vel = m->motion[i];
}
