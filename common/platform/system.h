/* What the portable files of this folder need from each system. Nothing outside it sees these. */
#ifndef KN_SYSTEM_H
#define KN_SYSTEM_H

#include "platform/platform.h"

/* One step of a huge crowd can take minutes, so a second Ctrl-C ends the program at once. One
 * within this many seconds of the first does not count: `timeout` sends its one request twice. */
enum { PATIENCE_WITH_CTRL_C = 3 };

/* ---- For threads.c ---------------------------------------------------------------------- */

typedef struct Thread Thread;

/* NULL if no thread could be started. */
Thread *kn_start_thread(void (*function)(void *data), void *data);

/* Waits for the thread's end, and frees it. */
void kn_join_thread(Thread *thread);

int kn_count_cores(void);

/* Lets another thread have this core, if one is waiting for it. */
void kn_yield(void);

/* There is one lock, for threads.c alone. */
void kn_lock(void);
void kn_unlock(void);

/* Lets go of the lock, sleeps until kn_wake_all or for no reason, and takes the lock again. */
void kn_sleep_unlocked(void);
void kn_wake_all(void);

/* ---- For files.c; one that fails leaves its reason in errno ----------------------------- */

/* Whether this is a pipe or a device, which a draft cannot replace. */
bool kn_is_device(const char *name);

/* The full path that a name stands for, with links followed. Give it to free(). */
char *kn_full_path(const char *name);

/* Whether two full paths name one file. */
bool kn_is_same_path(const char *a, const char *b);

bool kn_is_standard_input_from(const char *name);

/* Makes a new file that can later replace `target`. `path` ends in XXXXXX, which is changed to make
 * the name a new one. */
FILE *kn_create_draft(char *path, const char *target);

/* Closes a draft, and gives it the target's name in one move. */
bool kn_put_in_place(FILE *draft, const char *path, const char *target);

/* Deletes each draft. This is safe in a signal handler. */
void kn_remove_drafts(void);

/* ---- For a keyboard with no Latin letters ----------------------------------------------- */

/* The character that an American keyboard has in a place, or 0. The places are a PC's scan codes.
 */
int kn_american_key(unsigned place);

#endif
