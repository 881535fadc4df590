/* Sharing jobs among threads, on any system. */
#include "platform/system.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { MOST_THREADS = 16 };

static _Thread_local void (*quit_check)(void);

void kn_set_quit_check(void (*check)(void))
{
    quit_check = check;
}

void kn_allow_quit(void)
{
    if (quit_check)
        quit_check();
}

typedef struct Jobs {
    void (*job)(void *data, int index);
    void *data;
    int count;
    atomic_int next; /* the first that no thread has taken */
} Jobs;

/* Does one job, and says whether there was one left to do. */
static bool do_next_job(Jobs *jobs)
{
    const int index = atomic_fetch_add(&jobs->next, 1);
    if (index >= jobs->count)
        return false;
    jobs->job(jobs->data, index);
    return true;
}

static void do_jobs(void *jobs)
{
    while (do_next_job(jobs)) {
    }
}

static int thread_count(void)
{
    const char *asked = getenv("KINEMA_THREADS");
    long count = asked ? strtol(asked, NULL, 10) : 0;
    if (count <= 0)
        count = kn_count_cores();
    return count < MOST_THREADS ? (int)count : MOST_THREADS;
}

/* The calling thread works too, so the jobs get done even if no other thread can be started. */
void kn_parallel(int count, void (*job)(void *data, int index), void *data)
{
    Jobs jobs = {job, data, count, 0};
    Thread *helpers[MOST_THREADS];
    const int threads = count > 1 ? thread_count() : 1;
    int started = 0;
    for (; started < threads - 1 && started < count - 1; started++) {
        helpers[started] = kn_start_thread(do_jobs, &jobs);
        if (!helpers[started])
            break;
    }
    while (do_next_job(&jobs))
        kn_allow_quit();
    for (int i = 0; i < started; i++)
        kn_join_thread(helpers[i]);
}

bool kn_run_on_new_thread(void (*function)(void *data), void *data)
{
    Thread *thread = kn_start_thread(function, data);
    if (!thread)
        return false;
    kn_join_thread(thread);
    return true;
}
