/* A track is a rough copy of a disc's line through one slice. It serves only to rule out pairs
 * quickly, four at a time. */
#ifndef GAS_TRACK_H
#define GAS_TRACK_H

#include "slice.h"

#if defined(__SSE2__) && !defined(KINEMA_PORTABLE)
#define USES_SSE2
#include <emmintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

enum { LANES = 4 };

/* Two points, each with x and y packed as 16-bit whole numbers of "grains". The numbers wrap round,
 * but the difference between neighbours still comes out right. `start` is the position p at the
 * start of the slice, and `aim` is p + 2 v span. */
typedef struct {
    uint32_t start, aim;
} Track;

/* There are `grains` in one diameter. */
static inline Track track_of(Disc disc, double span, double grains)
{
    typedef int Wholes __attribute__((vector_size(4 * sizeof(int))));
    typedef uint16_t Packed __attribute__((vector_size(sizeof(Track))));
    const Pair end = disc.pos * grains;
    const Pair move = disc.vel * (span * grains);
    const WholePair start = whole_parts(end - move);
    const WholePair aim = whole_parts(end + move);
    const Packed packed =
        __builtin_convertvector(((Wholes){start[0], start[1], aim[0], aim[1]}), Packed);
    Track track;
    memcpy(&track, &packed, sizeof track);
    return track;
}

/* Gives one bit for each of four other tracks, which is set if this one might hit it. `touch` is a
 * squared distance in grains that is surely more than contact.
 *
 * Two discs hit when |d + v t|^2 = d.d + 2 t d.v + t^2 v.v = 1, with d.v < 0. Leaving out the last
 * term makes that smaller, and so does putting t = span. So a hit needs d . (d + 2 v span) < 1. */
static inline unsigned might_meet(Track track, const uint32_t *starts, const uint32_t *aims,
                                  int touch)
{
#ifdef USES_SSE2
    const __m128i start = _mm_loadu_si128((const void *)starts);
    const __m128i aim = _mm_loadu_si128((const void *)aims);
    const __m128i product = _mm_madd_epi16(_mm_sub_epi16(start, _mm_set1_epi32((int)track.start)),
                                           _mm_sub_epi16(aim, _mm_set1_epi32((int)track.aim)));
    return (unsigned)_mm_movemask_ps(
        _mm_castsi128_ps(_mm_cmplt_epi32(product, _mm_set1_epi32(touch))));
#elif defined(__wasm_simd128__)
    const v128_t start = wasm_v128_load(starts);
    const v128_t aim = wasm_v128_load(aims);
    const v128_t product =
        wasm_i32x4_dot_i16x8(wasm_i16x8_sub(start, wasm_u32x4_splat(track.start)),
                             wasm_i16x8_sub(aim, wasm_u32x4_splat(track.aim)));
    return wasm_i32x4_bitmask(wasm_i32x4_lt(product, wasm_i32x4_splat(touch)));
#else
    unsigned near = 0;
    for (int k = 0; k < LANES; k++) {
        int64_t product = 0;
        for (int shift = 0; shift < 32; shift += 16)
            product += (int64_t)(int16_t)((starts[k] >> shift) - (track.start >> shift)) *
                       (int16_t)((aims[k] >> shift) - (track.aim >> shift));
        near |= (unsigned)(product <= touch) << k;
    }
    return near;
#endif
}

#endif
