#include "formats/table_header.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Makes one word of each name, where two blanks or a tab stand between the names. */
static void join_at_single_spaces(char *line)
{
    for (char *space = strchr(line, ' '); space; space = strchr(space + 1, ' '))
        if (space > line && !strchr(" \t", space[-1]) && !strchr(" \t", space[1]))
            *space = '_';
}

/* Makes one word of two that are a name together, such as "X Position". */
static void join_known_pairs(char *line)
{
    for (char *word = line + strspn(line, " \t"); *word; word += strspn(word, " \t")) {
        char *space = word + strcspn(word, " \t");
        if (*space == ' ') {
            char *end = space + 1 + strcspn(space + 1, " \t");
            Name pair;
            snprintf(pair.text, sizeof pair.text, "%.*s", (int)(end - word), word);
            if (end > space + 1 && *kn_read_spelling(pair.text).base.text) {
                *space = '_';
                space = end;
            }
        }
        word = space;
    }
}

/* In "x = 5" or "x 5", the x labels one value, and heads no column. */
static bool labels_a_value(const Cells *cells, int place)
{
    double value = 0;
    return place + 1 < cells->filled && (strcmp(cells->cell[place + 1], "=") == 0 ||
                                         kn_cell_number(cells->cell[place + 1], &value));
}

/* With `as_vectors`, a name such as "position" stands over two cells. */
static Header name_cells(const Wanted *wanted, const Cells *cells, char separator, bool as_vectors)
{
    Header header = {.separator = separator};
    header.cell = kn_allocate(2 * (size_t)cells->filled + 1, sizeof *header.cell);
    for (int place = 0; place < cells->filled; place++) {
        const bool is_label = separator == ' ' && labels_a_value(cells, place);
        const Spelling spelling = kn_read_spelling(is_label ? "" : cells->cell[place]);
        if (as_vectors && spelling.has_no_axis)
            for (int axis = 0; axis < 2; axis++)
                header.cell[header.cell_count++].spelling = kn_spelling_along(spelling, axis);
        else
            header.cell[header.cell_count++].spelling = spelling;
    }
    header.named_twice = kn_match_columns(wanted, header.cell, header.cell_count);
    for (int i = 0; i < header.cell_count; i++)
        if (header.cell[i].column >= 0) {
            header.known++;
            header.merit += header.cell[i].sureness == GUESSED_NAME ? 1 : 8;
        }
    return header;
}

typedef struct Readings {
    Header *header;
    int count;
} Readings;

static void add_reading(const Wanted *wanted, const Cells *cells, char separator, Readings *all)
{
    const Header plain = name_cells(wanted, cells, separator, false);
    if (plain.merit == 0) {
        free(plain.cell);
        return;
    }
    all->header[all->count++] = plain;
    Header doubled = name_cells(wanted, cells, separator, true);
    doubled.merit = plain.merit;
    if (doubled.cell_count > plain.cell_count)
        all->header[all->count++] = doubled;
    else
        free(doubled.cell);
}

/* The right separator is one that finds most names. */
static void keep_the_best(Readings *all)
{
    int best = 0;
    for (int i = 0; i < all->count; i++)
        best = all->header[i].merit > best ? all->header[i].merit : best;
    int kept = 0;
    for (int i = 0; i < all->count; i++)
        if (all->header[i].merit == best)
            all->header[kept++] = all->header[i];
        else
            free(all->header[i].cell);
    all->count = kept;
}

int kn_read_headers(const Wanted *wanted, const Lines *lines, Cells *cells,
                    Header readings[MAX_READINGS])
{
    const char *text = lines->text + strspn(lines->text, " ");
    const size_t blanks = strspn(text, " \t");
    const size_t comment_mark = strspn(text + blanks, "#%/");
    const size_t size = strlen(text) + 1;
    char *line = kn_allocate(2, size);
    char *joined = line + size;
    memcpy(line, text, size);
    memset(line + blanks, ' ', comment_mark);
    kn_attach_units(line);

    Readings all = {readings, 0};
    for (const char *separator = TABLE_SEPARATORS; *separator; separator++) {
        kn_cells_split(cells, line, *separator);
        if (cells->count > 1 || *separator == '\t')
            add_reading(wanted, cells, *separator, &all);
    }
    keep_the_best(&all);
    for (int way = 0; way < 2; way++) {
        memcpy(joined, line, size);
        if (way == 0)
            join_at_single_spaces(joined);
        else
            join_known_pairs(joined);
        kn_cells_split(cells, joined, ' ');
        if (strcmp(joined, line) != 0)
            add_reading(wanted, cells, ' ', &all);
    }
    free(line);
    for (int i = 0; i < all.count; i++)
        readings[i].line = kn_quote(lines->number, lines->text);
    return all.count;
}
