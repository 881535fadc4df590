/* Any table gets a verdict or a reason. */
#include "diagnose/paths.h"
#include "diagnose/report.h"
#include "fuzz.h"

static bool is_short(const Evidence *evidence)
{
    Theory theory = {0};
    memcpy(theory.set, evidence->scene->set, sizeof theory.set);
    for (RowCounter counter = {0}; counter.row < evidence->table->rows;)
        if (kn_next_row_step(evidence->table, &theory, &counter) > 200)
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
    const Evidence evidence = {&table, &scene, 1e-4};
    kn_scene_init(&scene, &kn_demo);
    if (in && kn_table_read(kn_column_names(&kn_demo).text, in, "fuzz", &table, &error)) {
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
