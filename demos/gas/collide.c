/* Within one short slice of time:
 *
 *   1. Sort the discs into the cells of a grid, so that neighbours lie together in memory.
 *   2. Foretell every meeting on the discs' present straight lines.
 *   3. Take the meetings in order of time. After each, foretell again for the two that turned.
 *
 * Discs stay in the cells where they began, so a search must reach as far as any has strayed.
 * A quick test in float, four discs at once, only rules pairs out. Every time is found in double.
 */
#include "collide.h"

#include "queue.h"

enum { WALL_X = -1, WALL_Y = -2, NOBODY = -3, LANES = 4, SPARE = 4 * LANES };

/* A typical disc moves this many diameters in one slice. */
static const double slice_length = 0.14;

typedef float Floats __attribute__((vector_size(LANES * sizeof(float))));
typedef int Mask __attribute__((vector_size(LANES * sizeof(int))));

typedef struct {
    KnVec origin, vel; /* it is at origin + vel t */
    float start_x, start_y;
    unsigned turns;
    int id;
} Disc;

typedef struct {
    int count;
    Disc *disc;
    float *x, *y, *vx, *vy; /* rough copies of origin and vel */
    int *cell_of;

    int columns, rows;
    int *first; /* the first disc of each cell, row after row */
    double columns_a_unit, rows_a_unit;

    double side, end; /* of the box, and of the slice */
    double strayed;   /* no disc gets farther than this from its start, along either axis */
    float touch;      /* a squared distance that is surely more than contact, even in float */
    Queue queue;
} Solver;

static int most_cells(int count)
{
    return 2 * count + 16;
}

void *gas_new_solver(const KnWorld *w)
{
    const size_t n = (size_t)w->count;
    Solver *s = kn_allocate(1, sizeof *s);
    s->count = w->count;
    s->disc = kn_allocate(n, sizeof *s->disc);
    s->x = kn_allocate(4 * (n + SPARE), sizeof(float));
    s->y = s->x + n + SPARE;
    s->vx = s->y + n + SPARE;
    s->vy = s->vx + n + SPARE;
    for (size_t i = n; i < n + SPARE; i++)
        s->x[i] = 1e12F; /* lanes that run past the end find nothing */
    s->cell_of = kn_allocate(n, sizeof *s->cell_of);
    s->first = kn_allocate((size_t)most_cells(w->count) + 2, sizeof *s->first);
    queue_open(&s->queue, w->count / 4 + 2);
    return s;
}

void gas_free_solver(void *solver)
{
    Solver *s = solver;
    queue_close(&s->queue);
    free(s->disc);
    free(s->x);
    free(s->cell_of);
    free(s->first);
    free(s);
}

static inline double larger(double a, double b)
{
    return a > b ? a : b;
}

static inline int place_in(double coordinate, double per_unit, int count)
{
    const int place = (int)(coordinate * per_unit);
    return place < 0 ? 0 : place < count ? place : count - 1;
}

static inline int column_at(const Solver *s, double x)
{
    return place_in(x, s->columns_a_unit, s->columns);
}

static inline int row_at(const Solver *s, double y)
{
    return place_in(y, s->rows_a_unit, s->rows);
}

static inline void copy_roughly(Solver *s, int i)
{
    const Disc *d = &s->disc[i];
    s->x[i] = (float)d->origin.x;
    s->y[i] = (float)d->origin.y;
    s->vx[i] = (float)d->vel.x;
    s->vy[i] = (float)d->vel.y;
}

/* Rows are so tall that a disc can meet only its own and the next on either side. */
static void lay_out_grid(Solver *s)
{
    const int cells = most_cells(s->count);
    s->rows = (int)fmax(1, fmin(s->side / (1.001 + 2 * s->strayed), sqrt(cells)));
    s->columns = (int)fmax(1, fmin(s->side / 1.5, floor((double)cells / s->rows)));
    s->rows_a_unit = s->rows / s->side;
    s->columns_a_unit = s->columns / s->side;
}

/* A counting sort. */
static void sort_into_cells(Solver *s, const KnBody *bodies)
{
    const int cells = s->rows * s->columns;
    int *first = s->first;
    memset(first, 0, ((size_t)cells + 2) * sizeof *first);
    for (int i = 0; i < s->count; i++) {
        s->cell_of[i] = row_at(s, bodies[i].pos.y) * s->columns + column_at(s, bodies[i].pos.x);
        first[s->cell_of[i] + 2]++;
    }
    for (int cell = 0, sum = 0; cell < cells + 2; cell++)
        first[cell] = sum += first[cell];
    for (int i = 0; i < s->count; i++) {
        const int place = first[s->cell_of[i] + 1]++;
        const KnVec pos = bodies[i].pos;
        s->disc[place] = (Disc){pos, bodies[i].vel, (float)pos.x, (float)pos.y, 0, i};
        copy_roughly(s, place);
    }
}

/* The earlier root of |d + v t|^2 = 1, if they are closing. */
static void foretell_pair(Solver *s, int i, int j, double now)
{
    const Disc *a = &s->disc[i];
    const Disc *b = &s->disc[j];
    const KnVec v = kn_sub(b->vel, a->vel);
    const KnVec d = kn_add_scaled(kn_sub(b->origin, a->origin), v, now);
    const double closing = -kn_dot(d, v);
    const double gap = larger(kn_dot(d, d) - 1, 0);
    const double discriminant = closing * closing - kn_dot(v, v) * gap;
    if (closing <= 0 || discriminant <= 0)
        return;
    const double t = now + gap / (closing + sqrt(discriminant));
    if (t <= s->end)
        queue_add(&s->queue, (Meeting){t, i, j, a->turns + b->turns, 0});
}

static inline Floats load(const float *from)
{
    Floats lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

/* One bit for each of the four discs from j on that disc i might meet. Dropping the t^2 term from
 * the squared distance can only make them seem nearer. */
static inline unsigned might_meet(const Solver *s, int i, int j, float now, float twice_left)
{
    const Floats vx = load(s->vx + j) - s->vx[i];
    const Floats vy = load(s->vy + j) - s->vy[i];
    Floats dx = load(s->x + j) - s->x[i];
    Floats dy = load(s->y + j) - s->y[i];
    if (now != 0) {
        dx += vx * now;
        dy += vy * now;
    }
    const Mask near = dx * (dx + vx * twice_left) + dy * (dy + vy * twice_left) < s->touch;
#ifdef __SSE__
    return (unsigned)__builtin_ia32_movmskps((Floats)near);
#else
    return (unsigned)((near[0] & 1) | (near[1] & 2) | (near[2] & 4) | (near[3] & 8));
#endif
}

/* Against discs `from` up to `to`, and a few past it, which does no harm. `partner` is the one that
 * it has just left, and cannot meet again before one of them turns. */
static inline void foretell_among(Solver *s, int i, int from, int to, double now, int partner,
                                  int groups)
{
    const float twice_left = (float)(2 * (s->end - now));
    do {
        unsigned near = 0;
        for (int k = 0; k < groups; k++)
            near |= might_meet(s, i, from + k * LANES, (float)now, twice_left) << k * LANES;
        if ((unsigned)(i - from) < 32)
            near &= ~(1U << (i - from));
        if ((unsigned)(partner - from) < 32)
            near &= ~(1U << (partner - from));
        for (; near; near &= near - 1)
            foretell_pair(s, i, from + __builtin_ctz(near), now);
        from += groups * LANES;
    } while (from < to);
}

static void foretell_wall(Solver *s, int i, int wall, double origin, double speed, double now)
{
    if (speed == 0)
        return;
    const double t = larger(((speed < 0 ? 0.5 : s->side - 0.5) - origin) / speed, now);
    if (t <= s->end)
        queue_add(&s->queue, (Meeting){t, i, wall, s->disc[i].turns, 0});
}

static inline void foretell_walls(Solver *s, int i, KnVec end, double now)
{
    const Disc *d = &s->disc[i];
    if (fabs(end.x - s->side / 2) > s->side / 2 - 0.501)
        foretell_wall(s, i, WALL_X, d->origin.x, d->vel.x, now);
    if (fabs(end.y - s->side / 2) > s->side / 2 - 0.501)
        foretell_wall(s, i, WALL_Y, d->origin.y, d->vel.y, now);
}

/* Each disc looks to its right and into the row above, so that every pair is seen once. */
static void foretell_all(Solver *s)
{
    for (int row = 0; row < s->rows; row++) {
        const int *here = s->first + (ptrdiff_t)row * s->columns;
        const int *above = here + s->columns;
        for (int i = here[0]; i < above[0]; i++) {
            const Disc *d = &s->disc[i];
            const double reach = 1 + s->strayed + fabs(d->vel.x) * s->end;
            const int left = column_at(s, d->origin.x - reach);
            const int right = column_at(s, d->origin.x + reach) + 1;
            foretell_among(s, i, i + 1, here[right], 0, NOBODY, 1);
            if (row + 1 < s->rows)
                foretell_among(s, i, above[left], above[right], 0, NOBODY, 2);
            foretell_walls(s, i, kn_add_scaled(d->origin, d->vel, s->end), 0);
        }
    }
}

static void foretell_again(Solver *s, int i, double now, int partner)
{
    const Disc *d = &s->disc[i];
    const KnVec end = kn_add_scaled(d->origin, d->vel, s->end);
    const KnVec middle = kn_add_scaled(d->origin, d->vel, (now + s->end) / 2);
    s->strayed = larger(s->strayed, larger(fabs(end.x - d->start_x), fabs(end.y - d->start_y)) +
                                        1e-7 * s->side);
    const KnVec reach = {1 + s->strayed + fabs(end.x - middle.x),
                         1 + s->strayed + fabs(end.y - middle.y)};
    const int left = column_at(s, middle.x - reach.x);
    const int right = column_at(s, middle.x + reach.x) + 1;
    const int top = row_at(s, middle.y + reach.y);
    for (int row = row_at(s, middle.y - reach.y); row <= top; row++) {
        const int *cells = s->first + (ptrdiff_t)row * s->columns;
        foretell_among(s, i, cells[left], cells[right], now, partner, 2);
    }
    foretell_walls(s, i, end, now);
}

static inline void turn(Solver *s, int i, KnVec change, double now)
{
    Disc *d = &s->disc[i];
    d->vel = kn_add(d->vel, change);
    d->origin = kn_add_scaled(d->origin, change, -now);
    d->turns++;
    copy_roughly(s, i);
}

/* Equal masses swap their velocities along the line of centres. */
static void meet(Solver *s, Meeting m, GasTally *tally)
{
    const Disc *a = &s->disc[m.disc];
    if (m.turns != a->turns + (m.other < 0 ? 0 : s->disc[m.other].turns))
        return;
    if (m.other < 0) {
        turn(s, m.disc, m.other == WALL_X ? kn_vec(-2 * a->vel.x, 0) : kn_vec(0, -2 * a->vel.y),
             m.t);
        foretell_again(s, m.disc, m.t, NOBODY);
        return;
    }
    const Disc *b = &s->disc[m.other];
    const KnVec v = kn_sub(b->vel, a->vel);
    const KnVec d = kn_add_scaled(kn_sub(b->origin, a->origin), v, m.t);
    const double impulse = -kn_dot(d, v) / kn_dot(d, d);
    turn(s, m.disc, kn_scale(d, -impulse), m.t);
    turn(s, m.other, kn_scale(d, impulse), m.t);
    tally->collisions++;
    tally->impulse += impulse;
    foretell_again(s, m.disc, m.t, m.other);
    foretell_again(s, m.other, m.t, m.disc);
}

static void advance_slice(Solver *s, KnBody *bodies, double fastest, GasTally *tally)
{
    s->strayed = fastest * s->end;
    s->touch = (float)(1.001 + 4e-6 * s->side);
    lay_out_grid(s);
    sort_into_cells(s, bodies);
    queue_start(&s->queue, s->end);
    foretell_all(s);
    for (Meeting m; queue_take(&s->queue, &m);)
        meet(s, m, tally);
    for (int i = 0; i < s->count; i++) {
        const Disc *d = &s->disc[i];
        bodies[d->id].pos = kn_add_scaled(d->origin, d->vel, s->end);
        bodies[d->id].vel = d->vel;
    }
}

/* Twice the kinetic energy, and the largest speed along either axis. */
static double survey(const KnBody *bodies, int count, double *fastest)
{
    KnVec sum = {0, 0};
    KnVec most = {0, 0};
    for (int i = 0; i < count; i++) {
        const KnVec square = {bodies[i].vel.x * bodies[i].vel.x, bodies[i].vel.y * bodies[i].vel.y};
        sum = kn_add(sum, square);
        most = kn_vec(larger(most.x, square.x), larger(most.y, square.y));
    }
    *fastest = sqrt(larger(most.x, most.y));
    return sum.x + sum.y;
}

double gas_advance(void *solver, KnBody *discs, double side, double seconds, GasTally *tally)
{
    Solver *s = solver;
    double fastest = 0;
    const double twice_kinetic = survey(discs, s->count, &fastest);
    /* In a thin gas the cells are large anyway, and a slice may be longer. */
    const double length = slice_length * fmax(1, side / sqrt(s->count) / 2);
    const int slices =
        (int)kn_clamp(ceil(seconds * sqrt(twice_kinetic / s->count) / length), 1, 1e9);
    s->side = side;
    s->end = seconds / slices;
    for (int slice = 0; slice < slices; slice++) {
        if (slice > 0)
            survey(discs, s->count, &fastest);
        advance_slice(s, discs, fastest, tally);
    }
    return twice_kinetic / 2;
}
