#include "direct.h"

#include <stdlib.h>
#include <string.h>

#if (defined(__x86_64__) || defined(__i386__)) && !defined(KINEMA_PORTABLE)
#define HAS_AVX2_PATH 1
#include <immintrin.h>
#else
#define HAS_AVX2_PATH 0
#endif

enum {
    JOB = 256, /* the particles whose pulls one job finds */
    RUN = 512, /* the pulls that are added in float, before the sum moves into a double */
};

struct Direct {
    int count, jobs;
    float *x, *y;
    float clamp;
    KnVec *pull;
    double *job_total;
    void (*pull_job)(void *, int);
    void (*potential_job)(void *, int);
};

/* ---- Four at a time, on any processor --------------------------------------------------- */

typedef float Four __attribute__((vector_size(16)));

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

/* For a browser, the compiler does not find these two instructions by itself. */
static inline Four portable_rsqrt(Four a)
{
    return 1 / (Four)wasm_f32x4_sqrt((v128_t)a);
}

static inline Four portable_least(Four a, Four b)
{
    return (Four)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
}
#else
static inline Four portable_rsqrt(Four a)
{
    Four root;
    for (int i = 0; i < 4; i++)
        root[i] = sqrtf(a[i]);
    return 1 / root;
}

static inline Four portable_least(Four a, Four b)
{
    typedef int Mask __attribute__((vector_size(16)));
    const Mask less = a < b;
    return (Four)(((Mask)a & less) | ((Mask)b & ~less));
}
#endif

static inline Four portable_multiply_add(Four a, Four b, Four c)
{
    return a * b + c;
}

#define LANES 4
#define FLOATS Four
#define NAMED(name) portable_##name
#define TARGET
#include "pairs.h"
#undef LANES
#undef FLOATS
#undef NAMED
#undef TARGET

/* ---- Eight at a time, with AVX2 --------------------------------------------------------- */

#if HAS_AVX2_PATH
#define LANES 8
#define FLOATS __m256
#define NAMED(name) avx2_##name
#define TARGET __attribute__((target("avx2,fma")))

/* The processor's own estimate has 12 good bits. One step of Newton's method makes that 22. */
TARGET static inline __m256 avx2_rsqrt(__m256 a)
{
    const __m256 guess = _mm256_rsqrt_ps(a);
    return guess * _mm256_fnmadd_ps(a * guess, guess * 0.5F, _mm256_set1_ps(1.5F));
}

TARGET static inline __m256 avx2_least(__m256 a, __m256 b)
{
    return _mm256_min_ps(a, b);
}

TARGET static inline __m256 avx2_multiply_add(__m256 a, __m256 b, __m256 c)
{
    return _mm256_fmadd_ps(a, b, c);
}

#include "pairs.h" /* NOLINT(readability-duplicate-include): once for each instruction set */
#endif

/* ---- The solver -------------------------------------------------------------------------- */

const char *direct_path(void)
{
#if HAS_AVX2_PATH
    const char *asked = getenv("KINEMA_SIMD");
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
        !(asked && strcmp(asked, "portable") == 0))
        return "avx2";
#endif
    return "portable";
}

Direct *direct_new(int count)
{
    Direct *d = kn_allocate(1, sizeof *d);
    *d = (Direct){count, (count + JOB - 1) / JOB, .pull_job = portable_pull,
                  .potential_job = portable_potential};
    d->x = kn_allocate((size_t)d->jobs * JOB, sizeof *d->x);
    d->y = kn_allocate((size_t)d->jobs * JOB, sizeof *d->y);
    d->job_total = kn_allocate((size_t)d->jobs, sizeof *d->job_total);
#if HAS_AVX2_PATH
    if (strcmp(direct_path(), "avx2") == 0) {
        d->pull_job = avx2_pull;
        d->potential_job = avx2_potential;
    }
#endif
    return d;
}

void direct_free(Direct *direct)
{
    if (!direct)
        return;
    free(direct->x);
    free(direct->y);
    free(direct->job_total);
    free(direct);
}

/* Measured from their middle, so that a swarm far from the origin loses no digits. */
static void take_positions(Direct *d, Particles particles, double clamp)
{
    KnVec middle = {0, 0};
    for (int i = 0; i < d->count; i++)
        middle = kn_add_scaled(middle, place_of(particles, i), 1.0 / d->count);
    for (int i = 0; i < d->count; i++) {
        d->x[i] = (float)(place_of(particles, i).x - middle.x);
        d->y[i] = (float)(place_of(particles, i).y - middle.y);
    }
    d->clamp = (float)clamp;
}

void direct_pull(Direct *direct, Particles particles, double clamp, KnVec *pull)
{
    take_positions(direct, particles, clamp);
    direct->pull = pull;
    kn_parallel(direct->jobs, direct->pull_job, direct);
}

double direct_potential(Direct *direct, Particles particles, double clamp)
{
    take_positions(direct, particles, clamp);
    kn_parallel(direct->jobs, direct->potential_job, direct);
    double total = -direct->count * kn_central_potential(0, 1, clamp);
    for (int job = 0; job < direct->jobs; job++)
        total += direct->job_total[job];
    return total / 2;
}
