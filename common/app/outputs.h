/* The files that a run was asked for. They are opened before it starts, so that a bad path costs no
 * waiting, and put in place when it ends. */
#ifndef KN_OUTPUTS_H
#define KN_OUTPUTS_H

#include "app/animation.h"
#include "app/options.h"
#include "platform/platform.h"

typedef struct Outputs {
    OutFile file[FLAG_COUNT]; /* by the flag that names it */
    FILE *message_stream;     /* for messages: standard output, unless a file has it */
    int64_t every;
    int64_t last_row;      /* the step last written */
    bool table_is_for_end; /* a sweep's table is for the scene's last step, not the run's */
    Png reference;         /* for --compare */
    Animation animation;
} Outputs;

bool kn_wants_output(const Options *options);
bool kn_wants_picture(const Options *options);

bool kn_outputs_open(Outputs *outputs, const Options *options, Error *error);

/* For a sweep that has a length. With no --csv its table goes to standard output, unless that is
 * taken, or the sweep only came with a scene that is being drawn. */
void kn_outputs_expect_table(Outputs *outputs, const Options *options);

/* Call at the start of a timeline and after each step. False if writing has failed, which
 * kn_outputs_finish will explain. */
bool kn_outputs_step(Outputs *outputs, const Timeline *timeline);

/* The scene with all its input, and a length. If it is `paused`, it opens at its end. Otherwise it
 * replays from the start. */
void kn_write_recording(const Scene *scene, int64_t steps, bool paused, FILE *file);

/* Completes every file that it can, tells of any failure, and returns the exit status. */
int kn_outputs_finish(Outputs *outputs, const Options *options, Timeline *timeline,
                      Painter *painter);

/* Drops whatever was not finished. */
void kn_outputs_close(Outputs *outputs);

#endif
