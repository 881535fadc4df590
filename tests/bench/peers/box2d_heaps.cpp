/* box2d-heaps discs|cloth SIZE [STEPS VELOCITY_ITERATIONS POSITION_ITERATIONS]
 *
 * STEPS is the number in a frame. With these come the other savings that Box2D allows. Without,
 * it keeps its defaults, and the numbers of iterations that its manual suggests. */
#include <box2d/box2d.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "../heaps.h"

/* Its slop is compiled in, so the way to set it is to choose the unit of length. This one makes
 * the three slops that it lets discs overlap 5% of a radius. */
#define METRE 6.0

#define IDLE_SPEED 0.05 /* m/s: a radius in a second */

static bool tuned;
static int steps = 1;
static int velocity_iterations = 8;
static int position_iterations = 3;

static std::unique_ptr<b2World> world;
static std::vector<b2Body *> bodies;
static bool windy;
static bool asleep;
static int frame;

static b2Vec2 scaled(double x, double y)
{
    return {float(METRE * x), float(METRE * y)};
}

static void make_world()
{
    world = std::make_unique<b2World>(scaled(0, -GRAVITY));
    if (tuned) {
        world->SetContinuousPhysics(false); /* nothing is fast enough to pass through a wall */
        world->SetAutoClearForces(false);   /* none is applied */
        world->SetAllowSleeping(false);     /* see sleep_if_idle */
    }
}

static b2Body *add_body(Point start, b2BodyType type)
{
    b2BodyDef body;
    body.type = type;
    body.position = scaled(start.x, start.y);
    body.fixedRotation = true;
    return world->CreateBody(&body);
}

static const b2MassData point_mass = {1, {0, 0}, 0};

/* ---- Discs ------------------------------------------------------------------------------ */

/* A contact gets the geometric mean of two frictions, and the greater of two restitutions. */
static void add_shape(b2Body *body, const b2Shape &shape)
{
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = float(FRICTION);
    fixture.restitution = float(RESTITUTION);
    fixture.restitutionThreshold = float(METRE); /* its default of 1 m/s */
    body->CreateFixture(&fixture);
}

/* A polygon has a skin, which is taken off its size. */
static void add_wall(Point centre, double half_width, double half_height)
{
    const b2Vec2 half = scaled(half_width, half_height);
    b2PolygonShape wall;
    wall.SetAsBox(half.x - b2_polygonRadius, half.y - b2_polygonRadius);
    add_shape(add_body(centre, b2_staticBody), wall);
}

/* The walls are thick, so that the weight of the pile cannot press a disc through one. */
static void add_box(double width)
{
    const double half = 10 * RADIUS;
    add_wall({width / 2, -half, 0, 0}, width, half);
    add_wall({-half, width, 0, 0}, half, width + 2 * half);
    add_wall({width + half, width, 0, 0}, half, width + 2 * half);
}

static void pour(int count)
{
    make_world();
    add_box(box_width(count));
    b2CircleShape disc;
    disc.m_radius = float(METRE * RADIUS);
    for (int i = 0; i < count; i++) {
        bodies.push_back(add_body(disc_start(count, i), b2_dynamicBody));
        add_shape(bodies.back(), disc);
        bodies.back()->SetMassData(&point_mass);
    }
}

static bool is_idle(const b2Body *body)
{
    return body->GetLinearVelocity().Length() < float(METRE * IDLE_SPEED);
}

/* Box2D's own rule keeps a large pile awake long after it has settled, so all the discs are put to
 * sleep at once, at the same speed as Chipmunk's. */
static void sleep_if_idle()
{
    asleep = std::all_of(bodies.begin(), bodies.end(), is_idle);
    if (asleep)
        for (b2Body *body : bodies)
            body->SetAwake(false);
}

/* ---- Cloth ------------------------------------------------------------------------------ */

static void tie(int a, int b, double length)
{
    b2DistanceJointDef thread;
    thread.bodyA = bodies[size_t(a)];
    thread.bodyB = bodies[size_t(b)];
    thread.minLength = 0;
    thread.length = thread.maxLength = float(METRE * length);
    world->CreateJoint(&thread);
}

static void hang(int across)
{
    make_world();
    windy = true;
    const int count = across * across;
    for (int i = 0; i < count; i++) {
        bodies.push_back(
            add_body(knot_start(across, i), i < across ? b2_staticBody : b2_dynamicBody));
        bodies.back()->SetMassData(&point_mass);
        bodies.back()->SetLinearDamping(float(DRAG));
    }
    /* Box2D solves joints in the order that a search from the last body finds them. With the
     * upright threads tied last, that is row by row from the hem, which stretches the least. */
    for (int i = across; i < count; i++)
        if (i % across > 0)
            tie(i, i - 1, thread_length(across));
    for (int i = across; i < count; i++)
        tie(i, i - across, thread_length(across));
}

/* ---- Both ------------------------------------------------------------------------------- */

/* The wind pushes every knot alike, so it is added to gravity, which costs nothing. */
static void step_frame()
{
    if (asleep) /* a step would still walk every contact */
        return;
    if (windy)
        world->SetGravity(scaled(DRAG * wind(FRAME * frame++), -GRAVITY));
    for (int i = 0; i < steps; i++)
        world->Step(float(FRAME / steps), velocity_iterations, position_iterations);
    if (tuned && !windy)
        sleep_if_idle();
}

static Point point(int index)
{
    const b2Vec2 pos = bodies[size_t(index)]->GetPosition();
    const b2Vec2 vel = bodies[size_t(index)]->GetLinearVelocity();
    return {pos.x / METRE, pos.y / METRE, vel.x / METRE, vel.y / METRE};
}

int main(int argc, char **argv)
{
    tuned = argc == 6;
    if (argc != 3 && !tuned)
        return 2;
    if (tuned) {
        steps = int(strtol(argv[3], nullptr, 10));
        velocity_iterations = int(strtol(argv[4], nullptr, 10));
        position_iterations = int(strtol(argv[5], nullptr, 10));
    }
    return run_trial(argv[1], int(strtol(argv[2], nullptr, 10)));
}
