/* The swarm's solvers against a plain loop, and against each other. */
#include "bench.h"
#include "swarm/direct.h"

typedef struct Plain {
    const KnWorld *w;
    int stride; /* 1 for all the targets */
    KnVec *a;
} Plain;

static void sum_plainly(void *data)
{
    const Plain *p = data;
    const KnBody *body = p->w->body;
    for (int i = 0; i < p->w->count; i += p->stride) {
        KnVec a = {0, 0};
        for (int j = 0; j < p->w->count; j++) {
            const KnVec d = kn_sub(body[j].pos, body[i].pos);
            const double r = kn_length(d);
            if (r > 0)
                a = kn_add_scaled(a, d, 1 / (r * (r > 0.1 ? r : 0.1)));
        }
        p->a[i] = kn_scale(a, 12.5 / p->w->count);
    }
}

static double force_error(const KnWorld *w)
{
    Plain plain = {w, 1 + w->count / 5000, kn_allocate((size_t)w->count, sizeof(KnVec))};
    sum_plainly(&plain);
    const KnVec *a = kn_demo.accelerations(w);
    double error = 0;
    double force = 0;
    for (int i = 0; i < w->count; i += plain.stride) {
        error += pow(kn_length(kn_sub(a[i], plain.a[i])), 2);
        force += pow(kn_length(plain.a[i]), 2);
    }
    free(plain.a);
    return sqrt(error / force);
}

int main(void)
{
    char accuracy[100];
    report_scaling("`swarm` mesh", "mesh", 2);

    KnWorld *w = world_with(10000, "direct");
    Plain plain = {w, 1, kn_allocate(10000, sizeof(KnVec))};
    snprintf(accuracy, sizeof accuracy, "force error %.1e, with %s", force_error(w), direct_path());
    Contender small[] = {{step_world, w, 5, 0}, {sum_plainly, &plain, 1, 0}};
    race(small, 2, 9);
    report("`swarm` direct, 10,000", "a plain double loop", small[0].ms, small[1].ms, "ms", 15,
           accuracy);
    free(plain.a);
    kn_world_free(w);

    Contender large[] = {{step_world, world_with(100000, "mesh"), 20, 0},
                         {step_world, world_with(100000, "direct"), 1, 0}};
    snprintf(accuracy, sizeof accuracy, "force error %.1e", force_error(large[0].data));
    race(large, 2, 5);
    report("`swarm` mesh, 100,000", "our direct solver", large[0].ms, large[1].ms, "ms", 100,
           accuracy);
    return 0;
}
