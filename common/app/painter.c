#include "app/painter.h"

#include "ui/picture.h"

bool kn_painter_start(Painter *painter, bool in_window, RendererKind kind, Problem *problem)
{
    if (!in_window && !kn_context_open(&painter->context, problem))
        return false;
    painter->canvas = kn_canvas_new();
    return kn_renderer_open(&painter->renderer, kind, problem);
}

void kn_painter_close(Painter *painter)
{
    kn_canvas_free(painter->canvas);
    kn_context_close(&painter->context);
    *painter = (Painter){0};
}

bool kn_paint(Painter *painter, Lab *lab, Image *image, Problem *problem)
{
    Target target;
    if (!kn_target_open(&target, lab->scene.view.width, lab->scene.view.height, problem))
        return false;
    kn_lab_follow(lab, HUGE_VAL);
    kn_draw_picture(painter->canvas, lab, NULL);
    kn_render(&painter->renderer, painter->canvas);
    *image = kn_target_read(&target);
    kn_target_close(&target);
    return true;
}

bool kn_write_screenshot(Painter *painter, Lab *lab, FILE *file, Problem *problem)
{
    Scene moment = lab->scene;
    moment.steps = lab->run.world->step;
    moment.event_count = lab->run.next_event;
    moment.paused = true;

    Png png = {0};
    FILE *text = open_memstream(&png.scene, &png.scene_size);
    if (text)
        kn_scene_write(&moment, text);
    const bool ok = (text && fclose(text) == 0) ? kn_paint(painter, lab, &png.image, problem) &&
                                                      kn_png_write(file, &png, problem)
                                                : KN_FAIL(problem, "out of memory");
    kn_png_free(&png);
    return ok;
}
