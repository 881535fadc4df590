#include "sim/support.h"

#include <stdlib.h>

#include "physics/advance_mechanism.h"
#include "physics/bodies.h"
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
    KnWorld *copy = kn_world_clone(w);
    if (w->demo->constraints)
        kn_name_constraint_forces(copy, kn_workspace(copy), sums);
    else if (!w->contacts.flip)
        name_resting_forces(copy, kn_workspace(copy), sums);
    kn_world_free(copy);
}

KnForces *kn_all_forces(const KnWorld *w)
{
    KnForces *sums = kn_allocate((size_t)w->count, sizeof *sums);
    for (int i = 0; i < w->count; i++)
        kn_gather_forces(w, i, &sums[i]);
    add_support(w, sums);
    return sums;
}

KnVec kn_constraint_force(const KnWorld *w, int index)
{
    kn_insist_on_body(w, index, "kn_constraint_force");
    KnForces *sums = kn_allocate((size_t)w->count, sizeof *sums);
    add_support(w, sums);
    const KnVec force = sums[index].total;
    free(sums);
    return force;
}
