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
    char text[256];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    const int width = fprintf(stderr, "\r%s (%.0f%%)", text, 100 * share) - 1;
    progress->width = width > progress->width ? width : progress->width;
    progress->due = kn_now() + 0.2;
}

void kn_progress_end(const Progress *progress)
{
    if (progress->width > 0)
        fprintf(stderr, "\r%*s\r", progress->width, "");
}
