#include "sim/history.h"

#include <stdlib.h>
#include <string.h>

#include "sim/demo.h"
#include "sim/world.h"

enum { MOST_SNAPSHOTS = 256 };

void kn_history_open(History *history, size_t budget, const KnWorld *w, const Trace *trace)
{
    const size_t fit = trace ? budget / (kn_world_size(w) + kn_trace_size(trace)) : 0;
    const bool is_slow = kn_has_many_bodies(w->demo);
    *history = (History){.capacity = fit < MOST_SNAPSHOTS ? (int)fit : MOST_SNAPSHOTS,
                         .budget = budget,
                         .interval = is_slow ? 8 : 256,
                         .recent_only = is_slow};
    history->shots = kn_allocate(MOST_SNAPSHOTS, sizeof *history->shots);
}

void kn_history_close(History *history)
{
    kn_history_forget_after(history, -1);
    free(history->shots);
    *history = (History){0};
}

/* Index -1 stands for the start of the run. */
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

/* The steps between a snapshot's two neighbours, which is the gap that dropping it would leave. */
static int64_t gap_without(const History *history, int index, int64_t now)
{
    const int64_t step = step_of(history, index);
    int64_t next = step > now ? step : now;
    if (index + 1 < history->count)
        next = step_of(history, index + 1);
    return next - step_of(history, index - 1);
}

/* The snapshot to drop when there is no room for another. A gap matters less the farther it is
 * from the present. That keeps snapshots close together nearby, for stepping back, and never very
 * far apart anywhere, for dragging the time bar. */
static int least_needed(const History *history, int64_t now)
{
    if (history->recent_only)
        return 0;
    int choice = 0;
    double least = HUGE_VAL;
    for (int i = 0; i < history->count; i++) {
        const double distance = fabs((double)(step_of(history, i) - now));
        const double cost = (double)gap_without(history, i, now) / sqrt(1 + distance);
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
    history->count--;
    memmove(history->shots + index, history->shots + index + 1,
            (size_t)(history->count - index) * sizeof shot);
    return shot;
}

static void free_snapshot(Snapshot shot)
{
    kn_world_free(shot.world);
    free(shot.trace);
}

/* A pile can grow, and then fewer snapshots of it fit. */
static void shrink_to_budget(History *history, const KnWorld *w, const Trace *trace)
{
    /* A list has up to half as much room again as it has items. */
    const size_t fit = history->budget / (kn_world_size(w) * 3 / 2 + kn_trace_size(trace));
    history->capacity = (int)kn_clamp((double)fit, 1, MOST_SNAPSHOTS);
    const int excess = history->count - history->capacity;
    if (excess <= 0)
        return;
    for (int i = 0; i < excess; i++)
        free_snapshot(history->shots[i]);
    history->count -= excess;
    memmove(history->shots, history->shots + excess, (size_t)history->count * sizeof(Snapshot));
}

void kn_history_offer(History *history, const KnWorld *w, const Trace *trace)
{
    if (history->capacity == 0 || w->step % history->interval != 0 ||
        step_of(history, count_up_to(history, w->step) - 1) == w->step)
        return;
    if (kn_is_pile(w->demo))
        shrink_to_budget(history, w, trace);
    Snapshot shot;
    if (history->count == history->capacity) {
        shot = take_out(history, least_needed(history, w->step));
        kn_world_copy(shot.world, w);
    } else {
        shot = (Snapshot){kn_world_clone(w), kn_allocate(1, kn_trace_size(trace))};
    }
    memcpy(shot.trace, trace, kn_trace_size(trace));
    const int index = count_up_to(history, w->step);
    memmove(history->shots + index + 1, history->shots + index,
            (size_t)(history->count - index) * sizeof shot);
    history->count++;
    history->shots[index] = shot;
}

const Snapshot *kn_history_before(const History *history, int64_t step)
{
    const int count = count_up_to(history, step);
    return count > 0 ? &history->shots[count - 1] : NULL;
}

int64_t kn_history_earliest(const History *history)
{
    const bool has_dropped_some =
        history->recent_only && history->count > 0 && step_of(history, 0) > history->interval;
    return has_dropped_some ? step_of(history, 0) : 0;
}

void kn_history_forget_after(History *history, int64_t step)
{
    const int keep = count_up_to(history, step);
    for (int i = keep; i < history->count; i++)
        free_snapshot(history->shots[i]);
    history->count = keep;
}
