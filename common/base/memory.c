#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#include "base/error.h"

static void *or_exit(void *memory)
{
    if (!memory) {
        kn_print_error("out of memory; try fewer bodies or a smaller --size");
        exit(EXIT_TROUBLE);
    }
    return memory;
}

void *kn_allocate(size_t count, size_t size)
{
    return or_exit(calloc(count ? count : 1, size));
}

void *kn_grow(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    /* Growing by half at a time keeps the total cost of copying in step with the length. */
    *capacity = needed + needed / 2 + 16;
    return or_exit(realloc(items, *capacity * item_size));
}

void *kn_copy_items(void *items, size_t *capacity, const void *from, size_t count, size_t item_size)
{
    if (count == 0)
        return items;
    return memcpy(kn_grow(items, capacity, count, item_size), from, count * item_size);
}
