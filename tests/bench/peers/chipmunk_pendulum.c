/* chipmunk-pendulum STEPS: pin joints, with that many steps in a frame. */
#include <chipmunk/chipmunk.h>

#include "../pendulums.h"

static cpSpace *space;
static cpBody *bobs[2];
static int steps;

static void hang(int count, double radians)
{
    space = cpSpaceNew(); /* the few old ones are left for the end of the process to free */
    cpSpaceSetGravity(space, cpv(0, -GRAVITY));
    cpBody *above = cpSpaceGetStaticBody(space);
    for (int i = 0; i < count; i++) {
        bobs[i] = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(bobs[i], cpvmult(cpv(sin(radians), -cos(radians)), i + 1));
        cpSpaceAddConstraint(space, cpPinJointNew(above, bobs[i], cpvzero, cpvzero));
        above = bobs[i];
    }
}

static void step_frame(void)
{
    for (int i = 0; i < steps; i++)
        cpSpaceStep(space, FRAME / steps);
}

static Bob bob(int index)
{
    const cpVect pos = cpBodyGetPosition(bobs[index]);
    const cpVect vel = cpBodyGetVelocity(bobs[index]);
    return (Bob){pos.x, pos.y, vel.x, vel.y};
}

int main(int argc, char **argv)
{
    steps = (int)strtol(argv[argc - 1], NULL, 10);
    return run_trials();
}
