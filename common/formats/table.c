/* A title may happen to name a column, so a line counts as the header only once a row of numbers
 * turns up that fits it. That row also settles the separator. */
#include "formats/table.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/names.h"
#include "base/sort.h"
#include "formats/table_header.h"

enum { REMEMBERED_HEADERS = 8 };

typedef struct Reader {
    Lines *lines;
    Cells cells;
    const char *names; /* our columns */
    Header candidate[REMEMBERED_HEADERS];
    long candidate_count;
    const Header *header; /* once settled */
    char separator;
    long text_lines;   /* not empty, so far */
    long broken_lines; /* mostly numbers, yet not rows */
} Reader;

static void consider_header(Reader *reader)
{
    Header header = kn_read_header(reader->lines->text, reader->names, &reader->cells);
    header.line = reader->lines->number;
    if (header.known > 0)
        reader->candidate[reader->candidate_count++ % REMEMBERED_HEADERS] = header;
}

static int count_numbers(const Cells *cells, int from)
{
    int count = 0;
    double value = 0;
    for (int i = from; i < cells->filled; i++)
        count += kn_cell_number(cells->cell[i], &value);
    return count;
}

/* False if the line is no row of numbers. Words after the last column are taken as a remark. A word
 * among the numbers is taken as a wrong value, and becomes NaN. */
static bool read_row(const Cells *cells, const Header *header, double *values)
{
    if (cells->count < header->cell_count || count_numbers(cells, header->cell_count) > 0)
        return false;
    int numbers = 0;
    int words = 0;
    for (int i = 0; i < header->known; i++) {
        const char *text = cells->cell[header->place[i]];
        if (!*text)
            values[i] = EMPTY_CELL;
        else if (kn_cell_number(text, &values[i]))
            numbers++;
        else
            words++;
    }
    return numbers > words;
}

/* If the present line is a row under this header, that header is chosen, unless a better one is. */
static bool choose_if_fits(Reader *reader, const Header *header, char separator)
{
    double values[MAX_COLUMNS];
    kn_cells_split(&reader->cells, reader->lines->text, separator);
    if (!read_row(&reader->cells, header, values) ||
        (reader->header && header->known < reader->header->known))
        return false;
    reader->header = header;
    reader->separator = separator;
    return true;
}

/* Of the candidates that this line fits, the one that names most columns, and then the latest. */
static void settle_header(Reader *reader)
{
    const long count = reader->candidate_count;
    for (long i = count > REMEMBERED_HEADERS ? count - REMEMBERED_HEADERS : 0; i < count; i++) {
        const Header *header = &reader->candidate[i % REMEMBERED_HEADERS];
        bool settled = choose_if_fits(reader, header, header->separator);
        for (const char *separator = TABLE_SEPARATORS; *separator && !settled; separator++)
            settled = choose_if_fits(reader, header, *separator);
    }
}

static bool adopt_header(const Reader *reader, Table *table, Error *error)
{
    const Header *header = reader->header;
    table->width = header->known;
    memcpy(table->column, header->column, sizeof table->column);
    memcpy(table->ignored, header->ignored, sizeof table->ignored);
    table->stray_lines = reader->text_lines - 2; /* all but the header and this row */
    if (table->first_stray == header->line)
        table->first_stray++;
    return header->named_twice < 0 ||
           KN_FAIL(error, "the header on line %ld names '%s' twice; rename one", header->line,
                   kn_list_item(reader->names, header->named_twice).text);
}

int kn_table_key(const Table *table)
{
    const int step = kn_table_find(table, STEP_COLUMN);
    return step >= 0 ? step : kn_table_find(table, T_COLUMN);
}

static bool add_row(Table *table, const double *values, Error *error)
{
    const size_t width = (size_t)table->width;
    const int key = kn_table_key(table);
    if (key >= 0 && !(values[key] >= 0))
        return KN_FAIL(error, "%s must be a number, 0 or more",
                       table->column[key] == STEP_COLUMN ? "step" : "t");
    if (key >= 0 && table->column[key] == STEP_COLUMN && values[key] != floor(values[key]))
        return KN_FAIL(error, "step must be a whole number, with no mark for thousands");
    if ((table->rows + 1) * width > MAX_TABLE_NUMBERS)
        return KN_FAIL(
            error,
            "more numbers than the limit of %d; print only every tenth step, with a step column",
            MAX_TABLE_NUMBERS);
    table->cells =
        kn_grow(table->cells, &table->capacity, (table->rows + 1) * width, sizeof *values);
    memcpy(table->cells + table->rows++ * width, values, width * sizeof *values);
    return true;
}

static void note_words(const Reader *reader, const double *values, Table *table)
{
    for (int i = 0; i < table->width && !table->word_line; i++)
        if (isnan(values[i])) {
            table->word_line = reader->lines->number;
            snprintf(table->word.text, sizeof table->word.text, "%s",
                     reader->cells.cell[reader->header->place[i]]);
            kn_make_printable(table->word.text);
        }
}

static bool read_line(Reader *reader, Table *table, Error *error)
{
    const char *line = reader->lines->text;
    if (!line[strspn(line, " \t,;|\"")])
        return true;
    if (reader->text_lines++ == 0)
        table->first_stray = reader->lines->number;
    if (!reader->header) {
        settle_header(reader);
        if (!reader->header) {
            consider_header(reader);
            return true;
        }
        if (!adopt_header(reader, table, error))
            return false;
    }
    double values[MAX_COLUMNS] = {0};
    kn_cells_split(&reader->cells, line, reader->separator);
    if (read_row(&reader->cells, reader->header, values)) {
        note_words(reader, values, table);
        return add_row(table, values, error);
    }
    if (table->stray_lines++ == 0)
        table->first_stray = reader->lines->number;
    if (2 * count_numbers(&reader->cells, 0) > reader->cells.filled)
        reader->broken_lines++;
    return true;
}

/* Steps can go back, in a table that a spreadsheet sorted or whose program started again. */
static void sort_rows(Table *table)
{
    const int key = kn_table_key(table);
    if (key < 0)
        return;
    double *keys = kn_allocate(table->rows, sizeof *keys);
    for (size_t row = 0; row < table->rows; row++)
        keys[row] = kn_cell(table, row, key);
    kn_sort_by_keys(table->cells, table->rows, (size_t)table->width * sizeof *table->cells, keys);
    free(keys);
}

static bool check_whole(Reader *reader, const Table *table, Error *error)
{
    char names[128];
    snprintf(names, sizeof names, "%s", reader->names);
    kn_replace_all(names, '|', ',');
    if (reader->text_lines == 0)
        return KN_FAIL(
            error, "it is empty; it needs a header and then a row for each step, with any of: %s",
            names);
    if (reader->candidate_count == 0)
        return KN_FAIL(error,
                       "no header names a column to compare; print a first line with any of: %s",
                       names);
    if (!reader->header)
        return KN_FAIL(error,
                       "no rows of numbers fit a header; each row needs one value for each name in "
                       "the header, which may have any of: %s",
                       names);
    if ((size_t)reader->broken_lines > table->rows)
        return KN_FAIL(
            error,
            "most lines of numbers do not have the %d values that the header on line %ld names",
            reader->header->cell_count, reader->header->line);
    for (int i = 0; i < table->width; i++)
        if (table->column[i] >= FIRST_BODY_COLUMN)
            return true;
    return KN_FAIL(error, "it has no column to compare, only the time; add any of: %s",
                   names + strlen("step,t,"));
}

bool kn_table_read(const char *names, FILE *file, const char *source, Table *table, Error *error)
{
    *table = (Table){0};
    snprintf(table->source, sizeof table->source, "%s", source);
    kn_make_printable(table->source);
    Reader *reader = kn_allocate(1, sizeof *reader);
    reader->names = names;
    reader->lines = kn_lines_of_file(file);
    kn_cells_open(&reader->cells);
    bool ok = true;
    while (ok && kn_lines_next(reader->lines))
        ok = read_line(reader, table, error);
    if (reader->lines->fault)
        ok = KN_FAIL(error, "%s", reader->lines->fault);
    if (!ok)
        kn_prefix_error(error, "%s:%ld", source, reader->lines->number);
    else
        ok = check_whole(reader, table, error) || KN_FAIL_AT(error, "%s", source);
    kn_cells_close(&reader->cells);
    kn_lines_free(reader->lines);
    free(reader);
    if (ok)
        sort_rows(table);
    else
        kn_table_free(table);
    return ok;
}

bool kn_table_load(const char *names, const char *path, Table *table, Error *error)
{
    if (strcmp(path, "-") == 0)
        return kn_table_read(names, stdin, "standard input", table, error);
    FILE *file = fopen(path, "rb");
    if (!file)
        return KN_FAIL(error, "cannot read '%s': %s", path, strerror(errno));
    const bool ok = kn_table_read(names, file, path, table, error);
    fclose(file);
    return ok;
}

void kn_print_table_notes(FILE *out, const Table *table)
{
    char ignored[sizeof table->ignored];
    memcpy(ignored, table->ignored, sizeof ignored);
    kn_make_printable(ignored);
    if (*ignored)
        fprintf(out, "Note: ignored the columns that this demo does not have: %s\n", ignored);
    if (table->word_line)
        fprintf(out, "Note: '%s' on line %ld is not a finite number such as -1.5 or 2e-3\n",
                table->word.text, table->word_line);
    if (table->stray_lines > 0)
        fprintf(out, "Note: skipped %ld stray line%s of text, the first at line %ld\n",
                table->stray_lines, table->stray_lines == 1 ? "" : "s", table->first_stray);
}

void kn_table_free(Table *table)
{
    free(table->cells);
    *table = (Table){0};
}

int kn_table_find(const Table *table, int column)
{
    for (int i = 0; i < table->width; i++)
        if (table->column[i] == column)
            return i;
    return -1;
}
