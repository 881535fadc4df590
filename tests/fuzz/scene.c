/* Whatever reads as a scene can be written, read again to the same, played and drawn. */
#include "fuzz.h"
#include "sim/world.h"
#include "ui/picture.h"

static char *written(const Scene *scene, size_t *size)
{
    char *text = NULL;
    FILE *file = open_memstream(&text, size);
    kn_scene_write(scene, file);
    fclose(file);
    return text;
}

static void check_round_trip(const Scene *scene)
{
    Scene again;
    Problem problem;
    size_t size = 0;
    char *first = written(scene, &size);
    kn_scene_init(&again);
    insist(kn_scene_read(&again, first, size, "again", &problem));
    char *second = written(&again, &size);
    insist(strcmp(first, second) == 0);
    kn_scene_free(&again);
    free(first);
    free(second);
}

/* With little work allowed, since a valid scene may ask for millions of impacts. */
static void play_and_draw(Lab *lab)
{
    static KnCanvas *canvas;
    canvas = canvas ? canvas : kn_canvas_new();
    kn_lab_open(lab, FOR_PICTURES);
    for (bool cheap = true; cheap && lab->run.world->step < 4;) {
        int64_t work = 200;
        KnWorld *trial = kn_world_clone(lab->run.world);
        cheap = kn_step_within(trial, &work) == STEPPED && kn_lab_step(lab, NULL);
        kn_world_free(trial);
    }
    kn_draw_picture(canvas, lab, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Lab lab = {0};
    Problem problem;
    kn_scene_init(&lab.scene);
    if (kn_scene_read(&lab.scene, (const char *)data, size, "fuzz", &problem)) {
        check_round_trip(&lab.scene);
        if (kn_check_start(lab.scene.set, &problem))
            play_and_draw(&lab);
    }
    kn_lab_close(&lab);
    return 0;
}
