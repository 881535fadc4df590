/* A table is read as rows under a header, if it has one that a row fits. Until that is known, the
 * lines are kept. If none turns up, they are read again as rows with labels or with no names. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "formats/free_rows.h"
#include "formats/headed_rows.h"

enum { MAX_KEPT_BYTES = 200000000, MAX_KEPT_LINES = 10000000, REMEMBERED_WORDINGS = 1024 };

typedef struct Reader {
    Builder builder;
    HeadedRows headed;
    KeptLines kept;
    uint64_t wording[REMEMBERED_WORDINGS]; /* of lines that have been tried as a header */
} Reader;

static bool keep_line(Reader *reader, const Lines *lines, Error *error)
{
    KeptLines *kept = &reader->kept;
    const KeptLine line = {lines->number, (size_t)kept->text.count};
    const size_t size = strlen(lines->text) + 1;
    if (line.start + size > MAX_KEPT_BYTES || kept->line.count == MAX_KEPT_LINES) {
        kn_set_error(error, "it is past the limit for a table with no header; print one first");
        return kn_blame_line(&reader->builder, kn_quote(lines->number, lines->text), error);
    }
    KN_APPEND(kept->line, line);
    KN_RESIZE(kept->text, (int)(line.start + size));
    memcpy(kept->text.item + line.start, lines->text, size);
    return true;
}

static bool skip_kept_lines(Reader *reader, Error *error)
{
    const KeptLines *kept = &reader->kept;
    for (int i = 0; i < kept->line.count; i++) {
        const long number = kept->line.item[i].number;
        if (number != reader->headed.header->line.number &&
            !kn_skip_line(&reader->builder, number, kn_kept_text(kept, i), error))
            return false;
    }
    return true;
}

static bool read_line(Reader *reader, const Lines *lines, Error *error)
{
    HeadedRows *headed = &reader->headed;
    if (!lines->text[strspn(lines->text, " \t,;|\"")])
        return true;
    if (!headed->header) {
        /* Looking for a header is slow, and labelled rows all have the same words. */
        const uint64_t wording = kn_hash_of_wording(lines->text);
        const bool is_new = reader->wording[wording % REMEMBERED_WORDINGS] != wording;
        reader->wording[wording % REMEMBERED_WORDINGS] = wording;
        if (is_new || !strchr(lines->text, '='))
            kn_settle_header(headed, lines->text);
        if (!headed->header && is_new)
            kn_consider_header(headed, lines);
        if (!headed->header)
            return keep_line(reader, lines, error);
        if (!kn_adopt_header(headed, error) || !skip_kept_lines(reader, error))
            return false;
    }
    return kn_read_headed_line(headed, lines, error);
}

/* ---- When no header fits ---------------------------------------------------------------- */

static bool blame_names(const Reader *reader, int index, Error *error)
{
    const KeptLines *kept = &reader->kept;
    kn_set_error(error,
                 "no header names a column that is known; print a first line with any of: %s",
                 kn_some_wanted(&reader->builder.wanted, 0).text);
    return kn_blame_line(&reader->builder,
                         kn_quote(kept->line.item[index].number, kn_kept_text(kept, index)), error);
}

static bool blame_rows(Reader *reader, const Header *header, Error *error)
{
    const KeptLines *kept = &reader->kept;
    for (int i = 0; i < kept->line.count; i++) {
        const long number = kept->line.item[i].number;
        if (number > header->line.number && strpbrk(kn_kept_text(kept, i), "0123456789"))
            return kn_blame_misfit(&reader->headed, header, number, kn_kept_text(kept, i), error);
    }
    kn_set_error(error, "no rows of numbers follow the header");
    return kn_blame_line(&reader->builder, header->line, error);
}

/* The line above the first row has a word over each number, so it is a header in words that we do
 * not know. Its columns could be anything. */
static bool has_unknown_header(Reader *reader, const Pattern *pattern)
{
    if (pattern->first_line == 0)
        return false;
    const char *row = kn_kept_text(&reader->kept, pattern->first_line);
    const char *above = kn_kept_text(&reader->kept, pattern->first_line - 1);
    const char *separator = TABLE_SEPARATORS;
    while (separator[1] && !strchr(row, *separator))
        separator++;
    Cells *cells = &reader->headed.cells;
    kn_cells_split(cells, above + strspn(above, "#% "), *separator);
    for (int i = 0; i < cells->filled; i++)
        if (!isalpha((unsigned char)cells->cell[i][0]) || strpbrk(cells->cell[i], ":=!"))
            return false;
    return cells->filled == pattern->numbers && !strpbrk(row, BRACKETS) && !strstr(above, "...");
}

static bool is_bare(const Patterns *patterns)
{
    for (int i = 0; i < patterns->their.count; i++)
        if (patterns->their.item[i].column >= 0)
            return false;
    return true;
}

static bool read_with_patterns(Reader *reader, Patterns *patterns, Error *error)
{
    const Header *header = kn_likeliest_header(&reader->headed);
    const Pattern *pattern = patterns->chosen.item;
    /* One line with a number in it, among others, is no table. */
    if (!pattern || (pattern->lines == 1 && reader->kept.line.count > 1))
        return header ? blame_rows(reader, header, error) : blame_names(reader, 0, error);
    if (is_bare(patterns)) {
        if (header && 2 * header->known > header->cell_count && header->merit > header->known)
            return blame_rows(reader, header, error);
        if (has_unknown_header(reader, pattern))
            return blame_names(reader, pattern->first_line - 1, error);
    }
    return kn_read_free_rows(&reader->builder, &reader->kept, patterns, error);
}

static bool read_without_header(Reader *reader, Error *error)
{
    const Builder *builder = &reader->builder;
    if (reader->kept.line.count == 0)
        return KN_FAIL(
            error,
            "%s: it is empty; it needs a header and then a row for each step, with any of: %s",
            builder->table->source, kn_some_wanted(&builder->wanted, 0).text);
    Patterns patterns;
    kn_choose_patterns(&builder->wanted, &reader->kept, &patterns);
    const bool ok = read_with_patterns(reader, &patterns, error);
    kn_free_patterns(&patterns);
    return ok;
}

/* ---- The whole file --------------------------------------------------------------------- */

static bool read_file(Reader *reader, Lines *lines, Error *error)
{
    const Table *table = reader->builder.table;
    while (kn_lines_next(lines))
        if (!read_line(reader, lines, error))
            return false;
    if (lines->fault)
        return KN_FAIL(error, "%s:%ld: %s", table->source, lines->number, lines->fault);
    if (!reader->headed.header && !read_without_header(reader, error))
        return false;
    if ((size_t)reader->headed.broken_lines > table->rows)
        return KN_FAIL(error, "%s", reader->headed.first_break.text);
    return kn_finish_table(&reader->builder, error);
}

bool kn_table_read(const char *names, FILE *file, const char *source, Table *table, Error *error)
{
    *table = (Table){0};
    snprintf(table->source, sizeof table->source, "%s", source);
    kn_make_printable(table->source);

    Reader *reader = kn_allocate(1, sizeof *reader);
    reader->builder.table = table;
    kn_list_wanted(names, &reader->builder.wanted);
    reader->headed.builder = &reader->builder;
    Lines *lines = kn_lines_of_file(file);
    const bool ok = read_file(reader, lines, error);
    kn_lines_free(lines);
    kn_headed_close(&reader->headed);
    free(reader->kept.text.item);
    free(reader->kept.line.item);
    free(reader);
    if (!ok)
        kn_table_free(table);
    return ok;
}
