#include "diagnose/coverage.h"

static bool has_any_value(const Table *table, int place)
{
    for (size_t row = 0; row < table->rows; row++)
        if (kn_cell(table, row, place) != EMPTY_CELL)
            return true;
    return false;
}

static bool is_full(const Table *table, size_t row, const Coverage *coverage)
{
    for (int place = 0; place < table->width; place++)
        if (coverage->has_column[table->column[place]] && kn_cell(table, row, place) == EMPTY_CELL)
            return false;
    return true;
}

Coverage kn_measure_coverage(const Evidence *evidence, const Theory *theory)
{
    const Table *table = evidence->table;
    Coverage coverage = {0};
    for (int place = 0; place < table->width; place++)
        if (kn_body_part(evidence->scene->demo, table->column[place]) != NO_PART)
            coverage.has_column[table->column[place]] = has_any_value(table, place);

    int64_t run_start = 0;
    int64_t previous = -2;
    for (RowCounter counter = {0}; counter.row < table->rows;) {
        const bool counts = is_full(table, counter.row, &coverage);
        const int64_t step =
            (int64_t)fmin(kn_next_row_step(table, &theory->numbering, &counter), MAX_STEPS);
        if (!counts || step == previous)
            continue;
        if (step != previous + 1)
            run_start = step;
        if (coverage.steps == 0 || step - run_start > coverage.last - coverage.first) {
            coverage.first = run_start;
            coverage.last = step;
        }
        coverage.steps++;
        previous = step;
    }
    return coverage;
}
