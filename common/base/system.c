#include "base/system.h"

#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <time.h>

#include "base/outfile.h"

static volatile sig_atomic_t stop_signal;

double kn_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

double kn_fresh_seed(void)
{
    return floor(fmod(kn_now() * 1e6, 1e9));
}

/* One step of a huge crowd can take minutes, so asking again ends the program at once. Not within
 * two seconds, since a wrapper such as `timeout` sends its one request twice. */
static void note_signal(int number)
{
    static volatile sig_atomic_t first_at;
    if (!stop_signal) {
        first_at = (sig_atomic_t)kn_now();
        stop_signal = number;
    } else if (kn_now() > first_at + 3) {
        kn_remove_drafts();
        signal(number, SIG_DFL);
        raise(number);
    }
}

void kn_catch_signals(void)
{
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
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

void kn_obey_signal(void)
{
    if (!stop_signal)
        return;
    fflush(NULL);
    signal(stop_signal, SIG_DFL);
    raise(stop_signal);
}
