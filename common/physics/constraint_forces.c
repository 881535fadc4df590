#include "physics/constraint_forces.h"

#include "physics/assemble.h"
#include "physics/stepper.h"

/* A body gets one arrow of each name, however many segments share the load. */
static void name_contact_forces(const ConstraintList *contacts, int body, KnForces *sum)
{
    KnVec normal = {0, 0};
    KnVec friction = {0, 0};
    for (int k = 0; k < contacts->count; k++) {
        const Constraint *c = &contacts->item[k];
        const double share = c->is_active * ((c->gap.body == body) - (c->gap.other == body));
        normal = kn_add_scaled(normal, c->gap.normal, share * c->push);
        friction = kn_add_scaled(friction, kn_tangent(c), share * c->rub);
    }
    kn_force(sum, "normal", normal);
    kn_force(sum, "friction", friction);
}

void kn_name_constraint_forces(KnWorld *w, Workspace *work, KnForces *sums)
{
    Stepper s = {.w = w, .work = work, .m = work->mechanism};
    if (!kn_gather_mechanism(s.m, w) || !kn_fit_joints(s.m, w))
        return;
    kn_look_around(&s, 0);
    kn_find_support(&s);

    /* The contacts' forces have gone through the joints, so the joints' own are found again. */
    KnVec *a = work->acceleration;
    for (int i = 0; i < w->count; i++) {
        KnForces of_contacts = {0};
        name_contact_forces(&s.m->contacts, i, &of_contacts);
        a[i] = kn_add_scaled(work->free_acceleration[i], of_contacts.total,
                             s.m->joints.inverse_mass[i]);
    }
    kn_add_joint_forces(&s.m->joints, w, a);
    for (int k = 0; k < s.m->joints.list.count; k++) {
        const Constraint *joint = &s.m->joints.list.item[k];
        const char *name = joint->wire ? "wire" : joint->push > 0 ? "compression" : "tension";
        kn_force(&sums[joint->gap.body], name, kn_scale(joint->gap.normal, joint->push));
        if (joint->gap.other != KN_WALL)
            kn_force(&sums[joint->gap.other], name, kn_scale(joint->gap.normal, -joint->push));
    }
    for (int i = 0; i < w->count; i++)
        name_contact_forces(&s.m->contacts, i, &sums[i]);
}
