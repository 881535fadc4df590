/* box2d-pendulum STEPS: rigid distance joints, with that many steps in a frame. */
#include <box2d/box2d.h>

#include <memory>

#include "../pendulums.h"

static std::unique_ptr<b2World> world;
static b2Body *bobs[2];
static int steps;

static void hang(int count, double radians)
{
    world = std::make_unique<b2World>(b2Vec2(0, -float(GRAVITY)));
    world->SetAllowSleeping(false);
    world->SetContinuousPhysics(false); /* there is nothing to hit */
    b2BodyDef body;
    b2Body *above = world->CreateBody(&body);
    body.type = b2_dynamicBody;
    body.fixedRotation = true;
    const b2MassData point_mass = {1, b2Vec2(0, 0), 0};
    for (int i = 0; i < count; i++) {
        body.position.Set(float((i + 1) * sin(radians)), float(-(i + 1) * cos(radians)));
        bobs[i] = world->CreateBody(&body);
        bobs[i]->SetMassData(&point_mass);
        b2DistanceJointDef rod;
        rod.Initialize(above, bobs[i], above->GetPosition(), bobs[i]->GetPosition());
        world->CreateJoint(&rod);
        above = bobs[i];
    }
}

/* The numbers of iterations are those that its manual suggests. */
static void step_frame()
{
    for (int i = 0; i < steps; i++)
        world->Step(float(FRAME / steps), 8, 3);
}

static Bob bob(int index)
{
    const b2Vec2 pos = bobs[index]->GetPosition();
    const b2Vec2 vel = bobs[index]->GetLinearVelocity();
    return {pos.x, pos.y, vel.x, vel.y};
}

int main(int argc, char **argv)
{
    steps = int(strtol(argv[argc - 1], nullptr, 10));
    return run_trials();
}
