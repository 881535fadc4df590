#include "queue.h"

/* In a heap, each item is no later than its children, which are at 2 place + 1 and 2 place + 2. */
void queue_add(Queue *q, Collision collision)
{
    RESERVE(q->later, q->later.count);
    Collision *heap = q->later.item;
    int place = q->later.count++;
    for (; q->running && place > 0 && heap[(place - 1) / 2].t > collision.t;
         place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = collision;
}

/* The times are spread evenly. So a counting sort into many buckets nearly sorts them, and an
 * insertion sort has little left to do. */
void queue_sort(Queue *q, double span)
{
    const int count = q->later.count;
    const int buckets = 4 * count;
    const double per_second = (buckets - 1) / span;
    const Collision *from = q->later.item;
    RESERVE(q->sorted, count);
    Collision *to = q->sorted.item;
    RESIZE(q->first, buckets + 1);
    CLEAR(q->first);
    int *first = q->first.item;
    for (int i = 0; i < count; i++)
        first[(int)((from[i].t + span) * per_second) + 1]++;
    for (int bucket = 0, sum = 0; bucket < buckets; bucket++) {
        sum += first[bucket];
        first[bucket] = sum;
    }
    for (int i = 0; i < count; i++)
        to[first[(int)((from[i].t + span) * per_second)]++] = from[i];
    for (int i = 1; i < count; i++) {
        const Collision collision = to[i];
        int place = i;
        for (; place > 0 && to[place - 1].t > collision.t; place--)
            to[place] = to[place - 1];
        to[place] = collision;
    }
    q->sorted.count = count;
    q->later.count = q->next = 0;
    q->running = true;
}

static Collision take_from_heap(CollisionList *heap)
{
    Collision *item = heap->item;
    const Collision first = item[0];
    const Collision last = item[--heap->count];
    int place = 0;
    for (int child = 1; child < heap->count; child = 2 * place + 1) {
        /* The earlier of two children. If there is only one, `last` still lies after it. */
        child += item[child + 1].t < item[child].t;
        if (last.t <= item[child].t)
            break;
        item[place] = item[child];
        place = child;
    }
    item[place] = last;
    return first;
}

bool queue_take(Queue *q, Collision *collision)
{
    const Collision *next = q->next < q->sorted.count ? &q->sorted.item[q->next] : NULL;
    if (q->later.count > 0 && (!next || q->later.item[0].t < next->t)) {
        *collision = take_from_heap(&q->later);
    } else if (next) {
        *collision = *next;
        q->next++;
    } else {
        q->sorted.count = 0;
        q->running = false;
    }
    return q->running;
}
