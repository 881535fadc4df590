#include "app/lessons.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "base/sort.h"
#include "formats/scene_file.h"
#include "sim/demo.h"

bool kn_read_lesson(Scene *scene, int index, Error *error)
{
    const KnLesson *lesson = &scene->demo->lessons[index];
    const size_t size = lesson->size > 0 ? lesson->size : strlen(lesson->scene);
    return kn_scene_read(scene, lesson->scene, size, lesson->name, error);
}

bool kn_read_named_lesson(Scene *scene, const char *name, Error *error)
{
    const KnDemo *demo = scene->demo;
    char names[1024] = "";
    for (int i = -1; kn_next_lesson(demo, &i);) {
        if (kn_same_name(demo->lessons[i].name, name))
            return kn_read_lesson(scene, i, error);
        kn_list_add(names, sizeof names, demo->lessons[i].name);
    }
    for (const KnLesson *lesson = demo->lessons; lesson && lesson->name; lesson++)
        if (lesson->owner && kn_same_name(lesson->name, name))
            return KN_FAIL(error,
                           "%s: this scene is for the demo '%s', not %s; open it with that one",
                           lesson->name, lesson->owner, demo->name);
    const Advice advice = *names ? kn_advice(names, name, "") : (Advice){"this demo has none"};
    return KN_FAIL(error, "there is no file '%s', nor a built-in scene; %s", name, advice.text);
}

/* A title that is too long is cut between two characters. */
static void copy_title(struct ListedLesson *lesson, const char *title)
{
    const char *end = title;
    while (*end && end < title + sizeof lesson->title - 8)
        kn_next_character(&end);
    snprintf(lesson->title, sizeof lesson->title, "%.*s%s", (int)(end - title), title,
             *end ? "…" : "");
}

void kn_read_syllabus(const KnDemo *demo, Syllabus *syllabus)
{
    double order[MAX_LISTED_LESSONS];
    syllabus->count = 0;
    for (int i = -1; syllabus->count < MAX_LISTED_LESSONS && kn_next_lesson(demo, &i);) {
        Scene scene;
        Error told_when_opened;
        kn_scene_init(&scene, demo);
        kn_read_lesson(&scene, i, &told_when_opened);
        struct ListedLesson *lesson = &syllabus->lesson[syllabus->count];
        lesson->index = i;
        copy_title(lesson, *scene.title ? scene.title : demo->lessons[i].name);
        order[syllabus->count++] = scene.order > 0 ? scene.order : HUGE_VAL;
        kn_scene_free(&scene);
    }
    kn_sort_by_keys(syllabus->lesson, (size_t)syllabus->count, sizeof *syllabus->lesson, order);
}

int kn_place_in_syllabus(const Syllabus *syllabus, const Scene *scene)
{
    struct ListedLesson wanted;
    copy_title(&wanted, scene->title);
    for (int place = 0; place < syllabus->count; place++)
        if (strcmp(syllabus->lesson[place].title, wanted.title) == 0)
            return place;
    return -1;
}

int kn_print_lessons(const KnDemo *demo)
{
    int status = EXIT_SUCCESS;
    int count = 0;
    for (int i = -1; kn_next_lesson(demo, &i); count++) {
        Scene scene;
        Error error;
        kn_scene_init(&scene, demo);
        if (kn_read_lesson(&scene, i, &error)) {
            printf("%-20s %s\n", demo->lessons[i].name, scene.title);
        } else {
            kn_print_error("%s", error.text);
            status = EXIT_TROUBLE;
        }
        kn_scene_free(&scene);
    }
    if (count == 0)
        kn_print_error("this demo has no built-in scenes");
    return status;
}
