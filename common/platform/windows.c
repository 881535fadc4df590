/* The clock, Ctrl-C and the end of the program, on Windows. */
#include "platform/system.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

#include "platform/windows_console.h"

static atomic_int stop_signal;
static double stop_time;

double kn_now(void)
{
    LARGE_INTEGER ticks;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (double)ticks.QuadPart / (double)per_second.QuadPart;
}

void kn_exit_at_once(int status)
{
    kn_remove_drafts();
    kn_restore_console();
    _Exit(status);
}

/* Windows calls this on a thread of its own. */
static BOOL WINAPI on_console_event(DWORD event)
{
    if (!stop_signal) {
        stop_time = kn_now();
        stop_signal = SIGINT;
    } else if (kn_now() > stop_time + PATIENCE_WITH_CTRL_C) {
        kn_exit_at_once((int)STATUS_CONTROL_C_EXIT);
    }
    /* A console that is being closed ends us when this returns, or else after five seconds. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(4500);
        kn_remove_drafts();
    }
    return TRUE;
}

void kn_catch_signals(void)
{
    static bool is_catching;
    if (!is_catching)
        is_catching = SetConsoleCtrlHandler(on_console_event, TRUE);
}

int kn_stop_signal(void)
{
    return stop_signal;
}

/* This is the status of any Windows program that Ctrl-C has ended. */
void kn_exit_if_signalled(void)
{
    if (stop_signal)
        exit((int)STATUS_CONTROL_C_EXIT);
}
