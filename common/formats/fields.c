#include "formats/fields.h"

#include <ctype.h>
#include <string.h>

#include "formats/spelling.h"

#define DIGITS "0123456789"

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* The bytes of a letter such as θ are all above 127. */
static bool is_letter(char c)
{
    return isalpha((unsigned char)c) || (unsigned char)c > 127;
}

static const char *past_digits(const char *text)
{
    while (is_digit(*text))
        text++;
    return text;
}

static const char *past_sign(const char *text)
{
    if (*text == '-' || *text == '+')
        return text + 1;
    const bool is_long_minus =
        *text == "−"[0] && (!strncmp(text, "−", 3) || !strncmp(text, "–", 3));
    return is_long_minus ? text + 3 : text;
}

/* The end of the number that starts here, or `text` if none does. */
static const char *past_number(const char *text, char point)
{
    const char *digits = past_sign(text);
    const char *end = past_digits(digits);
    if (end == digits && !(*end == '.' && is_digit(end[1])))
        return text;
    if (*end == '.' || (*end == point && is_digit(end[1])))
        end = past_digits(end + 1);
    if (*end == '#') /* Windows prints "1.#INF" */
        return end + strspn(end, "#INFDQA" DIGITS);
    if (*end && strchr("eEdD", *end) && is_digit(*past_sign(end + 1)))
        end = past_digits(past_sign(end + 1));
    return end;
}

/* A word may have digits in it, as x1 and ball[2] have. */
static const char *past_word(const char *text)
{
    while (is_letter(*text) || is_digit(*text) || *text == '_') {
        text++;
        if (*text == '[' && is_digit(text[1]) && *past_digits(text + 1) == ']')
            text = past_digits(text + 1) + 1;
    }
    return text;
}

static Name text_between(const char *start, const char *end)
{
    Name name;
    const size_t length = (size_t)fmin((double)(end - start), sizeof name.text - 1);
    memcpy(name.text, start, length);
    name.text[length] = '\0';
    return name;
}

/* The end of a word that stands for a value, such as "nan" or "****", or `text` if this is none. */
static const char *past_non_number(const char *text)
{
    if (*text == '*')
        return strncmp(text, "***", 3) == 0 ? text + strspn(text, "*") : text;
    if (!strchr("nNiI∞", *text) || !is_letter(text[1]))
        return text;
    const char *end = past_word(text);
    const Name word = text_between(text, end);
    double value = 0;
    if (!kn_cell_number(word.text, &value) && !kn_cell_is_missing(word.text))
        return text;
    return strncmp(end, "(ind)", 5) == 0 ? end + 5 : end;
}

/* In "Ball 2: x=1" or "id=2, x=1", reads the 2, and returns its end. Otherwise returns `end`. */
static const char *past_body_number(const char *word, const char *end, int *body)
{
    const char *digits = end + strspn(end, " #=");
    const char *after = past_digits(digits);
    const char *next = after + strspn(after, " ,");
    if (after == digits || after - digits > 4 ||
        !(*next == ':' || *next == '(' || is_letter(*next)) || end - word < 2 ||
        !strchr("bBpPoOiI", *word) || !kn_is_word_for_body(text_between(word, end).text))
        return end;
    for (*body = 0; digits < after; digits++)
        *body = 10 * *body + (*digits - '0');
    return after;
}

/* A spreadsheet may write -1.5 as (1.5) or 1.5-. Neither must pass for 1.5. */
static bool has_odd_minus(const char *line, const char *start, const char *end)
{
    if (*end == '-')
        return strchr(",; \t", end[1]);
    return *end == ')' && start > line && start[-1] == '(' &&
           (start - 1 == line || strchr(",;\t", start[-2]));
}

/* This is the FNV-1a hash. */
static uint64_t add_to_hash(uint64_t hash, const char *start, const char *end)
{
    for (; start < end; start++)
        hash = (hash ^ (unsigned char)*start) * 0x100000001b3U;
    return hash;
}

void kn_find_fields(const char *line, bool decimal_commas, Fields *fields)
{
    static const char mark[] = "#"; /* stands for a number in the hash */
    Field field = {.label = line, .body = NO_NUMBER, .hash = 1};
    const char *const whole = line;
    fields->count = 0;
    while (*line && fields->count < MAX_CELLS) {
        const char *end = past_number(line, decimal_commas ? ',' : '.');
        if (end == line)
            end = past_non_number(line);
        if (end > line) {
            kn_cell_number(text_between(line, end).text, &field.value);
            if (has_odd_minus(whole, line, end))
                field.value = NAN;
            field.start = line;
            field.end = end;
            field.hash = add_to_hash(field.hash, mark, mark + 1);
            fields->field[fields->count++] = field;
            field.label = end;
            field.has_words = false;
        } else if (is_letter(*line)) {
            end = past_body_number(line, past_word(line), &field.body);
            field.hash = add_to_hash(field.hash, line, end);
            field.has_words = true;
        } else {
            end++;
        }
        line = end;
    }
}

Name kn_field_text(const Field *field)
{
    return text_between(field->start, field->end);
}

int kn_vote_on_commas(const char *line)
{
    int with_comma = 0;
    int numbers = 0;
    for (const char *next = line + strcspn(line, DIGITS); *next; next += strcspn(next, DIGITS)) {
        const char *start = next;
        next = past_digits(next);
        numbers++;
        if (*next == '.' && is_digit(next[1]))
            return -1;
        if (*next != ',' || !is_digit(next[1]))
            continue;
        next = past_digits(next + 1);
        while (start > line && start[-1] == '-')
            start--;
        const bool is_pair =
            start > line && strchr("([", start[-1]) && *next && strchr(")]", *next);
        if (is_pair || (*next == ',' && is_digit(*past_sign(next + 1))) || *next == '.')
            return -1;
        with_comma++;
    }
    return with_comma > 0 && (numbers > 1 || strpbrk(line, "=:"));
}

uint64_t kn_hash_of_wording(const char *line)
{
    uint64_t hash = 1;
    while (*line) {
        const char *end = past_number(line, '.');
        if (end == line) {
            end = is_letter(*line) ? past_word(line) : line + 1;
            hash = *line == ' ' ? hash : add_to_hash(hash, line, end);
        }
        line = end;
    }
    return hash;
}
