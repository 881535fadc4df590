/* Four floats, called lanes, that the processor works on at once. The operators + - * / act on each
 * lane, so a formula for four things reads like a formula for one. A comparison gives a Mask.
 *
 * Every operation rounds as plain C does, so the numbers are the same on any processor. */
#ifndef KN_LANES_H
#define KN_LANES_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LANES = 4, TRUE_IN_LANE = -1 /* every bit is set */ };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias));
typedef int32_t Mask __attribute__((vector_size(LANES * sizeof(int32_t))));

/* Half of that: one vector, with x in [0] and y in [1]. */
typedef float Small __attribute__((vector_size(2 * sizeof(float))));

static inline Lanes every_lane(float value)
{
    return (Lanes){value, value, value, value};
}

/* These two take floats at any address. */
static inline Lanes load_lanes(const float *from)
{
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

static inline void store_lanes(float *to, Lanes lanes)
{
    memcpy(to, &lanes, sizeof lanes);
}

/* In each lane: mask ? a : b */
static inline Lanes choose(Mask mask, Lanes a, Lanes b)
{
    return (Lanes)((mask & (Mask)a) | (~mask & (Mask)b));
}

#if defined(__SSE2__) && !defined(KINEMA_PORTABLE)
#include <emmintrin.h>

static inline Lanes larger(Lanes a, Lanes b)
{
    return _mm_max_ps(a, b);
}

static inline Lanes smaller(Lanes a, Lanes b)
{
    return _mm_min_ps(a, b);
}

static inline Lanes square_root(Lanes a)
{
    return _mm_sqrt_ps(a);
}

static inline bool in_any_lane(Mask mask)
{
    return _mm_movemask_ps((Lanes)mask) != 0;
}

static inline Lanes load_halves(const Small *low, const Small *high)
{
    const Lanes half = _mm_castsi128_ps(_mm_loadl_epi64((const void *)low));
    return _mm_loadh_pi(half, (const __m64 *)high);
}

static inline void store_halves(Small *low, Small *high, Lanes value)
{
    _mm_storel_pi((__m64 *)low, value);
    _mm_storeh_pi((__m64 *)high, value);
}

#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>

/* The "pseudo" maximum and minimum are the ones that need only one instruction on a processor. */
static inline Lanes larger(Lanes a, Lanes b)
{
    return (Lanes)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
}

static inline Lanes smaller(Lanes a, Lanes b)
{
    return (Lanes)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
}

static inline Lanes square_root(Lanes a)
{
    return (Lanes)wasm_f32x4_sqrt((v128_t)a);
}

static inline bool in_any_lane(Mask mask)
{
    return wasm_v128_any_true((v128_t)mask);
}

static inline Lanes load_halves(const Small *low, const Small *high)
{
    return (Lanes)wasm_v128_load64_lane(high, wasm_v128_load64_zero(low), 1);
}

static inline void store_halves(Small *low, Small *high, Lanes value)
{
    wasm_v128_store64_lane(low, (v128_t)value, 0);
    wasm_v128_store64_lane(high, (v128_t)value, 1);
}

#else

static inline Lanes larger(Lanes a, Lanes b)
{
    return choose(a > b, a, b);
}

static inline Lanes smaller(Lanes a, Lanes b)
{
    return choose(a < b, a, b);
}

static inline Lanes square_root(Lanes a)
{
    return (Lanes){sqrtf(a[0]), sqrtf(a[1]), sqrtf(a[2]), sqrtf(a[3])};
}

static inline bool in_any_lane(Mask mask)
{
    return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
}

static inline Lanes load_halves(const Small *low, const Small *high)
{
    return (Lanes){(*low)[0], (*low)[1], (*high)[0], (*high)[1]};
}

static inline void store_halves(Small *low, Small *high, Lanes value)
{
    *low = (Small){value[0], value[1]};
    *high = (Small){value[2], value[3]};
}

#endif
#endif
