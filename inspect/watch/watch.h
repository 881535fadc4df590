/* Builds a learner's GLUT program, runs it on a virtual clock, and records what moves.
 *
 *     Program *program = kn_program_build(names, count, FOR_WATCHING, &error);
 *     WatchOptions options = kn_watch_defaults();
 *     kn_watch(program, &options, &recording, &error);      as often as you like
 *     kn_recording_free(&recording);
 *     kn_program_free(program);
 *
 * Call kn_catch_signals first, so that Ctrl-C is an error here and leaves no scratch folder. */
#ifndef KN_WATCH_H
#define KN_WATCH_H

#include "base/error.h"
#include "watch/script.h"

/* ---- Building ---------------------------------------------------------------------------- */

typedef struct Program Program;
typedef enum BuildKind { FOR_WATCHING, FOR_A_WINDOW } BuildKind;

/* Whether the name ends as that of a C or C++ source does. */
bool kn_is_source_name(const char *name);

/* False too if the file cannot be read. */
bool kn_source_has_main(const char *name);

/* NULL if it fails. The compiler's own message has then gone to standard error. */
Program *kn_program_build(const char *const *sources, int count, BuildKind kind, Error *error);
void kn_program_free(Program *program);

/* Whether an output of this name would replace a source, or a header or a file that it uses. */
bool kn_program_uses(const Program *program, const char *output);

/* ---- Running ----------------------------------------------------------------------------- */

enum { MAX_FRAMES = 1000000 };

typedef struct WatchOptions {
    int frames;
    Script script;
    bool finds_start;  /* with an empty script, try clicks and keys if nothing moves */
    const char *typed; /* what the program reads from standard input, or NULL */
    double frame_time; /* seconds: the virtual computer shows no two pictures closer than this */
    bool slows_timers; /* that limit also holds for a program whose timer or sleep is shorter */
    double clock_rate; /* for the clocks that the program reads; timers and sleeps keep theirs */
    double patience;   /* real seconds of computing that one picture may take */
} WatchOptions;

WatchOptions kn_watch_defaults(void);

/* The flags that fill in WatchOptions, without their dashes. Each takes a value. */
#define WATCH_FLAGS "frames|click|key|menu|type|fps|patience"

/* `name` is one of WATCH_FLAGS. The options may keep a pointer to `value`. */
bool kn_read_watch_flag(const char *name, const char *value, WatchOptions *options, Error *error);

/* Their lines for --help. */
extern const char kn_watch_flags_help[];

typedef enum Ending {
    RAN_ITS_FRAMES,
    STOPPED_DRAWING, /* it waits for input that never comes */
    EXITED,
    /* From here on, the ending is trouble. */
    EXITED_WITH_ERROR,
    CRASHED,
    HUNG,
    ATE_MEMORY,
    CANNOT_BE_FOLLOWED
} Ending;

/* One picture that the program drew. */
typedef struct Frame {
    int number; /* 1, 2, 3 and so on */
    double t;   /* virtual seconds at which it was shown */
    /* It only shows the last picture again, while the program waits for its timer or its clock. */
    bool is_redraw;
} Frame;

typedef struct Recording {
    int frame_count, thing_count;
    Frame *frames;
    KnVec **paths; /* paths[thing][i] is its place in frames[i], or NaN if it is not drawn there */
    char axes[3];  /* which of the program's axes are our x and y: "xy", "xz", "zy" or "yz" */
    bool moves_in_depth; /* something also moves along the third axis */

    Script started_by; /* what was found to start it; empty if nothing had to be, or nothing did */
    Ending ending;
    Error why;             /* the ending as a sentence, such as "it crashed after frame 12: ..." */
    bool read_clock;       /* after its first picture, so seeding rand() does not count */
    bool used_timer;       /* a glutTimerFunc of more than 0 ms */
    bool slept;            /* after its first picture */
    bool wanted_typing;    /* it read past the end of its standard input */
    bool never_swaps;      /* it has two buffers, so a real window would show nothing */
    bool keeps_old_pixels; /* it drew some picture without a clear */
} Recording;

/* False only if the program could not be run at all, and then there is nothing to free. A crash is
 * an ending, and keeps the frames before it. To repeat a run that had to be started, copy
 * `started_by` into the options' script. */
bool kn_watch(Program *program, const WatchOptions *options, Recording *recording, Error *error);
void kn_recording_free(Recording *recording);

/* For a run in which nothing moves: the likeliest cause, as the end of a sentence. */
const char *kn_why_still(const Recording *recording);

#endif
