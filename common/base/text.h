/* Small jobs on UTF-8 strings, and on lists of names written as "one|two|three". */
#ifndef KN_TEXT_H
#define KN_TEXT_H

#include <kinema.h>

typedef struct Name {
    char text[64];
} Name;

void kn_append(char *text, size_t size, const char *format, ...) KN_PRINTF(3, 4);

/* These three work in place. kn_unquote also trims, and kn_next_word gives NULL at the end. */
char *kn_trim(char *text);
char *kn_unquote(char *text);
char *kn_next_word(char **text, const char *separators);

/* Reads one character and moves past it. Bytes that are not UTF-8 come back as U+FFFD. */
uint32_t kn_next_character(const char **text);
size_t kn_character_count(const char *text);

/* Turns each control character and broken byte into one '?', so that a line never grows. */
void kn_make_printable(char *text);

/* Equal but for letter case, and '_' or a space for '-'. */
bool kn_same_name(const char *a, const char *b);

int kn_list_count(const char *list);
Name kn_list_item(const char *list, int index);
int kn_list_find(const char *list, const char *name); /* -1 if it is not there */
void kn_list_add(char *list, size_t size, const char *name);

/* The way out of a wrong name: "did you mean 'x'?" when one is near, else the whole list. */
typedef struct Advice {
    char text[700];
} Advice;
Advice kn_advice(const char *list, const char *wrong, const char *prefix);

#endif
