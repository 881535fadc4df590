/* Errors and messages. A function that can fail returns false and leaves its reason here. */
#ifndef KN_PROBLEM_H
#define KN_PROBLEM_H

#include <kinema.h>

enum { EXIT_DIFFERENT = 1, EXIT_TROUBLE = 2 };

typedef struct Problem {
    char text[1024];
} Problem;

void kn_explain(Problem *problem, const char *format, ...) KN_PRINTF(2, 3);

/* Puts a place, such as a flag or a file and line, in front of the reason. */
void kn_locate(Problem *problem, const char *format, ...) KN_PRINTF(2, 3);

/* The same as expressions worth false, so that a failure is one `return` statement. */
#define KN_FAIL(...) (kn_explain(__VA_ARGS__), false)
#define KN_FAIL_AT(...) (kn_locate(__VA_ARGS__), false)

/* Prints "demo: text" on standard error, with nothing in it that a terminal would obey. */
void kn_tell(const char *format, ...) KN_PRINTF(1, 2);

#endif
