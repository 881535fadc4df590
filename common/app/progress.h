/* A line on the terminal that tells how far a long job has come. */
#ifndef KN_PROGRESS_H
#define KN_PROGRESS_H

#include <kinema.h>

typedef struct Progress {
    bool is_wanted;
    int width; /* of the line that is shown */
    double due;
} Progress;

/* Nothing is shown in the first second, or where standard error is no terminal. */
Progress kn_progress_start(void);
void kn_progress_show(Progress *progress, double share, const char *format, ...) KN_PRINTF(3, 4);
void kn_progress_end(const Progress *progress);

#endif
