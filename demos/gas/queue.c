#include "queue.h"

#include <stdlib.h>
#include <string.h>

void queue_free(Queue *q)
{
    free(q->sorted.item);
    free(q->later.item);
}

static void make_room(Meetings *list, int needed)
{
    if (needed <= list->room)
        return;
    list->room = 2 * needed;
    Meeting *more = kn_allocate((size_t)list->room, sizeof *more);
    if (list->count > 0)
        memcpy(more, list->item, (size_t)list->count * sizeof *more);
    free(list->item);
    list->item = more;
}

void queue_add(Queue *q, Meeting meeting)
{
    make_room(&q->later, q->later.count + 1);
    Meeting *heap = q->later.item;
    int place = q->later.count++;
    for (; q->running && place > 0 && heap[(place - 1) / 2].t > meeting.t; place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = meeting;
}

/* Times are spread evenly, so a counting sort into many buckets leaves insertion little to do. */
void queue_sort(Queue *q, double span)
{
    const int count = q->later.count;
    const int buckets = 4 * count;
    const double per_second = (buckets - 1) / span;
    const Meeting *from = q->later.item;
    make_room(&q->sorted, count);
    Meeting *to = q->sorted.item;
    int *first = kn_allocate((size_t)buckets + 1, sizeof *first);
    for (int i = 0; i < count; i++)
        first[(int)((from[i].t + span) * per_second) + 1]++;
    for (int bucket = 0, sum = 0; bucket < buckets; bucket++)
        first[bucket] = sum += first[bucket];
    for (int i = 0; i < count; i++)
        to[first[(int)((from[i].t + span) * per_second)]++] = from[i];
    free(first);
    for (int i = 1; i < count; i++) {
        const Meeting meeting = to[i];
        int place = i;
        for (; place > 0 && to[place - 1].t > meeting.t; place--)
            to[place] = to[place - 1];
        to[place] = meeting;
    }
    q->sorted.count = count;
    q->later.count = q->next = 0;
    q->running = true;
}

static Meeting take_from_heap(Meetings *heap)
{
    Meeting *item = heap->item;
    const Meeting first = item[0];
    const Meeting last = item[--heap->count];
    int place = 0;
    for (int child = 1; child < heap->count; child = 2 * place + 1) {
        child +=
            item[child + 1].t < item[child].t; /* at worst that is `last`, still in its place */
        if (last.t <= item[child].t)
            break;
        item[place] = item[child];
        place = child;
    }
    item[place] = last;
    return first;
}

bool queue_take(Queue *q, Meeting *meeting)
{
    const Meeting *next = queue_peek(q, 0);
    if (q->later.count > 0 && (!next || q->later.item[0].t < next->t)) {
        *meeting = take_from_heap(&q->later);
    } else if (next) {
        *meeting = *next;
        q->next++;
    } else {
        q->sorted.count = 0;
        q->running = false;
    }
    return q->running;
}
