/* An array that grows. Zero is an empty one. Give `item` to free() at the end. */
#ifndef GAS_LIST_H
#define GAS_LIST_H

#include <kinema.h>
#include <stdlib.h>
#include <string.h>

#define LIST(Type)           \
    struct {                 \
        Type *item;          \
        int count, capacity; \
    }

/* Returns a larger array that starts with the same items. */
static inline void *enlarged(void *items, int *capacity, int needed, size_t item_size)
{
    const int room = needed + needed / 2 + 16;
    void *more = kn_allocate((size_t)room, item_size);
    if (items)
        memcpy(more, items, (size_t)*capacity * item_size);
    free(items);
    *capacity = room;
    return more;
}

/* Makes room for the items up to index `last`. */
#define RESERVE(list, last)   \
    ((last) < (list).capacity \
         ? (list).item        \
         : ((list).item = enlarged((list).item, &(list).capacity, last, sizeof *(list).item)))

#define RESIZE(list, size) (RESERVE(list, size), (list).count = (size))
#define CLEAR(list) memset((list).item, 0, (size_t)(list).count * sizeof *(list).item)
#define APPEND(list, value) (RESERVE(list, (list).count), (list).item[(list).count++] = (value))

#endif
