/* Allocation that never returns NULL: out of memory ends the program with a message. */
#ifndef KN_MEMORY_H
#define KN_MEMORY_H

#include <kinema.h> /* for kn_allocate */

#define KN_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* Makes room for `needed` items in an array that has room for *capacity. */
void *kn_grow(void *items, size_t *capacity, size_t needed, size_t size);

#endif
