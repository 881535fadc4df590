/* The scenes that are built into a demo. */
#ifndef KN_LESSONS_H
#define KN_LESSONS_H

#include "sim/scene.h"

/* kinema_add_demo writes this table, from the files in scenes/. */
extern const KnLesson kn_built_in_lessons[];

/* These read a lesson into a scene that holds the defaults. */
bool kn_read_lesson(Scene *scene, int index, Error *error);
bool kn_read_named_lesson(Scene *scene, const char *name, Error *error);

/* For --scenes. It names any that cannot be read, and returns the exit status. */
int kn_print_lessons(const KnDemo *demo);

#endif
