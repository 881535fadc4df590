/* All that kinema needs from the operating system. Everything outside this folder is plain C11.
 * system.cmake says which of the files here each system gets. */
#ifndef KN_PLATFORM_H
#define KN_PLATFORM_H

#include <stdio.h>

#include "base/error.h"

/* ---- The clock, signals and the terminal ------------------------------------------------ */

/* A program calls this first. From then on its standard streams carry bytes as they are, and a
 * terminal shows them as UTF-8. If a double click started it, its last words stay to be read. */
void kn_prepare_terminal(int argc, char *const *argv);

/* Seconds on a clock that only ever runs forward. */
double kn_now(void);

/* After this, Ctrl-C and signals like it only set a flag, and a broken pipe is a failed write. */
void kn_catch_signals(void);

/* The signal that asked the program to stop, or 0. */
int kn_stop_signal(void);

/* Ends the program by that signal, if there was one, so that a calling script can tell. */
void kn_exit_if_signalled(void);

/* Ends the program with no library's clean-up. It leaves no unfinished output behind. */
_Noreturn void kn_exit_at_once(int status);

bool kn_is_terminal(FILE *stream);

/* ---- Threads; kinema.h has kn_parallel and kn_allow_quit -------------------------------- */

/* Sets the function that kn_allow_quit calls, on this thread alone. NULL takes it away. */
void kn_set_quit_check(void (*check)(void));

/* Runs a function on a new thread, and waits for it. False if no thread could be started. */
bool kn_run_on_new_thread(void (*function)(void *data), void *data);

/* ---- Files ------------------------------------------------------------------------------ */

/* The last part of a path. */
const char *kn_file_name(const char *path);

bool kn_file_exists(const char *name);

/* The size of an open file, or 0 for a pipe, which has none. */
int64_t kn_file_size(FILE *file);

bool kn_is_standard_output(const char *name);

/* Whether writing to `output` would replace the file `other`, which need not exist yet. */
bool kn_would_replace(const char *output, const char *other);

/* Whether it would replace the file that standard input comes from. */
bool kn_would_replace_standard_input(const char *output);

/* An output that appears whole or not at all. It is written as a draft beside its target, and
 * renamed over the target at the end. Pipes, devices and "-" are written directly. */
typedef struct OutFile {
    FILE *stream; /* NULL when it is not open */
    const char *name;
    char *target; /* with links followed; NULL when written directly */
    struct Draft *draft;
} OutFile;

bool kn_outfile_open(OutFile *file, const char *name, Error *error);

/* Puts the file in place. If any write to it failed, the old file stays and this says why. */
bool kn_outfile_finish(OutFile *file, Error *error);
void kn_outfile_abandon(OutFile *file);

/* The reason, in words, why fopen has just failed to open this file, or a write has failed. */
const char *kn_why_not_opened(const char *name);
const char *kn_why_not_written(void);

/* ---- Folders and other programs; only watch needs these ------------------------------- */

/* Where this is false, all that follows fails or does nothing. */
bool kn_can_watch_programs(void);

/* Makes an empty folder among the temporary files. Give its full path to free() at the end. */
char *kn_make_scratch_folder(Error *error);

/* Makes the folders that lead to a file. A failure shows when the file is opened. */
void kn_make_folders_for(const char *path);

/* Deletes a folder with all that is in it. It follows no links. */
void kn_remove_folder(const char *path);

/* Corrects the letter case of a path, as Windows would. False if it names no plain file. */
bool kn_find_in_any_case(char *path);

/* A program that we start can write to us on this descriptor. */
enum { CHANNEL_DESCRIPTOR = 3 };
enum { MAX_PROCESS_MEGABYTES = 500, MAX_WRITTEN_MEGABYTES = 250 };

typedef struct Launch {
    const char *const *words; /* the program and its arguments, and then NULL */
    const char *folder;       /* to run in, or NULL for ours */
    /* Files for its standard input, and for all that it prints. With no `output` it shares our
     * terminal, and has no limits. */
    const char *input, *output;
    double patience; /* seconds that it may compute without writing to the channel */
} Launch;

typedef struct ProcessEnd {
    enum {
        PROCESS_EXITED,
        PROCESS_CRASHED,
        PROCESS_TOO_SLOW,
        PROCESS_TOO_LARGE,
        PROCESS_WROTE_TOO_MUCH,
        PROCESS_STOPPED /* by our caller, or by Ctrl-C */
    } kind;
    int status;        /* if it exited */
    const char *cause; /* if it crashed */
} ProcessEnd;

typedef struct Process Process;

Process *kn_process_start(const Launch *launch, Error *error);

/* Reads from the channel. False if the program ends first, or has to be stopped. */
bool kn_process_read(Process *process, void *bytes, size_t size);

void kn_process_stop(Process *process);

/* Waits for the end, and frees the process. */
ProcessEnd kn_process_finish(Process *process);

/* ---- Text in other encodings ------------------------------------------------------------ */

typedef enum Encoding { WINDOWS_1252, UTF16_LITTLE_ENDIAN, UTF16_BIG_ENDIAN } Encoding;

/* Writes the bytes as UTF-8 and returns the end of what it wrote, or NULL if the system cannot read
 * that encoding. What is no character in it gets a substitute. `out` needs three bytes for each one
 * or, in UTF-16, each two. */
char *kn_decode(Encoding from, char *bytes, size_t size, char *out);

/* ---- OpenGL without a window ------------------------------------------------------------ */

typedef struct Context Context;

/* Makes a context and makes it current on this thread. NULL, with the reason, if it cannot. */
Context *kn_context_open(Error *error);
void kn_context_close(Context *context);

/* Whether the current context can draw on pixels that it makes itself. */
bool kn_has_framebuffer_objects(void);

/* Gives the context pixels of its own to draw on, for a driver with no framebuffer objects.
 * Its textures may be lost. */
bool kn_context_add_pixels(Context *context, int width, int height);

/* ---- Where one GLUT differs from another ------------------------------------------------ */

/* False if there is surely no display to open a window on. */
bool kn_may_have_display(void);

/* Takes the place of glutInit. False if there is no display to open a window on. */
bool kn_start_glut(void);

/* Takes the place of glutMainLoop, and returns after kn_leave_glut or when the window is closed.
 * `on_close` is the last moment at which the window's context is current. */
void kn_run_glut(void (*on_close)(void));
void kn_leave_glut(void);

void kn_toggle_full_screen(void);

/* ---- What GLUT cannot tell about its window --------------------------------------------- */

typedef struct ScreenRoom {
    int width, height; /* in pixels, without the desktop's own bars; 0 if unknown */
    double density;    /* 1 on an ordinary screen, and 2 with twice the pixels to an inch */
} ScreenRoom;
ScreenRoom kn_screen_room(void);

/* Watches the window whose context is current. If the connection to the display breaks, the system
 * calls `on_display_lost`, which must not return. From then on, a key that is held down repeats its
 * press with no release in between. */
void kn_watch_window(void (*on_display_lost)(void));

/* Whether another program has destroyed that window. */
bool kn_window_is_destroyed(void);

/* What has happened to that window, of which GLUT says nothing. The keys are those of a layout with
 * no Latin letters. Each is given as the character that an American keyboard has in its place. */
typedef struct MissedInput {
    enum { NOTHING_MISSED, FOCUS_LOST, KEY_PRESSED, KEY_RELEASED } kind;
    int key;
} MissedInput;
MissedInput kn_next_missed_input(void);

/* The input that waits for the window, which stays in the queue for GLUT. */
enum { MAX_WAITING_KEYS = 256 };
typedef struct WaitingInput {
    bool close;                      /* the close button */
    char keys[MAX_WAITING_KEYS + 1]; /* the characters that were typed, in lower case */
} WaitingInput;
WaitingInput kn_peek_input(void);

#endif
