/* Small jobs on UTF-8 strings. */
#ifndef KN_TEXT_H
#define KN_TEXT_H

#include <kinema.h>
#include <stdarg.h>

/* A short string that can be returned from a function. */
typedef struct Name {
    char text[64];
} Name;

Name kn_name(const char *text);

/* Adds to the end of `text`, as much as fits in its `size` bytes. */
void kn_append(char *text, size_t size, const char *format, ...) KN_PRINTF(3, 4);
void kn_append_list(char *text, size_t size, const char *format, va_list args) KN_PRINTF(3, 0);

/* These cut the string in place, and return the part that is left. kn_trim takes spaces off both
 * ends. kn_unquote also takes off a pair of quotes, if that one pair encloses all of the text. */
char *kn_trim(char *text);
char *kn_unquote(char *text);

/* Cuts the first word off *text and returns it, or returns NULL when no word is left. */
char *kn_next_word(char **text, const char *separators);

/* Reads one character and moves past it. A byte that is not UTF-8 gives BROKEN_CHARACTER. */
enum { BROKEN_CHARACTER = 0xfffd };
uint32_t kn_next_character(const char **text);
size_t kn_character_count(const char *text);

/* Turns each control character and each broken byte into '?'. The text never grows. */
void kn_make_printable(char *text);

void kn_replace_all(char *text, char from, char to);

/* What follows the last dot, such as "csv", or "" if there is no dot. */
const char *kn_ending(const char *file_name);

/* The short ways to say --help: that of Unix, and that of Windows. */
bool kn_asks_for_help(const char *word);

#endif
