/* Each contender is a program of its own, which tools/bench/ drives through a pipe. So none can
 * slow another by what it leaves in OpenGL or in the heap, and yet they can be timed in turns. */
#ifndef KN_CONTENDER_H
#define KN_CONTENDER_H

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static inline double clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

/* For each line with a number N, does the work N times, and answers with the milliseconds for one.
 * `inspect`, if there is one, is then called outside the timing. At the end of the input it
 * returns, for the caller to print how well the work was done. */
static inline void serve_and_inspect(void (*work)(void), void (*inspect)(void))
{
    char line[32];
    while (fgets(line, sizeof line, stdin)) {
        const long repeats = strtol(line, NULL, 10);
        const double start = clock_ms();
        for (long i = 0; i < repeats; i++)
            work();
        const double ms = (clock_ms() - start) / (double)repeats;
        if (inspect)
            inspect();
        printf("took %g\n", ms);
        fflush(stdout);
    }
}

static inline void serve(void (*work)(void))
{
    serve_and_inspect(work, NULL);
}

#endif
