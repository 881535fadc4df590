/* swing INTEGRATOR: the demo itself, at one step a frame. */
#include "../pendulums.h"
#include "demo.h"

static const char *integrator;

static void hang(int count, double radians)
{
    char settings[256];
    snprintf(settings, sizeof settings, "kind=%s angle=%.17g angle2=%.17g dt=1/240 integrator=%s",
             count == 1 ? "single" : "double", radians / KN_DEGREE, radians / KN_DEGREE,
             integrator);
    if (timeline.run.world)
        kn_timeline_close(&timeline);
    open_demo(2, (char *[]){NULL, settings});
}

static void step_frame(void)
{
    step();
}

static Bob bob(int index)
{
    const KnBody body = timeline.run.world->body[index];
    return (Bob){body.pos.x, body.pos.y, body.vel.x, body.vel.y};
}

int main(int argc, char **argv)
{
    integrator = argv[argc - 1];
    return run_trials();
}
