#include "app/reference.h"

#include "app/comparison.h"
#include "sim/demo.h"
#include "ui/layout.h"

typedef struct Subject {
    Timeline *timeline;
    Painter *painter;
} Subject;

/* Other outputs share the view, so it gets its own size back. */
static bool paint_at_size(void *data, int width, int height, Image *image, Camera *camera,
                          Error *error)
{
    const Subject *subject = data;
    Timeline *timeline = subject->timeline;
    View *view = &timeline->scene.view;
    const View before = *view;
    view->width = width;
    view->height = height;
    const bool ok = kn_paint(subject->painter, timeline, image, error);
    if (ok && camera) {
        const Layout layout = kn_layout(subject->painter->canvas->font, timeline, false);
        const Moment moment = kn_moment(timeline, 0);
        *camera = kn_stage_camera(&layout, view, &moment);
    }
    *view = before;
    return ok;
}

int kn_compare_with_reference(const Png *reference, const Options *options, Timeline *timeline,
                              Painter *painter, OutFile *file, FILE *message_stream)
{
    const Scene *scene = &timeline->scene;
    /* Without --size, the view has taken the size of the whole reference. */
    const View window = options->flag[FLAG_SIZE] ? scene->view : kn_default_view(scene->demo);
    PictureComparison comparison = {
        .name = options->flag[FLAG_COMPARE],
        .reference = reference,
        .tolerance = (int)options->picture_tolerance,
        .paint = paint_at_size,
        .data = &(Subject){timeline, painter},
        .own_width = scene->view.width,
        .own_height = scene->view.height,
        .width = window.width,
        .height = window.height,
        .background = scene->demo->background,
        .color_is_one_thing = scene->view.bare && !kn_has_many_bodies(scene->demo),
        .size_advice = "--size names another",
    };
    if (!scene->view.bare && !reference->scene)
        comparison.advice =
            "if it is from your own program, add --bare to leave out our text and scenery";
    return kn_compare_pictures(&comparison, file, message_stream);
}
