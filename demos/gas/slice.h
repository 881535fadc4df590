/* A step is cut into slices of time, each so short that a disc meets only its neighbours.
 *
 * Within a slice, a disc's `pos` is where it will be at the end. So time runs from -span to 0, and
 * at time t the disc is at pos + vel t. */
#ifndef GAS_SLICE_H
#define GAS_SLICE_H

#include <kinema.h>
#include <string.h>

/* A vector, with x in [0] and y in [1]. The processor does + - * / on both at once. */
typedef double Pair __attribute__((vector_size(2 * sizeof(double)), aligned(sizeof(double))));
typedef int WholePair __attribute__((vector_size(2 * sizeof(int))));

typedef struct {
    Pair pos, vel;
} Disc;

static inline Disc disc_of(const KnBody *body)
{
    Disc disc;
    memcpy(&disc.pos, &body->pos, sizeof disc.pos);
    memcpy(&disc.vel, &body->vel, sizeof disc.vel);
    return disc;
}

static inline void store_pair(KnVec *to, Pair pair)
{
    memcpy(to, &pair, sizeof pair);
}

static inline double dot(Pair a, Pair b)
{
    const Pair products = a * b;
    return products[0] + products[1];
}

static inline WholePair whole_parts(Pair a)
{
    return __builtin_convertvector(a, WholePair);
}

/* Square cells that cover the box. They are numbered row after row. */
typedef struct {
    int across;
    double size;
    double per_unit; /* 1 / size */
} Cells;

typedef struct {
    double side;       /* of the box */
    double span;       /* the seconds in the slice */
    double usual_move; /* along either axis; nearly all discs go less far */
    Cells cells;       /* each is wider than a diameter and a usual move */
} Slice;

static inline double larger(double a, double b)
{
    return a > b ? a : b;
}

static inline double larger_part(Pair a)
{
    return larger(fabs(a[0]), fabs(a[1]));
}

static inline int kept_within(int value, int low, int high)
{
    return value < low ? low : value > high ? high : value;
}

#endif
