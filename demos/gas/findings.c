#include "findings.h"

void findings_free(Findings *findings)
{
    free(findings->own.item);
    free(findings->lower_seam.item);
    free(findings->upper_seam.item);
    free(findings->impacts.item);
    free(findings->spare.item);
}

/* ---- Taking them from the solver -------------------------------------------------------- */

static int first_slot_of_row(const Grid *g, int row)
{
    return grid_row(g, kept_within(row - g->first_row, 0, g->rows))[0];
}

static inline Correction correction_of(const Grid *g, int slot)
{
    return (Correction){g->entry.item[slot].id, g->disc.item[slot]};
}

static void collect_seam(Corrections *seam, const Solver *s, int border, int rows)
{
    seam->count = 0;
    const int end = first_slot_of_row(&s->grid, border + rows);
    for (int i = first_slot_of_row(&s->grid, border - rows); i < end; i++)
        if (s->turns.item[i] > 0)
            APPEND(*seam, correction_of(&s->grid, i));
}

void findings_collect(Findings *findings, const Solver *s, int low, int high, int seam)
{
    Findings f = *findings; /* other threads are writing right beside the original */
    const int from = first_slot_of_row(&s->grid, low);
    const int to = first_slot_of_row(&s->grid, high);
    f.own.count = f.impacts.count = 0;
    for (int k = 0; k < s->turned.count; k++)
        if (s->turned.item[k] >= from && s->turned.item[k] < to)
            APPEND(f.own, correction_of(&s->grid, s->turned.item[k]));
    for (int k = 0; k < s->impacts.count; k++)
        if (s->impacts.item[k].slot >= from && s->impacts.item[k].slot < to)
            APPEND(f.impacts, s->impacts.item[k]);
    collect_seam(&f.lower_seam, s, low, seam);
    collect_seam(&f.upper_seam, s, high, seam);
    /* Two discs that meet are 1 apart, and each is at most `strayed` outside its cell. */
    f.has_left_seam = 1 + 2 * s->strayed >= seam * s->grid.slice.cells.size;
    *findings = f;
}

/* ---- Putting the strips together -------------------------------------------------------- */

static bool are_the_same(Correction a, Correction b)
{
    return a.id == b.id && larger_part(a.disc.pos - b.disc.pos) == 0 &&
           larger_part(a.disc.vel - b.disc.vel) == 0;
}

bool findings_agree(const Findings *lower, const Findings *upper)
{
    if (lower->has_left_seam || upper->has_left_seam ||
        lower->upper_seam.count != upper->lower_seam.count)
        return false;
    for (int k = 0; k < lower->upper_seam.count; k++)
        if (!are_the_same(lower->upper_seam.item[k], upper->lower_seam.item[k]))
            return false;
    return true;
}

void findings_apply(const Findings *findings, KnBody *bodies)
{
    const Corrections own = findings->own;
    for (int k = 0; k < own.count; k++) {
        store_pair(&bodies[own.item[k].id].pos, own.item[k].disc.pos);
        store_pair(&bodies[own.item[k].id].vel, own.item[k].disc.vel);
    }
}

/* Both lists are in order of time, and so is the result. */
static void merge_impacts(Findings *into, Impacts other)
{
    const Impacts one = into->impacts;
    Impacts both = into->spare;
    RESIZE(both, one.count + other.count);
    int i = 0;
    int j = 0;
    while (i < one.count && j < other.count) {
        /* No processor could guess an `if` here, so the answer is used as a number. */
        const int is_other = other.item[j].t < one.item[i].t;
        const Impact *choices[] = {&one.item[i], &other.item[j]};
        both.item[i + j] = *choices[is_other];
        i += 1 - is_other;
        j += is_other;
    }
    for (; i < one.count; i++)
        both.item[i + j] = one.item[i];
    for (; j < other.count; j++)
        both.item[i + j] = other.item[j];
    into->impacts = both;
    into->spare = one;
}

/* The last bit of a sum depends on its order. So the impulses are added in order of time, as they
 * would be with no strips. */
void findings_tally(Findings *all, int count, GasTally *tally)
{
    for (int gap = 1; gap < count; gap *= 2)
        for (int strip = 0; strip + gap < count; strip += 2 * gap)
            merge_impacts(&all[strip], all[strip + gap].impacts);
    const Impacts impacts = all[0].impacts;
    double sum = tally->impulse;
    for (int k = 0; k < impacts.count; k++)
        sum += impacts.item[k].impulse;
    *tally = (GasTally){tally->collisions + impacts.count, sum};
}
