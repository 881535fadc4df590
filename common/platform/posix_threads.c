/* Threads, on Linux and other POSIX systems. */
#include "platform/system.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

struct Thread {
    void (*function)(void *data);
    void *data;
    pthread_t id;
};

static void *run_thread(void *argument)
{
    const Thread *thread = argument;
    thread->function(thread->data);
    return NULL;
}

Thread *kn_start_thread(void (*function)(void *data), void *data)
{
    Thread *thread = kn_allocate(1, sizeof *thread);
    *thread = (Thread){.function = function, .data = data};
    if (pthread_create(&thread->id, NULL, run_thread, thread) == 0)
        return thread;
    free(thread);
    return NULL;
}

void kn_join_thread(Thread *thread)
{
    pthread_join(thread->id, NULL);
    free(thread);
}

int kn_count_cores(void)
{
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

void kn_yield(void)
{
    sched_yield();
}

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t waking = PTHREAD_COND_INITIALIZER;

void kn_lock(void)
{
    pthread_mutex_lock(&lock);
}

void kn_unlock(void)
{
    pthread_mutex_unlock(&lock);
}

void kn_sleep_unlocked(void)
{
    pthread_cond_wait(&waking, &lock);
}

void kn_wake_all(void)
{
    pthread_cond_broadcast(&waking);
}
