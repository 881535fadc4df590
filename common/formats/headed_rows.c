#include "formats/headed_rows.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void kn_headed_close(HeadedRows *rows)
{
    for (int i = 0; i < REMEMBERED_HEADERS; i++)
        free(rows->candidate[i].cell);
}

/* ---- One row ---------------------------------------------------------------------------- */

static void split(Cells *cells, const char *line, RowStyle style)
{
    if (style.has_brackets)
        kn_cells_split_bracketed(cells, line, style.separator);
    else
        kn_cells_split(cells, line, style.separator);
}

static int count_numbers(const Cells *cells, int from)
{
    int count = 0;
    double value = 0;
    for (int i = from; i < cells->filled; i++)
        count += kn_cell_number(cells->cell[i], &value);
    return count;
}

static bool is_index(const char *text)
{
    return *text && !text[strspn(text, "0123456789")];
}

/* False if the line is no row of numbers. Words after the last column are taken as a remark. A word
 * among the numbers is taken as a wrong value, and becomes NaN. But a line that starts with a word,
 * or has one for its time, is a message such as "Bounce!". */
static bool read_row(const Cells *cells, const Header *header, bool has_index, double *values)
{
    const int end = header->cell_count + has_index;
    if (cells->count < end || count_numbers(cells, end) > 0 ||
        (has_index && !is_index(cells->cell[0])))
        return false;
    int numbers = 0;
    int words = 0;
    int missing = 0;
    for (int i = 0; i < header->cell_count; i++) {
        const TheirColumn *their = &header->cell[i];
        const char *text = cells->cell[i + has_index];
        values[i] = EMPTY_CELL;
        if (their->column < 0 || !*text)
            continue;
        const bool is_time = their->column < FIRST_BODY_COLUMN;
        if (kn_cell_number(text, &values[i]))
            numbers++;
        else if (kn_cell_is_missing(text) && !is_time)
            missing++;
        else if ((i == 0 || is_time) && their->sureness != GUESSED_NAME &&
                 !isdigit((unsigned char)text[strspn(text, "+-.(")]))
            return false;
        else
            words++;
    }
    return numbers > words || (words == 0 && missing > 1);
}

/* ---- Finding the header ----------------------------------------------------------------- */

void kn_consider_header(HeadedRows *rows, const Lines *lines)
{
    Header readings[MAX_READINGS];
    int count = kn_read_headers(&rows->builder->wanted, lines, &rows->cells, readings);
    while (count > 0) { /* the likeliest goes in last, since the latest wins a tie */
        Header *slot = &rows->candidate[rows->candidate_count++ % REMEMBERED_HEADERS];
        free(slot->cell);
        *slot = readings[--count];
    }
}

static long oldest_candidate(const HeadedRows *rows)
{
    const long count = rows->candidate_count;
    return count > REMEMBERED_HEADERS ? count - REMEMBERED_HEADERS : 0;
}

/* Of the headers that a line fits, the one that names most columns wins. Then the plainest style
 * does, and then the latest line. */
static long merit_of_fit(const Header *header, RowStyle style, long age)
{
    const long merit = 4L * header->merit - 2L * style.has_index - style.has_brackets;
    return 2 * (merit * REMEMBERED_HEADERS + age) + (style.separator == header->separator);
}

static void try_style(HeadedRows *rows, RowStyle style, long *best)
{
    double values[2 * MAX_CELLS];
    for (long i = oldest_candidate(rows); i < rows->candidate_count; i++) {
        const Header *header = &rows->candidate[i % REMEMBERED_HEADERS];
        const long merit = merit_of_fit(header, style, i - oldest_candidate(rows));
        if (merit > *best && (!style.has_index || header->known > 1) &&
            read_row(&rows->cells, header, style.has_index, values)) {
            *best = merit;
            rows->header = header;
            rows->style = style;
        }
    }
}

void kn_settle_header(HeadedRows *rows, const char *line)
{
    long best = 0;
    const int ways = strpbrk(line, BRACKETS) ? 2 : 1;
    for (int way = 0; way < ways && rows->candidate_count > 0; way++)
        for (const char *separator = TABLE_SEPARATORS; *separator; separator++) {
            if (*separator != '\t' && !strchr(line, *separator))
                continue;
            RowStyle style = {*separator, .has_brackets = way == 1};
            split(&rows->cells, line, style);
            try_style(rows, style, &best);
            style.has_index = true;
            if (*separator == ' ' || *separator == '\t')
                try_style(rows, style, &best);
        }
}

bool kn_adopt_header(HeadedRows *rows, Error *error)
{
    const Header *header = rows->header;
    Builder *builder = rows->builder;
    for (int i = 0; i < header->cell_count; i++)
        rows->place[i] = kn_add_column(builder, &header->cell[i]);

    /* An index with no name tells the steps apart, where nothing else does. */
    const TheirColumn index = {{.scale = 1}, STEP_COLUMN, GUESSED_NAME};
    const bool has_index = rows->style.has_index || !*header->cell[0].spelling.written.text;
    rows->latest_index = -1;
    rows->index_place =
        has_index && kn_table_key(builder->table) < 0 ? kn_add_column(builder, &index) : -1;
    if (header->named_twice < 0)
        return true;
    kn_set_error(error, "the header names '%s' twice; rename one",
                 builder->wanted.name[header->named_twice].text);
    return kn_blame_line(builder, header->line, error);
}

const Header *kn_likeliest_header(const HeadedRows *rows)
{
    const Header *best = NULL;
    for (long i = oldest_candidate(rows); i < rows->candidate_count; i++) {
        const Header *header = &rows->candidate[i % REMEMBERED_HEADERS];
        if (!best || header->merit >= best->merit)
            best = header;
    }
    return best;
}

/* ---- The rows under it ------------------------------------------------------------------ */

bool kn_blame_misfit(HeadedRows *rows, const Header *header, long number, const char *line,
                     Error *error)
{
    int found = 0;
    for (const char *separator = TABLE_SEPARATORS; *separator; separator++) {
        kn_cells_split_bracketed(&rows->cells, line, *separator);
        found = (int)fmax(found, count_numbers(&rows->cells, 0));
    }
    kn_set_error(error,
                 "the rows do not have the %d values that the header on line %ld names; this one "
                 "has %d number%s",
                 header->cell_count, header->line.number, found, found == 1 ? "" : "s");
    return kn_blame_line(rows->builder, kn_quote(number, line), error);
}

static bool skip_line(HeadedRows *rows, const Lines *lines, Error *error)
{
    if (2 * count_numbers(&rows->cells, 0) > rows->cells.filled &&
        !isalpha((unsigned char)rows->cells.cell[0][0]) && rows->broken_lines++ == 0)
        kn_blame_misfit(rows, rows->header, lines->number, lines->text, &rows->first_break);
    return kn_skip_line(rows->builder, lines->number, lines->text, error);
}

bool kn_read_headed_line(HeadedRows *rows, const Lines *lines, Error *error)
{
    const Header *header = rows->header;
    const bool has_index = rows->style.has_index;
    double values[2 * MAX_CELLS];
    split(&rows->cells, lines->text, rows->style);
    if (!read_row(&rows->cells, header, has_index, values))
        return skip_line(rows, lines, error);

    double index = NAN;
    if (has_index || rows->index_place >= 0)
        kn_cell_number(rows->cells.cell[0], &index);
    if (has_index && index <= rows->latest_index) /* so it was a value that lacks a name */
        return kn_blame_misfit(rows, header, lines->number, lines->text, error);
    rows->latest_index = index;

    double row[MAX_COLUMNS];
    if (rows->index_place >= 0)
        row[rows->index_place] = index;
    for (int i = 0; i < header->cell_count; i++) {
        if (rows->place[i] < 0)
            continue;
        row[rows->place[i]] = values[i];
        if (isnan(values[i]) && header->cell[i].column != STEP_COLUMN)
            kn_note_word(rows->builder->table, lines->number, rows->cells.cell[i + has_index]);
    }
    return kn_add_row(rows->builder, row, lines->number, lines->text, error);
}
