#include "app/lessons.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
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
