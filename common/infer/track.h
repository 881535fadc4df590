/* The path of one body, as a table gives it. All of this folder works from tracks. */
#ifndef KN_INFER_TRACK_H
#define KN_INFER_TRACK_H

#include <kinema.h>

enum { NOBODY = -1, THE_USER = -2 };

typedef struct Observation {
    int64_t step; /* as the table counts */
    double time;  /* in ticks since the first sample; a tick is one step of their program */
    KnVec pos;    /* 0 on an axis that the table leaves out */
    KnVec vel;    /* as printed, or NaN */
    KnVec noise;  /* how far pos may be from the number that their program had */
    bool is_kink; /* the velocity changes suddenly here */
    int partner;  /* the body that it collides with here, THE_USER at a click or key, or NOBODY */
} Observation;

typedef struct Track {
    Observation *row;
    int count;
    bool has_axis[2];
    double tick;       /* its length: in the table's t if it has one, or else in steps */
    double tick_doubt; /* as a share of it; it is 0 unless the steps had to be counted */
    bool uneven_steps; /* each row is one step, of a length of its own */
    double roundoff;   /* the relative error of one sum in their program */
    double size;       /* of the numbers that are summed */
} Track;

/* Some rows of a track, with both ends included. */
typedef struct Span {
    int first, last;
} Span;

/* Rows that are more ticks apart than this are not compared. */
enum { LONGEST_STRIDE = 32 };

static inline int kn_span_rows(Span span)
{
    return span.last - span.first + 1;
}

/* Axis 0 is x, and axis 1 is y. */
static inline double kn_along(KnVec v, int axis)
{
    return axis == 0 ? v.x : v.y;
}

static inline void kn_set_along(KnVec *v, int axis, double value)
{
    *(axis == 0 ? &v->x : &v->y) = value;
}

/* The mean velocity from one row to a later one, per tick. */
KnVec kn_mean_velocity(const Track *track, int from, int to);

/* The mean acceleration round a row, from the rows that are `reach` before and after it. */
KnVec kn_mean_acceleration(const Track *track, int row, int reach);

/* The box round some rows, and its diagonal. */
KnBox kn_bounds(const Track *track, Span span);
double kn_extent(const Track *track, Span span);

/* The larger of a row's two noises, with the rounding of their program. */
double kn_noise_at(const Track *track, int row);

/* The first row whose step is at least this, or the count if there is none. */
int kn_row_of_step(const Track *track, int64_t step);

Track kn_track_copy(const Track *track);

/* The first body as the second one sees it, in the rows that both have. */
Track kn_relative_track(const Track *body, const Track *other);

void kn_track_free(Track *track);

#endif
