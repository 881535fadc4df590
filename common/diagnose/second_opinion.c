#include "diagnose/second_opinion.h"

#include "infer/complaints.h"
#include "infer/words.h"
#include "infer/zigzag.h"
#include "sim/world.h"

/* A check should stay quick, however large its table. */
enum { MOST_ROWS = 100000, MOST_EXPLAINED_BODIES = 4 };

static Table start_of(const Table *table)
{
    Table start = *table;
    start.rows = table->rows < MOST_ROWS ? table->rows : MOST_ROWS;
    return start;
}

/* A track counts rows where the table has no steps. */
static int64_t our_step(const Table *table, const Theory *theory, int64_t theirs)
{
    const int place = kn_table_find(table, STEP_COLUMN);
    double step = 0;
    for (RowCounter counter = {0}; counter.row < table->rows;) {
        if ((place < 0 ? (double)counter.row : kn_cell(table, counter.row, place)) > (double)theirs)
            break;
        step = kn_next_row_step(table, &theory->numbering, &counter);
    }
    return (int64_t)fmin(step, MAX_STEPS);
}

static Stuck find_stuck_body(const Table *table, const Theory *theory, int body)
{
    int64_t broken_step = 0;
    Track track = kn_track_from_table(table, kn_body_columns(table, body), BY_ROWS, &broken_step);
    Stuck stuck = {0};
    for (int sign = AT_FULL_SPEED; sign <= IN_VELOCITY && !stuck.found; sign++) {
        const Zigzag zigzag = kn_find_zigzag(&track, (ZigzagSign)sign);
        if (zigzag.row >= 0)
            stuck = (Stuck){true, our_step(table, theory, track.row[zigzag.row].step),
                            FIRST_BODY_COLUMN + COLUMNS_PER_BODY * body + VX_PART + zigzag.axis};
    }
    kn_track_free(&track);
    return stuck;
}

Stuck kn_find_stuck(const Evidence *evidence, const Theory *theory)
{
    const Table table = start_of(evidence->table);
    KnWorld *w = kn_world_new(evidence->scene->demo, theory->set);
    const bool has_anything_to_stick_in = w->contacts.walls || w->count > 1 || w->demo->constraints;
    Stuck stuck = {0};
    for (int body = 0; body < w->count && has_anything_to_stick_in && !stuck.found; body++)
        stuck = find_stuck_body(&table, theory, body);
    kn_world_free(w);
    return stuck;
}

void kn_print_second_opinion(FILE *out, const Evidence *evidence, const Theory *theory)
{
    const Table table = start_of(evidence->table);
    KnWorld *w = kn_world_new(evidence->scene->demo, theory->set);
    Explanation explanation = kn_explain_table(&table, (int)fmin(w->count, MOST_EXPLAINED_BODIES));
    kn_world_free(w);
    if (kn_count_laws(&explanation) > 0) {
        fputs("By itself, the table shows this; explain says more.\n", out);
        for (int i = 0; i < explanation.count; i++)
            kn_print_body(out, &explanation, i);
        for (int i = 0; i < explanation.symptoms.count; i++)
            if (!kn_may_be_meant(explanation.symptoms.item[i].fault))
                fprintf(out, "  %-12s%s\n", "Fault",
                        kn_describe_symptom(&explanation, &explanation.symptoms.item[i]).text);
    }
    kn_explanation_free(&explanation);
}
