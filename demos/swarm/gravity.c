#include "gravity.h"

#include <stdlib.h>

#include "direct.h"
#include "mesh.h"

/* Each solver is made when it is first needed. */
typedef struct {
    int count;
    KnVec *pull;
    Direct *direct;
    Mesh *mesh;
} Gravity;

void *gravity_new(const KnWorld *w)
{
    Gravity *g = kn_allocate(1, sizeof *g);
    g->count = w->count;
    g->pull = kn_allocate((size_t)w->count, sizeof *g->pull);
    return g;
}

void gravity_free(void *gravity)
{
    Gravity *g = gravity;
    direct_free(g->direct);
    mesh_free(g->mesh);
    free(g->pull);
    free(g);
}

static Direct *direct(Gravity *g)
{
    if (!g->direct)
        g->direct = direct_new(g->count);
    return g->direct;
}

static Mesh *mesh(Gravity *g)
{
    if (!g->mesh)
        g->mesh = mesh_new(g->count);
    return g->mesh;
}

KnVec *gravity_pull(void *gravity, Particles particles, GravityLaw law)
{
    Gravity *g = gravity;
    if (law.mesh)
        mesh_pull(mesh(g), particles, law.clamp, g->pull);
    else
        direct_pull(direct(g), particles, law.clamp, g->pull);

    /* By the third law, the pulls add up to zero. Whatever is left is rounding error, so it is
     * taken away. */
    KnVec sum = {0, 0};
    for (int i = 0; i < g->count; i++)
        sum = kn_add(sum, g->pull[i]);
    const KnVec mean = kn_scale(sum, 1.0 / g->count);
    for (int i = 0; i < g->count; i++)
        g->pull[i] = kn_scale(kn_sub(g->pull[i], mean), law.strength);
    return g->pull;
}

double gravity_potential(void *gravity, Particles particles, GravityLaw law)
{
    Gravity *g = gravity;
    return law.strength * (law.mesh ? mesh_potential(mesh(g), particles, law.clamp)
                                    : direct_potential(direct(g), particles, law.clamp));
}
