#include "base/text.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

enum { BROKEN = 0xfffd };

void kn_append(char *text, size_t size, const char *format, ...)
{
    const size_t used = strlen(text);
    va_list args;
    va_start(args, format);
    vsnprintf(text + used, size - used, format, args);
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

char *kn_unquote(char *text)
{
    static const char *const quotes[][2] = {
        {"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}};
    text = kn_trim(text);
    const size_t length = strlen(text);
    for (int i = 0; i < KN_COUNT(quotes); i++) {
        const size_t n = strlen(quotes[i][0]);
        if (length >= 2 * n && strncmp(text, quotes[i][0], n) == 0 &&
            strcmp(text + length - n, quotes[i][1]) == 0) {
            text[length - n] = '\0';
            return kn_trim(text + n);
        }
    }
    return text;
}

char *kn_next_word(char **text, const char *separators)
{
    char *word = *text + strspn(*text, separators);
    char *end = word + strcspn(word, separators);
    *text = *end ? end + 1 : end;
    *end = '\0';
    return *word ? word : NULL;
}

uint32_t kn_next_character(const char **text)
{
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return BROKEN;
    const int extra = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t code = bytes[0] & (0x3fU >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return BROKEN;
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
    for (const char *next = text; *next;) {
        const char *start = next;
        const uint32_t code = kn_next_character(&next);
        const size_t length = (size_t)(next - start);
        const bool bad =
            code < 0x20 || (code >= 0x7f && code < 0xa0) || (code == BROKEN && length == 1);
        memmove(text, bad ? "?" : start, bad ? 1 : length);
        text += bad ? 1 : length;
        if (!*next)
            *text = '\0';
    }
}

static int fold(char c)
{
    return c == '_' || c == ' ' ? '-' : tolower((unsigned char)c);
}

bool kn_same_name(const char *a, const char *b)
{
    while (*a && fold(*a) == fold(*b)) {
        a++;
        b++;
    }
    return !*a && !*b;
}

int kn_list_count(const char *list)
{
    if (!list || !*list)
        return 0;
    int count = 1;
    for (; *list; list++)
        count += *list == '|';
    return count;
}

Name kn_list_item(const char *list, int index)
{
    for (; *list && index > 0; list++)
        index -= *list == '|';
    Name name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(list, "|"), list);
    return name;
}

int kn_list_find(const char *list, const char *name)
{
    const int count = kn_list_count(list);
    for (int i = 0; i < count; i++)
        if (kn_same_name(kn_list_item(list, i).text, name))
            return i;
    return -1;
}

void kn_list_add(char *list, size_t size, const char *name)
{
    kn_append(list, size, "%s%s", *list ? "|" : "", name);
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* Levenshtein's distance, one row of the table at a time. */
static int edit_distance(const Name *name, const char *other)
{
    const int length = (int)strlen(name->text);
    int row[sizeof name->text + 1];
    for (int i = 0; i <= length; i++)
        row[i] = i;
    for (; *other; other++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            const int replace = diagonal + (fold(name->text[i - 1]) != fold(*other));
            diagonal = row[i];
            row[i] = least(replace, least(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

Advice kn_advice(const char *list, const char *wrong, const char *prefix)
{
    const int count = kn_list_count(list);
    Advice advice = {"use one of"};
    for (int i = 0; i < count; i++)
        kn_append(advice.text, sizeof advice.text, "%s %s%s", i ? "," : ":", prefix,
                  kn_list_item(list, i).text);

    int best = least((int)strlen(wrong), 2 + (int)strlen(wrong) / 3);
    for (int i = 0; i < count; i++) {
        const Name name = kn_list_item(list, i);
        const bool cut_short = strlen(wrong) >= 3 && strstr(name.text, wrong) == name.text;
        const int distance = cut_short ? 1 : edit_distance(&name, wrong);
        if (distance < best) {
            best = distance;
            snprintf(advice.text, sizeof advice.text, "did you mean '%s%s'?", prefix, name.text);
        }
    }
    return advice;
}
