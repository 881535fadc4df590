/* explain, for a table that was dropped on a page. */
#include "explain/picture.h"
#include "explain/report.h"
#include "picture.h"
#include "reply.h"

/* Replies with the picture, and with the words as its file. Call it once. */
EXPORT(explain) const Reply *kn_page_explain(char *bytes, size_t size, const char *name);

static bool read_table(char *bytes, size_t size, const char *name, Table *table, Error *error)
{
    FILE *file = fmemopen(bytes, size, "rb");
    if (!file)
        return KN_FAIL(error, "%s is empty", name);
    const bool ok = kn_table_read(kn_explained_columns(), file, name, table, error);
    fclose(file);
    return ok;
}

const Reply *kn_page_explain(char *bytes, size_t size, const char *name)
{
    Table table;
    Explanation explanation;
    Error error;
    if (!read_table(bytes, size, name, &table, &error) ||
        !explain_within_limits(&table, &explanation, &error))
        return kn_reply_error(&error);

    kn_reply_begin();
    KnCanvas *canvas = kn_canvas_new();
    draw_explanation(canvas, &explanation, table.source);
    kn_reply_picture(canvas);
    FILE *words = kn_reply_file();
    print_table_heading(words, &table);
    print_table_notes(words, &table);
    print_in_words(words, &explanation, "./run ");
    return kn_reply_end();
}
