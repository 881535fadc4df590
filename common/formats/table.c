#include "formats/table.h"

#include <stdlib.h>

void kn_table_free(Table *table)
{
    free(table->cells);
    *table = (Table){0};
}

void kn_print_table_notes(FILE *out, const Table *table)
{
    fputs(table->assumed, out);
    if (*table->ignored) {
        fprintf(out, "Note: ignored the columns that are of no use here: %s", table->ignored);
        if (table->more_ignored > 0)
            fprintf(out, " and %d more", table->more_ignored);
        fputc('\n', out);
    }
    if (table->word_line)
        fprintf(out, "Note: '%s' on line %ld is not a finite number such as -1.5 or 2e-3\n",
                table->word.text, table->word_line);
    if (table->stray_lines > 0)
        fprintf(out, "Note: skipped %ld stray line%s of text, the first at line %ld\n",
                table->stray_lines, table->stray_lines == 1 ? "" : "s", table->first_stray);
}

int kn_table_find(const Table *table, int column)
{
    for (int i = 0; i < table->width; i++)
        if (table->column[i] == column)
            return i;
    return -1;
}

int kn_table_key(const Table *table)
{
    const int step = kn_table_find(table, STEP_COLUMN);
    return step >= 0 ? step : kn_table_find(table, T_COLUMN);
}

double kn_table_last_digit(const Table *table, int place)
{
    double scale = 1;
    for (size_t row = 0; row < table->rows && scale <= 1e5;) {
        const double scaled = scale * kn_cell(table, row, place);
        if (fabs(scaled - round(scaled)) > 1e-6)
            scale *= 10;
        else
            row++;
    }
    return scale <= 1e5 ? 1 / scale : 0;
}
