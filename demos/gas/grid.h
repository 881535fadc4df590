/* The discs sorted into square cells, so that neighbours lie together in memory. A disc's place in
 * that order is its slot. Each slot also has a track: a rough copy of the disc's line, which serves
 * only to rule out pairs quickly, four at a time. */
#ifndef GAS_GRID_H
#define GAS_GRID_H

#include <kinema.h>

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

typedef struct {
    int id; /* among the bodies */
    int cell;
} Slot;

typedef struct {
    Track track;
    int cell;
} Entry;

typedef struct {
    int count;
    Entry *entry; /* by id */
    Slot *slot;
    uint32_t *start, *aim; /* by slot */
    double grains;         /* in one diameter */
    int touch;             /* a squared distance in grains that is surely more than contact */

    int across; /* cells, each way */
    int *first; /* the first slot of each cell, row after row, with an empty row after the last */
    double cell_size;
    double per_unit; /* 1 / cell_size */
} Grid;

void grid_open(Grid *grid, int count);
void grid_close(Grid *grid);

/* Empties it, with cells at least `reach` wide. */
void grid_lay_out(Grid *grid, double side, double reach);

/* Sets `touch` for discs that move up to this far in a slice, along either axis. */
void grid_allow_for(Grid *grid, double longest_move);

/* After every disc has been entered. */
void grid_sort(Grid *grid);

/* A row or a column. */
static inline int grid_place(const Grid *grid, double coordinate)
{
    const int place = (int)(coordinate * grid->per_unit);
    return place < 0 ? 0 : place < grid->across ? place : grid->across - 1;
}

static inline uint32_t grid_pack(KnVec grains)
{
    return (uint16_t)(int64_t)grains.x | (uint32_t)(int64_t)grains.y << 16;
}

static inline Track grid_track(const Grid *grid, KnVec start, KnVec move)
{
    const KnVec p = kn_scale(start, grid->grains);
    return (Track){grid_pack(p), grid_pack(kn_add_scaled(p, move, 2 * grid->grains))};
}

/* A disc goes in the cell where it is half-way through its move. */
static inline void grid_enter(Grid *grid, int id, KnVec start, KnVec move)
{
    const KnVec middle = kn_add_scaled(start, move, 0.5);
    const int cell = grid_place(grid, middle.y) * grid->across + grid_place(grid, middle.x);
    grid->entry[id] = (Entry){grid_track(grid, start, move), cell};
    grid->first[cell + 2]++; /* grid_sort moves each count down to its own cell */
}

static inline void grid_set_track(Grid *grid, int slot, Track track)
{
    grid->start[slot] = track.start;
    grid->aim[slot] = track.aim;
}

/* Gives one bit for each of the four slots from j on, which is set if this track might hit it.
 *
 * Two discs hit when |d + v t|^2 = d.d + 2 t d.v + t^2 v.v = 1, with d.v < 0. Leaving out the last
 * term makes that smaller, and so does putting t = span. So a hit needs d . (d + 2 v span) < 1. */
static inline unsigned grid_might_meet(const Grid *g, Track track, int j)
{
#ifdef USES_SSE2
    const __m128i start = _mm_loadu_si128((const void *)(g->start + j));
    const __m128i aim = _mm_loadu_si128((const void *)(g->aim + j));
    const __m128i product = _mm_madd_epi16(_mm_sub_epi16(start, _mm_set1_epi32((int)track.start)),
                                           _mm_sub_epi16(aim, _mm_set1_epi32((int)track.aim)));
    return (unsigned)_mm_movemask_ps(
        _mm_castsi128_ps(_mm_cmplt_epi32(product, _mm_set1_epi32(g->touch))));
#elif defined(__wasm_simd128__)
    const v128_t start = wasm_v128_load(g->start + j);
    const v128_t aim = wasm_v128_load(g->aim + j);
    const v128_t product =
        wasm_i32x4_dot_i16x8(wasm_i16x8_sub(start, wasm_u32x4_splat(track.start)),
                             wasm_i16x8_sub(aim, wasm_u32x4_splat(track.aim)));
    return wasm_i32x4_bitmask(wasm_i32x4_lt(product, wasm_i32x4_splat(g->touch)));
#else
    unsigned near = 0;
    for (int k = 0; k < LANES; k++) {
        int64_t product = 0;
        for (int shift = 0; shift < 32; shift += 16)
            product += (int64_t)(int16_t)((g->start[j + k] >> shift) - (track.start >> shift)) *
                       (int16_t)((g->aim[j + k] >> shift) - (track.aim >> shift));
        near |= (unsigned)(product <= g->touch) << k;
    }
    return near;
#endif
}

#endif
