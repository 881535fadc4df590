#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"

void kn_explain(Problem *problem, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vsnprintf(problem->text, sizeof problem->text, format, args);
    va_end(args);
}

void kn_locate(Problem *problem, const char *format, ...)
{
    const Problem reason = *problem;
    va_list args;
    va_start(args, format);
    vsnprintf(problem->text, sizeof problem->text / 2, format, args);
    va_end(args);
    kn_append(problem->text, sizeof problem->text, ": %s", reason.text);
}

void kn_tell(const char *format, ...)
{
    char text[2048];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    kn_make_printable(text);
    fprintf(stderr, "%s: %s\n", kn_demo.name, text);
}
