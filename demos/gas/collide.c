/* Within one short slice of time:
 *
 *   1. Move every disc straight to the slice's end, and sort it into a grid by where it is
 * half-way.
 *   2. Foretell every meeting on those straight lines.
 *   3. Take the meetings in order of time. After each, mend where the two discs will end, and
 *      foretell again for them.
 *
 * So time runs from -span to 0, and a disc is at pos + vel t. Discs stay in their cells throughout,
 * so a search reaches as far as any has strayed from its cell. Every time is found in double. */
#include "collide.h"

#include <stdlib.h>

#include "grid.h"
#include "queue.h"

enum { WALL_X = -1, WALL_Y = -2, BATCH = 256 };

/* In diameters: how far a typical disc moves in a slice, and how far nearly all move in half of one
 * along an axis. Faster ones get a search of their own. */
static const double typical_move = 0.14;
static const double usual_stray = 0.14;

typedef struct {
    Grid grid;
    Queue queue;
    KnBody *bodies;
    uint16_t *turns; /* by slot: how often it has changed course, wrapping round */
    int *special;    /* the discs that are fast or near a wall */
    double side, span;
    double strayed, longest_move; /* by any disc, along either axis */
} Solver;

void *gas_new_solver(const KnWorld *w)
{
    Solver *s = kn_allocate(1, sizeof *s);
    grid_open(&s->grid, w->count);
    s->turns = kn_allocate((size_t)w->count, sizeof *s->turns);
    s->special = kn_allocate((size_t)w->count, sizeof *s->special);
    return s;
}

void gas_free_solver(void *solver)
{
    Solver *s = solver;
    grid_close(&s->grid);
    queue_free(&s->queue);
    free(s->turns);
    free(s->special);
    free(s);
}

static inline double larger(double a, double b)
{
    return a > b ? a : b;
}

static inline double larger_part(KnVec a)
{
    return larger(fabs(a.x), fabs(a.y));
}

static inline KnBody *body_in(const Solver *s, int slot)
{
    return &s->bodies[s->grid.slot[slot].id];
}

static inline unsigned turns_of(const Solver *s, int disc, int other)
{
    return (uint16_t)(s->turns[disc] + (other < 0 ? 0 : s->turns[other]));
}

/* The earlier root of |d + v t|^2 = 1, if they are closing. */
static inline void foretell_pair(Solver *s, int i, int j, double now)
{
    if (j >= s->grid.count)
        return;
    const KnBody *a = body_in(s, i);
    const KnBody *b = body_in(s, j);
    const KnVec v = kn_sub(b->vel, a->vel);
    const KnVec d = kn_add_scaled(kn_sub(b->pos, a->pos), v, now);
    const double closing = -kn_dot(d, v);
    const double gap = larger(kn_dot(d, d) - 1, 0);
    const double discriminant = closing * closing - kn_dot(v, v) * gap;
    if (closing <= 0 || discriminant <= 0)
        return;
    const double t = now + gap / (closing + sqrt(discriminant));
    if (t <= 0)
        queue_add(&s->queue, (Meeting){t, i, j, turns_of(s, i, j)});
}

static inline bool ends_near_a_wall(const Solver *s, KnVec end)
{
    return larger_part(kn_sub(end, kn_vec(s->side / 2, s->side / 2))) > s->side / 2 - 0.501;
}

/* Only a disc that would end beyond a wall meets it. */
static void foretell_wall(Solver *s, int i, int wall, double end, double speed, double now)
{
    const double beyond = speed < 0 ? end - 0.5 : end - (s->side - 0.5);
    if (beyond * speed > 0)
        queue_add(&s->queue,
                  (Meeting){larger(-beyond / speed, now), i, wall, turns_of(s, i, wall)});
}

/* Of the line that it is on now, as if it had been on it all through the slice. */
static inline Track track_of(const Solver *s, const KnBody *body)
{
    const KnVec move = kn_scale(body->vel, s->span);
    return grid_track(&s->grid, kn_sub(body->pos, move), move);
}

/* For one disc, against everything. It cannot meet the `partner` that it has just left, nor itself.
 */
static void foretell_one(Solver *s, int i, double now, int partner)
{
    const Grid g = s->grid;
    const KnBody *body = body_in(s, i);
    const Track track = track_of(s, body);
    const KnVec back = kn_scale(body->vel, now / 2);
    const KnVec middle = kn_add(body->pos, back);
    const KnVec reach = {1 + s->strayed + fabs(back.x), 1 + s->strayed + fabs(back.y)};
    const int left = grid_place(&g, middle.x - reach.x);
    const int right = grid_place(&g, middle.x + reach.x) + 1;
    const int *row = g.first + (ptrdiff_t)grid_place(&g, middle.y - reach.y) * g.across;
    const int *top = g.first + (ptrdiff_t)grid_place(&g, middle.y + reach.y) * g.across;
    for (; row <= top; row += g.across) {
        int j = row[left];
        do {
            for (unsigned near = grid_might_meet(&g, track, j); near; near &= near - 1) {
                const int other = j + __builtin_ctz(near);
                if (other != i && other != partner)
                    foretell_pair(s, i, other, now);
            }
            j += LANES;
        } while (j < row[right]);
    }
    if (ends_near_a_wall(s, body->pos)) {
        foretell_wall(s, i, WALL_X, body->pos.x, body->vel.x, now);
        foretell_wall(s, i, WALL_Y, body->pos.y, body->vel.y, now);
    }
}

/* The slots that one disc might meet: four to its right, and four in the row above. Whether there
 * are any is a coin's toss, so it is faster to note every lead and count the real ones than to
 * branch. */
typedef struct {
    int above;
    unsigned lanes;
    int slot;
} Lead;

static inline int first_of(Lead lead)
{
    const int lane = __builtin_ctz(lead.lanes);
    return lane < LANES ? lead.slot + 1 + lane : lead.above + lane - LANES;
}

static void follow_leads(Solver *s, const Lead *leads, int count)
{
    for (int k = 0; k < count; k++) {
        const int other = first_of(leads[k]);
        __builtin_prefetch(body_in(s, leads[k].slot));
        __builtin_prefetch(body_in(s, other < s->grid.count ? other : 0));
    }
    for (int k = 0; k < count; k++)
        for (Lead lead = leads[k]; lead.lanes; lead.lanes &= lead.lanes - 1)
            foretell_pair(s, lead.slot, first_of(lead), -s->span);
}

/* For the rare stretch of cells that holds more than four. */
__attribute__((noinline)) static void foretell_rest(Solver *s, int i, int from, int to)
{
    const Track track = {s->grid.start[i], s->grid.aim[i]};
    for (int j = from; j < to; j += LANES)
        for (unsigned near = grid_might_meet(&s->grid, track, j); near; near &= near - 1)
            foretell_pair(s, i, j + __builtin_ctz(near), -s->span);
}

/* Each disc looks to its right and into the row above, so that every pair is seen. To look a few
 * slots too far does no harm. */
static void foretell_all(Solver *s)
{
    const Grid g = s->grid;
    const int *first_above = g.first + g.across;
    for (int batch = 0; batch < g.count; batch += BATCH) {
        const int end = batch + BATCH < g.count ? batch + BATCH : g.count;
        Lead leads[BATCH];
        Lead *lead = leads;
        for (int i = batch; i < end; i++) {
            const ptrdiff_t cell = g.slot[i].cell;
            const Track track = {g.start[i], g.aim[i]};
            const int above = first_above[cell - 1];
            const unsigned lanes =
                grid_might_meet(&g, track, i + 1) | grid_might_meet(&g, track, above) << LANES;
            *lead = (Lead){above, lanes, i};
            lead += lanes != 0;
            if (__builtin_expect(g.first[cell + 2] > i + 1 + LANES, 0))
                foretell_rest(s, i, i + 1 + LANES, g.first[cell + 2]);
            if (__builtin_expect(first_above[cell + 2] > above + LANES, 0))
                foretell_rest(s, i, above + LANES, first_above[cell + 2]);
        }
        follow_leads(s, leads, (int)(lead - leads));
    }
}

/* Its track is put far away until its search is over, so that the search seldom stops at it. */
static inline void turn(Solver *s, int i, KnVec change, double now)
{
    Grid *g = &s->grid;
    KnBody *body = body_in(s, i);
    body->vel = kn_add(body->vel, change);
    body->pos = kn_add_scaled(body->pos, change, -now);
    s->turns[i]++;
    grid_set_track(g, i, (Track){g->start[i] + 0x4000, g->aim[i] + 0x4000});

    const div_t cell = div(g->slot[i].cell, g->across);
    const KnVec centre = kn_scale(kn_vec(cell.rem + 0.5, cell.quot + 0.5), g->cell_size);
    s->strayed = larger(s->strayed, larger_part(kn_sub(body->pos, centre)) - g->cell_size / 2);
    if (larger_part(body->vel) * s->span > s->longest_move)
        grid_allow_for(g, s->longest_move = larger_part(body->vel) * s->span);
}

/* Equal masses swap their velocities along the line of centres. */
static void meet(Solver *s, Meeting m, GasTally *tally)
{
    if (m.turns != turns_of(s, m.disc, m.other))
        return;
    const KnBody *a = body_in(s, m.disc);
    if (m.other < 0) {
        turn(s, m.disc, m.other == WALL_X ? kn_vec(-2 * a->vel.x, 0) : kn_vec(0, -2 * a->vel.y),
             m.t);
    } else {
        const KnBody *b = body_in(s, m.other);
        const KnVec v = kn_sub(b->vel, a->vel);
        const KnVec d = kn_add_scaled(kn_sub(b->pos, a->pos), v, m.t);
        const double impulse = -kn_dot(d, v) / kn_dot(d, d);
        tally->collisions++;
        tally->impulse += impulse;
        turn(s, m.disc, kn_scale(d, -impulse), m.t);
        turn(s, m.other, kn_scale(d, impulse), m.t);
    }
    foretell_one(s, m.disc, m.t, m.other);
    if (m.other >= 0) {
        foretell_one(s, m.other, m.t, m.disc);
        grid_set_track(&s->grid, m.other, track_of(s, body_in(s, m.other)));
    }
    grid_set_track(&s->grid, m.disc, track_of(s, a));
}

/* In order of time, meetings leap all over a large gas, and each would wait for memory. So ask
 * early for what the coming ones need: first their slots, then their bodies and cells, then the
 * neighbours. */
static inline void fetch_ahead(const Solver *s)
{
    const Grid *g = &s->grid;
    const Meeting *far = queue_peek(&s->queue, 14);
    if (!far || g->count < 15000)
        return;
    const Meeting *middle = queue_peek(&s->queue, 9);
    const int discs[][2] = {
        {far->disc, middle->disc},
        {far->other < 0 ? 0 : far->other, middle->other < 0 ? 0 : middle->other}};
    for (int k = 0; k < 2; k++) {
        __builtin_prefetch(&g->slot[discs[k][0]]);
        __builtin_prefetch(&s->turns[discs[k][0]]);
        __builtin_prefetch(&body_in(s, discs[k][1])->pos.x);
        __builtin_prefetch(&body_in(s, discs[k][1])->vel.y);
    }
    const int cell = g->slot[middle->disc].cell - 2;
    const int near = g->slot[queue_peek(&s->queue, 4)->disc].cell - 2;
    const unsigned cells = (unsigned)(g->across * g->across) - 8;
    for (int up = -g->across; up <= 2 * g->across; up += g->across) {
        if ((unsigned)(cell + up) >= cells || (unsigned)(near + up) >= cells)
            continue;
        const int j = g->first[near + up];
        for (int k = 0; k < 2; k++) { /* both ends, which may lie in different lines of the cache */
            __builtin_prefetch(&g->first[cell + up + 5 * k]);
            __builtin_prefetch(&g->start[j + LANES * k]);
            __builtin_prefetch(&g->aim[j + LANES * k]);
        }
        __builtin_prefetch(&g->slot[j]);
    }
}

/* Returns how many discs need a search of their own. */
static int move_and_enter(Solver *s, double usual_move)
{
    Solver own = *s; /* a copy, which the compiler knows that no store can change */
    double longest = usual_move;
    int special = 0;
    for (int id = 0; id < own.grid.count; id++) {
        KnBody *body = &own.bodies[id];
        const KnVec start = body->pos;
        const KnVec move = kn_scale(body->vel, own.span);
        body->pos = kn_add(start, move);
        grid_enter(&own.grid, id, start, move);
        if (larger_part(move) > usual_move || ends_near_a_wall(&own, kn_add(start, move))) {
            own.special[special++] = id;
            longest = larger(longest, larger_part(move));
        }
    }
    s->strayed = longest / 2 + 1e-6;
    grid_allow_for(&s->grid, s->longest_move = longest);
    return special;
}

static int slot_of(const Grid *g, int id)
{
    int i = g->first[g->entry[id].cell];
    while (g->slot[i].id != id)
        i++;
    return i;
}

static void advance_slice(Solver *s, double scale, GasTally *tally)
{
    grid_lay_out(&s->grid, s->side, 1.001 + 2 * usual_stray * scale);
    const int special = move_and_enter(s, 2 * usual_stray * scale);
    grid_sort(&s->grid);
    foretell_all(s);
    for (int k = 0; k < special; k++) {
        const int i = slot_of(&s->grid, s->special[k]);
        foretell_one(s, i, -s->span, i);
    }
    queue_sort(&s->queue, s->span);
    for (Meeting m; queue_take(&s->queue, &m);) {
        fetch_ahead(s);
        meet(s, m, tally);
    }
}

void gas_advance(void *solver, KnBody *discs, GasBox box, double seconds, GasTally *tally)
{
    Solver *s = solver;
    /* In a thin gas the cells are large anyway, and a slice may be longer. */
    const double scale = fmax(1, box.side / sqrt(s->grid.count) / 2);
    const double speed = sqrt(2 * box.kinetic / s->grid.count);
    const int slices = (int)kn_clamp(ceil(seconds * speed / (typical_move * scale)), 1, 1e9);
    s->bodies = discs;
    s->side = box.side;
    s->span = seconds / slices;
    for (int slice = 0; slice < slices; slice++)
        advance_slice(s, scale, tally);
}
