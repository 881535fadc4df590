/* Virtual time, and the system's clocks, sleeps and random numbers in terms of it. */
#include <stdlib.h>
#include <sys/time.h>
#include <sys/timeb.h>
#include <time.h>
#include <unistd.h>

#include "watch/stand_in/stand_in.h"

static const int64_t start_date = 946684800; /* seconds from 1970 to the year 2000 */

static double now;
static double busy_since; /* when time last moved for another reason than a busy wait */
static int reads_in_a_row;

double kn_virtual_time(void)
{
    return now;
}

void kn_wait_until(double moment)
{
    if (moment > now)
        now = moment;
    busy_since = now;
    reads_in_a_row = 0;
}

/* Reading the clock takes no time, or else two reads in one step would disagree. But a program that
 * reads it again and again is waiting for it. Time then runs, in steps of a thousandth of the wait.
 */
int64_t kn_read_clock(void)
{
    enum { MOST_READS = 500, SHORTEST_STEP = 10000 };
    if (reads_in_a_row < MOST_READS) {
        reads_in_a_row++;
    } else {
        kn_note_pause();
        now += SHORTEST_STEP + (now - busy_since) / 1000;
    }
    kn_habits.read_clock |= kn_frames_shown > 0;
    return llround(now * kn_plan.clock_rate);
}

static void sleep_for(int64_t length)
{
    const double end = now + (double)length;
    kn_note_alarm(end);
    kn_note_pause();
    kn_habits.slept |= kn_frames_shown > 0 && length > 0;
    kn_wait_until(end);
}

/* The system's headers give these parameters reserved names. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

/* ---- Clocks ------------------------------------------------------------------------------ */

static int64_t read_date(void)
{
    return start_date * SECOND + kn_read_clock();
}

REPLACEABLE clock_t clock(void)
{
    return kn_read_clock() / (SECOND / CLOCKS_PER_SEC);
}

REPLACEABLE time_t time(time_t *copy)
{
    const time_t seconds = read_date() / SECOND;
    if (copy)
        *copy = seconds;
    return seconds;
}

REPLACEABLE int clock_gettime(clockid_t which, struct timespec *result)
{
    const int64_t reading = which == CLOCK_REALTIME ? read_date() : kn_read_clock();
    *result = (struct timespec){reading / SECOND, reading % SECOND};
    return 0;
}

REPLACEABLE int timespec_get(struct timespec *result, int base)
{
    clock_gettime(CLOCK_REALTIME, result);
    return base;
}

REPLACEABLE int gettimeofday(struct timeval *restrict result, void *restrict zone)
{
    (void)zone;
    const int64_t date = read_date();
    *result = (struct timeval){date / SECOND, date % SECOND / 1000};
    return 0;
}

REPLACEABLE int ftime(struct timeb *result)
{
    const int64_t date = read_date();
    *result = (struct timeb){.time = date / SECOND,
                             .millitm = (unsigned short)(date % SECOND / MILLISECOND)};
    return 0;
}

/* These are the linker's names for now() of std::chrono's steady_clock and system_clock. */
int64_t kn_steady_now(void) __asm__("_ZNSt6chrono3_V212steady_clock3nowEv");
int64_t kn_system_now(void) __asm__("_ZNSt6chrono3_V212system_clock3nowEv");

int64_t kn_steady_now(void)
{
    return kn_read_clock();
}

int64_t kn_system_now(void)
{
    return read_date();
}

/* ---- Sleeps ------------------------------------------------------------------------------ */

REPLACEABLE unsigned sleep(unsigned seconds)
{
    sleep_for((int64_t)seconds * SECOND);
    return 0;
}

REPLACEABLE int usleep(useconds_t microseconds)
{
    sleep_for((int64_t)microseconds * 1000);
    return 0;
}

REPLACEABLE int nanosleep(const struct timespec *length, struct timespec *left)
{
    (void)left;
    sleep_for(length->tv_sec * SECOND + length->tv_nsec);
    return 0;
}

/* ---- Random numbers ---------------------------------------------------------------------- */

/* They are the system's own, but from a state that the OpenGL driver cannot disturb. */
static struct random_data generator;

REPLACEABLE void srand(unsigned seed)
{
    static int32_t state[32];
    initstate_r(seed, (char *)state, sizeof state, &generator);
}

REPLACEABLE int rand(void)
{
    if (!generator.state)
        srand(1);
    int32_t number = 0;
    random_r(&generator, &number);
    return number;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* This is std::random_device, which would differ from run to run. */
unsigned kn_random_device(void) __asm__("_ZNSt13random_device9_M_getvalEv");

unsigned kn_random_device(void)
{
    return (unsigned)rand() << 16 ^ (unsigned)rand();
}
