/* The inner loops of the direct solver. direct.c includes this once for each instruction set, after
 * defining LANES, NAMED, TARGET and the functions rsqrt, least and multiply_add.
 *
 * FLOATS is several floats, called lanes, that the processor works on at once. Each lane is one
 * particle, which adds up the pulls on it in a fixed order. So no result depends on which thread
 * did the work. tests/plain_sum.h has the same sum as one plain loop. */

TARGET static inline FLOATS NAMED(load)(const float *from)
{
    FLOATS lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

/* 1 / (r max(r, clamp)) is (1/r) min(1/r, 1/clamp), which needs no division. A tiny amount is
 * added to r^2, so that the pull between two particles at one place is 0 and not NaN. */
TARGET static inline FLOATS NAMED(strength)(FLOATS dx, FLOATS dy, FLOATS inverse_clamp)
{
    const FLOATS zero = {0};
#ifdef __wasm_simd128__
    /* A browser has no quick 1/sqrt. But only the few pairs inside the clamp need a root. */
    const FLOATS square = dx * dx + dy * dy;
    if (__builtin_expect(!wasm_i32x4_bitmask(square < 1 / (inverse_clamp * inverse_clamp)), 1))
        return 1 / square;
#endif
    const FLOATS inverse =
        NAMED(rsqrt)(NAMED(multiply_add)(dx, dx, NAMED(multiply_add)(dy, dy, zero + 1e-30F)));
    return inverse * NAMED(least)(inverse, inverse_clamp);
}

TARGET static void NAMED(pull)(void *data, int job)
{
    const Direct *d = data;
    const FLOATS zero = {0};
    const FLOATS inverse_clamp = zero + 1 / d->clamp;
    for (int first = job * JOB; first < (job + 1) * JOB && first < d->count; first += 2 * LANES) {
        const FLOATS x[] = {NAMED(load)(d->x + first), NAMED(load)(d->x + first + LANES)};
        const FLOATS y[] = {NAMED(load)(d->y + first), NAMED(load)(d->y + first + LANES)};
        KnVec total[2 * LANES] = {{0}};
        for (int from = 0; from < d->count; from += RUN) {
            const int to = from + RUN < d->count ? from + RUN : d->count;
            FLOATS ax[] = {zero, zero};
            FLOATS ay[] = {zero, zero};
            for (int j = from; j < to; j++)
                for (int k = 0; k < 2; k++) {
                    const FLOATS dx = d->x[j] - x[k];
                    const FLOATS dy = d->y[j] - y[k];
                    const FLOATS size = NAMED(strength)(dx, dy, inverse_clamp);
                    ax[k] = NAMED(multiply_add)(dx, size, ax[k]);
                    ay[k] = NAMED(multiply_add)(dy, size, ay[k]);
                }
            for (int i = 0; i < 2 * LANES; i++)
                total[i] =
                    kn_add(total[i], kn_vec(ax[i / LANES][i % LANES], ay[i / LANES][i % LANES]));
        }
        for (int i = 0; i < 2 * LANES && first + i < d->count; i++)
            d->pull[first + i] = total[i];
    }
}

/* A sum of logarithms is the logarithm of a product. The product's exponent is moved into a counter
 * after each factor, so that it never overflows. Each particle is counted against itself too. */
TARGET static void NAMED(potential)(void *data, int job)
{
    typedef int Ints __attribute__((vector_size(sizeof(FLOATS))));
    const Direct *d = data;
    const FLOATS zero = {0};
    const FLOATS inverse_clamp = zero + 1 / d->clamp;
    double total = 0;
    for (int first = job * JOB; first < (job + 1) * JOB && first < d->count; first += LANES) {
        const FLOATS x = NAMED(load)(d->x + first);
        const FLOATS y = NAMED(load)(d->y + first);
        for (int from = 0; from < d->count; from += RUN) {
            const int to = from + RUN < d->count ? from + RUN : d->count;
            FLOATS product = zero + 1;
            FLOATS inside = zero;
            Ints exponent = {0};
            for (int j = from; j < to; j++) {
                const FLOATS dx = d->x[j] - x;
                const FLOATS dy = d->y[j] - y;
                const FLOATS square =
                    NAMED(multiply_add)(dx, dx, NAMED(multiply_add)(dy, dy, zero + 1e-30F));
                const FLOATS inverse = NAMED(rsqrt)(square);
                inside += NAMED(least)(square * inverse * inverse_clamp - 1, zero);
                const Ints bits = (Ints)(product * NAMED(least)(inverse, inverse_clamp));
                exponent += (bits >> 23) - 127;
                product = (FLOATS)((bits & 0x7fffff) | 0x3f800000);
            }
            for (int i = 0; i < LANES && first + i < d->count; i++)
                total += inside[i] - log((double)product[i]) - exponent[i] * log(2);
        }
    }
    d->job_total[job] = total;
}
