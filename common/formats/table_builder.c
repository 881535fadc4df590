#include "formats/table_builder.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/sort.h"
#include "formats/cells.h"

/* ---- Messages and notes ----------------------------------------------------------------- */

Quote kn_quote(long number, const char *line)
{
    enum { LONGEST = 56 };
    Quote quote = {number, {""}};
    line += strspn(line, " \t");
    snprintf(quote.text.text, sizeof quote.text.text, "%.*s%s", LONGEST, line,
             strlen(line) > LONGEST ? "..." : "");
    kn_replace_all(quote.text.text, '\t', ' ');
    return quote;
}

bool kn_blame_line(const Builder *builder, Quote line, Error *error)
{
    kn_append(error->text, sizeof error->text, ". The line is '%s'", line.text.text);
    return KN_FAIL_AT(error, "%s:%ld", builder->table->source, line.number);
}

void kn_note_word(Table *table, long number, const char *word)
{
    double value = 0;
    if (!kn_cell_number(word, &value) && !strstr(word, "***"))
        table->has_other_words = true;
    if (table->word_line)
        return;
    table->word_line = number;
    table->word = kn_name(word);
    kn_make_printable(table->word.text);
}

void kn_note_assumption(Table *table, const char *format, ...)
{
    char note[200] = "";
    va_list args;
    va_start(args, format);
    kn_append_list(note, sizeof note, format, args);
    va_end(args);
    kn_make_printable(note);
    if (strlen(table->assumed) + sizeof note + sizeof "Note: \n" < sizeof table->assumed)
        kn_append(table->assumed, sizeof table->assumed, "Note: %s\n", note);
}

static void note_ignored(Table *table, Name name)
{
    kn_make_printable(name.text);
    if (table->more_ignored > 0 || strlen(table->ignored) > sizeof table->ignored - sizeof name - 2)
        table->more_ignored++;
    else
        kn_append(table->ignored, sizeof table->ignored, "%s%s", *table->ignored ? ", " : "",
                  name.text);
}

/* ---- Columns and rows ------------------------------------------------------------------- */

int kn_add_column(Builder *builder, const TheirColumn *their)
{
    Table *table = builder->table;
    const Spelling *spelling = &their->spelling;
    if (their->column < 0) {
        if (*spelling->written.text)
            note_ignored(table, spelling->written);
        return -1;
    }
    const char *ours = builder->wanted.name[their->column].text;
    if (their->column == STEP_COLUMN) {
        table->step_is_guess = their->sureness == GUESSED_NAME;
        builder->step_name = spelling->written;
    } else if (their->sureness == GUESSED_NAME) {
        kn_note_assumption(table, "took '%s' for %s", spelling->written.text, ours);
    }
    if (spelling->scale != 1)
        kn_note_assumption(table, "multiplied %s by %g, to count time in seconds", ours,
                           spelling->scale);
    if (spelling->body == 0 && their->column == FIRST_BODY_COLUMN)
        kn_note_assumption(table, "your bodies count from 0, so '%s' is %s here",
                           spelling->written.text, ours);
    builder->scale[table->width] = spelling->scale;
    table->column[table->width] = their->column;
    return table->width++;
}

void kn_drop_column(Table *table, int place)
{
    size_t kept = 0;
    for (size_t i = 0; i < table->rows * (size_t)table->width; i++)
        if (i % (size_t)table->width != (size_t)place)
            table->cells[kept++] = table->cells[i];
    table->width--;
    for (int i = place; i < table->width; i++)
        table->column[i] = table->column[i + 1];
}

static bool check_row(const Table *table, const double *values, Error *error)
{
    const int step = table->step_is_guess ? -1 : kn_table_find(table, STEP_COLUMN);
    const int key = step >= 0 ? step : kn_table_find(table, T_COLUMN);
    if (key >= 0 && !(values[key] >= 0))
        return KN_FAIL(error, "%s must be a number, 0 or more", step >= 0 ? "step" : "t");
    if (step >= 0 && values[step] != floor(values[step]))
        return KN_FAIL(error, "step must be a whole number, with no mark for thousands");
    return (table->rows + 1) * (size_t)table->width <= MAX_TABLE_NUMBERS ||
           KN_FAIL(
               error,
               "more numbers than the limit of %d; print only every tenth step, with a step column",
               MAX_TABLE_NUMBERS);
}

static double *new_row(Table *table)
{
    const size_t width = (size_t)table->width;
    table->cells =
        kn_grow(table->cells, &table->capacity, (table->rows + 1) * width, sizeof *table->cells);
    return table->cells + table->rows++ * width;
}

bool kn_add_row(Builder *builder, const double *values, long number, const char *line, Error *error)
{
    Table *table = builder->table;
    if (!check_row(table, values, error))
        return kn_blame_line(builder, kn_quote(number, line), error);
    if (table->rows == 0)
        builder->first_row = kn_quote(number, line);
    else if (builder->dots.number)
        builder->left_out = builder->dots;
    builder->dots.number = builder->lines_past_row = builder->star_lines = 0;
    double *row = new_row(table);
    for (int i = 0; i < table->width; i++)
        row[i] = values[i] == EMPTY_CELL ? EMPTY_CELL : values[i] * builder->scale[i];
    return true;
}

/* ---- Lines that are no rows ------------------------------------------------------------- */

static bool has_only(const char *line, const char *characters)
{
    return !line[strspn(line, characters)];
}

bool kn_skip_line(Builder *builder, long number, const char *line, Error *error)
{
    Table *table = builder->table;
    if (table->stray_lines++ == 0)
        table->first_stray = number;
    if (strstr(line, "...") && has_only(line, "., \t"))
        builder->dots = kn_quote(number, line);
    if (strstr(line, "***") && has_only(line, "*0123456789.+-,; \t") &&
        builder->star_lines == builder->lines_past_row && builder->star_lines++ == 0)
        builder->stars = kn_quote(number, line);
    builder->lines_past_row++;
    if (!strstr(line, "1.0e") || !strchr(line, '*') || !has_only(line, "*0123456789.e+- "))
        return true;
    kn_set_error(error, "MATLAB has taken this factor out of the rows; print them with fprintf");
    return kn_blame_line(builder, kn_quote(number, line), error);
}

/* Fortran prints asterisks for a number that is too large. One such line may be only a rule under
 * the table. More of them mean that the program went on, so the table gets a row of NaN. */
static void add_row_of_stars(const Builder *builder)
{
    Table *table = builder->table;
    const size_t last = table->rows - 1;
    double *row = new_row(table);
    for (int i = 0; i < table->width; i++) {
        const double latest = kn_cell(table, last, i);
        const double stride = last > 0 ? fabs(latest - kn_cell(table, last - 1, i)) : 0;
        row[i] = table->column[i] < FIRST_BODY_COLUMN ? latest + stride : NAN;
    }
    kn_note_word(table, builder->stars.number, builder->stars.text.text);
}

/* ---- The table as a whole --------------------------------------------------------------- */

static bool could_count_steps(const Table *table, int place)
{
    bool changes = table->rows == 1;
    for (size_t row = 0; row < table->rows; row++) {
        const double value = kn_cell(table, row, place);
        if (!(value >= 0) || value != floor(value))
            return false;
        changes = changes || value != kn_cell(table, 0, place);
    }
    return changes;
}

/* Steps can go back, in a table that a spreadsheet sorted or whose program started again. */
static void sort_rows(Table *table)
{
    const int t = kn_table_find(table, T_COLUMN);
    const int key = table->step_is_guess && t >= 0 ? t : kn_table_key(table);
    if (key < 0)
        return;
    double *keys = kn_allocate(table->rows, sizeof *keys);
    for (size_t row = 0; row < table->rows; row++)
        keys[row] = kn_cell(table, row, key);
    kn_sort_by_keys(table->cells, table->rows, (size_t)table->width * sizeof *table->cells, keys);
    free(keys);
}

bool kn_finish_table(Builder *builder, Error *error)
{
    Table *table = builder->table;
    if (table->step_is_guess && !could_count_steps(table, kn_table_key(table))) {
        kn_drop_column(table, kn_table_key(table));
        table->step_is_guess = false;
        if (*builder->step_name.text)
            note_ignored(table, builder->step_name);
    }
    if (builder->left_out.number && kn_table_key(table) < 0) {
        kn_set_error(error, "rows were left out here, and no column says how many; print them all");
        return kn_blame_line(builder, builder->left_out, error);
    }
    if (builder->star_lines > 1)
        add_row_of_stars(builder);
    sort_rows(table);
    for (int i = 0; i < table->width; i++)
        if (table->column[i] >= FIRST_BODY_COLUMN)
            return true;
    kn_set_error(error, "it has no column to compare, only the time; add any of: %s",
                 kn_some_wanted(&builder->wanted, FIRST_BODY_COLUMN).text);
    return kn_blame_line(builder, builder->first_row, error);
}
