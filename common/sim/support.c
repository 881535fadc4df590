#include "sim/support.h"

#include <stdlib.h>

#include "physics/bodies.h"
#include "physics/constraint_forces.h"
#include "physics/settle.h"
#include "sim/world.h"

static void name_resting_forces(KnWorld *w, Workspace *work, KnForces *sums)
{
    kn_find_resting(w, work);
    for (int i = 0; i < w->count; i++) {
        const KnVec change = kn_sub(work->acceleration[i], work->free_acceleration[i]);
        kn_force(&sums[i], "support", kn_scale(change, w->body[i].mass));
    }
}

/* Finding the resting contacts clears rounding errors out of a world, so it is done on a copy. The
 * textbook's rule for contacts has no resting at all. */
static void add_support(const KnWorld *w, KnForces *sums)
{
    const Pile *pile = kn_read_pile(w);
    if (pile->status.is_in_use) {
        for (int i = 0; i < w->count; i++)
            kn_force(&sums[i], "support", pile->records.item[i].support);
        return;
    }
    KnWorld *copy = kn_world_clone(w);
    kn_private(copy)->is_finding_support = true;
    if (w->demo->constraints)
        kn_name_constraint_forces(copy, kn_workspace(copy), sums);
    else if (!kn_bounces_after_step(w))
        name_resting_forces(copy, kn_workspace(copy), sums);
    kn_world_free(copy);
}

KnForces *kn_all_forces(const KnWorld *w)
{
    KnForces *sums = kn_allocate((size_t)w->count, sizeof *sums);
    for (int i = 0; i < w->count; i++)
        kn_gather_forces(w, i, &sums[i]);
    add_support(w, sums);
    for (int i = 0; i < w->count; i++) /* forces that cancel leave a rounding error */
        if (kn_length(sums[i].total) < 1e-11 * kn_largest_force(&sums[i]))
            sums[i].total = kn_vec(0, 0);
    return sums;
}

KnVec kn_constraint_force(const KnWorld *w, int index)
{
    kn_insist_on_body(w, index, "kn_constraint_force");
    if (kn_read_private(w)->is_finding_support) {
        kn_print_error("kn_constraint_force cannot be used in `forces` or `constraints`, since it "
                       "depends on them; keep its value in the state, from `before_step`");
        exit(EXIT_TROUBLE);
    }
    if (kn_read_pile(w)->status.is_in_use)
        return kn_read_pile(w)->records.item[index].support;
    KnForces *sums = kn_allocate((size_t)w->count, sizeof *sums);
    add_support(w, sums);
    const KnVec force = sums[index].total;
    free(sums);
    return force;
}
