#include "diagnose/report.h"

#include <inttypes.h>

#include "diagnose/coverage.h"
#include "diagnose/meaning.h"
#include "diagnose/second_opinion.h"

static void print_if_near(FILE *out, Evidence evidence, Theory theory)
{
    const int x = kn_table_find(evidence.table, FIRST_BODY_COLUMN + X_PART);
    const int y = kn_table_find(evidence.table, FIRST_BODY_COLUMN + Y_PART);
    const double digit = x < 0 && y < 0 ? 0 : kn_table_last_digit(evidence.table, y < 0 ? x : y);
    evidence.tolerance = fmax(20 * evidence.tolerance, 0.6 * fmin(digit, 0.01));
    const Outcome outcome = kn_try_theory(&evidence, &theory);
    if (outcome.ending == MATCHED)
        fprintf(out,
                "Note: no error is above %.2g. If your program uses float, or prints few digits, "
                "that may be\n"
                "all it is; --tolerance sets what passes.\n",
                outcome.mismatch);
}

/* Says what happens in our run just where the table leaves it, if anything does. */
static void print_landmark(FILE *out, const KnDemo *demo, const Outcome *outcome)
{
    const Landmark *mark = &outcome->landmark;
    if (!mark->side || mark->row + 1 < outcome->row)
        return;
    const char *what = "a surface";
    if (mark->side == ON_A_BODY)
        what = "another body";
    else if (mark->side & (KN_MIN_X | KN_MAX_X))
        what = mark->side == KN_MIN_X ? "the left wall" : "the right wall";
    else if (mark->side & (KN_MIN_Y | KN_MAX_Y))
        what = (mark->side == KN_MAX_Y) == demo->y_down ? "the floor" : "the ceiling";
    fprintf(out, ", where our body %sreaches %s", mark->is_first ? "first " : "", what);
}

static void print_partial_fit(FILE *out, const Evidence *evidence, const Diagnosis *diagnosis)
{
    const Outcome *outcome = &diagnosis->furthest.outcome;
    if (outcome->row < ENOUGH_ROWS)
        return;
    const Advice flags = kn_flags_of(evidence, &diagnosis->furthest.theory);
    if (*flags.text)
        fprintf(out, "With%s, it", flags.text);
    else
        fputs("It", out);
    fprintf(out, " fits up to step %" PRId64, outcome->last_good_step);
    print_landmark(out, evidence->scene->demo, outcome);
    fputs(".\n", out);
}

static void print_departure(FILE *out, const Evidence *evidence, const Verdict *verdict)
{
    const Outcome *o = &verdict->outcome;
    fprintf(out, "%s differs: first at step %" PRId64 " (t = %g), in %s\n", evidence->table->source,
            o->step, (double)o->step * evidence->scene->set[KN_DT],
            kn_column_name(evidence->scene->demo, o->column).text);
    if (o->theirs == EMPTY_CELL)
        fputs("    yours is empty from here on; some programs write NaN so\n", out);
    else
        fprintf(out, "    yours %.9g\n", o->theirs);
    fprintf(out, "    ours  %.9g\n", o->ours + 0.0);
    const Diagnosis *diagnosis = &verdict->diagnosis;
    for (int i = 0; i < diagnosis->count; i++) {
        fputs(i == 0 ? "Diagnosis: the whole table fits\n" : "or just as well\n", out);
        kn_print_finding(out, evidence, &diagnosis->finding[i]);
    }
    if (diagnosis->count == 0) {
        fputs("None of the usual mistakes fits the whole table.\n", out);
        print_partial_fit(out, evidence, diagnosis);
        print_if_near(out, *evidence, verdict->theory);
        fputs(
            "If your program has other numbers than ours, give them as flags; --help lists them.\n",
            out);
        kn_print_second_opinion(out, evidence, &verdict->theory);
    }
}

/* docs/mark.sh reads this line. */
static void print_coverage(FILE *out, const Evidence *evidence, const Theory *theory)
{
    const Coverage coverage = kn_measure_coverage(evidence, theory);
    fprintf(out, "Covered: %" PRId64 " step%s", coverage.steps, coverage.steps == 1 ? "" : "s");
    if (coverage.steps > 0)
        fprintf(out, ", with no gap from %" PRId64 " to %" PRId64, coverage.first, coverage.last);
    const char *before = "; columns ";
    for (int column = 0; column < MAX_COLUMNS; column++)
        if (coverage.has_column[column]) {
            fprintf(out, "%s%s", before, kn_column_name(evidence->scene->demo, column).text);
            before = ", ";
        }
    fputc('\n', out);
}

static void print_match(FILE *out, const Evidence *evidence, const Verdict *verdict)
{
    const Outcome *o = &verdict->outcome;
    const size_t rows = evidence->table->rows;
    fprintf(out,
            "%s matches: %zu row%s, %zu value%s; the worst error is %.2g, in %s at step %" PRId64
            "\n",
            evidence->table->source, rows, rows == 1 ? "" : "s", o->compared,
            o->compared == 1 ? "" : "s", o->mismatch,
            kn_column_name(evidence->scene->demo, o->column).text, o->error_step);
    print_coverage(out, evidence, &verdict->theory);
    if (o->tie_step >= 0)
        fprintf(out,
                "Note: at step %" PRId64
                " an impact fell within rounding of the step's end. Either side is right.\n",
                o->tie_step);
}

void kn_print_verdict(FILE *out, const Evidence *evidence, const Verdict *verdict)
{
    const Table *table = evidence->table;
    if (verdict->outcome.ending == MATCHED)
        print_match(out, evidence, verdict);
    else
        print_departure(out, evidence, verdict);
    const Stuck stuck = kn_find_stuck(evidence, &verdict->theory);
    if (stuck.found)
        fprintf(out,
                "The body is stuck from about step %" PRId64
                ": %s reverses at every step. Bounce only when it is\n"
                "moving into what it overlaps, and move it back out.\n",
                stuck.step, kn_column_name(evidence->scene->demo, stuck.column).text);
    if (verdict->theory.numbering.place == IN_ORDER && kn_table_find(table, T_COLUMN) >= 0)
        fputs(
            "Note: t has too few digits to tell the steps apart, so the rows were taken in order\n",
            out);
    kn_print_table_notes(out, table);
}
