#include "app/comparison.h"

#include <string.h>

#include "base/text.h"
#include "render/compare.h"
#include "render/crop.h"
#include "render/patch.h"

/* One way of holding the reference against this run, and what came of it. */
typedef struct Attempt {
    Content content; /* the part of the reference that was used */
    Image crop;      /* a copy of that part; empty if the reference was taken as it is */
    Image ours;
    Camera camera; /* of our picture */
    Difference difference;
    bool wants_diff;
    Png diff;
} Attempt;

static void free_attempt(Attempt *attempt)
{
    kn_image_free(&attempt->crop);
    kn_image_free(&attempt->ours);
    kn_png_free(&attempt->diff);
    *attempt = (Attempt){.wants_diff = attempt->wants_diff};
}

/* ---- Comparing --------------------------------------------------------------------------- */

static bool compare_as_it_is(const PictureComparison *comparison, Attempt *attempt, Error *error)
{
    const Image *theirs = &comparison->reference->image;
    attempt->content = (Content){{0, 0, theirs->width, theirs->height}, 1};
    if (!comparison->paint(comparison->data, comparison->own_width, comparison->own_height,
                           &attempt->ours, &attempt->camera, error))
        return false;
    attempt->difference =
        kn_compare(theirs, &attempt->ours, (PictureRule){comparison->tolerance, .reach = 1},
                   attempt->wants_diff ? &attempt->diff.image : NULL);
    return true;
}

/* A program may have drawn at the larger size, or the desktop may have enlarged its window. Ours is
 * made in both ways. */
static bool compare_content(const PictureComparison *comparison, Content content, Attempt *attempt,
                            Error *error)
{
    const Image *theirs = &comparison->reference->image;
    const Rectangle area = content.area;
    attempt->content = content;
    if (!comparison->paint(comparison->data, area.width, area.height, &attempt->ours,
                           &attempt->camera, error))
        return false;

    /* An edge may be off by about one pixel of scale 1. */
    PictureRule rule = {comparison->tolerance, .reach = (int)ceil(content.scale - 0.25)};
    Image blurred = {0};
    if (area.width != comparison->width) {
        Image unscaled;
        if (!comparison->paint(comparison->data, comparison->width, comparison->height, &unscaled,
                               NULL, error))
            return false;
        blurred = kn_resize_blurred(&unscaled, area.width, area.height);
        rule.blurred = &blurred;
        kn_image_free(&unscaled);
    }
    Image marks = {0};
    attempt->crop = kn_crop_content(theirs, content, &attempt->ours);
    attempt->difference =
        kn_compare(&attempt->crop, &attempt->ours, rule, attempt->wants_diff ? &marks : NULL);
    if (attempt->wants_diff)
        attempt->diff.image = kn_put_in_frame(theirs, content, &marks);
    kn_image_free(&marks);
    kn_image_free(&blurred);
    return true;
}

/* A demo saved a picture that has a scene. One of the window's size has no room for a frame. */
static bool may_be_from_desktop(const PictureComparison *comparison)
{
    const Png *reference = comparison->reference;
    return !reference->scene && (reference->image.width != comparison->width ||
                                 reference->image.height != comparison->height);
}

static bool compare(const PictureComparison *comparison, Attempt *attempt, Error *error)
{
    if (!compare_as_it_is(comparison, attempt, error))
        return false;
    Content content;
    if (!attempt->difference.differ || !may_be_from_desktop(comparison) ||
        !kn_find_content(comparison->reference, comparison->width, comparison->height,
                         comparison->background, &content))
        return true;
    free_attempt(attempt);
    return compare_content(comparison, content, attempt, error);
}

/* ---- Reporting: every place is given in the reference's own pixels ----------------------- */

static KnVec in_reference(const Attempt *attempt, KnVec pixel)
{
    return kn_add(pixel, kn_vec(attempt->content.area.x, attempt->content.area.y));
}

/* The world's numbers get just enough decimals to tell one pixel from the next. */
static void print_place(FILE *out, const Attempt *attempt, KnVec pixel)
{
    const KnVec shown = in_reference(attempt, pixel);
    fprintf(out, "pixel %.0f, %.0f", floor(shown.x), floor(shown.y));
    if (attempt->camera.scale.x == 0)
        return;
    const KnVec world = kn_to_world(&attempt->camera, pixel);
    const int decimals = (int)kn_clamp(ceil(log10(attempt->camera.scale.x)), 0, 12);
    fprintf(out, " (x = %.*f, y = %.*f)", decimals, world.x, decimals, world.y);
}

/* The boldest colour at the worst place is most likely a ball's. Says how that ball differs. */
static void report_patch(FILE *out, const Attempt *attempt, const Image *theirs, KnColor background)
{
    const Image *ours = &attempt->ours;
    const int x = attempt->difference.peak_x;
    const int y = attempt->difference.peak_y;
    const bool ours_is_bolder = kn_color_distance(kn_color_at(ours, x, y), background) >=
                                kn_color_distance(kn_color_at(theirs, x, y), background);
    const KnColor color = kn_boldest_color_near(ours_is_bolder ? ours : theirs, x, y, background);
    const Patch in_theirs = kn_measure_patch(theirs, color, background);
    const Patch in_ours = kn_measure_patch(ours, color, background);
    const double distance = kn_length(kn_sub(in_theirs.middle, in_ours.middle));

    /* Areas that are a tenth apart or less are put down to the way that edges are drawn. */
    if (10 * labs(in_theirs.area - in_ours.area) > in_ours.area)
        fprintf(out, "  the colour #%06x covers %ld pixels in it, and %ld in this run's\n",
                (unsigned)color, in_theirs.area, in_ours.area);
    const bool is_same_thing =
        4 * in_theirs.area > in_ours.area && 4 * in_ours.area > in_theirs.area;
    if (is_same_thing && distance >= 1) {
        fprintf(out, "  the middle of what is #%06x is %.1f pixels out of place:\n    it is at ",
                (unsigned)color, distance);
        print_place(out, attempt, in_theirs.middle);
        fputs(", and this run's is at ", out);
        print_place(out, attempt, in_ours.middle);
        fputc('\n', out);
    }
}

static void report_difference(FILE *out, const PictureComparison *comparison,
                              const Attempt *attempt)
{
    const Image *theirs = attempt->crop.rgb ? &attempt->crop : &comparison->reference->image;
    const Difference *difference = &attempt->difference;
    const Rectangle extent = difference->extent;
    const KnVec corner = in_reference(attempt, kn_vec(extent.x, extent.y));
    fprintf(out, "  the bad pixels lie within the %dx%d at %.0f, %.0f\n", extent.width,
            extent.height, corner.x, corner.y);

    const int x = difference->peak_x;
    const int y = difference->peak_y;
    fputs("  at ", out);
    print_place(out, attempt, kn_vec(x + 0.5, y + 0.5));
    fprintf(out, " it is #%06x, and this run's is #%06x\n", (unsigned)kn_color_at(theirs, x, y),
            (unsigned)kn_color_at(&attempt->ours, x, y));
    if (comparison->color_is_one_thing)
        report_patch(out, attempt, theirs, comparison->background);
    if (comparison->advice)
        fprintf(out, "  %s\n", comparison->advice);
    fprintf(out, "  passing would take --picture-tolerance %d, in place of %d%s\n",
            difference->tolerance_needed, comparison->tolerance,
            difference->tolerance_needed == 255 ? ", and that passes anything" : "");
}

static void report(FILE *out, const PictureComparison *comparison, const Attempt *attempt)
{
    char shown[512];
    snprintf(shown, sizeof shown, "%s", comparison->name);
    kn_make_printable(shown);
    const Difference *difference = &attempt->difference;
    const Rectangle area = attempt->content.area;
    const Image *ours = &attempt->ours;
    const bool same_size = area.width == ours->width && area.height == ours->height;
    if (!same_size)
        fprintf(out, "%s: the pictures differ in size: it is %dx%d, and this run's is %dx%d\n",
                shown, area.width, area.height, ours->width, ours->height);
    else if (difference->differ)
        fprintf(
            out,
            "%s: the pictures differ: %ld bad pixels, %d of them in the 16x16 window at %d, %d\n",
            shown, difference->bad_pixels, difference->worst, area.x + difference->x,
            area.y + difference->y);
    else
        fprintf(out, "%s: the pictures match\n", shown);

    if (attempt->crop.rgb)
        fprintf(out, "  its content is the %dx%d at %d, %d, which is %dx%d at scale %.4g\n",
                area.width, area.height, area.x, area.y, comparison->width, comparison->height,
                attempt->content.scale);
    else if (difference->differ && may_be_from_desktop(comparison))
        fprintf(
            out,
            "  it was taken as it is, since no window of %dx%d was found in it at any scale; %s\n",
            comparison->width, comparison->height, comparison->size_advice);
    if (difference->differ && same_size)
        report_difference(out, comparison, attempt);
}

int kn_compare_pictures(const PictureComparison *comparison, OutFile *diff, FILE *message_stream)
{
    Error error;
    Attempt attempt = {.wants_diff = diff->stream != NULL};
    int status = EXIT_TROUBLE;
    if (compare(comparison, &attempt, &error)) {
        report(message_stream, comparison, &attempt);
        if (!diff->stream ||
            (kn_png_write(diff->stream, &attempt.diff, &error) && kn_outfile_finish(diff, &error)))
            status = attempt.difference.differ ? EXIT_DIFFERENT : EXIT_SUCCESS;
    }
    if (status == EXIT_TROUBLE)
        kn_print_error("%s", error.text);
    free_attempt(&attempt);
    return status;
}

bool kn_read_reference(const char *name, KnColor background, Png *reference, Error *error)
{
    FILE *file = fopen(name, "rb");
    if (!file)
        return KN_FAIL(error, "--compare: cannot read '%s': %s", name, kn_why_not_opened(name));
    const bool ok = kn_png_read(file, true, background, reference, error);
    fclose(file);
    return ok || KN_FAIL_AT(error, "%s", name);
}
