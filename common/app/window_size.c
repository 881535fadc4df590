#include "app/window_size.h"

/* What a title bar and a frame take from an ordinary screen, in pixels. */
enum { FRAME_WIDTH = 8, FRAME_HEIGHT = 44 };

/* A picture that a script asks for must have the same size on every screen. */
static bool wants_exact_size(const Options *options)
{
    return options->flag[FLAG_SIZE] || options->flag[FLAG_COMPARE] ||
           (options->flag[FLAG_WINDOW] && kn_wants_picture(options));
}

void kn_fit_view_to_screen(App *app, ScreenRoom room)
{
    View *view = &app->timeline.scene.view;
    if (wants_exact_size(&app->options) || room.width == 0)
        return;
    /* Any other size was saved from a window, and already has some screen's density in it. */
    const View usual = kn_default_view(app->demo);
    const bool is_usual = view->width == usual.width && view->height == usual.height;
    const double most = fmin((room.width - FRAME_WIDTH * room.density) / view->width,
                             (room.height - FRAME_HEIGHT * room.density) / view->height);
    const double scale = fmin(is_usual ? room.density : 1, most);
    view->width = (int)kn_clamp(round(scale * view->width), SMALLEST_SIDE, LARGEST_SIDE);
    view->height = (int)kn_clamp(round(scale * view->height), SMALLEST_SIDE, LARGEST_SIDE);
}
