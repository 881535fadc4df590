#include "formats/patterns.h"

#include <stdlib.h>

enum { MAX_PATTERNS = 1024 };

typedef struct Survey {
    const Wanted *wanted;
    const KeptLines *kept;
    Patterns *result;
    Fields fields;
    TheirColumn their[MAX_CELLS]; /* for those fields */
    Pattern seen[MAX_PATTERNS];
    int count;
} Survey;

static bool has_decimal_commas(const KeptLines *kept)
{
    long votes = 0;
    for (int i = 0; i < kept->line.count; i++)
        votes += kn_vote_on_commas(kn_kept_text(kept, i));
    return votes > 0;
}

static void read_line(Survey *survey, int index)
{
    kn_find_fields(kn_kept_text(survey->kept, index), survey->result->decimal_commas,
                   &survey->fields);
}

/* Counts the numbers of the present line that have a name we know, or none. */
static int worth_of_line(Survey *survey)
{
    int known = 0;
    int nameless = 0;
    bool has_number = false;
    kn_read_labels(survey->wanted, &survey->fields, survey->their);
    kn_match_columns(survey->wanted, survey->their, survey->fields.count);
    for (int i = 0; i < survey->fields.count; i++) {
        const TheirColumn *their = &survey->their[i];
        known += their->column >= 0 || *their->spelling.base.text;
        nameless += kn_is_nameless(their);
        has_number = has_number || !isnan(survey->fields.field[i].value);
    }
    return has_number ? known + nameless : 0;
}

static void count_line(Survey *survey, int index)
{
    read_line(survey, index);
    const int numbers = survey->fields.count;
    if (numbers == 0)
        return;
    const uint64_t hash = survey->fields.field[numbers - 1].hash;
    for (int i = 0; i < survey->count; i++)
        if (survey->seen[i].hash == hash) {
            survey->seen[i].lines++;
            return;
        }
    const int worth = survey->count < MAX_PATTERNS ? worth_of_line(survey) : 0;
    if (survey->count < (worth > 0 ? MAX_PATTERNS : MAX_PATTERNS / 2))
        survey->seen[survey->count++] = (Pattern){hash, numbers, 1, index, .worth = worth};
}

static int count_matched(const Patterns *patterns, int from, int to)
{
    int count = 0;
    for (int i = from; i < to; i++)
        count += patterns->their.item[i].column >= 0;
    return count;
}

/* A further line of the row must bring new columns, and repeat none but the time. Otherwise it is a
 * message that happens to come in every step. */
static bool adds_to_row(const Patterns *patterns, int first, int matched_before)
{
    for (int i = first; i < patterns->their.count; i++) {
        const TheirColumn *their = &patterns->their.item[i];
        if (their->column < 0 && their->sureness >= USUAL_NAME && !kn_spells_time(&their->spelling))
            return false;
    }
    return count_matched(patterns, first, patterns->their.count) > 0 &&
           count_matched(patterns, 0, patterns->their.count) > matched_before;
}

static void choose_if_useful(Survey *survey, Pattern pattern)
{
    Patterns *result = survey->result;
    const int matched_before = count_matched(result, 0, result->their.count);
    pattern.first = result->their.count;
    read_line(survey, pattern.first_line);
    KN_RESIZE(result->their, pattern.first + pattern.numbers);
    kn_read_labels(survey->wanted, &survey->fields, result->their.item + pattern.first);
    const int twice = kn_match_columns(survey->wanted, result->their.item, result->their.count);
    if (pattern.first == 0)
        result->named_twice = twice;
    if (pattern.first == 0 || adds_to_row(result, pattern.first, matched_before)) {
        KN_APPEND(result->chosen, pattern);
        return;
    }
    result->their.count = pattern.first;
    kn_match_columns(survey->wanted, result->their.item, result->their.count);
}

void kn_choose_patterns(const Wanted *wanted, const KeptLines *kept, Patterns *patterns)
{
    *patterns = (Patterns){.decimal_commas = has_decimal_commas(kept), .named_twice = -1};
    Survey *survey = kn_allocate(1, sizeof *survey);
    survey->wanted = wanted;
    survey->kept = kept;
    survey->result = patterns;
    for (int i = 0; i < kept->line.count; i++)
        count_line(survey, i);

    Pattern best = {0};
    for (int i = 0; i < survey->count; i++)
        if (survey->seen[i].lines * survey->seen[i].worth > best.lines * best.worth)
            best = survey->seen[i];
    if (best.lines > 0)
        choose_if_useful(survey, best);
    for (int i = 0; i < survey->count && best.lines > 1 && patterns->their.count < MAX_CELLS; i++) {
        const Pattern *other = &survey->seen[i];
        if (other->hash != best.hash && other->lines > 1 && labs(other->lines - best.lines) <= 1)
            choose_if_useful(survey, *other);
    }
    free(survey);
}

void kn_free_patterns(Patterns *patterns)
{
    free(patterns->chosen.item);
    free(patterns->their.item);
}
