/* The same two trials for every contender: discs that are poured into a box, and a cloth in the
 * wind. It is also read as C++, for Box2D. Every body is 1 kg and cannot spin. */
#ifndef KN_HEAPS_H
#define KN_HEAPS_H

#include <math.h>
#include <string.h>

#include "contender.h"

#define GRAVITY 9.81
#define FRAME (1.0 / 60)

typedef struct Point {
    double x, y, vx, vy;
} Point;

/* Each contender defines these. `pour` and `hang` build a trial from the functions below. */
static void pour(int count);
static void hang(int across);
static void step_frame(void);
static Point point(int index);

/* ---- Discs ------------------------------------------------------------------------------ */

#define RADIUS 0.05
#define FRICTION 0.3    /* of every contact */
#define RESTITUTION 0.3 /* likewise */

/* The box has a floor at y = 0, and walls at x = 0 and at this x. */
static inline double box_width(int count)
{
    return 3 * RADIUS * ceil(sqrt(count));
}

/* They start at rest in a loose square, each a little out of line so that no column can stand. */
static inline Point disc_start(int count, int index)
{
    const int columns = (int)ceil(sqrt(count));
    const int row = index / columns;
    const double jitter = 0.49 * sin((double)index * index);
    const Point start = {RADIUS * (3 * (index % columns + 0.5) + jitter),
                         RADIUS * 2.4 * (row + 0.5), 0, 0};
    return start;
}

/* The deepest overlap of two discs, or of a disc and the box, as a share of the radius. */
static inline double worst_overlap(int count)
{
    Point *p = (Point *)calloc((size_t)count, sizeof *p);
    double worst = 0;
    for (int i = 0; i < count; i++) {
        p[i] = point(i);
        worst = fmax(worst, RADIUS - fmin(p[i].y, fmin(p[i].x, box_width(count) - p[i].x)));
        for (int j = 0; j < i; j++)
            if (fabs(p[i].x - p[j].x) < 2 * RADIUS)
                worst = fmax(worst, 2 * RADIUS - hypot(p[i].x - p[j].x, p[i].y - p[j].y));
    }
    free(p);
    return worst / RADIUS;
}

static inline double kinetic_energy_per_kg(int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++)
        sum += (point(i).vx * point(i).vx + point(i).vy * point(i).vy) / 2;
    return sum / count;
}

/* ---- Cloth ------------------------------------------------------------------------------ */

/* A square of knots, row by row from the top. The top row is fixed. Each knot is tied to the one
 * on its left and the one above, by a thread that can go slack. The knots hit nothing. */
#define SIDE 4.0 /* m */
#define DRAG 1.0 /* 1/s: the force on a knot is its weight, and DRAG times (wind - velocity) */

static inline double thread_length(int across)
{
    return SIDE / (across - 1);
}

/* It is gathered to four fifths of its width, like a curtain. */
static inline Point knot_start(int across, int index)
{
    const int row = index / across;
    const Point start = {0.8 * thread_length(across) * (index % across),
                         -thread_length(across) * row, 0, 0};
    return start;
}

/* In m/s, along x. It is the same everywhere, and is read once a frame. */
static inline double wind(double t)
{
    return 3 * sin(1.1 * t) + 1.5 * sin(2.9 * t);
}

static inline double distance_between(int a, int b)
{
    return hypot(point(a).x - point(b).x, point(a).y - point(b).y);
}

static inline double worst_stretch(int across)
{
    double longest = 0;
    for (int i = across; i < across * across; i++) {
        longest = fmax(longest, distance_between(i, i - across));
        if (i % across > 0)
            longest = fmax(longest, distance_between(i, i - 1));
    }
    return longest / thread_length(across) - 1;
}

/* ---- Running one ------------------------------------------------------------------------ */

static int cloth_across;
static double most_stretch;

static inline void note_stretch(void)
{
    most_stretch = fmax(most_stretch, worst_stretch(cloth_across));
}

/* `trial` is "discs" or "cloth", and `size` is the number of discs, or of knots across. The discs
 * are judged at the end, and the cloth after each batch of frames, which is not timed. */
static inline int run_trial(const char *trial, int size)
{
    if (strcmp(trial, "discs") == 0) {
        pour(size);
        serve(step_frame);
        printf("overlap %.1f%%, %.0e J/kg\n", 100 * worst_overlap(size),
               kinetic_energy_per_kg(size));
    } else {
        hang(size);
        cloth_across = size;
        serve_and_inspect(step_frame, note_stretch);
        printf("stretch %.2f%%\n", 100 * most_stretch);
    }
    return 0;
}

#endif
