/* Allocation that never returns NULL: out of memory ends the program with a message. */
#ifndef KN_MEMORY_H
#define KN_MEMORY_H

#include <kinema.h> /* for kn_allocate */

/* Returns the array, made larger if it had no room for `needed` items. It is never NULL. */
void *kn_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

/* Returns the array, made larger if need be, with a copy of `count` items in it. */
void *kn_copy_items(void *items, size_t *capacity, const void *from, size_t count,
                    size_t item_size);

/* An array that grows. Zero is an empty one. Give `item` to free() at the end. */
#define KN_LIST(Type)    \
    struct {             \
        Type *item;      \
        int count;       \
        size_t capacity; \
    }

#define KN_RESERVE(list, needed) \
    ((list).item = kn_grow((list).item, &(list).capacity, (size_t)(needed), sizeof *(list).item))

#define KN_RESIZE(list, size) (KN_RESERVE(list, size), (list).count = (size))

#define KN_APPEND(list, value) \
    (KN_RESERVE(list, (list).count + 1), (list).item[(list).count++] = (value))

#define KN_COPY_LIST(to, from)                                                               \
    ((to).count = (from).count,                                                              \
     (to).item = kn_copy_items((to).item, &(to).capacity, (from).item, (size_t)(from).count, \
                               sizeof *(to).item))

#endif
