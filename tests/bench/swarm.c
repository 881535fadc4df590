/* The swarm's solvers against a plain loop, and against each other. */
#include "../plain_sum.h"
#include "bench.h"
#include "swarm/direct.h"

typedef struct Plain {
    const KnWorld *w;
    KnVec *a;
} Plain;

static void sum_plainly(void *data)
{
    const Plain *p = data;
    for (int i = 0; i < p->w->count; i++)
        p->a[i] = plain_pull(p->w, i);
}

int main(void)
{
    char accuracy[100];
    report_scaling("`swarm` mesh", "mesh", 2);

    KnWorld *w = world_with(10000, "direct");
    Plain plain = {w, kn_allocate(10000, sizeof(KnVec))};
    snprintf(accuracy, sizeof accuracy, "force error %.1e, with %s", force_error(w, 5000),
             direct_path());
    Contender small[] = {{step_world, w, 5, 0}, {sum_plainly, &plain, 1, 0}};
    race(small, 2, 9);
    report("`swarm` direct, 10,000", "a plain double loop", small[0].ms, small[1].ms, "ms", 15,
           accuracy);
    free(plain.a);
    kn_world_free(w);

    Contender large[] = {{step_world, world_with(100000, "mesh"), 20, 0},
                         {step_world, world_with(100000, "direct"), 1, 0}};
    snprintf(accuracy, sizeof accuracy, "force error %.1e", force_error(large[0].data, 5000));
    race(large, 2, 5);
    report("`swarm` mesh, 100,000", "our direct solver", large[0].ms, large[1].ms, "ms", 100,
           accuracy);
    return 0;
}
