#include "diagnose/report.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "diagnose/coverage.h"
#include "diagnose/stuck.h"
#include "diagnose/suspects.h"
#include "sim/settings.h"
#include "sim/world.h"

static bool uses_flip(const KnDemo *demo, const double *set)
{
    KnWorld *w = kn_world_new(demo, set);
    const bool flip = w->contacts.flip || w->contacts.rule == KN_FLIP;
    kn_world_free(w);
    return flip;
}

/* Whether the theory uses the textbook's rule for contacts just because of this setting. */
static bool turns_flip_on(const Scene *scene, const Theory *theory, int slot)
{
    Theory without = *theory;
    without.set[slot] = scene->set[slot];
    return uses_flip(scene->demo, theory->set) && !uses_flip(scene->demo, without.set);
}

/* What it says about a program that this setting makes it fit. It may say nothing. */
static void print_meaning(FILE *out, const Scene *scene, const Theory *theory, int slot)
{
    const char *mistakes = kn_setting(scene->demo, slot).mistakes;
    const char *words = mistakes ? kn_list_from(mistakes, (int)theory->set[slot]) : "";
    const int length = (int)strcspn(words, "|");
    if (length > 0)
        fprintf(out, ": %.*s", length, words);
    else if (slot == KN_DT)
        fputs(": another dt", out);
    else if (turns_flip_on(scene, theory, slot))
        fputs(": it reverses the velocity after the move, and leaves the overlap", out);
}

static void print_coordinates(FILE *out, const Evidence *evidence, const Finding *finding)
{
    const Theory *theory = &finding->theory;
    const double shift[] = {finding->shift.x, finding->shift.y};
    KnWorld *w = kn_world_new(evidence->scene->demo, theory->set);
    const double radius = w->body[0].radius;
    kn_world_free(w);
    for (int axis = 0; axis < 2 && theory->shifted; axis++) {
        const Digits amount = kn_short_digits(kn_round_to(
            shift[axis], evidence->tolerance > 0 ? kn_round_step(evidence->tolerance) : 1e-9));
        const char name = "xy"[axis];
        if (theory->mirrored[axis])
            fprintf(out, "    a mirrored %c axis: your %c is %s minus ours\n", name, name,
                    amount.text);
        else if (fabs(shift[axis]) > evidence->tolerance * fmax(1, radius))
            fprintf(out, "    a constant offset of %s in %c%s\n", amount.text, name,
                    fabs(fabs(shift[axis]) - radius) < 0.01 * radius
                        ? ": one radius, so you print a corner where we print the centre"
                        : "");
    }
    if (theory->first_step == 1 && kn_table_key(evidence->table) >= 0)
        fputs("    rows numbered one step early: either count from 1, or print before the update\n",
              out);
}

static void print_finding(FILE *out, const Evidence *evidence, const Finding *finding)
{
    const double *set = finding->theory.set;
    const KnDemo *demo = evidence->scene->demo;
    for (int slot = -1; kn_next_setting(demo, &slot);) {
        if (set[slot] == evidence->scene->set[slot])
            continue;
        fprintf(out, "    --%s %s", kn_setting(demo, slot).name,
                kn_setting_text(demo, slot, set[slot]).text);
        print_meaning(out, evidence->scene, &finding->theory, slot);
        fputc('\n', out);
    }
    print_coordinates(out, evidence, finding);
}

static void print_if_near(FILE *out, Evidence evidence, Theory theory)
{
    evidence.tolerance *= 20;
    const Outcome outcome = kn_try_theory(&evidence, &theory);
    if (outcome.ending == MATCHED)
        fprintf(out,
                "Note: no error is above %.2g. If your program uses float, or prints few digits, "
                "that may be\n"
                "all it is; --tolerance sets what passes.\n",
                outcome.mismatch);
}

static void print_departure(FILE *out, const Evidence *evidence, const Verdict *verdict)
{
    const Outcome *o = &verdict->outcome;
    fprintf(out, "%s differs: first at step %" PRId64 " (t = %g), in %s\n", evidence->table->source,
            o->step, (double)o->step * evidence->scene->set[KN_DT],
            kn_column_name(evidence->scene->demo, o->column).text);
    fprintf(out, "    yours %.9g\n    ours  %.9g\n", o->theirs, o->ours + 0.0);
    Finding findings[MAX_FINDINGS];
    const int count = kn_find_suspects(evidence, findings);
    for (int i = 0; i < count; i++) {
        fputs(i == 0 ? "Diagnosis: the whole table fits\n" : "or just as well\n", out);
        print_finding(out, evidence, &findings[i]);
    }
    if (count == 0) {
        fputs("None of the usual mistakes fits the whole table.\n", out);
        print_if_near(out, *evidence, verdict->theory);
        fputs(
            "If your program has other numbers than ours, give them as flags; --help lists them.\n",
            out);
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
    kn_print_table_notes(out, table);
}
