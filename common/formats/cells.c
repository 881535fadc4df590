#include "formats/cells.h"

#include <string.h>

#include "base/count.h"
#include "base/names.h"
#include "base/number.h"

static bool ends_cell(char c, char separator)
{
    return c == '\0' || c == separator || (c == '\t' && separator == ' ');
}

/* Blanks round a cell do not count, unless they are what separates the cells. */
static const char *past_padding(const char *text, char separator)
{
    while ((*text == ' ' || *text == '\t') && !ends_cell(*text, separator))
        text++;
    return text;
}

/* Between quotes a separator is only text, and two quotes stand for one. A quote that is followed
 * by more text closes nothing. Returns the end of the cell. */
static const char *copy_quoted(const char *text, char separator, char *out)
{
    for (; *text; text++) {
        if (*text == '"' && text[1] == '"') {
            text++;
        } else if (*text == '"' && ends_cell(*past_padding(text + 1, separator), separator)) {
            text = past_padding(text + 1, separator);
            break;
        }
        *out++ = *text;
    }
    *out = '\0';
    return text;
}

/* Returns the end of the cell. */
static const char *copy_cell(const char *text, char separator, char *out)
{
    text = past_padding(text, separator);
    if (*text == '"')
        return copy_quoted(text + 1, separator, out);
    while (!ends_cell(*text, separator))
        *out++ = *text++;
    *out = '\0';
    return text;
}

void kn_cells_split(Cells *cells, const char *line, char separator)
{
    char *store = cells->store;
    cells->count = cells->filled = 0;
    bool has_more = *past_padding(line, separator) != '\0';
    while (has_more && cells->count < MAX_CELLS) {
        if (separator == ' ') {
            line += strspn(line, " \t");
            if (!*line)
                return;
        }
        char *cell = store;
        line = copy_cell(line, separator, cell);
        store += strlen(cell) + 1;
        cell = kn_trim(cell);
        cells->cell[cells->count++] = cell;
        if (*cell)
            cells->filled = cells->count;
        has_more = *line++ != '\0';
    }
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
