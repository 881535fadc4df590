#include "sim/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/world.h"

enum { MOST_SNAPSHOTS = 256 };

/* Steps between snapshots: few enough that replaying them is no wait. */
static int interval(void)
{
    return kn_demo.crowd ? 8 : 256;
}

void kn_history_open(History *history, size_t budget, const KnWorld *w, const Trace *trace)
{
    const size_t fit = trace ? budget / (kn_world_size(w) + kn_trace_size(trace)) : 0;
    *history = (History){.room = fit < MOST_SNAPSHOTS ? (int)fit : MOST_SNAPSHOTS};
    history->shots = kn_allocate((size_t)history->room, sizeof *history->shots);
}

void kn_history_close(History *history)
{
    kn_history_forget_after(history, -1);
    free(history->shots);
    *history = (History){0};
}

static int64_t step_of(const History *history, int index)
{
    return index < 0 ? 0 : history->shots[index].world->step;
}

static int count_up_to(const History *history, int64_t step)
{
    int count = history->count;
    while (count > 0 && step_of(history, count - 1) > step)
        count--;
    return count;
}

/* The one whose loss leaves the smallest gap for its distance from the present. That keeps them
 * close together nearby, for stepping back, and never far apart anywhere, for scrubbing. */
static int least_missed(const History *history, int64_t now)
{
    if (kn_demo.crowd) /* too slow to replay across any gap, so it keeps only the recent past */
        return 0;
    int choice = 0;
    double least = HUGE_VAL;
    for (int i = 0; i < history->count; i++) {
        const int64_t step = step_of(history, i);
        const int64_t after = i + 1 < history->count ? step_of(history, i + 1)
                              : step > now           ? step
                                                     : now;
        const double cost =
            (double)(after - step_of(history, i - 1)) / sqrt(1 + fabs((double)(step - now)));
        if (cost < least) {
            least = cost;
            choice = i;
        }
    }
    return choice;
}

static Snapshot take_out(History *history, int index)
{
    const Snapshot shot = history->shots[index];
    memmove(history->shots + index, history->shots + index + 1,
            (size_t)(--history->count - index) * sizeof shot);
    return shot;
}

void kn_history_offer(History *history, const KnWorld *w, const Trace *trace)
{
    if (history->room == 0 || w->step % interval() != 0 ||
        step_of(history, count_up_to(history, w->step) - 1) == w->step)
        return;
    Snapshot shot;
    if (history->count == history->room) {
        shot = take_out(history, least_missed(history, w->step));
        kn_world_copy(shot.world, w);
    } else {
        shot = (Snapshot){kn_world_clone(w), kn_allocate(1, kn_trace_size(trace))};
    }
    memcpy(shot.trace, trace, kn_trace_size(trace));
    const int index = count_up_to(history, w->step);
    memmove(history->shots + index + 1, history->shots + index,
            (size_t)(history->count++ - index) * sizeof shot);
    history->shots[index] = shot;
}

const Snapshot *kn_history_before(const History *history, int64_t step)
{
    const int count = count_up_to(history, step);
    return count > 0 ? &history->shots[count - 1] : NULL;
}

int64_t kn_history_earliest(const History *history)
{
    return kn_demo.crowd && history->count > 0 && step_of(history, 0) > interval()
               ? step_of(history, 0)
               : 0;
}

void kn_history_forget_after(History *history, int64_t step)
{
    const int keep = count_up_to(history, step);
    for (int i = keep; i < history->count; i++) {
        kn_world_free(history->shots[i].world);
        free(history->shots[i].trace);
    }
    history->count = keep;
}
