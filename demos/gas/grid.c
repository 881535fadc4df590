#include "grid.h"

#include <limits.h>

/* Discs that meet are at most `apart` at the start and at their aim. Cutting to whole grains
 * changes each difference by less than 3. If the differences could wrap, nothing is ruled out. */
void grid_allow_for(Grid *grid, double longest_move)
{
    const double grains = grid->grains;
    const double apart = grains * (1 + 2 * sqrt(8) * longest_move) + 3;
    grid->touch = apart < 32000 ? (int)(grains * grains + 6 * apart) : INT_MAX;
}

/* A search runs one cell past either end of a row, past the last row and past the last slot,
 * without a test. So there are spare ones. */
static void make_room(Grid *grid, int count)
{
    grid->count = count;
    grid->fast.count = 0;
    RESERVE(grid->fast, count);
    RESERVE(grid->entry, count);
    RESERVE(grid->disc, count);
    RESERVE(grid->start, count + LANES);
    RESERVE(grid->aim, count + LANES);
    RESIZE(grid->first, grid->slice.cells.across * (grid->rows + 1) + 4);
    CLEAR(grid->first);
}

/* The first half of a counting sort: running totals of the counts say where each cell's slots
 * begin. The counts are made two places up, and filling the slots moves each total down to its own
 * cell. */
static void count_cells(const Grid *grid, const Entries *lists, int list_count)
{
    int *first = grid->first.item;
    const ptrdiff_t shift = 2 - (ptrdiff_t)grid->first_row * grid->slice.cells.across;
    for (const Entries *list = lists; list < lists + list_count; list++)
        for (int k = 0, end = list->count; k < end; k++)
            first[list->item[k].cell + shift]++;
    int sum = 0;
    for (int cell = 0, end = grid->first.count; cell < end; cell++)
        first[cell] = sum += first[cell];
}

static void fill_slots(Grid *grid, Entries list, const KnBody *bodies)
{
    enum { EARLY = 40 };  /* a body is asked for this many turns before it is needed */
    const Grid g = *grid; /* the compiler can keep a local copy in registers */
    const int first_cell = g.first_row * g.slice.cells.across;
    const double usual_speed = g.slice.usual_move / g.slice.span;
    for (const Entry *next = list.item; next < list.item + list.count; next++) {
        /* As the gas mixes, the bodies of one strip get scattered over memory. */
        if (list.item + list.count - next > EARLY) {
            __builtin_prefetch(&bodies[next[EARLY].id].pos.x);
            __builtin_prefetch(&bodies[next[EARLY].id].vel.y);
        }
        const Entry entry = {next->id, next->cell - first_cell};
        const Disc disc = disc_of(&bodies[entry.id]);
        const int i = g.first.item[entry.cell + 1]++;
        g.entry.item[i] = entry;
        g.disc.item[i] = disc;
        grid_set_track(&g, i, grid_track_of(&g, disc));
        if (larger_part(disc.vel) > usual_speed)
            grid->fast.item[grid->fast.count++] = i;
    }
}

void grid_fill(Grid *grid, const Entries *lists, int list_count, const KnBody *bodies)
{
    int count = 0;
    for (int k = 0; k < list_count; k++)
        count += lists[k].count;
    make_room(grid, count);
    grid->grains = 2500 * grid->slice.cells.per_unit;
    count_cells(grid, lists, list_count);
    for (int k = 0; k < list_count; k++)
        if (lists[k].count > 0)
            fill_slots(grid, lists[k], bodies);
}
