/* The five exercises as a learner writes them, with no kinema in them:
 *
 *     learner EXERCISE MISTAKE FORMAT STEPS
 *
 * Built with -DREAL=float or -DREAL=double. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tgmath.h>

#ifndef REAL
#define REAL double
#endif
typedef REAL real;

static const char *mistake;
static real dt, x, y, vx, vy, ax, ay;

/* Several mistakes are joined by '+'. */
static bool slips(const char *name)
{
    const size_t length = strlen(name);
    for (const char *at = mistake; (at = strstr(at, name)); at++)
        if ((at == mistake || at[-1] == '+') && (at[length] == '\0' || at[length] == '+'))
            return true;
    return false;
}

static void move(void)
{
    const real old_vx = vx;
    const real old_vy = vy;
    const real kick = slips("kick-without-dt") ? 1 : dt;
    const real drift = slips("move-without-dt") ? 1 : dt;
    vx += ax * kick;
    vy += ay * kick;
    x += (slips("euler") ? old_vx : vx) * drift;
    y += (slips("euler") ? old_vy : vy) * drift;
}

static void bounce(void)
{
    ay = (real)(slips("gravity") ? -0.21 : -0.2);
    ay *= (real)(slips("sign") ? -1 : slips("half") ? 0.5 : 1);
    ay -= slips("drag") ? (real)0.01 * vy : 0;
    move();
    const double ground = slips("late") ? -1.5 - 1e-9 : slips("floor") ? -1.8 : -1.5;
    if (y <= ground) {
        vy *= (real)(slips("damped") ? -0.8 : -1);
        vx *= (real)(slips("rough") ? 0.9 : 1);
        y = slips("clamp") ? (real)ground : y;
    }
    const double wall = slips("early-wall") ? 1.8 - 1e-9 : slips("late-wall") ? 1.8 + 1e-9 : 1.8;
    if (fabs(x) >= (slips("centre") ? 2 : wall)) {
        vx = -vx;
        x = slips("clamp") ? (real)copysign(wall, x) : x;
    }
}

static void orbit(void)
{
    const real r = sqrt(x * x + y * y);
    const real pull = (real)12.5 / (slips("unit") ? r : r * r);
    ax = -pull * x;
    ay = -pull * y;
    move();
}

static void pendulum(void)
{
    const real mass = (real)0.1;
    const real pivot_y = slips("pivot") ? 384 : 300;
    const real weight = (real)(slips("9.81") ? 9.81 : 9.8);
    const real length = sqrt((x - 512) * (x - 512) + (y - pivot_y) * (y - pivot_y));
    const real pull = (200 - length) / 2 / length / mass * (real)(slips("stiff") ? 10 : 1);
    ax = pull * (x - 512);
    ay = pull * (y - pivot_y) + weight / (slips("weight") ? 1 : mass);
    move();
}

static void newton(void)
{
    const real radius = slips("centre") ? 0 : 20;
    move();
    if (x - radius < 0 || x + radius > 800)
        vx = -vx;
    if (y - radius < 0 || y + radius > 600)
        vy = -vy;
}

/* Lift, then a steady wind. */
static void balloon(void)
{
    if (!slips("keep"))
        ax = ay = 0;
    ay -= 90;
    ax += 5;
    if (slips("overwrite"))
        ay = 0;
    move();
    if (y < 30)
        vy = -vy;
}

static const struct {
    const char *name;
    void (*step)(void);
    double start[5];
} exercises[] = {
    {"bounce", bounce, {0.01, -1.5, -1.5, 0.3, 0.75}},
    {"uneven", bounce, {0.01, -1.5, -1.5, 0.317, 0.7531}},
    {"orbit", orbit, {0.004, 0, 5, 5, 0}},
    {"pendulum", pendulum, {1.0 / 60, 600, 200, 100, 0}},
    {"newton", newton, {1.0 / 60, 320, 220, 200, 150}},
    {"balloon", balloon, {1.0 / 60, 400, 500, 0, 0}},
};

static void print_row(long step, bool general)
{
    const double corner = slips("corner") ? 20 : 0;
    const double values[] = {x - corner, slips("mirror") ? 600 - y : y - corner, vx,
                             slips("mirror") ? -vy : vy};
    printf("%ld", slips("numbering") ? step - 1 : step);
    for (int i = 0; i < 4; i++)
        printf(general ? ",%g" : ",%f", values[i]);
    putchar('\n');
}

int main(int argc, char **argv)
{
    for (size_t i = 0; argc == 5 && i < sizeof exercises / sizeof *exercises; i++) {
        if (strcmp(argv[1], exercises[i].name) != 0)
            continue;
        mistake = argv[2];
        real *const state[] = {&dt, &x, &y, &vx, &vy};
        for (int k = 0; k < 5; k++)
            *state[k] = (real)exercises[i].start[k];
        if (slips("dt"))
            dt = (real)0.016;
        puts("step,x,y,vx,vy");
        for (long step = 1; step <= strtol(argv[4], NULL, 10); step++) {
            exercises[i].step();
            print_row(step, strcmp(argv[3], "%g") == 0);
        }
        return 0;
    }
    return 2;
}
