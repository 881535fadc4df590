#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/count.h"

Name kn_name(const char *text)
{
    Name name = {""};
    kn_append(name.text, sizeof name.text, "%s", text);
    return name;
}

void kn_append_list(char *text, size_t size, const char *format, va_list args)
{
    const size_t used = strlen(text);
    vsnprintf(text + used, size - used, format, args);
}

void kn_append(char *text, size_t size, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    kn_append_list(text, size, format, args);
    va_end(args);
}

char *kn_trim(char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    return text;
}

typedef struct Quotes {
    const char *open, *close; /* of equal length in bytes */
} Quotes;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The kind of quotes that the first `length` bytes both start and end with, or NULL. */
static const Quotes *quotes_at_ends(const char *text, size_t length)
{
    static const Quotes kinds[] = {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}};
    for (int i = 0; i < KN_COUNT(kinds); i++) {
        const size_t mark = strlen(kinds[i].open);
        if (length >= 2 * mark && starts_with(text, kinds[i].open) &&
            starts_with(text + length - mark, kinds[i].close))
            return &kinds[i];
    }
    return NULL;
}

/* Whether a quotation that opened before this text closes within it, as in: Up" and "down
 * A mark opens after a space and closes at the end of a word, so an apostrophe does neither. */
static bool closes_within(const char *text, size_t length, const Quotes *quotes)
{
    int depth = 1;
    for (size_t i = 0; i < length && depth > 0; i++) {
        const bool after_space = i == 0 || strchr(" \t(", text[i - 1]);
        if (after_space && starts_with(text + i, quotes->open))
            depth++;
        else if (starts_with(text + i, quotes->close) &&
                 !isalnum((unsigned char)text[i + strlen(quotes->close)]))
            depth--;
    }
    return depth == 0;
}

char *kn_unquote(char *text)
{
    text = kn_trim(text);
    const Quotes *quotes = quotes_at_ends(text, strlen(text));
    if (!quotes)
        return text;
    char *inside = text + strlen(quotes->open);
    const size_t length = strlen(inside) - strlen(quotes->close);
    /* A scene is saved with a second pair round any text that has quotes at both ends. */
    if (closes_within(inside, length, quotes) && !quotes_at_ends(inside, length))
        return text;
    inside[length] = '\0';
    return kn_trim(inside);
}

char *kn_next_word(char **text, const char *separators)
{
    char *word = *text + strspn(*text, separators);
    char *end = word + strcspn(word, separators);
    *text = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

/* In UTF-8, the first byte says how many more follow, and each of those adds six bits. */
uint32_t kn_next_character(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)*text;
    *text += 1;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return BROKEN_CHARACTER;
    const int extra = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x3fU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return BROKEN_CHARACTER;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    *text += extra;
    return code;
}

size_t kn_character_count(const char *text)
{
    size_t count = 0;
    for (; *text; count++)
        kn_next_character(&text);
    return count;
}

void kn_make_printable(char *text)
{
    char *out = text;
    for (const char *next = text; *next;) {
        const char *start = next;
        const uint32_t code = kn_next_character(&next);
        const size_t length = (size_t)(next - start);
        const bool is_control = code < 0x20 || (code >= 0x7f && code < 0xa0);
        if (is_control || (code == BROKEN_CHARACTER && length == 1)) {
            *out++ = '?';
        } else {
            memmove(out, start, length);
            out += length;
        }
    }
    *out = '\0';
}

void kn_replace_all(char *text, char from, char to)
{
    for (; *text; text++)
        if (*text == from)
            *text = to;
}

const char *kn_ending(const char *file_name)
{
    const char *dot = strrchr(file_name, '.');
    return dot ? dot + 1 : "";
}

bool kn_asks_for_help(const char *word)
{
    return strcmp(word, "-h") == 0 || strcmp(word, "/?") == 0;
}
