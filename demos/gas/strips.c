#include "strips.h"

/* The strips that take one row of cells. Outside the margins, the two are the same. */
typedef struct {
    uint8_t lower, upper;
} Takers;

typedef struct {
    Strips *strips;
    Slice slice;
    KnBody *bodies;
    int count, movers;
    double seconds;       /* to move them on by */
    const Takers *takers; /* for each row */
} Listing;

/* A disc goes in the cell where it is half-way through its move. Only one that is about to hit a
 * wall can then be outside the box. */
static inline WholePair place_of(Disc disc, const Slice *slice)
{
    const int across = slice->cells.across;
    const WholePair place =
        whole_parts((disc.pos - disc.vel * (slice->span / 2)) * slice->cells.per_unit);
    if (__builtin_expect(
            (unsigned)place[0] < (unsigned)across && (unsigned)place[1] < (unsigned)across, 1))
        return place;
    return (WholePair){kept_within(place[0], 0, across - 1), kept_within(place[1], 0, across - 1)};
}

/* It works on local copies, which stay in registers and are far from other threads' lists. */
static void move_and_list(void *data, int mover)
{
    const Listing l = *(const Listing *)data;
    Entries lists[MOST_STRIPS];
    for (int strip = 0; strip < MOST_STRIPS; strip++)
        lists[strip] = l.strips->lists[strip][mover];
    const int end = l.count * (mover + 1) / l.movers;
    for (int id = l.count * mover / l.movers; id < end; id++) {
        Disc disc = disc_of(&l.bodies[id]);
        disc.pos += disc.vel * l.seconds;
        store_pair(&l.bodies[id].pos, disc.pos);
        const WholePair place = place_of(disc, &l.slice);
        const Entry entry = {id, place[1] * l.slice.cells.across + place[0]};
        const Takers takers = l.takers[place[1]];
        APPEND(lists[takers.lower], entry);
        if (takers.upper != takers.lower)
            APPEND(lists[takers.upper], entry);
    }
    for (int strip = 0; strip < MOST_STRIPS; strip++)
        l.strips->lists[strip][mover] = lists[strip];
}

static Takers *find_takers(Cut cut, int rows)
{
    Takers *takers = kn_allocate((size_t)rows, sizeof *takers);
    Takers next = {0, 0};
    for (int row = 0; row < rows; row++) {
        const int border = strip_start(cut, rows, next.lower + 1);
        if (row == border - cut.margin && border < rows)
            next.upper++;
        if (row == border + cut.margin)
            next.lower++;
        takers[row] = next;
    }
    return takers;
}

void strips_list(Strips *strips, Slice slice, KnBody *bodies, int count, bool are_at_start)
{
    for (int strip = 0; strip < strips->cut.strips; strip++)
        for (int mover = 0; mover < MOST_MOVERS; mover++)
            strips->lists[strip][mover].count = 0;
    Takers *takers = find_takers(strips->cut, slice.cells.across);
    const int movers = strips->cut.strips > 1 ? MOST_MOVERS : 1;
    const double seconds = are_at_start ? slice.span : 0;
    kn_parallel(movers, move_and_list,
                &(Listing){strips, slice, bodies, count, movers, seconds, takers});
    free(takers);
}

void strips_free(Strips *strips)
{
    for (int strip = 0; strip < MOST_STRIPS; strip++)
        for (int mover = 0; mover < MOST_MOVERS; mover++)
            free(strips->lists[strip][mover].item);
}
