/* The gas against Chipmunk, from the same settled state, on one thread. */
#include <chipmunk/chipmunk.h>

#include "bench.h"

typedef struct Space {
    cpSpace *space;
    cpBody **bodies;
    int count;
} Space;

static void add_elastic(cpSpace *space, cpShape *shape)
{
    cpShapeSetElasticity(shape, 1);
    cpShapeSetFriction(shape, 0);
    cpSpaceAddShape(space, shape);
}

static Space open_space(const KnWorld *w, double cell, int cells_a_disc)
{
    const Space s = {cpSpaceNew(), kn_allocate((size_t)w->count, sizeof(cpBody *)), w->count};
    const double side = w->contacts.box.max.x;
    const cpVect corners[] = {{-1, -1}, {side + 1, -1}, {side + 1, side + 1}, {-1, side + 1}};
    cpSpaceUseSpatialHash(s.space, cell, cells_a_disc * w->count);
    cpSpaceSetIterations(s.space, 1); /* its fastest; most contacts are lone pairs */
    cpSpaceSetCollisionPersistence(s.space, 1);
    for (int i = 0; i < 4; i++)
        add_elastic(s.space, cpSegmentShapeNew(cpSpaceGetStaticBody(s.space), corners[i],
                                               corners[(i + 1) % 4], 1));
    for (int i = 0; i < w->count; i++) {
        cpBody *body = s.bodies[i] = cpSpaceAddBody(s.space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(body, cpv(w->body[i].pos.x, w->body[i].pos.y));
        cpBodySetVelocity(body, cpv(w->body[i].vel.x, w->body[i].vel.y));
        add_elastic(s.space, cpCircleShapeNew(body, 0.5, cpvzero));
    }
    return s;
}

static void step_space(void *data)
{
    const Space *s = data;
    cpSpaceStep(s->space, 1.0 / 60);
}

static int by_x(const void *left, const void *right)
{
    const KnBody *a = left;
    const KnBody *b = right;
    return (a->pos.x > b->pos.x) - (a->pos.x < b->pos.x);
}

/* Shuffles the bodies. */
static void describe(char *text, size_t size, const char *name, KnWorld *w)
{
    qsort(w->body, (size_t)w->count, sizeof *w->body, by_x);
    double overlap = 0;
    for (int i = 0; i < w->count; i++)
        for (int j = i + 1; j < w->count && w->body[j].pos.x < w->body[i].pos.x + 1; j++)
            overlap = fmax(overlap, 1 - kn_length(kn_sub(w->body[i].pos, w->body[j].pos)));
    kn_append(text, size, "%s: overlap %.1g, energy drift %.0e", name, overlap,
              fabs(kn_kinetic_energy(w) / (w->count * 7.5 * 7.5 / 2) - 1));
}

static void compare(int count, const char *work)
{
    enum { SETUPS = 4 };
    KnWorld *w = world_with(count, NULL);
    for (int i = 0; i < 120; i++)
        kn_step(w);
    Space spaces[SETUPS] = {open_space(w, 1, 10), open_space(w, 1.5, 10), open_space(w, 2, 4),
                            open_space(w, 3, 2)};
    const int repeats = 200000 / count;
    Contender contenders[1 + SETUPS] = {{step_world, w, 5 * repeats, 0}};
    for (int i = 0; i < SETUPS; i++)
        contenders[1 + i] = (Contender){step_space, &spaces[i], repeats, 0};
    race(contenders, 1 + SETUPS, 9);

    int best = 0;
    for (int i = 1; i < SETUPS; i++)
        best = contenders[1 + i].ms < contenders[1 + best].ms ? i : best;
    char accuracy[200] = "";
    describe(accuracy, sizeof accuracy, "ours", w);
    for (int i = 0; i < count; i++) {
        const cpVect pos = cpBodyGetPosition(spaces[best].bodies[i]);
        const cpVect vel = cpBodyGetVelocity(spaces[best].bodies[i]);
        w->body[i] = (KnBody){{pos.x, pos.y}, {vel.x, vel.y}, .mass = 1};
    }
    describe(accuracy, sizeof accuracy, "; theirs", w);
    report(work, "Chipmunk 7", contenders[0].ms, contenders[1 + best].ms, "ms", 10, accuracy);
    kn_world_free(w);
    for (int i = 0; i < SETUPS; i++)
        free(spaces[i].bodies); /* the spaces go with the process */
}

int main(void)
{
    report_scaling("`gas`", NULL, 30);
    compare(10000, "`gas` step, 10,000");
    compare(100000, "`gas` step, 100,000");
    return 0;
}
