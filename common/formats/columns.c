#include "formats/columns.h"

#include <stdio.h>
#include <string.h>

#include "base/names.h"

void kn_list_wanted(const char *names, Wanted *wanted)
{
    for (wanted->count = 0; *names && wanted->count < MAX_COLUMNS; names = kn_list_from(names, 1))
        wanted->name[wanted->count++] = kn_list_item(names, 0);
}

Name kn_some_wanted(const Wanted *wanted, int first)
{
    Name list = {""};
    int next = first;
    while (next < wanted->count && strlen(list.text) + strlen(wanted->name[next].text) < 52) {
        kn_append(list.text, sizeof list.text, "%s%s", next > first ? "," : "",
                  wanted->name[next].text);
        next++;
    }
    if (next < wanted->count)
        kn_append(list.text, sizeof list.text, ",...");
    return list;
}

static int find_wanted(const Wanted *wanted, const char *name)
{
    for (int column = 0; column < wanted->count; column++)
        if (kn_same_name(wanted->name[column].text, name))
            return column;
    return -1;
}

/* The first body's x is called "x" where there is one body, and "x1" where there may be more. */
static int find_for_body(const Wanted *wanted, const char *base, int body)
{
    char numbered[sizeof(Name) + 16];
    snprintf(numbered, sizeof numbered, "%s%d", base, body);
    const int column = find_wanted(wanted, numbered);
    return column < 0 && body == 1 ? find_wanted(wanted, base) : column;
}

static bool is_position(const Spelling *spelling)
{
    return spelling->base.text[0] == 'x' || spelling->base.text[0] == 'y';
}

/* Beside a plain x, an x0 is more likely the start than another body. */
static bool counts_from_zero(const TheirColumn *theirs, int count)
{
    bool has_zero = false;
    for (int i = 0; i < count; i++) {
        const Spelling *spelling = &theirs[i].spelling;
        if (is_position(spelling) && spelling->body == NO_NUMBER)
            return false;
        has_zero = has_zero || (is_position(spelling) && spelling->body == 0);
    }
    return has_zero;
}

static void match_one(const Wanted *wanted, TheirColumn *their, bool from_zero)
{
    const Spelling *spelling = &their->spelling;
    const bool is_renumbered = from_zero && spelling->body != NO_NUMBER;
    their->sureness = EXACT_NAME;
    their->column = is_renumbered ? -1 : find_wanted(wanted, spelling->written.text);
    if (their->column >= 0)
        return;
    const int body = spelling->body == NO_NUMBER ? 1 : spelling->body + is_renumbered;
    if (*spelling->base.text)
        their->column = find_for_body(wanted, spelling->base.text, body);
    their->sureness = spelling->is_guess ? GUESSED_NAME : USUAL_NAME;
    if (their->column < 0 && !*spelling->base.text)
        their->column = find_for_body(wanted, spelling->written.text, 1);
    if (their->column < 0)
        their->sureness = UNKNOWN_NAME;
}

/* "v" may be a speed, "px" a momentum and "theta" any angle. So such a name is taken only in a
 * table that would be of little use without it: one that has no plain x or y. */
static void drop_needless_guesses(TheirColumn *theirs, int count)
{
    bool has_plain_name = false;
    for (int i = 0; i < count; i++) {
        const Spelling *spelling = &theirs[i].spelling;
        const bool is_no_place = kn_list_find("omega|v|input", spelling->written.text) >= 0;
        if (!is_no_place && theirs[i].sureness >= USUAL_NAME &&
            theirs[i].column >= FIRST_BODY_COLUMN &&
            (theirs[i].sureness == EXACT_NAME || spelling->base.text[0] == 'x' ||
             kn_same_name(spelling->written.text, spelling->base.text)))
            has_plain_name = true;
    }
    for (int i = 0; i < count && has_plain_name; i++)
        if (theirs[i].sureness == GUESSED_NAME && theirs[i].column >= FIRST_BODY_COLUMN)
            theirs[i].column = -1;
}

int kn_match_columns(const Wanted *wanted, TheirColumn *theirs, int count)
{
    const bool from_zero = counts_from_zero(theirs, count);
    for (int i = 0; i < count; i++)
        match_one(wanted, &theirs[i], from_zero);
    drop_needless_guesses(theirs, count);

    int named_twice = -1;
    TheirColumn *owner[MAX_COLUMNS] = {0};
    for (TheirColumn *their = theirs; their < theirs + count; their++) {
        if (their->column < 0)
            continue;
        TheirColumn *rival = owner[their->column];
        if (rival && named_twice < 0 && their->sureness >= USUAL_NAME &&
            kn_same_name(rival->spelling.written.text, their->spelling.written.text))
            named_twice = their->column;
        if (rival && rival->sureness >= their->sureness) {
            their->column = -1;
            continue;
        }
        owner[their->column] = their;
        if (rival)
            rival->column = -1;
    }
    return named_twice;
}
