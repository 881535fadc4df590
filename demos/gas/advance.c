/* A step is cut into short slices of time, and a large box into level strips.
 *
 * In one slice, a collision affects only the discs near it. So each strip is solved by itself, on
 * any thread and within the cache. It takes a margin of discs from each of its neighbours. Here are
 * the rows of cells round one border:
 *
 *                               border
 *     lower strip:    . . . . . . . | . . . ? ?
 *     upper strip:        ? ? . . . | . . . . . . .
 *                               <- seam ->
 *
 * The outermost discs (?) may go wrong, since some that should hit them are missing. That must not
 * spread to the seam, where discs of the two strips can meet. So the two strips' results for the
 * seam are compared. If they agree to the last bit, the strips fit together into the very motion
 * that the whole box would have had. If not, the slice is done again with wider margins. */
#include "advance.h"

#include "findings.h"
#include "strips.h"

/* How far a typical disc moves in a slice, in diameters. */
static const double typical_move = 0.14;

typedef struct {
    int count;
    KnBody *bodies;
    GasTally *tally;
    Slice slice;
    Strips strips;
    Findings findings[MOST_STRIPS];
} Gas;

void *gas_new_solver(const KnWorld *w)
{
    Gas *gas = kn_allocate(1, sizeof *gas);
    gas->count = w->count;
    return gas;
}

void gas_free_solver(void *solver)
{
    Gas *gas = solver;
    strips_free(&gas->strips);
    for (int strip = 0; strip < MOST_STRIPS; strip++)
        findings_free(&gas->findings[strip]);
    free(gas);
}

/* ---- One slice -------------------------------------------------------------------------- */

static void solve_strip(void *data, int strip)
{
    /* A thread uses the same memory for one strip after another, so that it stays in the cache. */
    static _Thread_local Solver solver;

    Gas *gas = data;
    const Cut cut = gas->strips.cut;
    const int across = gas->slice.cells.across;
    const int low = strip_start(cut, across, strip);
    const int high = strip_start(cut, across, strip + 1);
    Grid *grid = &solver.grid;
    grid->slice = gas->slice;
    grid->first_row = kept_within(low - cut.margin, 0, across);
    grid->rows = kept_within(high + cut.margin, 0, across) - grid->first_row;
    grid_fill(grid, gas->strips.lists[strip], MOST_MOVERS, gas->bodies);
    collide_all(&solver);
    findings_collect(&gas->findings[strip], &solver, low, high, cut.seam);
}

/* False if the strips do not fit together. */
static bool solve_strips(Gas *gas, Cut cut, bool are_at_start)
{
    /* A strip is at least twice as high as its two margins, or it would not be worth having. */
    cut.strips = kept_within(gas->slice.cells.across / (4 * cut.margin), 1, cut.strips);
    gas->strips.cut = cut;
    strips_list(&gas->strips, gas->slice, gas->bodies, gas->count, are_at_start);
    kn_parallel(cut.strips, solve_strip, gas);
    for (int strip = 1; strip < cut.strips; strip++)
        if (!findings_agree(&gas->findings[strip - 1], &gas->findings[strip]))
            return false;
    return true;
}

static void finish_strip(void *data, int strip)
{
    Gas *gas = data;
    if (strip == 0)
        findings_tally(gas->findings, gas->strips.cut.strips, gas->tally);
    findings_apply(&gas->findings[strip], gas->bodies);
}

static void advance_slice(Gas *gas, Cut cut)
{
    for (bool is_first_try = true; !solve_strips(gas, cut, is_first_try); is_first_try = false) {
        cut.seam *= 2;
        cut.margin *= 2;
    }
    kn_parallel(gas->strips.cut.strips, finish_strip, gas);
}

/* ---- One step --------------------------------------------------------------------------- */

static Cells cells_for(double side, int count, double least_size)
{
    const int across = (int)kn_clamp(side / least_size, 1, sqrt(2.0 * count));
    return (Cells){across, side / across, across / side};
}

static Slice slice_of(const KnWorld *w, double kinetic, int *slices)
{
    const double side = w->contacts.box.max.x;
    /* In a thin gas the cells are large anyway, and a slice may be longer. */
    const double move = typical_move * fmax(1, side / sqrt(w->count) / 2);
    const double speed = sqrt(2 * kinetic / w->count);
    *slices = (int)kn_clamp(ceil(w->set[KN_DT] * speed / move), 1, 1e9);
    return (Slice){side, w->set[KN_DT] / *slices, .usual_move = 2 * move,
                   .cells = cells_for(side, w->count, 1.001 + 2 * move)};
}

/* A push travels faster through a dense gas, which therefore needs wider margins. With these, only
 * a few slices in a hundred have to be done again. */
static Cut first_cut(const Gas *gas, int strips)
{
    const double packing = gas->count * KN_PI / 4 / pow(gas->slice.side, 2);
    return (Cut){kept_within(strips, 1, MOST_STRIPS), .seam = 2,
                 .margin = 2 + (int)fmax(3, round(11 * packing))};
}

void gas_advance_in_strips(KnWorld *w, double kinetic, GasTally *tally, int strips)
{
    Gas *gas = kn_scratch(w);
    int slices = 0;
    gas->bodies = w->body;
    gas->tally = tally;
    gas->slice = slice_of(w, kinetic, &slices);
    for (int slice = 0; slice < slices; slice++) {
        advance_slice(gas, first_cut(gas, strips));
        kn_allow_quit();
    }
}

/* A strip of 17,500 discs about fills a cache of 1 MB, and an even number of strips suits two
 * cores. A very large gas gets MOST_STRIPS, since thinner ones would be mostly margin. */
void gas_advance(KnWorld *w, double kinetic, GasTally *tally)
{
    gas_advance_in_strips(w, kinetic, tally, w->count < 8000 ? 1 : 2 * (w->count / 35000 + 1));
}
