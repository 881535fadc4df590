/* How C answers the page. A reply is some JSON, and then any number of blocks of bytes. The worker
 * copies them out at once, so they need to last only until the next call. */
#ifndef KN_REPLY_H
#define KN_REPLY_H

#include <stdio.h>

#include "base/error.h"

/* Gives a function the name by which the page calls it. */
#define EXPORT(name) __attribute__((export_name(#name)))

enum { MAX_BLOCKS = 8 };

/* web/page/sandbox.ts reads this as 32-bit numbers. The first block is the JSON. */
typedef struct Reply {
    size_t count;
    struct {
        const void *bytes;
        size_t size;
    } block[MAX_BLOCKS];
} Reply;

/* Starts a reply, whose JSON is one object. */
void kn_reply_begin(void);
const Reply *kn_reply_end(void);

/* The whole of a reply that says only what went wrong. */
const Reply *kn_reply_error(const Error *error);

/* These add a member to the open object. With NULL for a name, they add to the open list. */
void kn_reply_text(const char *name, const char *text);
void kn_reply_number(const char *name, double value);
void kn_reply_switch(const char *name, bool is_on);
void kn_reply_open_object(const char *name);
void kn_reply_open_list(const char *name);
void kn_reply_close_object(void);
void kn_reply_close_list(void);

void kn_reply_block(const void *bytes, size_t size);

/* A stream whose bytes become the reply's last block. */
FILE *kn_reply_file(void);

/* The page puts long arguments here before a call. Each replaces the last. */
EXPORT(arguments) char *kn_room_for_arguments(size_t size);

#endif
