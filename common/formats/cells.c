#include "formats/cells.h"

#include <string.h>

#include "base/count.h"
#include "base/names.h"
#include "base/number.h"

void kn_cells_open(Cells *cells)
{
    csv_init(&cells->parser, 0);
}

void kn_cells_close(Cells *cells)
{
    csv_free(&cells->parser);
}

static void take_cell(void *text, size_t length, void *user)
{
    Cells *cells = user;
    if (cells->count == MAX_CELLS)
        return;
    char *copy = cells->store + cells->used;
    if (length > 0)
        memcpy(copy, text, length);
    copy[length] = '\0';
    cells->used += length + 1;
    copy = kn_trim(copy);
    cells->cell[cells->count++] = copy;
    if (*copy)
        cells->filled = cells->count;
}

/* libcsv would see an empty cell between two blanks, so it is given the words with one between. */
static void parse_words(Cells *cells, const char *line)
{
    line += strspn(line, " \t");
    while (*line) {
        const size_t length = strcspn(line, " \t");
        csv_parse(&cells->parser, line, length, take_cell, NULL, cells);
        line += length;
        line += strspn(line, " \t");
        if (*line)
            csv_parse(&cells->parser, " ", 1, take_cell, NULL, cells);
    }
}

void kn_cells_split(Cells *cells, const char *line, char separator)
{
    cells->count = cells->filled = 0;
    cells->used = 0;
    csv_set_delim(&cells->parser, (unsigned char)separator);
    if (separator == ' ')
        parse_words(cells, line);
    else
        csv_parse(&cells->parser, line, strlen(line), take_cell, NULL, cells);
    csv_fini(&cells->parser, take_cell, NULL, cells);
}

void kn_cells_split_bracketed(Cells *cells, const char *line, char separator)
{
    char *out = cells->plain;
    for (; *line; line++) {
        if (strncmp(line, "np.float", 8) == 0 && strchr(line, '(')) /* as in np.float64(1.5) */
            line = strchr(line, '(');
        const bool is_mark = strchr(BRACKETS "\"'", *line) ||
                             (separator == ' ' && strchr(",;", *line) && strchr(" ", line[1]));
        *out++ = (char)(is_mark ? ' ' : *line);
    }
    *out = '\0';
    kn_cells_split(cells, cells->plain, separator);
}

/* Fortran writes 1.5D+02 for 1.5e+02. */
static bool read_fortran(const char *text, double *value)
{
    const char *exponent = strpbrk(text, "dD");
    Name copy;
    if (!exponent || strlen(text) >= sizeof copy.text)
        return false;
    copy = kn_name(text);
    copy.text[exponent - text] = 'e';
    return kn_read_decimal(copy.text, value);
}

bool kn_cell_is_missing(const char *text)
{
    if (*text == '*')
        return strlen(text) >= 3 && !text[strspn(text, "*")];
    return kn_list_find("na|n/a|#n/a|<na>|none|null|nil|missing", text) >= 0;
}

bool kn_cell_number(const char *text, double *value)
{
    static const char *const not_finite[] = {"nan",   "inf",     "infinity", "∞",
                                             "#num!", "#div/0!", "#value!"};
    if (kn_read_decimal(text, value) || read_fortran(text, value))
        return true;
    if (*text == '-' || *text == '+')
        text++;
    *value = NAN;
    for (int i = 0; i < KN_COUNT(not_finite); i++)
        if (kn_same_name(text, not_finite[i]))
            return true;
    /* Programs on Windows print "nan(ind)" or "1.#INF". */
    char start[5] = "";
    strncat(start, text, 4);
    return kn_same_name(start, "nan(") || strncmp(text, "1.#", 3) == 0;
}
