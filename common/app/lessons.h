/* The scenes that are built into a demo. */
#ifndef KN_LESSONS_H
#define KN_LESSONS_H

#include "sim/scene.h"

/* kinema_add_demo writes this table, from the files in scenes/. */
extern const KnLesson kn_built_in_lessons[];

/* These read a lesson into a scene that holds the defaults. */
bool kn_read_lesson(Scene *scene, int index, Error *error);
bool kn_read_named_lesson(Scene *scene, const char *name, Error *error);

enum { MAX_LISTED_LESSONS = 200 };

/* A demo's lessons as they are taught: by their `order`, and then those that have none. */
typedef struct Syllabus {
    int count;
    struct ListedLesson {
        int index;       /* in the demo's table */
        char title[160]; /* its name, if it has no title */
    } lesson[MAX_LISTED_LESSONS];
} Syllabus;

void kn_read_syllabus(const KnDemo *demo, Syllabus *syllabus);

/* The place in the syllabus of the lesson that a scene is, or was made from; or else -1. */
int kn_place_in_syllabus(const Syllabus *syllabus, const Scene *scene);

/* For --scenes. It names any that cannot be read, and returns the exit status. */
int kn_print_lessons(const KnDemo *demo);

#endif
