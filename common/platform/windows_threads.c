/* Threads, on Windows. */
#include "platform/system.h"

#include <fenv.h>
#include <process.h>
#include <stdlib.h>
#include <windows.h>

struct Thread {
    void (*function)(void *data);
    void *data;
    fenv_t arithmetic; /* of the thread that started it */
    HANDLE handle;
};

/* A new thread would work out sin and exp with fewer bits than the first one does, and then a
 * result would depend on which thread took the job. */
static unsigned __stdcall run_thread(void *argument)
{
    const Thread *thread = argument;
    fesetenv(&thread->arithmetic);
    thread->function(thread->data);
    return 0;
}

Thread *kn_start_thread(void (*function)(void *data), void *data)
{
    Thread *thread = kn_allocate(1, sizeof *thread);
    *thread = (Thread){.function = function, .data = data};
    fegetenv(&thread->arithmetic);
    thread->handle = (HANDLE)_beginthreadex(NULL, 0, run_thread, thread, 0, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void kn_join_thread(Thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

int kn_count_cores(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

void kn_yield(void)
{
    SwitchToThread();
}

static SRWLOCK lock = SRWLOCK_INIT;
static CONDITION_VARIABLE waking = CONDITION_VARIABLE_INIT;

void kn_lock(void)
{
    AcquireSRWLockExclusive(&lock);
}

void kn_unlock(void)
{
    ReleaseSRWLockExclusive(&lock);
}

void kn_sleep_unlocked(void)
{
    SleepConditionVariableSRW(&waking, &lock, INFINITE, 0);
}

void kn_wake_all(void)
{
    WakeAllConditionVariable(&waking);
}
