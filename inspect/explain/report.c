#include "explain/report.h"

#include "explain/cures.h"
#include "infer/words.h"

enum { MOST_NUMBERS = 8000000 }; /* in a table; each takes some 200 bytes to explain */

bool explain_within_limits(const Table *table, Explanation *explanation, Error *error)
{
    if (table->rows * (size_t)table->width > MOST_NUMBERS)
        return KN_FAIL(error, "%s: more numbers than the limit of %d; explain a shorter run",
                       table->source, MOST_NUMBERS);
    *explanation = kn_explain_table(table, ANY_BODIES);
    if (explanation->count > 0)
        return true;
    kn_explanation_free(explanation);
    return KN_FAIL(error, "%s: it has no positions; print x or y, or the angle of a swing",
                   table->source);
}

void print_table_heading(FILE *out, const Table *table)
{
    fprintf(out, "%s: %zu row%s\n", table->source, table->rows, table->rows == 1 ? "" : "s");
}

void print_table_notes(FILE *out, const Table *table)
{
    kn_print_table_notes(out, table);
    if (table->has_other_words)
        fputs("Note: every row whose position cannot be read is left out\n", out);
}

void print_in_words(FILE *out, const Explanation *explanation, const char *launcher)
{
    for (int i = 0; i < explanation->count; i++)
        kn_print_body(out, explanation, i);
    print_findings(out, explanation, launcher);
    if (!kn_has_faults(explanation))
        fputs(kn_count_laws(explanation) > 0
                  ? "\nNo fault was found in the rows that were played.\n"
                  : "\nWith no law to go by, most faults cannot be looked for.\n",
              out);
}
