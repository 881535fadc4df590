#include "formats/free_rows.h"

#include <stdlib.h>
#include <string.h>

#include "formats/bare_columns.h"

typedef struct FreeRows {
    Builder *builder;
    const Patterns *patterns;
    Fields fields;
    int place[2 * MAX_CELLS]; /* in the table, for each of Patterns.their, or -1 */

    double row[MAX_COLUMNS];  /* the one being filled */
    bool has_line[MAX_CELLS]; /* for each pattern, in that row */
    const char *text;         /* of the row's first line, or NULL */
    long number;
} FreeRows;

/* A row may end in a remark, but not in more numbers than the others have. */
static bool has_pattern(const Fields *fields, const Pattern *pattern)
{
    const int count = pattern->numbers;
    return fields->count >= count && fields->field[count - 1].hash == pattern->hash &&
           (fields->count == count || fields->field[count].has_words);
}

/* pandas writes nothing for NaN, so "0.02,," is a row of three. */
static void add_empty_fields(Fields *fields, const Pattern *pattern)
{
    if (fields->count == 0 || fields->count >= pattern->numbers)
        return;
    const Field last = fields->field[fields->count - 1];
    if (last.has_words || strspn(last.end, ",") != (size_t)(pattern->numbers - fields->count))
        return;
    while (fields->count < pattern->numbers)
        fields->field[fields->count++] = (Field){.value = EMPTY_CELL, .hash = pattern->hash};
}

static bool end_row(FreeRows *rows, Error *error)
{
    const bool ok =
        !rows->text || kn_add_row(rows->builder, rows->row, rows->number, rows->text, error);
    rows->text = NULL;
    memset(rows->has_line, 0, (size_t)rows->patterns->chosen.count * sizeof *rows->has_line);
    for (int i = 0; i < rows->builder->table->width; i++)
        rows->row[i] = EMPTY_CELL;
    return ok;
}

static void take_values(FreeRows *rows, const Pattern *pattern, long number)
{
    for (int i = 0; i < pattern->numbers; i++) {
        const Field *field = &rows->fields.field[i];
        const int place = rows->place[pattern->first + i];
        if (place < 0)
            continue;
        rows->row[place] = field->value;
        if (isnan(field->value))
            kn_note_word(rows->builder->table, number, kn_field_text(field).text);
    }
}

static bool read_line(FreeRows *rows, long number, const char *line, Error *error)
{
    const Patterns *patterns = rows->patterns;
    kn_find_fields(line, patterns->decimal_commas, &rows->fields);
    add_empty_fields(&rows->fields, &patterns->chosen.item[0]);
    for (int i = 0; i < patterns->chosen.count; i++) {
        if (!has_pattern(&rows->fields, &patterns->chosen.item[i]))
            continue;
        if (rows->has_line[i] && !end_row(rows, error))
            return false;
        if (!rows->text) {
            rows->text = line;
            rows->number = number;
        }
        rows->has_line[i] = true;
        take_values(rows, &patterns->chosen.item[i], number);
        return patterns->chosen.count > 1 || end_row(rows, error);
    }
    return kn_skip_line(rows->builder, number, line, error);
}

static bool read_lines(FreeRows *rows, const KeptLines *kept, Error *error)
{
    bool ok = end_row(rows, error);
    for (int i = 0; i < kept->line.count && ok; i++)
        ok = read_line(rows, kept->line.item[i].number, kn_kept_text(kept, i), error);

    /* A program that is stopped may leave its last row unfinished. */
    for (int i = 0; i < rows->patterns->chosen.count; i++)
        if (!rows->has_line[i] && rows->builder->table->rows > 0)
            return ok;
    return ok && end_row(rows, error);
}

bool kn_read_free_rows(Builder *builder, const KeptLines *kept, Patterns *patterns, Error *error)
{
    const int first_line = patterns->chosen.item[0].first_line;
    const Quote example =
        kn_quote(kept->line.item[first_line].number, kn_kept_text(kept, first_line));
    if (patterns->named_twice >= 0) {
        kn_set_error(error, "it names '%s' twice; print one step in a line, and number the bodies",
                     builder->wanted.name[patterns->named_twice].text);
        return kn_blame_line(builder, example, error);
    }
    BareColumns bare;
    if (!kn_name_bare_columns(&builder->wanted, patterns, &bare, error))
        return kn_blame_line(builder, example, error);
    if (patterns->decimal_commas)
        kn_note_assumption(builder->table, "took the commas in numbers for decimal points");

    FreeRows *rows = kn_allocate(1, sizeof *rows);
    rows->builder = builder;
    rows->patterns = patterns;
    for (int i = 0; i < patterns->their.count; i++)
        rows->place[i] = kn_add_column(builder, &patterns->their.item[i]);
    const bool ok = read_lines(rows, kept, error);
    free(rows);
    return ok && (kn_confirm_bare_columns(builder->table, bare, error) ||
                  kn_blame_line(builder, example, error));
}
