#include "galaxy.h"

static const double scale_length = 1.2; /* over which its density falls by e */

/* The share of an endless exponential disc that lies within r. */
static double mass_within(double r)
{
    return 1 - (1 + r / scale_length) * exp(-r / scale_length);
}

/* The product of two complex numbers: it turns and stretches one vector by the other. */
static KnVec times(KnVec a, KnVec b)
{
    return kn_vec(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

/* A plain disc never grows arms. So each star starts on a small ellipse round its circular orbit,
 * and the ellipses are turned with radius so that they crowd together along two spirals. */
KnBody galaxy_star(KnWorld *w, double strength)
{
    double r = 0;
    while (r == 0 || r > GALAXY_EDGE) /* a sum of two exponentials has the density r exp(-r) */
        r = -scale_length * log((1 - kn_random(w)) * (1 - kn_random(w)));
    const double theta = 2 * KN_PI * kn_random(w);
    const double omega = sqrt(strength * fmax(mass_within(r), 0) / mass_within(GALAXY_EDGE)) / r;
    const double phi = 2 * (theta + 2.14 * log(r));
    const KnVec circle = kn_polar(r, theta);

    const KnVec z = times(circle, kn_vec(1 + 0.1 * cos(phi), -0.1 * sqrt(2) * sin(phi)));
    const KnVec wobble = times(circle, kn_vec(sin(phi), sqrt(2) * cos(phi)));
    KnVec v = kn_add_scaled(times(kn_vec(0, omega), z), wobble, -0.1 * sqrt(2) * omega);
    v.x += 0.02 * omega * r * kn_gaussian(w);
    v.y += 0.02 * omega * r * kn_gaussian(w);
    return (KnBody){.pos = z, .vel = v};
}
