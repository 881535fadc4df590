/* chipmunk DUMP COUNT CELL CELLS_PER_DISC THREADS: the gas, at a packing of 0.3. */
#include <chipmunk/chipmunk.h>
#include <chipmunk/cpHastySpace.h>

#include "../bodies.h"
#include "../contender.h"

static cpSpace *space;

static void add_elastic(cpShape *shape)
{
    cpShapeSetElasticity(shape, 1);
    cpShapeSetFriction(shape, 0);
    cpSpaceAddShape(space, shape);
}

static void add_walls(double side)
{
    const cpVect corners[] = {{-1, -1}, {side + 1, -1}, {side + 1, side + 1}, {-1, side + 1}};
    for (int i = 0; i < 4; i++)
        add_elastic(
            cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[i], corners[(i + 1) % 4], 1));
}

static void add_disc(KnBody *disc)
{
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
    cpBodySetUserData(body, disc);
    cpBodySetPosition(body, cpv(disc->pos.x, disc->pos.y));
    cpBodySetVelocity(body, cpv(disc->vel.x, disc->vel.y));
    add_elastic(cpCircleShapeNew(body, 0.5, cpvzero));
}

static void read_back(cpBody *body, void *unused)
{
    (void)unused;
    KnBody *disc = cpBodyGetUserData(body);
    disc->pos = kn_vec(cpBodyGetPosition(body).x, cpBodyGetPosition(body).y);
    disc->vel = kn_vec(cpBodyGetVelocity(body).x, cpBodyGetVelocity(body).y);
}

static void step(void)
{
    cpHastySpaceStep(space, 1.0 / 60);
}

int main(int argc, char **argv)
{
    if (argc != 6)
        return 2;
    const int count = (int)strtol(argv[2], NULL, 10);
    KnBody *discs = read_bodies(argv[1], count);
    space = cpHastySpaceNew();
    cpHastySpaceSetThreads(space, strtoul(argv[5], NULL, 10));
    cpSpaceUseSpatialHash(space, strtod(argv[3], NULL), (int)strtol(argv[4], NULL, 10) * count);
    cpSpaceSetIterations(space, 1); /* its fastest; most contacts are lone pairs */
    cpSpaceSetCollisionPersistence(space, 1);
    add_walls(sqrt(count * KN_PI / 4 / 0.3));
    for (int i = 0; i < count; i++)
        add_disc(&discs[i]);
    serve(step);
    cpSpaceEachBody(space, read_back, NULL);
    describe_gas(discs, count);
    free(discs);
    return 0;
}
