/* chipmunk-heaps discs|cloth SIZE [STEPS ITERATIONS BIAS]
 *
 * STEPS is the number in a frame, and BIAS the share of an overlap or a stretch that each one
 * undoes. With them come the other savings that Chipmunk allows. Without, it keeps its defaults. */
#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>
#include <stdbool.h>

#include "../heaps.h"

/* Its default slop is 0.1, meant for pixels. In centimetres that is 2% of a radius. */
#define METRE 100.0

#define SLOP (0.04 * RADIUS) /* nearly all that the trial allows, so that contacts last */
#define CELL (3.2 * RADIUS)  /* of the spatial hash */
#define IDLE_SPEED 0.05      /* m/s: a radius in a second */
#define IDLE_TIME 0.012      /* s: longer than a disc is that slow at the top of a bounce */

static bool tuned;
static int steps = 1;
static int iterations;
static double bias;

static cpSpace *space;
static cpBody **bodies;
static bool windy;
static int frame;

static cpVect scaled(double x, double y)
{
    return cpv(METRE * x, METRE * y);
}

/* Chipmunk takes a bias as the share of an error that is left after a second. */
static double left_after_a_second(void)
{
    return pow(1 - bias, steps / FRAME);
}

static void make_space(int count)
{
    bodies = calloc((size_t)count, sizeof(cpBody *));
    space = cpSpaceNew();
    cpSpaceSetGravity(space, scaled(0, -GRAVITY));
    if (tuned)
        cpSpaceSetIterations(space, iterations);
}

/* cpBodyUpdatePosition, without the sine and cosine of an angle that never changes. */
static void move_without_turning(cpBody *body, cpFloat dt)
{
    body->p = cpvadd(body->p, cpvmult(cpvadd(body->v, body->v_bias), dt));
    body->v_bias = cpvzero;
    body->transform.tx = body->p.x;
    body->transform.ty = body->p.y;
}

static cpBody *add_body(Point start, bool fixed)
{
    cpBody *body = fixed ? cpBodyNewStatic() : cpBodyNew(1, INFINITY);
    cpBodySetPosition(body, scaled(start.x, start.y));
    if (tuned)
        cpBodySetPositionUpdateFunc(body, move_without_turning);
    return cpSpaceAddBody(space, body);
}

/* ---- Discs ------------------------------------------------------------------------------ */

/* A contact gets the product of what its two shapes have. */
static void add_shape(cpShape *shape)
{
    cpShapeSetFriction(shape, sqrt(FRICTION));
    cpShapeSetElasticity(shape, sqrt(RESTITUTION));
    cpSpaceAddShape(space, shape);
}

/* The walls are thick, so that the weight of the pile cannot press a disc through one. */
static void add_box(double width)
{
    const double half = 10 * RADIUS;
    const cpVect corners[] = {scaled(-half, 2 * width), scaled(-half, -half),
                              scaled(width + half, -half), scaled(width + half, 2 * width)};
    cpBody *ground = cpSpaceGetStaticBody(space);
    for (int i = 0; i < 3; i++)
        add_shape(cpSegmentShapeNew(ground, corners[i], corners[i + 1], METRE * half));
}

static void tune_contacts(int count)
{
    cpSpaceUseSpatialHash(space, METRE * CELL, 10 * count);
    cpSpaceSetCollisionSlop(space, METRE * SLOP);
    cpSpaceSetCollisionBias(space, left_after_a_second());
    cpSpaceSetIdleSpeedThreshold(space, METRE * IDLE_SPEED);
    cpSpaceSetSleepTimeThreshold(space, IDLE_TIME);
}

static void pour(int count)
{
    make_space(count);
    if (tuned)
        tune_contacts(count);
    add_box(box_width(count));
    for (int i = 0; i < count; i++) {
        bodies[i] = add_body(disc_start(count, i), false);
        add_shape(cpCircleShapeNew(bodies[i], METRE * RADIUS, cpvzero));
    }
}

/* ---- Cloth ------------------------------------------------------------------------------ */

/* A tiny bias is best. A large one throws a thread slack, and it then forgets its tension. */
static void tie(int a, int b, double length)
{
    cpConstraint *thread =
        cpSlideJointNew(bodies[a], bodies[b], cpvzero, cpvzero, 0, METRE * length);
    if (tuned)
        cpConstraintSetErrorBias(thread, left_after_a_second());
    cpSpaceAddConstraint(space, thread);
}

/* Threads are solved in the order they are tied. Red-black, or from the hem up, is no better. */
static void hang(int across)
{
    make_space(across * across);
    cpSpaceSetDamping(space, exp(-DRAG));
    windy = true;
    for (int i = 0; i < across * across; i++)
        bodies[i] = add_body(knot_start(across, i), i < across);
    for (int i = across; i < across * across; i++) {
        tie(i, i - across, thread_length(across));
        if (i % across > 0)
            tie(i, i - 1, thread_length(across));
    }
}

/* ---- Both ------------------------------------------------------------------------------- */

/* The wind pushes every knot alike, so it is added to gravity, which costs nothing. */
static void step_frame(void)
{
    if (space->dynamicBodies->num == 0) /* all asleep; a step would still clear the hash */
        return;
    if (windy)
        cpSpaceSetGravity(space, scaled(DRAG * wind(FRAME * frame++), -GRAVITY));
    for (int i = 0; i < steps; i++)
        cpSpaceStep(space, FRAME / steps);
}

/* A sleeping body remembers its last velocity, but does not move. */
static Point point(int index)
{
    const cpBody *body = bodies[index];
    const cpVect pos = cpBodyGetPosition(body);
    const cpVect vel = cpBodyIsSleeping(body) ? cpvzero : cpBodyGetVelocity(body);
    return (Point){pos.x / METRE, pos.y / METRE, vel.x / METRE, vel.y / METRE};
}

int main(int argc, char **argv)
{
    tuned = argc == 6;
    if (argc != 3 && !tuned)
        return 2;
    if (tuned) {
        steps = (int)strtol(argv[3], NULL, 10);
        iterations = (int)strtol(argv[4], NULL, 10);
        bias = strtod(argv[5], NULL);
    }
    return run_trial(argv[1], (int)strtol(argv[2], NULL, 10));
}
