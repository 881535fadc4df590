/* Discs sorted into square cells, so that neighbours lie together in memory. A disc's place in that
 * order is its slot. A grid holds some of the box's rows of cells, or all of them. */
#ifndef GAS_GRID_H
#define GAS_GRID_H

#include "list.h"
#include "slice.h"
#include "track.h"

typedef struct {
    int id;   /* among the bodies */
    int cell; /* where it is half-way through its move */
} Entry;

typedef LIST(Entry) Entries;

/* Zero is ready for use. */
typedef struct {
    Slice slice;
    int first_row, rows;
    LIST(int) first; /* the first slot of each cell, with an empty row after the last */

    /* These are by slot. The discs are copies, since other threads are reading the bodies. */
    int count;
    Entries entry; /* its cells count from the grid's own first row */
    LIST(Disc) disc;
    LIST(uint32_t) start, aim; /* the tracks */

    double grains;  /* in one diameter */
    int touch;      /* see might_meet */
    LIST(int) fast; /* the slots of the discs that make more than the usual move */
} Grid;

/* Give it a slice and rows first. The entries come in several lists. */
void grid_fill(Grid *grid, const Entries *lists, int list_count, const KnBody *bodies);

/* The first slots of the cells in one row, which is counted from the grid's own first one. */
static inline const int *grid_row(const Grid *grid, int row)
{
    return grid->first.item + (ptrdiff_t)row * grid->slice.cells.across;
}

/* Sets `touch` for discs that move up to this far in a slice, along either axis. */
void grid_allow_for(Grid *grid, double longest_move);

/* The track of the line that a disc is on now, as if it had been on it all through the slice. */
static inline Track grid_track_of(const Grid *grid, Disc disc)
{
    return track_of(disc, grid->slice.span, grid->grains);
}

static inline Track grid_track(const Grid *grid, int slot)
{
    return (Track){grid->start.item[slot], grid->aim.item[slot]};
}

static inline void grid_set_track(const Grid *grid, int slot, Track track)
{
    grid->start.item[slot] = track.start;
    grid->aim.item[slot] = track.aim;
}

/* For the four slots from j on. */
static inline unsigned grid_might_meet(const Grid *grid, Track track, int j)
{
    return might_meet(track, grid->start.item + j, grid->aim.item + j, grid->touch);
}

#endif
