#include "physics/grid.h"

#include <stdlib.h>

/* The number of a column or a row. It is made positive, so that dropping the fraction rounds down.
 * All that is absurdly far away, or NaN, shares the outermost cells. */
static int64_t cell_of(const Grid *grid, double coordinate)
{
    const double limit = 1e12;
    const double cell = coordinate * grid->cells_per_unit;
    return (int64_t)(cell > -limit ? (cell < limit ? cell + limit : 2 * limit) : 0);
}

static int64_t slot_of(const Grid *grid, int64_t x, int64_t y)
{
    return (x + grid->columns * y) & (grid->slots - 1);
}

static int64_t slot_of_circle(const Grid *grid, const Circle *circle)
{
    return slot_of(grid, cell_of(grid, circle->centre.x), cell_of(grid, circle->centre.y));
}

/* A cell is as wide as a typical circle. The harmonic mean is not misled by a few huge ones. */
static double cells_per_unit(const Circle *circles, int count)
{
    double sum = 0;
    int sized = 0;
    for (int i = 0; i < count; i++)
        if (circles[i].radius > 0) {
            sum += 1 / (2 * circles[i].radius);
            sized++;
        }
    return sized > 0 ? sum / sized : 1;
}

/* This is a counting sort: count the circles in each slot, add up the counts, and deal them out. */
Grid kn_grid_new(const Circle *circles, int count)
{
    Grid grid = {.cells_per_unit = cells_per_unit(circles, count), .slots = 64, .count = count};
    while (grid.slots < 2 * (int64_t)count)
        grid.slots *= 2;
    grid.columns = (int64_t)sqrt((double)grid.slots) | 1;
    grid.circle = kn_allocate((size_t)count, sizeof *grid.circle);
    grid.start = kn_allocate((size_t)grid.slots + 1, sizeof *grid.start);
    grid.found = kn_allocate((size_t)count + 1, sizeof *grid.found);
    for (int i = 0; i < count; i++)
        grid.start[slot_of_circle(&grid, &circles[i])]++;
    for (int64_t slot = 1; slot <= grid.slots; slot++)
        grid.start[slot] += grid.start[slot - 1];
    for (int i = count - 1; i >= 0; i--)
        grid.circle[--grid.start[slot_of_circle(&grid, &circles[i])]] = circles[i];
    return grid;
}

void kn_grid_free(Grid *grid)
{
    free(grid->circle);
    free(grid->start);
    free(grid->found);
}

/* The circles of neighbouring cells in a row lie together. So a box is a few runs of circles. */
typedef struct Run {
    int first, end;
} Run;

enum { MOST_ROWS = 64 };

static inline int runs_in_box(const Grid *grid, KnBox box, Run *runs)
{
    const int64_t left = cell_of(grid, box.min.x);
    const int64_t bottom = cell_of(grid, box.min.y);
    const int64_t width = cell_of(grid, box.max.x) - left + 1;
    const int64_t height = cell_of(grid, box.max.y) - bottom + 1;
    if (width > grid->columns || height > MOST_ROWS || height * grid->columns > grid->slots) {
        runs[0] = (Run){0, grid->count}; /* the box wraps round on to itself */
        return 1;
    }
    int count = 0;
    for (int64_t y = bottom; y < bottom + height; y++) {
        const int64_t first = slot_of(grid, left, y);
        int64_t end = first + width;
        if (end > grid->slots) {
            runs[count++] = (Run){0, grid->start[end - grid->slots]};
            end = grid->slots;
        }
        runs[count++] = (Run){grid->start[first], grid->start[end]};
    }
    return count;
}

int kn_grid_find_smaller(Grid *grid, int place)
{
    const Circle own = grid->circle[place];
    const KnVec reach = {2 * own.radius, 2 * own.radius};
    Run runs[MOST_ROWS + 1];
    const int run_count = runs_in_box(grid, kn_box_around(own.centre, reach), runs);
    int count = 0;
    for (int r = 0; r < run_count; r++)
        for (int k = runs[r].first; k < runs[r].end; k++) {
            const Circle *other = &grid->circle[k];
            const KnVec offset = kn_sub(other->centre, own.centre);
            const double sum = own.radius + other->radius;
            /* The processor could not guess an `if` here. So each is written down, and is kept
             * only if it counts. */
            const int is_smaller =
                (other->radius < own.radius) | ((other->radius == own.radius) & (k < place));
            grid->found[count] = other->body;
            count += is_smaller & (kn_dot(offset, offset) < sum * sum);
        }
    return count;
}

int kn_grid_find_in_box(Grid *grid, KnBox box)
{
    Run runs[MOST_ROWS + 1];
    const int run_count = runs_in_box(grid, box, runs);
    int count = 0;
    for (int r = 0; r < run_count; r++)
        for (int k = runs[r].first; k < runs[r].end; k++)
            grid->found[count++] = grid->circle[k].body;
    return count;
}
