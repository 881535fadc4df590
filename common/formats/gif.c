/* Each frame holds only the pixels that changed, in a palette of its own. */
#include "formats/gif.h"

#include <gif_lib.h>
#include <math.h>
#include <string.h>

enum { COLORS = 255, UNCHANGED = 255, BINS = 1 << 18 };

/* All colours that agree in the top six bits of each channel. */
typedef struct Bin {
    uint32_t count;
    uint8_t rgb[3]; /* the colour that stands for the bin */
    uint32_t votes; /* its lead over the bin's other colours */
    uint8_t index;  /* the nearest colour in the palette */
    float distance; /* to that colour, squared */
    /* It grows with the count, but slowly, so that a thin line still gets a colour. */
    float importance;
} Bin;

struct Gif {
    GifFileType *writer;
    bool failed;
    bool has_previous;
    Image previous;
    uint8_t *indices;
    Bin bins[BINS];
    Bin *used[BINS];
    int used_count;
};

/* A failure shows in the stream's error flag. */
static int write_bytes(GifFileType *writer, const GifByteType *bytes, int size)
{
    fwrite(bytes, 1, (size_t)size, writer->UserData);
    return size;
}

/* Browsers loop an animation that has Netscape's extension. Its count of 0 means for ever. */
static bool write_start(GifFileType *writer, int width, int height)
{
    static const char owner[] = "NETSCAPE2.0";
    static const uint8_t loop_count[] = {1, 0, 0};
    EGifSetGifVersion(writer, true);
    return EGifPutScreenDesc(writer, width, height, 8, 0, NULL) &&
           EGifPutExtensionLeader(writer, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(writer, sizeof owner - 1, owner) &&
           EGifPutExtensionBlock(writer, sizeof loop_count, loop_count) &&
           EGifPutExtensionTrailer(writer);
}

Gif *kn_gif_open(FILE *file, int width, int height)
{
    Gif *gif = kn_allocate(1, sizeof *gif);
    gif->writer = EGifOpen(file, write_bytes, NULL);
    gif->failed = !gif->writer || !write_start(gif->writer, width, height);
    gif->previous = kn_image_new(width, height);
    gif->indices = kn_allocate((size_t)width, (size_t)height);
    return gif;
}

static Bin *bin_of(Gif *gif, const uint8_t *rgb)
{
    return &gif->bins[(rgb[0] >> 2) << 12 | (rgb[1] >> 2) << 6 | rgb[2] >> 2];
}

/* This is Boyer and Moore's majority vote. A flat colour wins its bin, and so stays exact. */
static void tally(Gif *gif, const uint8_t *rgb)
{
    Bin *bin = bin_of(gif, rgb);
    if (bin->count++ == 0)
        gif->used[gif->used_count++] = bin;
    if (bin->votes == 0)
        memcpy(bin->rgb, rgb, 3);
    bin->votes = memcmp(bin->rgb, rgb, 3) == 0 ? bin->votes + 1 : bin->votes - 1;
}

/* Starts with the commonest colour. Then it adds, again and again, the colour that is farthest from
 * the palette so far, weighted by its importance. */
static void choose_palette(Gif *gif, uint8_t palette[][3])
{
    const Bin *worst = NULL;
    for (int i = 0; i < gif->used_count; i++) {
        Bin *bin = gif->used[i];
        bin->distance = 1e9F;
        bin->importance = sqrtf((float)bin->count);
        if (!worst || bin->count > worst->count)
            worst = bin;
    }
    for (int color = 0; color < COLORS && worst; color++) {
        memcpy(palette[color], worst->rgb, 3);
        worst = NULL;
        float most = 0;
        for (int i = 0; i < gif->used_count; i++) {
            Bin *bin = gif->used[i];
            int squared = 0;
            for (int k = 0; k < 3; k++)
                squared += (bin->rgb[k] - palette[color][k]) * (bin->rgb[k] - palette[color][k]);
            if ((float)squared < bin->distance) {
                bin->distance = (float)squared;
                bin->index = (uint8_t)color;
            }
            if (bin->distance * bin->importance > most) {
                most = bin->distance * bin->importance;
                worst = bin;
            }
        }
    }
}

static bool has_changed(const Gif *gif, const Image *frame, size_t pixel)
{
    return !gif->has_previous ||
           memcmp(frame->rgb + 3 * pixel, gif->previous.rgb + 3 * pixel, 3) != 0;
}

static bool write_frame(Gif *gif, const uint8_t *palette, int centiseconds)
{
    const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                          .DelayTime = centiseconds,
                                          .TransparentColor =
                                              gif->has_previous ? UNCHANGED : NO_TRANSPARENT_COLOR};
    GifByteType extension[4];
    EGifGCBToExtension(&control, extension);
    GifColorType colors[COLORS + 1];
    memcpy(colors, palette, sizeof colors);
    const ColorMapObject map = {.ColorCount = COLORS + 1, .BitsPerPixel = 8, .Colors = colors};
    const int width = gif->previous.width;
    const int height = gif->previous.height;
    return EGifPutExtension(gif->writer, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
           EGifPutImageDesc(gif->writer, 0, 0, width, height, false, &map) &&
           EGifPutLine(gif->writer, gif->indices, width * height);
}

void kn_gif_add(Gif *gif, const Image *frame, int centiseconds)
{
    const size_t pixels = (size_t)frame->width * (size_t)frame->height;
    uint8_t palette[COLORS + 1][3] = {{0}};
    for (size_t i = 0; i < pixels; i++)
        if (has_changed(gif, frame, i))
            tally(gif, frame->rgb + 3 * i);
    choose_palette(gif, palette);
    for (size_t i = 0; i < pixels; i++)
        gif->indices[i] =
            has_changed(gif, frame, i) ? bin_of(gif, frame->rgb + 3 * i)->index : UNCHANGED;
    while (gif->used_count > 0)
        *gif->used[--gif->used_count] = (Bin){0};

    gif->failed = gif->failed || !write_frame(gif, palette[0], centiseconds);
    memcpy(gif->previous.rgb, frame->rgb, 3 * pixels);
    gif->has_previous = true;
}

bool kn_gif_close(Gif *gif)
{
    const bool ok = gif->writer && EGifCloseFile(gif->writer, NULL) && !gif->failed;
    kn_image_free(&gif->previous);
    free(gif->indices);
    free(gif);
    return ok;
}
