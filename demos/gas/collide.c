/* Event-driven collisions, within one slice of time:
 *
 *   1. The discs come sorted into a grid, and moved straight to the end of the slice.
 *   2. Predict every collision on those straight lines.
 *   3. Take the collisions in order of time. After each, correct where its two discs will end up,
 *      and predict again for them.
 *
 * The physics is in predict_pair and collide. The rest is there to make a million discs fast. */
#include "collide.h"

enum { WALL_X = -1, WALL_Y = -2, BATCH = 256 };

static inline Disc *disc_in(const Solver *s, int slot)
{
    return &s->grid.disc.item[slot];
}

static inline unsigned turns_of(const Solver *s, int disc, int other)
{
    return s->turns.item[disc] + (other < 0 ? 0 : s->turns.item[other]);
}

/* ---- Predicting collisions --------------------------------------------------------------- */

/* Two discs touch when their centres are 1 apart. With d and v for one relative to the other, that
 * is at the earlier root of |d + v t|^2 = 1. */
static inline void predict_pair(Solver *s, int i, int j, double now)
{
    if (j >= s->grid.count)
        return;
    const Disc *a = disc_in(s, i);
    const Disc *b = disc_in(s, j);
    const Pair v = b->vel - a->vel;
    const Pair d = b->pos - a->pos + v * now;
    const double closing = -dot(d, v);
    const double gap = larger(dot(d, d) - 1, 0);
    const double discriminant = closing * closing - dot(v, v) * gap;
    if (closing <= 0 || discriminant <= 0)
        return;
    const double t = now + gap / (closing + sqrt(discriminant));
    if (t <= 0)
        queue_add(&s->queue, (Collision){t, i, j, turns_of(s, i, j)});
}

/* Only a disc that would end beyond a wall meets it. */
static inline void predict_walls(Solver *s, int i, double now)
{
    const Disc disc = *disc_in(s, i);
    const double side = s->grid.slice.side;
    if (larger_part(disc.pos - side / 2) < side / 2 - 0.501)
        return;
    for (int axis = 0; axis < 2; axis++) {
        const int wall = axis == 0 ? WALL_X : WALL_Y;
        const double speed = disc.vel[axis];
        const double beyond = disc.pos[axis] - (speed < 0 ? 0.5 : side - 0.5);
        if (beyond * speed > 0)
            queue_add(&s->queue,
                      (Collision){larger(-beyond / speed, now), i, wall, turns_of(s, i, wall)});
    }
}

/* Predicts for one disc, against all its neighbours and the walls. It cannot hit the `partner` that
 * it has just left. `near &= near - 1` clears the lowest bit, and ctz finds that bit's place. */
static void predict_one(Solver *s, int i, double now, int partner)
{
    const Grid *g = &s->grid;
    const Cells cells = g->slice.cells;
    const Track track = grid_track_of(g, *disc_in(s, i));
    const Pair back = disc_in(s, i)->vel * (now / 2);
    const Pair middle = disc_in(s, i)->pos + back;
    const Pair reach = (Pair){fabs(back[0]), fabs(back[1])} + (1 + s->strayed);
    const WholePair low = whole_parts((middle - reach) * cells.per_unit);
    const WholePair high = whole_parts((middle + reach) * cells.per_unit);
    const int left = kept_within(low[0], 0, cells.across - 1);
    const int right = kept_within(high[0], 0, cells.across - 1) + 1;
    const int top = kept_within(high[1] - g->first_row, 0, g->rows - 1);
    for (int row = kept_within(low[1] - g->first_row, 0, g->rows - 1); row <= top; row++) {
        const int *first = grid_row(g, row);
        int j = first[left];
        do {
            for (unsigned near = grid_might_meet(g, track, j); near; near &= near - 1) {
                const int other = j + __builtin_ctz(near);
                if (other != i && other != partner)
                    predict_pair(s, i, other, now);
            }
            j += LANES;
        } while (j < first[right]);
    }
    predict_walls(s, i, now);
}

/* A disc that is not fast can reach a wall only from a cell beside it. */
static void predict_along_walls(Solver *s)
{
    const Grid *g = &s->grid;
    const int across = g->slice.cells.across;
    for (int row = 0; row < g->rows; row++) {
        const bool is_outermost = g->first_row + row == 0 || g->first_row + row == across - 1;
        const int *first = grid_row(g, row);
        for (int column = 0; column < across; column += is_outermost ? 1 : across - 1)
            for (int i = first[column]; i < first[column + 1]; i++)
                predict_walls(s, i, -g->slice.span);
    }
}

/* The slots that one disc might hit, among the four to its right and four in the row above. */
typedef struct {
    int above;      /* the first of those in the row above */
    unsigned lanes; /* one bit for each of the eight */
    int slot;       /* the disc's own */
} Candidates;

static inline int first_of(Candidates some)
{
    const int lane = __builtin_ctz(some.lanes);
    return lane < LANES ? some.slot + 1 + lane : some.above + lane - LANES;
}

static void predict_candidates(Solver *s, const Candidates *candidates, int count)
{
    for (int k = 0; k < count; k++)
        for (Candidates some = candidates[k]; some.lanes; some.lanes &= some.lanes - 1)
            predict_pair(s, some.slot, first_of(some), -s->grid.slice.span);
}

/* For the rare stretch of cells that holds more than four. */
__attribute__((noinline)) static void predict_rest(Solver *s, int i, int from, int to)
{
    const Track track = grid_track(&s->grid, i);
    for (int j = from; j < to; j += LANES)
        for (unsigned near = grid_might_meet(&s->grid, track, j); near; near &= near - 1)
            predict_pair(s, i, j + __builtin_ctz(near), -s->grid.slice.span);
}

/* Each disc looks to its right and into the row above, so that every pair is seen. To look a few
 * slots too far does no harm. */
static void predict_all(Solver *s)
{
    const Grid g = s->grid;
    const int *first_above = grid_row(&g, 1);
    for (int batch = 0; batch < g.count; batch += BATCH) {
        const int end = batch + BATCH < g.count ? batch + BATCH : g.count;
        Candidates candidates[BATCH];
        Candidates *next = candidates;
        for (int i = batch; i < end; i++) {
            const ptrdiff_t cell = g.entry.item[i].cell;
            const Track track = grid_track(&g, i);
            const int above = first_above[cell - 1];
            const unsigned lanes =
                grid_might_meet(&g, track, i + 1) | grid_might_meet(&g, track, above) << LANES;
            /* Always writing, and moving on only when there are some, is faster than an `if`
             * that the processor cannot guess. */
            *next = (Candidates){above, lanes, i};
            next += lanes != 0;
            if (__builtin_expect(g.first.item[cell + 2] > i + 1 + LANES, 0))
                predict_rest(s, i, i + 1 + LANES, g.first.item[cell + 2]);
            if (__builtin_expect(first_above[cell + 2] > above + LANES, 0))
                predict_rest(s, i, above + LANES, first_above[cell + 2]);
        }
        predict_candidates(s, candidates, (int)(next - candidates));
    }
}

/* ---- Carrying them out ------------------------------------------------------------------- */

/* Changes a disc's velocity at time `now`, and so where it will end up. Its track is put far away
 * until its new search is over, so that the search seldom finds the disc itself. */
static inline void turn(Solver *s, int i, Pair change, double now)
{
    Grid *g = &s->grid;
    Disc *disc = disc_in(s, i);
    disc->vel += change;
    disc->pos -= change * now;
    if (s->turns.item[i]++ == 0)
        APPEND(s->turned, i);
    const Track track = grid_track(g, i);
    grid_set_track(g, i, (Track){track.start + 0x4000, track.aim + 0x4000});

    const Cells cells = g->slice.cells;
    const WholePair place = {g->entry.item[i].cell % cells.across,
                             g->entry.item[i].cell / cells.across + g->first_row};
    const Pair centre = (__builtin_convertvector(place, Pair) + 0.5) * cells.size;
    s->strayed = larger(s->strayed, larger_part(disc->pos - centre) - cells.size / 2);
    const double move = larger_part(disc->vel) * s->grid.slice.span;
    if (move > s->longest_move) {
        s->longest_move = move;
        grid_allow_for(g, move);
    }
}

/* A wall reverses the velocity toward it. Two equal masses swap their velocities along the line
 * between their centres. */
static void collide(Solver *s, Collision hit)
{
    /* The prediction is out of date if either disc has changed course since. */
    if (hit.turns != turns_of(s, hit.disc, hit.other))
        return;
    const Disc *a = disc_in(s, hit.disc);
    if (hit.other < 0) {
        turn(s, hit.disc,
             hit.other == WALL_X ? (Pair){-2 * a->vel[0], 0} : (Pair){0, -2 * a->vel[1]}, hit.t);
    } else {
        const Disc *b = disc_in(s, hit.other);
        const Pair v = b->vel - a->vel;
        const Pair d = b->pos - a->pos + v * hit.t;
        const double impulse = -dot(d, v) / dot(d, d);
        APPEND(s->impacts, ((Impact){hit.t, impulse, hit.disc < hit.other ? hit.disc : hit.other}));
        turn(s, hit.disc, d * -impulse, hit.t);
        turn(s, hit.other, d * impulse, hit.t);
    }
    predict_one(s, hit.disc, hit.t, hit.other);
    if (hit.other >= 0) {
        predict_one(s, hit.other, hit.t, hit.disc);
        grid_set_track(&s->grid, hit.other, grid_track_of(&s->grid, *disc_in(s, hit.other)));
    }
    grid_set_track(&s->grid, hit.disc, grid_track_of(&s->grid, *a));
}

/* ---- The whole slice --------------------------------------------------------------------- */

void collide_all(Solver *s)
{
    const Grid *g = &s->grid;
    const double span = g->slice.span;
    s->impacts.count = s->turned.count = 0;
    RESIZE(s->turns, g->count);
    CLEAR(s->turns);
    s->longest_move = g->slice.usual_move;
    for (int k = 0; k < g->fast.count; k++)
        s->longest_move =
            larger(s->longest_move, larger_part(disc_in(s, g->fast.item[k])->vel) * span);
    s->strayed = s->longest_move / 2 + 1e-6;
    grid_allow_for(&s->grid, s->longest_move);

    predict_all(s);
    predict_along_walls(s);
    for (int k = 0; k < g->fast.count; k++)
        predict_one(s, g->fast.item[k], -span, g->fast.item[k]);
    queue_sort(&s->queue, span);
    for (Collision hit; queue_take(&s->queue, &hit);)
        collide(s, hit);
}
