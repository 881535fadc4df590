#include "diagnose/evidence.h"

/* pandas writes NaN as an empty cell. So a column that falls silent at the end, for longer than it
 * ever did before, shows a program that has blown up. */
static size_t find_stop(const Table *table, int place)
{
    size_t end = 0; /* just past its latest value */
    size_t longest_gap = 0;
    for (size_t row = 0; row < table->rows; row++) {
        if (kn_cell(table, row, place) == EMPTY_CELL)
            continue;
        if (row - end > longest_gap)
            longest_gap = row - end;
        end = row + 1;
    }
    return end > 0 && table->rows - end > longest_gap ? end : table->rows;
}

Evidence kn_gather_evidence(const Table *table, const Scene *scene, double tolerance)
{
    Evidence evidence = {table, scene, .tolerance = tolerance};
    const int t = kn_table_find(table, T_COLUMN);
    const double digit = t >= 0 ? kn_table_last_digit(table, t) : 0;
    evidence.t_digit = digit < 1 ? digit : 0;

    /* A spreadsheet may well leave a velocity or an energy blank, beside a position that goes on.
     */
    bool has_position = false;
    for (int place = 0; place < table->width; place++)
        has_position |= kn_column_kind(scene->demo, table->column[place]) == A_POSITION;
    for (int place = 0; place < table->width; place++) {
        const ColumnKind kind = kn_column_kind(scene->demo, table->column[place]);
        const bool must_go_on = has_position ? kind == A_POSITION : kind != A_TIME;
        evidence.stop[place] = must_go_on ? find_stop(table, place) : table->rows;
    }
    return evidence;
}
