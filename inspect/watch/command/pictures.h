/* --screenshot, --gif, --compare and --diff. */
#ifndef KN_WATCH_PICTURES_H
#define KN_WATCH_PICTURES_H

#include "platform/platform.h"
#include "watch/command/request.h"

/* Plays the recorded run again with the real OpenGL, completes the files that are open, tells of
 * any failure, and returns the exit status. */
int kn_make_pictures(const Program *program, const Request *request, const Recording *recording,
                     OutFile files[OUTPUT_COUNT], FILE *message_stream);

#endif
