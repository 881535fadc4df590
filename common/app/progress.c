#include "app/progress.h"

#include <stdarg.h>

#include "platform/platform.h"

Progress kn_progress_start(void)
{
    return (Progress){.is_wanted = kn_is_terminal(stderr), .due = kn_now() + 1};
}

void kn_progress_show(Progress *progress, double share, const char *format, ...)
{
    if (!progress->is_wanted || kn_now() < progress->due)
        return;
    va_list args;
    va_start(args, format);
    fputc('\r', stderr);
    vfprintf(stderr, format, args);
    fprintf(stderr, " (%.0f%%)", 100 * share);
    va_end(args);
    progress->is_shown = true;
    progress->due = kn_now() + 0.2;
}

void kn_progress_end(const Progress *progress)
{
    if (progress->is_shown)
        fputs("\r\33[K", stderr);
}
