/* The same trials of a rigid pendulum for every contender. It is also read as C++, for Box2D.
 *
 * Bobs of 1 kg hang from (0, 0) on rods of 1 m, under g = 9.81. A frame is 1/240 s. */
#ifndef KN_PENDULUMS_H
#define KN_PENDULUMS_H

#include <math.h>

#include "contender.h"

#define GRAVITY 9.81
#define FRAME (1.0 / 240)

typedef struct Bob {
    double x, y, vx, vy;
} Bob;

/* Each contender defines these. `hang` starts afresh, from rest, with every rod at this angle. */
static void hang(int count, double radians);
static void step_frame(void);
static Bob bob(int index);

/* By the arithmetic-geometric mean, which gives the elliptic integral. */
static inline double true_period(double angle)
{
    double a = 1;
    double b = cos(angle / 2);
    for (int i = 0; i < 20; i++) {
        const double mean = (a + b) / 2;
        b = sqrt(a * b);
        a = mean;
    }
    return 2 * M_PI / sqrt(GRAVITY) / a;
}

/* From the first time that the bob passes the bottom to the third. */
static inline double period_error(double angle)
{
    double passed[3] = {NAN, NAN, NAN};
    hang(1, angle);
    for (int frame = 1, count = 0; count < 3 && frame < 24000; frame++) {
        const Bob before = bob(0);
        step_frame();
        const double was = atan2(before.x, -before.y);
        const double is = atan2(bob(0).x, -bob(0).y);
        if (before.y < 0 && (was < 0) != (is < 0))
            passed[count++] = (frame - is / (is - was)) * FRAME;
    }
    return fabs((passed[2] - passed[0]) / true_period(angle) - 1);
}

/* Lagrange's equations for the double pendulum. The state is two angles and then their rates. */
static inline void rates(const double *s, double *rate)
{
    const double c = cos(s[0] - s[1]);
    const double first = -s[3] * s[3] * sin(s[0] - s[1]) - 2 * GRAVITY * sin(s[0]);
    const double second = s[2] * s[2] * sin(s[0] - s[1]) - GRAVITY * sin(s[1]);
    rate[0] = s[2];
    rate[1] = s[3];
    rate[2] = (first - c * second) / (2 - c * c);
    rate[3] = (2 * second - c * first) / (2 - c * c);
}

/* The truth comes from those, by the midpoint method with steps so small that it is good to 1e-10.
 */
static inline double place_error(double angle, int seconds)
{
    double s[] = {angle, angle, 0, 0};
    const double h = 5e-7;
    for (int step = 0; step < 2000000 * seconds; step++) {
        double rate[4];
        double middle[4];
        rates(s, rate);
        for (int i = 0; i < 4; i++)
            middle[i] = s[i] + rate[i] * h / 2;
        rates(middle, rate);
        for (int i = 0; i < 4; i++)
            s[i] += rate[i] * h;
    }
    hang(2, angle);
    for (int frame = 0; frame < 240 * seconds; frame++)
        step_frame();
    return hypot(bob(1).x - sin(s[0]) - sin(s[1]), bob(1).y + cos(s[0]) + cos(s[1]));
}

/* Zero is where both bobs hang at rest. */
static inline double energy(void)
{
    double sum = 3 * GRAVITY;
    for (int i = 0; i < 2; i++)
        sum += GRAVITY * bob(i).y + (bob(i).vx * bob(i).vx + bob(i).vy * bob(i).vy) / 2;
    return sum;
}

static inline double worst_energy_error(double angle, int seconds)
{
    hang(2, angle);
    const double start = energy();
    double worst = 0;
    for (int frame = 0; frame < 240 * seconds; frame++) {
        step_frame();
        worst = fmax(worst, fabs(energy() / start - 1));
    }
    return worst;
}

/* Times frames of the double pendulum, and then prints the three errors. */
static inline int run_trials(void)
{
    const double wide = 120 * M_PI / 180;
    hang(2, wide);
    serve(step_frame);
    printf("period %.0e, ", period_error(170 * M_PI / 180));
    printf("place %.0e m, ", place_error(wide, 2));
    printf("energy %.0e\n", worst_energy_error(wide, 100));
    return 0;
}

#endif
