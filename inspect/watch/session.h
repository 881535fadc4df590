/* One run of a program, frame by frame. */
#ifndef KN_SESSION_H
#define KN_SESSION_H

#include "base/memory.h"
#include "formats/image.h"
#include "platform/platform.h"
#include "watch/protocol.h"

/* Which frames are painted by the real OpenGL. Zero is none; Plan explains the two. */
typedef struct Painting {
    int first_picture, first_painted;
} Painting;

typedef struct Session {
    const Program *program;
    Process *process;
    double patience;
    int frame; /* the number of the last one that came whole */
    Report report;
    KN_LIST(Figure) figures;
    Image picture; /* the last that was sent */
} Session;

bool kn_session_start(Session *session, const Program *program, const WatchOptions *options,
                      Painting painting, Error *error);

/* False when there are no more. */
bool kn_session_next_frame(Session *session);

/* Stops the program, as one that cannot be followed. */
void kn_session_give_up(Session *session, const char *reason);

/* Says how the program ended, and frees the session. */
Ending kn_session_finish(Session *session, Error *why);

#endif
