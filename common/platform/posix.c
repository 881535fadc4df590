/* The clock, signals and the terminal, on Linux and other POSIX systems. */
#include "platform/system.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static volatile sig_atomic_t stop_signal;
static volatile sig_atomic_t stop_second; /* when it came */

void kn_prepare_terminal(int argc, char *const *argv)
{
    (void)argc, (void)argv; /* the streams are as we want them already */
}

double kn_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static void on_stop_signal(int number)
{
    if (!stop_signal) {
        stop_second = (sig_atomic_t)kn_now();
        stop_signal = number;
    } else if (kn_now() > stop_second + PATIENCE_WITH_CTRL_C) {
        kn_remove_drafts();
        signal(number, SIG_DFL);
        raise(number);
    }
}

void kn_catch_signals(void)
{
    struct sigaction action = {.sa_handler = on_stop_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) /* under nohup it stays ignored */
        sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

int kn_stop_signal(void)
{
    return stop_signal;
}

void kn_exit_if_signalled(void)
{
    if (!stop_signal)
        return;
    fflush(NULL);
    signal(stop_signal, SIG_DFL);
    raise(stop_signal);
}

void kn_exit_at_once(int status)
{
    kn_remove_drafts();
    _Exit(status);
}

bool kn_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}
