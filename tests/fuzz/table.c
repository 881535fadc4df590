/* Any table gets a verdict or a reason. */
#include "diagnose/paths.h"
#include "diagnose/report.h"
#include "fuzz.h"

static bool is_short(const Evidence *evidence)
{
    const Table *table = evidence->table;
    Numbering list[MAX_NUMBERINGS];
    const int count =
        kn_list_numberings(table, evidence->scene->set[KN_DT], evidence->t_digit, list);
    for (int i = 0; i < count; i++)
        for (RowCounter counter = {0}; counter.row < table->rows;)
            if (kn_next_row_step(table, &list[i], &counter) > 200)
                return false;
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = copy_of(data, size);
    FILE *in = fmemopen(text, size, "r");
    FILE *out = fopen("/dev/null", "w");
    Scene scene;
    Table table;
    Verdict verdict;
    Error error;
    kn_scene_init(&scene, &kn_demo);
    if (in && kn_table_read(kn_column_names(&kn_demo).text, in, "fuzz", &table, &error)) {
        const Evidence evidence = kn_gather_evidence(&table, &scene, 1e-4);
        if (is_short(&evidence) && kn_reach_verdict(&evidence, &verdict, &error)) {
            kn_print_verdict(out, &evidence, &verdict);
            free(kn_trace_paths(&evidence, &verdict));
        }
        kn_table_free(&table);
    }
    if (in)
        fclose(in);
    fclose(out);
    free(text);
    return 0;
}
