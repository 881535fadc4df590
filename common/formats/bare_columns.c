#include "formats/bare_columns.h"

#include <string.h>

#include "formats/table_builder.h"

static bool has_column(const Patterns *patterns, int from, int to)
{
    for (int i = 0; i < patterns->their.count; i++)
        if (patterns->their.item[i].column >= from && patterns->their.item[i].column <= to)
            return true;
    return false;
}

/* "x=1,234.5" is read as two numbers, and x would silently be 1. */
static bool check_labelled(const TheirColumn *their, int count, Error *error)
{
    for (int i = 1; i < count; i++)
        if (kn_is_nameless(&their[i]) && their[i - 1].column >= FIRST_BODY_COLUMN)
            return KN_FAIL(error,
                           "the number after '%s' is followed by one with no name; give each a "
                           "name, and print no mark for thousands",
                           their[i - 1].spelling.written.text);
    return true;
}

bool kn_name_bare_columns(const Wanted *wanted, Patterns *patterns, BareColumns *bare, Error *error)
{
    TheirColumn *their = patterns->their.item;
    const int count = patterns->chosen.item[0].numbers;
    int nameless[MAX_CELLS] = {0};
    int found = 0;
    for (int i = 0; i < count; i++)
        if (kn_is_nameless(&their[i]))
            nameless[found++] = i;
    const bool has_clock = has_column(patterns, STEP_COLUMN, T_COLUMN);

    *bare = (BareColumns){0};
    if (has_column(patterns, FIRST_BODY_COLUMN, MAX_COLUMNS)) {
        bare->has_clock = !has_clock && found == 1 && nameless[0] == 0;
        if (!check_labelled(their, count, error))
            return false;
    } else if (found == 2 || (found == 3 && !has_clock)) {
        *bare = (BareColumns){.has_position = true, .has_clock = found == 3};
        their[nameless[found - 2]].spelling = kn_read_spelling("x");
        their[nameless[found - 1]].spelling = kn_read_spelling("y");
    } else if (found > 0) {
        return KN_FAIL(
            error, "no header says what %s; print a first line that names each, with any of: %s",
            found == 1 ? "the number in a row is" : "the numbers in a row are",
            kn_some_wanted(wanted, 0).text);
    }
    if (bare->has_clock) /* as a guessed step, it may hold any values until they have been seen */
        their[nameless[0]].spelling = kn_read_spelling("index");
    kn_match_columns(wanted, their, patterns->their.count);
    return true;
}

/* Each value is near the straight line from the first to the last. The allowance is for few printed
 * digits, and for a time that was added up in float. */
static bool rises_evenly(const Table *table, int place)
{
    const double first = kn_cell(table, 0, place);
    const double span = kn_cell(table, table->rows - 1, place) - first;
    if (table->rows < 3 || !(first >= 0) || !(span > 0))
        return false;
    const double stride = span / (double)(table->rows - 1);
    const double last_digit = kn_table_last_digit(table, place);
    const double allowed = fmax(fmax(last_digit < 1 ? last_digit : 0.5, stride / 100), span / 1000);
    for (size_t row = 1; row < table->rows; row++) {
        const double value = kn_cell(table, row, place);
        if (value < kn_cell(table, row - 1, place) ||
            !(fabs(value - first - stride * (double)row) <= allowed))
            return false;
    }
    return true;
}

static bool is_all_zero(const Table *table, int place)
{
    for (size_t row = 0; row < table->rows; row++)
        if (kn_cell(table, row, place) != 0)
            return false;
    return true;
}

/* pandas heads columns that have no names with 0, 1, 2. That could also be the first row, but then
 * the next row would follow on from it. */
static bool starts_with_column_numbers(const Table *table)
{
    double jump = 0;
    double next_jump = 0;
    for (int i = 0; i < table->width; i++) {
        if (table->rows < 3 || kn_cell(table, 0, i) != i)
            return false;
        jump += fabs(kn_cell(table, 1, i) - kn_cell(table, 0, i));
        next_jump += fabs(kn_cell(table, 2, i) - kn_cell(table, 1, i));
    }
    return jump > 5 * next_jump || (table->width == 3 && kn_cell(table, 1, 0) == 0);
}

bool kn_confirm_bare_columns(Table *table, BareColumns bare, Error *error)
{
    if (bare.has_position && starts_with_column_numbers(table)) {
        const size_t width = (size_t)table->width;
        memmove(table->cells, table->cells + width, --table->rows * width * sizeof *table->cells);
        kn_note_assumption(table, "took the first row for the numbers of the columns");
    }
    const char *clock = NULL;
    if (bare.has_clock && rises_evenly(table, 0)) {
        table->step_is_guess = kn_table_last_digit(table, 0) == 1;
        table->column[0] = table->step_is_guess ? STEP_COLUMN : T_COLUMN;
        clock = table->step_is_guess ? "step" : "t";
    } else if (bare.has_clock && !bare.has_position) {
        kn_drop_column(table, 0);
        table->step_is_guess = false;
    }
    if (bare.has_clock && bare.has_position && (!clock || is_all_zero(table, table->width - 1)))
        return KN_FAIL(error,
                       "no header says what the three numbers are, and %s; print a first line that "
                       "names each, such as t,x,y",
                       clock ? "they could be x, y and z"
                             : "the first does not rise evenly like a time");
    if (bare.has_position)
        kn_note_assumption(table,
                           "took the numbers with no name for %s%sx, y; a header can say otherwise",
                           clock ? clock : "", clock ? ", " : "");
    else if (clock)
        kn_note_assumption(table, "took the first number of each row for %s", clock);
    return true;
}
