#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

static const char *program_name = "kinema";

void kn_set_program_name(const char *name)
{
    program_name = name;
}

void kn_set_error(Error *error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(error->text, sizeof error->text, format, args);
    va_end(args);
}

void kn_prefix_error(Error *error, const char *format, ...)
{
    const Error reason = *error;
    va_list args;
    va_start(args, format);
    vsnprintf(error->text, sizeof error->text / 2, format, args);
    va_end(args);
    kn_append(error->text, sizeof error->text, ": %s", reason.text);
}

void kn_print_error(const char *format, ...)
{
    char text[2048];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    kn_make_printable(text);
    /* It comes after all that was printed, and in one piece: standard error has no buffer. */
    char line[sizeof text + 128];
    snprintf(line, sizeof line, "%.100s: %s\n", program_name, text);
    fflush(stdout);
    fputs(line, stderr);
}
