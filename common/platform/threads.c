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

/* The work of one call of kn_parallel. A job may make another such call, as in a sweep. */
typedef struct Jobs {
    void (*job)(void *data, int index);
    void *data;
    int count;
    atomic_int next;    /* the first that no thread has taken */
    atomic_int helpers; /* that are at work on these */
    int most_helpers;
    struct Jobs *older;
} Jobs;

/* A step makes several calls, each of about a millisecond. To start threads for each would take a
 * tenth of that, so the helpers stay, and sleep while there is nothing to do. */
static struct {
    Thread *helpers[MOST_THREADS];
    int helper_count;
    Jobs *newest;     /* of the calls that are under way; all this needs the lock */
    atomic_int calls; /* so far */
} pool;

/* Does one job, and says whether there was one left to do. */
static bool do_next_job(Jobs *jobs)
{
    const int index = atomic_fetch_add(&jobs->next, 1);
    if (index >= jobs->count)
        return false;
    jobs->job(jobs->data, index);
    return true;
}

/* Waking a thread is slow too, and a step's next call comes soon. So before a thread sleeps, it
 * watches for 0.2 ms whether the number changes. */
static void watch_briefly(const atomic_int *number, int from)
{
    const double until = kn_now() + 2e-4;
    while (*number == from && kn_now() < until)
        kn_yield();
}

static Jobs *jobs_that_need_help(void)
{
    Jobs *jobs = pool.newest;
    while (jobs && (jobs->next >= jobs->count || jobs->helpers >= jobs->most_helpers))
        jobs = jobs->older;
    return jobs;
}

static void help_for_ever(void *unused)
{
    (void)unused;
    for (;;) {
        kn_lock();
        Jobs *jobs;
        while (!(jobs = jobs_that_need_help()))
            kn_sleep_unlocked();
        jobs->helpers++;
        const int calls = pool.calls;
        kn_unlock();

        while (do_next_job(jobs)) {
        }
        kn_lock();
        jobs->helpers--;
        kn_unlock();
        kn_wake_all();
        watch_briefly(&pool.calls, calls);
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

static void ask_for_help(Jobs *jobs)
{
    kn_lock();
    while (pool.helper_count < jobs->most_helpers &&
           (pool.helpers[pool.helper_count] = kn_start_thread(help_for_ever, NULL)))
        pool.helper_count++;
    jobs->older = pool.newest;
    pool.newest = jobs;
    kn_unlock();
    pool.calls++;
    kn_wake_all();
}

static void wait_for_helpers(Jobs *jobs)
{
    const int helpers = jobs->helpers;
    if (helpers > 0)
        watch_briefly(&jobs->helpers, helpers);
    kn_lock();
    while (jobs->helpers > 0)
        kn_sleep_unlocked();
    Jobs **link = &pool.newest;
    while (*link != jobs)
        link = &(*link)->older;
    *link = jobs->older;
    kn_unlock();
}

/* The calling thread works too, so the jobs get done even if no other thread can be started. */
void kn_parallel(int count, void (*job)(void *data, int index), void *data)
{
    const int threads = count > 1 ? thread_count() : 1;
    Jobs jobs = {job, data, count, .most_helpers = (threads < count ? threads : count) - 1};
    if (threads > 1)
        ask_for_help(&jobs);
    while (do_next_job(&jobs))
        kn_allow_quit();
    if (threads > 1)
        wait_for_helpers(&jobs);
}

bool kn_run_on_new_thread(void (*function)(void *data), void *data)
{
    Thread *thread = kn_start_thread(function, data);
    if (!thread)
        return false;
    kn_join_thread(thread);
    return true;
}
