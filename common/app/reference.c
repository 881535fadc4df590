#include "app/reference.h"

#include "render/compare.h"

static void report(FILE *message_stream, const char *name, const Image *expected,
                   const Image *actual, Difference result)
{
    char shown[512];
    snprintf(shown, sizeof shown, "%s", name);
    kn_make_printable(shown);
    if (expected->width != actual->width || expected->height != actual->height)
        fprintf(message_stream,
                "%s: the pictures differ in size: it is %dx%d, and this run's is %dx%d\n", shown,
                expected->width, expected->height, actual->width, actual->height);
    else if (result.differ)
        fprintf(
            message_stream,
            "%s: the pictures differ: %ld bad pixels, %d of them in the 16x16 window at %d, %d\n",
            shown, result.bad_pixels, result.worst, result.x, result.y);
    else
        fprintf(message_stream, "%s: the pictures match\n", shown);
}

int kn_compare_with_reference(const Png *reference, const Options *options, Timeline *timeline,
                              Painter *painter, OutFile *file, FILE *message_stream)
{
    Error error;
    Image actual = {0};
    Png diff = {0};
    int status = EXIT_TROUBLE;
    if (kn_paint(painter, timeline, &actual, &error)) {
        const Image *expected = &reference->image;
        const Difference result = kn_compare(expected, &actual, file->stream ? &diff.image : NULL);
        report(message_stream, options->flag[FLAG_COMPARE], expected, &actual, result);
        if (!file->stream ||
            (kn_png_write(file->stream, &diff, &error) && kn_outfile_finish(file, &error)))
            status = result.differ ? EXIT_DIFFERENT : EXIT_SUCCESS;
    }
    if (status == EXIT_TROUBLE)
        kn_print_error("%s", error.text);
    kn_image_free(&actual);
    kn_png_free(&diff);
    return status;
}
