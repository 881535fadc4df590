#include "app/painter.h"

#include <stdlib.h>

#include "app/sweeping.h"
#include "formats/scene_file.h"
#include "ui/picture.h"

bool kn_painter_start(Painter *painter, bool in_window, RendererKind kind, bool many_discs,
                      Error *error)
{
    if (!in_window) {
        painter->context = kn_context_open(error);
        if (!painter->context)
            return false;
    }
    painter->canvas = kn_canvas_new();
    if (!kn_renderer_open(&painter->renderer, kind, many_discs, error))
        return false;
    kn_font_limit_atlas(painter->canvas->font, painter->renderer.largest_texture);
    return true;
}

void kn_painter_close(Painter *painter)
{
    free(painter->stillness.marks.item);
    kn_renderer_close(&painter->renderer);
    kn_canvas_free(painter->canvas);
    kn_context_close(painter->context);
    *painter = (Painter){0};
}

void kn_draw_screenshot(KnCanvas *c, Timeline *timeline)
{
    kn_update_comparisons(timeline, HUGE_VAL);
    if (kn_plots_table(&timeline->scene))
        kn_complete_sweep(timeline, timeline->run.world->step);
    const Moment moment = kn_moment(timeline, 0);
    kn_draw_picture(c, timeline, &moment, NULL);
}

bool kn_paint(Painter *painter, Timeline *timeline, Image *image, Error *error)
{
    if (!painter->canvas)
        return KN_FAIL(error, "there is no OpenGL left to draw with");
    Target target;
    if (!kn_target_open(&target, painter->context, timeline->scene.view.width,
                        timeline->scene.view.height, error))
        return false;
    kn_draw_screenshot(painter->canvas, timeline);
    kn_render(&painter->renderer, painter->canvas);
    *image = kn_target_read(&target);
    kn_target_close(&target);
    return true;
}

Buffer kn_screenshot_scene(const Timeline *timeline)
{
    Scene so_far = timeline->scene;
    so_far.steps = timeline->run.world->step;
    so_far.event_count = timeline->run.next_event;
    so_far.paused = true;
    Buffer text = {0};
    kn_scene_write(&so_far, &text);
    return text;
}

bool kn_write_screenshot(Painter *painter, Timeline *timeline, FILE *file, Error *error)
{
    const Buffer text = kn_screenshot_scene(timeline);
    Png png = {.scene = text.bytes, .scene_size = text.size};
    const bool ok =
        kn_paint(painter, timeline, &png.image, error) && kn_png_write(file, &png, error);
    kn_png_free(&png);
    return ok;
}
