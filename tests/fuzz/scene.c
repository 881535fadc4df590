/* Whatever reads as a scene can be written, read again to the same, played and drawn. */
#include "fuzz.h"
#include "sim/world.h"
#include "ui/picture.h"

static char *written(const Scene *scene, size_t *size)
{
    Buffer text = {0};
    kn_scene_write(scene, &text);
    *size = text.size;
    return text.bytes;
}

static void check_round_trip(const Scene *scene)
{
    Scene again;
    Error error;
    size_t size = 0;
    char *first = written(scene, &size);
    kn_scene_init(&again, &kn_demo);
    insist(kn_scene_read(&again, first, size, "again", &error));
    char *second = written(&again, &size);
    insist(strcmp(first, second) == 0);
    kn_scene_free(&again);
    free(first);
    free(second);
}

/* With little work allowed, since a valid scene may ask for millions of impacts. */
static void play_and_draw(Timeline *timeline)
{
    static KnCanvas *canvas;
    canvas = canvas ? canvas : kn_canvas_new();
    kn_timeline_open(timeline, FOR_PICTURES);
    for (bool cheap = true; cheap && timeline->run.world->step < 4;) {
        int64_t work = 200;
        KnWorld *trial = kn_world_clone(timeline->run.world);
        cheap = kn_step_within(trial, &work) == STEPPED && kn_timeline_step(timeline, NULL);
        kn_world_free(trial);
    }
    const Moment moment = kn_moment(timeline, 0);
    kn_draw_picture(canvas, timeline, &moment, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Timeline timeline = {0};
    Error error;
    kn_scene_init(&timeline.scene, &kn_demo);
    if (kn_scene_read(&timeline.scene, (const char *)data, size, "fuzz", &error)) {
        check_round_trip(&timeline.scene);
        if (kn_check_starts(&kn_demo, &timeline.scene.sweep, timeline.scene.set, &error))
            play_and_draw(&timeline);
    }
    kn_timeline_close(&timeline);
    return 0;
}
