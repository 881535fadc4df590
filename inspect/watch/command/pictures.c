#include "watch/command/pictures.h"

#include <string.h>

#include "app/animation.h"
#include "app/app.h"
#include "app/comparison.h"
#include "watch/session.h"

typedef struct LastFrame {
    Image image;
    KnColor background;
} LastFrame;

/* Each pixel is the nearest one of the original, so edges stay sharp. */
static Image resized(const Image *image, int width, int height)
{
    const Image copy = kn_image_new(width, height);
    for (int y = 0; y < height; y++) {
        const int row = (2 * y + 1) * image->height / (2 * height);
        for (int x = 0; x < width; x++)
            memcpy(kn_pixel(&copy, x, y),
                   kn_pixel(image, (2 * x + 1) * image->width / (2 * width), row), 3);
    }
    return copy;
}

/* A GIF has one size, though the program may resize its window. */
static void animate(Animation *animation, const Image *picture, double seconds, FILE *file)
{
    animation->pace = seconds - animation->clock;
    animation->clock = seconds;
    const Image *size = animation->gif ? &animation->waiting : picture;
    if (kn_animation_wants_frame(animation))
        kn_animation_add(animation, resized(picture, size->width, size->height), file);
}

static bool replay(const Program *program, const Request *request, const Recording *recording,
                   OutFile *gif, LastFrame *last, Error *error)
{
    WatchOptions options = request->options;
    options.frames = recording->frame_count;
    if (recording->started_by.count > 0)
        options.script = recording->started_by;
    const int first = gif->stream ? 1 : options.frames;
    const Painting painting = {first, .first_painted = recording->keeps_old_pixels ? 1 : first - 1};
    Session session;
    if (!kn_session_start(&session, program, &options, painting, error))
        return false;
    Animation animation = {0};
    while (kn_session_next_frame(&session))
        if (gif->stream && session.picture.rgb)
            animate(&animation, &session.picture, session.report.t - recording->frames[0].t,
                    gif->stream);
    *last = (LastFrame){session.picture, session.report.habits.background};
    session.picture = (Image){0};

    animation.clock += animation.pace; /* the last frame lasts as long as the one before */
    const bool is_encoded = kn_animation_finish(&animation, error);
    Error why;
    if (kn_session_finish(&session, &why) != RAN_ITS_FRAMES || !last->image.rgb)
        return KN_FAIL(error, "there is no picture: with the real OpenGL, %s", why.text);
    return is_encoded && kn_outfile_finish(gif, error);
}

static bool paint_last_frame(void *data, int width, int height, Image *image, Camera *camera,
                             Error *error)
{
    (void)camera, (void)error;
    *image = resized(data, width, height);
    return true;
}

static int compare(const Request *request, LastFrame *last, OutFile *diff, FILE *message_stream)
{
    Png reference;
    Error error;
    if (!kn_read_reference(request->file[REFERENCE_FILE], last->background, &reference, &error))
        return kn_report_trouble(&error);
    const PictureComparison comparison = {.name = request->file[REFERENCE_FILE],
                                          .reference = &reference,
                                          .tolerance = (int)request->picture_tolerance,
                                          .paint = paint_last_frame,
                                          .data = &last->image,
                                          .own_width = last->image.width,
                                          .own_height = last->image.height,
                                          .width = last->image.width,
                                          .height = last->image.height,
                                          .background = last->background,
                                          .color_is_one_thing = true,
                                          .size_advice = "glutInitWindowSize sets that size"};
    const int status = kn_compare_pictures(&comparison, diff, message_stream);
    kn_png_free(&reference);
    return status;
}

static bool write_screenshot(const Image *image, OutFile *file, Error *error)
{
    return !file->stream || (kn_png_write(file->stream, &(Png){.image = *image}, error) &&
                             kn_outfile_finish(file, error));
}

int kn_make_pictures(const Program *program, const Request *request, const Recording *recording,
                     OutFile files[OUTPUT_COUNT], FILE *message_stream)
{
    LastFrame last = {0};
    Error error;
    int status = EXIT_SUCCESS;
    if (!replay(program, request, recording, &files[GIF_FILE], &last, &error) ||
        !write_screenshot(&last.image, &files[SCREENSHOT_FILE], &error))
        status = kn_stop_signal() ? EXIT_TROUBLE : kn_report_trouble(&error);
    else if (request->file[REFERENCE_FILE])
        status = compare(request, &last, &files[DIFF_FILE], message_stream);
    kn_image_free(&last.image);
    return status;
}
