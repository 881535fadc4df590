/* The functions of Windows that headers/windows.h builds on. This file is linked in for a real
 * window too, and then it uses the real clock. */
#include "watch/stand_in/windows_calls.h"

#include <stdlib.h>
#include <time.h>

#include "watch/headers/prelude.h"

void kn_windows_sleep(unsigned milliseconds)
{
    const struct timespec length = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    nanosleep(&length, NULL);
}

long long kn_windows_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

/* A real window has no script. */
__attribute__((weak)) bool kn_windows_key_is_down(int key)
{
    (void)key;
    return false;
}

int kn_windows_key_state(int key)
{
    return kn_windows_key_is_down(key) ? -0x8000 : 0;
}

/* Programs use this for "pause", "cls" and "color", which mean nothing here. */
__attribute__((weak)) int system(const char *command)
{
    (void)command;
    return 0;
}
