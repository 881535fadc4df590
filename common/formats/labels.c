#include "formats/labels.h"

#include <stdio.h>
#include <string.h>

#include "base/names.h"

enum { MAX_WORDS = 8 };

/* The last few words before a number. */
typedef struct Label {
    int count;
    Name word[MAX_WORDS];
} Label;

/* Programs print the types of their values, as in "np.float64(1.5)" or "Vector2(1, 2)". */
static bool says_nothing(const char *word)
{
    static const char *const types[] = {"np.", "java.", "Vec", "vec", "Point", "PVector", NULL};
    for (const char *const *type = types; *type; type++)
        if (strncmp(word, *type, strlen(*type)) == 0)
            return true;
    return !word[strspn(word, "+-.*/#!?&\\")] || kn_list_find("array|tensor|is|of|the", word) >= 0;
}

static Label words_of(const Field *field)
{
    char text[256];
    const int length = (int)fmin((double)(field->start - field->label), sizeof text - 1);
    snprintf(text, sizeof text, "%.*s", length, field->start - length);
    kn_attach_units(text);
    Label label = {0};
    char *rest = text;
    for (const char *word; (word = kn_next_word(&rest, " \t,;:=\"'{}<>|"));) {
        if (says_nothing(word))
            continue;
        if (label.count == MAX_WORDS)
            memmove(label.word, label.word + 1, (size_t)--label.count * sizeof *label.word);
        label.word[label.count++] = kn_name(word);
    }
    return label;
}

static Name unit_after(const Field *field)
{
    const char *unit = field->end + strspn(field->end, " ");
    Name name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(unit, " \t,;:|)]"), unit);
    return name;
}

static bool is_known(const Wanted *wanted, Spelling spelling)
{
    TheirColumn their = {.spelling = spelling};
    kn_match_columns(wanted, &their, 1);
    return *spelling.base.text || their.column >= 0;
}

/* The x in "force: x=1" is no position, and the height in "max height" is not the present one. */
static bool changes_the_meaning(const char *word)
{
    return kn_list_find("a|acc|accel|acceleration|f|force|gravity|wind|momentum|delta|max|maximum|"
                        "min|minimum|initial|old|previous|mouse|kinetic|potential|angular",
                        word) >= 0;
}

/* The longest ending of the label that we know. The words before it are a remark, or the unit of
 * the number before. */
static Spelling spell_label(const Wanted *wanted, const Label *label)
{
    if (label->count == 0)
        return kn_read_spelling("");
    const char *last = label->word[label->count - 1].text;
    if (kn_is_word_for_body(last) || kn_same_name(last, "at"))
        return kn_read_spelling("position");
    for (int first = 0; first < label->count; first++) {
        Name ending = {""};
        for (int i = first; i < label->count; i++)
            kn_append(ending.text, sizeof ending.text, "%s%s", i > first ? " " : "",
                      label->word[i].text);
        const Spelling spelling = kn_read_spelling(ending.text);
        if (is_known(wanted, spelling) ||
            (first >= label->count - 2 && changes_the_meaning(label->word[first].text)))
            return spelling;
    }
    return kn_read_spelling(last);
}

/* In "vel: x=1 y=2", the y belongs to the same vector as the x. */
static void continue_vector(Label *label, const Label *before)
{
    if (label->count == 0 || before->count < 2 ||
        !kn_same_name(label->word[label->count - 1].text, "y") ||
        !kn_same_name(before->word[before->count - 1].text, "x"))
        return;
    if (label->count > 1 && *kn_read_spelling(label->word[label->count - 2].text).base.text)
        return;
    *label = *before;
    label->word[label->count - 1] = kn_name("y");
}

/* How many numbers there are from this one up to the next label. */
static int count_run(const Fields *fields, int first)
{
    int end = first + 1;
    while (end < fields->count && words_of(&fields->field[end]).count == 0)
        end++;
    return end - first;
}

/* "x, y = 1, 2" has as many names as numbers. */
static bool is_list_of_names(const Wanted *wanted, const Label *label, int run)
{
    for (int i = label->count - run; i < label->count; i++)
        if (i < 0 || !is_known(wanted, kn_read_spelling(label->word[i].text)))
            return false;
    return true;
}

static void name_run(const Wanted *wanted, const Label *label, TheirColumn *theirs, int run)
{
    const Spelling spelling = spell_label(wanted, label);
    const bool is_list =
        run > 1 && is_list_of_names(wanted, label, run) && (!spelling.has_no_axis || run > 3);
    for (int i = 0; i < run; i++) {
        Spelling *own = &theirs[i].spelling;
        if (is_list)
            *own = kn_read_spelling(label->word[label->count - run + i].text);
        else if (spelling.has_no_axis && (run == 2 || run == 3))
            *own = i < 2 ? kn_spelling_along(spelling, i) : kn_read_spelling("z");
        else if (i == 0 || !is_known(wanted, spelling))
            *own = spelling;
        else
            *own = kn_read_spelling("");
    }
}

void kn_read_labels(const Wanted *wanted, const Fields *fields, TheirColumn *theirs)
{
    Label before = {0};
    for (int first = 0, run; first < fields->count; first += run) {
        Label label = words_of(&fields->field[first]);
        continue_vector(&label, &before);
        run = count_run(fields, first);
        name_run(wanted, &label, theirs + first, run);
        before = label;
    }
    for (int i = 0; i < fields->count; i++) {
        const Field *field = &fields->field[i];
        Spelling *spelling = &theirs[i].spelling;
        *spelling = kn_spelling_in_unit(*spelling, unit_after(field).text);
        if (field->body != NO_NUMBER && *spelling->base.text && !kn_spells_time(spelling)) {
            spelling->body = field->body;
            snprintf(spelling->written.text, sizeof spelling->written.text, "%.2s%d",
                     spelling->base.text, field->body);
        }
    }
}
