#include <kinema.h>

#include "base/random.h"

/* An even chance in [-1, 1) for each whole x. */
static double slope_at(double seed, double x)
{
    uint64_t state = (uint64_t)fmod(fabs(seed), 0x1p63);
    state = (uint64_t)(kn_next_random(&state) * 0x1p53) + (uint64_t)(int64_t)fmod(x, 0x1p62);
    return 2 * kn_next_random(&state) - 1;
}

/* Two straight lines through zero at the neighbouring whole numbers, blended by a curve whose first
 * two derivatives vanish at both. They reach 1/2 at most, hence the 2. */
double kn_noise(double seed, double x)
{
    if (!isfinite(x) || !isfinite(seed))
        return 0;
    const double cell = floor(x);
    const double u = x - cell;
    const double blend = u * u * u * (10 + u * (6 * u - 15));
    return 2 *
           ((1 - blend) * slope_at(seed, cell) * u + blend * slope_at(seed, cell + 1) * (u - 1));
}
