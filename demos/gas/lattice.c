#include "lattice.h"

/* Staggered rows are every second point of a grid, like the black squares of a chessboard. */
typedef struct {
    int columns, rows;
    bool staggered;
    double apart; /* the nearest two points, in a square of side 1 */
} Lattice;

static Lattice fit(int count, int rows, bool staggered)
{
    const int points = staggered ? 2 * count - 1 : count;
    const int columns = (int)fmax(2, ceil((double)points / rows));
    const double dx = 1.0 / (columns - 1);
    const double dy = 1.0 / (rows - 1);
    return (Lattice){columns, rows, staggered,
                     staggered ? fmin(2 * fmin(dx, dy), hypot(dx, dy)) : fmin(dx, dy)};
}

void gas_place_apart(KnBody *discs, int count, double side)
{
    Lattice best = fit(count, 2, false);
    for (int rows = 2; rows < 2 * sqrt(count) + 2; rows++)
        for (int staggered = 0; staggered < 2; staggered++) {
            const Lattice other = fit(count, rows, staggered);
            if (other.apart > best.apart)
                best = other;
        }
    /* The gap at the walls is half the gap between discs. */
    const double span = side / (1 + best.apart);
    const double margin = (side - span) / 2;
    const int64_t points = (int64_t)best.columns * best.rows;
    const int64_t sites = best.staggered ? (points + 1) / 2 : points;

    int placed = 0;
    int64_t site = 0;
    for (int row = 0; row < best.rows; row++)
        for (int column = 0; column < best.columns; column++) {
            if (best.staggered && (row + column) % 2)
                continue;
            if (placed < count && site++ == placed * sites / count) /* spreads the empty sites */
                discs[placed++].pos = kn_vec(margin + span * column / (best.columns - 1),
                                             margin + span * row / (best.rows - 1));
        }
}
