#include <kinema.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_THREADS = 16 };

typedef struct Work {
    void (*job)(void *data, int index);
    void *data;
    int count;
    atomic_int next;
} Work;

static void *take_jobs(void *shared)
{
    Work *work = shared;
    for (int index; (index = atomic_fetch_add(&work->next, 1)) < work->count;)
        work->job(work->data, index);
    return NULL;
}

static long thread_count(void)
{
    const char *asked = getenv("KINEMA_THREADS");
    const long count = asked ? strtol(asked, NULL, 10) : 0;
    return count > 0 ? count : sysconf(_SC_NPROCESSORS_ONLN);
}

/* The caller works too, so the jobs get done even if no thread can be started. */
void kn_parallel(int count, void (*job)(void *data, int index), void *data)
{
    Work work = {job, data, count, 0};
    pthread_t helpers[MOST_THREADS - 1];
    const long wanted = count > 1 ? thread_count() : 1;
    int started = 0;
    while (started + 1 < wanted && started + 1 < count && started + 1 < MOST_THREADS &&
           pthread_create(&helpers[started], NULL, take_jobs, &work) == 0)
        started++;
    take_jobs(&work);
    while (started > 0)
        pthread_join(helpers[--started], NULL);
}
