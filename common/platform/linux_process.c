/* Runs another program, and stops it if it takes too much time or memory. Linux only. */
#include "platform/platform.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHECK_MILLISECONDS = 20, MEGABYTE = 1000000 };

struct Process {
    pid_t id;
    int channel;
    bool has_limits, was_stopped;
    ProcessEnd end;
    double patience;
    bool has_written;   /* since the last check */
    double last_check;  /* by kn_now */
    double cpu_at_news; /* its processor time when it had last written */
    int silent_checks;
};

bool kn_can_watch_programs(void)
{
    return true;
}

/* ---- Starting ---------------------------------------------------------------------------- */

static bool redirect(const char *name, int flags, int descriptor)
{
    const int opened = open(name, flags | O_CLOEXEC, 0600);
    return opened >= 0 && dup2(opened, descriptor) >= 0;
}

static bool confine(const Launch *launch)
{
    const rlim_t most = (rlim_t)MAX_WRITTEN_MEGABYTES * MEGABYTE;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){most, most});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setpgid(0, 0);            /* so that its own children can be stopped with it */
    setenv("LC_ALL", "C", 1); /* so that its messages are the same everywhere */
    /* A variable that was never set may hold an old address, which should not differ each run. */
    personality(ADDR_NO_RANDOMIZE);
    return redirect(launch->input ? launch->input : "/dev/null", O_RDONLY, STDIN_FILENO) &&
           redirect(launch->output, O_WRONLY | O_CREAT | O_TRUNC, STDOUT_FILENO) &&
           dup2(STDOUT_FILENO, STDERR_FILENO) >= 0;
}

/* In the new process. It returns only if it fails. */
static void become(const Launch *launch, int channel)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    char *const *words; /* execvp changes none of them, whatever its type says */
    memcpy(&words, &launch->words, sizeof words);
    if ((!launch->output || confine(launch)) && dup2(channel, CHANNEL_DESCRIPTOR) >= 0 &&
        (!launch->folder || chdir(launch->folder) == 0))
        execvp(words[0], words);
}

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

/* A second pipe brings back the reason for a failure. If the program starts, it closes unused. */
Process *kn_process_start(const Launch *launch, Error *error)
{
    int channel[2] = {-1, -1};
    int failure[2] = {-1, -1};
    const pid_t id = open_pipe(channel) && open_pipe(failure) ? fork() : -1;
    if (id == 0) {
        become(launch, channel[1]);
        _exit(write(failure[1], &errno, sizeof errno) > 0 ? 127 : 126);
    }
    int reason = errno;
    close(channel[1]);
    close(failure[1]);
    const bool started = id > 0 && read(failure[0], &reason, sizeof reason) == 0;
    close(failure[0]);
    if (!started) {
        close(channel[0]);
        if (id > 0)
            waitpid(id, NULL, 0);
        kn_set_error(error, "cannot run '%s': %s", launch->words[0], strerror(reason));
        return NULL;
    }
    Process *process = kn_allocate(1, sizeof *process);
    *process = (Process){.id = id,
                         .channel = channel[0],
                         .has_limits = launch->output != NULL,
                         .patience = launch->patience,
                         .last_check = kn_now()};
    return process;
}

/* ---- The limits -------------------------------------------------------------------------- */

typedef struct Usage {
    double seconds, megabytes;
} Usage;

/* The fields are those of the manual page proc(5). The second is the name, in brackets. */
static Usage read_usage(pid_t id)
{
    enum { USER_TIME = 14, SYSTEM_TIME = 15, RESIDENT_PAGES = 24 };
    char text[1024];
    snprintf(text, sizeof text, "/proc/%d/stat", (int)id);
    FILE *file = fopen(text, "r");
    if (!file)
        return (Usage){0};
    const char *rest = fgets(text, sizeof text, file) ? strrchr(text, ')') : NULL;
    fclose(file);
    double field[RESIDENT_PAGES + 1] = {0};
    for (int i = 3; rest && i <= RESIDENT_PAGES; i++) {
        rest = strchr(rest + 1, ' ');
        field[i] = rest ? strtod(rest, NULL) : 0;
    }
    return (Usage){(field[USER_TIME] + field[SYSTEM_TIME]) / (double)sysconf(_SC_CLK_TCK),
                   field[RESIDENT_PAGES] * (double)sysconf(_SC_PAGESIZE) / MEGABYTE};
}

void kn_process_stop(Process *process)
{
    kill(process->has_limits ? -process->id : process->id, SIGKILL);
    process->was_stopped = true;
    process->end.kind = PROCESS_STOPPED;
}

/* Patience is in processor time, so that a busy computer does not make a program seem stuck. One
 * that is blocked uses none, and gets twelve times as long by the clock. */
static void check_limits(Process *process)
{
    if (kn_stop_signal())
        kn_process_stop(process);
    if (!process->has_limits || process->was_stopped ||
        kn_now() < process->last_check + CHECK_MILLISECONDS / 1000.0)
        return;
    process->last_check = kn_now();
    const Usage usage = read_usage(process->id);
    process->silent_checks = process->has_written ? 0 : process->silent_checks + 1;
    if (process->has_written)
        process->cpu_at_news = usage.seconds;
    process->has_written = false;

    const bool is_too_large = usage.megabytes > MAX_PROCESS_MEGABYTES;
    if (is_too_large || usage.seconds - process->cpu_at_news > process->patience ||
        process->silent_checks * (CHECK_MILLISECONDS / 1000.0) > 12 * process->patience) {
        kn_process_stop(process);
        process->end.kind = is_too_large ? PROCESS_TOO_LARGE : PROCESS_TOO_SLOW;
    }
}

/* ---- Reading, and the end ---------------------------------------------------------------- */

bool kn_process_read(Process *process, void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        check_limits(process);
        if (process->was_stopped)
            return false;
        struct pollfd channel = {.fd = process->channel, .events = POLLIN};
        if (poll(&channel, 1, CHECK_MILLISECONDS) <= 0)
            continue;
        const ssize_t count = read(process->channel, (char *)bytes + done, size - done);
        if (count <= 0)
            return false;
        done += (size_t)count;
        process->has_written = true;
    }
    return true;
}

static ProcessEnd end_from(int status)
{
    if (WIFEXITED(status))
        return (ProcessEnd){PROCESS_EXITED, .status = WEXITSTATUS(status)};
    switch (WTERMSIG(status)) {
    case SIGXFSZ:
        return (ProcessEnd){.kind = PROCESS_WROTE_TOO_MUCH};
    case SIGSEGV:
        return (ProcessEnd){PROCESS_CRASHED,
                            .cause = "it used memory that is not its own (a segmentation fault)"};
    case SIGFPE:
        return (ProcessEnd){PROCESS_CRASHED, .cause = "it divided a whole number by zero"};
    default:
        return (ProcessEnd){PROCESS_CRASHED, .cause = strsignal(WTERMSIG(status))};
    }
}

ProcessEnd kn_process_finish(Process *process)
{
    for (char unwanted; kn_process_read(process, &unwanted, 1);) {
    }
    int status = 0;
    while (waitpid(process->id, &status, process->was_stopped ? 0 : WNOHANG) == 0) {
        poll(NULL, 0, 1);
        check_limits(process);
    }
    const ProcessEnd end = process->was_stopped ? process->end : end_from(status);
    close(process->channel);
    free(process);
    return end;
}
