#include "formats/png_file.h"

#include <png.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

#include "formats/scene_file.h"

#define KEYWORD "kinema"

typedef struct Reading {
    Png *out;
    bool keep_pixels;
    KnColor background;
    uint8_t *rgba;
} Reading;

static bool is_text_chunk(const char *name)
{
    return strncmp(name, "tEXt", 4) == 0 || strncmp(name, "zTXt", 4) == 0 ||
           strncmp(name, "iTXt", 4) == 0;
}

static void on_error(png_structp png, png_const_charp message)
{
    kn_set_error(png_get_error_ptr(png), "%s", message);
    png_longjmp(png, 1);
}

/* libpng only warns about a damaged text chunk, which would quietly lose the scene. */
static void on_warning(png_structp png, png_const_charp message)
{
    if (is_text_chunk(message)) /* a warning starts with the name of its chunk */
        png_error(png, strstr(message, "large") || strstr(message, "memory")
                           ? "a text chunk is larger than the limit of 64 MB"
                           : message);
}

/* A small file can unpack to gigabytes. So it is unpacked twice, the first time only to count, and
 * a scene that is too large is refused before it costs any memory. Returns the fault, or NULL. */
static const char *inflate_scene(Png *out, const uint8_t *data, size_t size)
{
    for (int pass = 0; pass < 2; pass++) {
        uint8_t discard[16384];
        z_stream stream = {.next_in = data, .avail_in = (uInt)size};
        int status = inflateInit(&stream);
        while (status == Z_OK && stream.total_out <= MAX_SCENE_BYTES) {
            stream.next_out = out->scene ? (Bytef *)out->scene + stream.total_out : discard;
            stream.avail_out = sizeof discard;
            status = inflate(&stream, Z_NO_FLUSH);
        }
        out->scene_size = stream.total_out;
        inflateEnd(&stream);
        if (out->scene_size > MAX_SCENE_BYTES)
            return "the scene inside is larger than the limit of 64 MB";
        if (status != Z_STREAM_END)
            return "the scene inside is damaged";
        if (!out->scene)
            out->scene = kn_allocate(out->scene_size + sizeof discard, 1);
    }
    return NULL;
}

/* Where the text starts. After the keyword, zTXt has one byte about its packing. iTXt has two, and
 * then a language and a translated keyword, each ending in a zero. */
static size_t text_start(const png_unknown_chunk *chunk)
{
    if (chunk->name[0] == 't')
        return sizeof KEYWORD;
    if (chunk->name[0] == 'z')
        return sizeof KEYWORD + 1;
    size_t start = sizeof KEYWORD + 2;
    for (int zeros = 0; zeros < 2 && start < chunk->size; start++)
        if (chunk->data[start] == 0)
            zeros++;
    return start;
}

/* Picture editors may save the scene again as any of the three kinds of text chunk. */
static int on_chunk(png_structp png, png_unknown_chunkp chunk)
{
    Png *out = png_get_user_chunk_ptr(png);
    const char *kind = (const char *)chunk->name;
    if (!is_text_chunk(kind) || out->scene || chunk->size <= sizeof KEYWORD ||
        memcmp(chunk->data, KEYWORD, sizeof KEYWORD) != 0)
        return 1;

    const bool packed = kind[0] == 'z' || (kind[0] == 'i' && chunk->data[sizeof KEYWORD]);
    const size_t start = text_start(chunk);
    const size_t size = start < chunk->size ? chunk->size - start : 0;
    const char *fault = packed ? inflate_scene(out, chunk->data + chunk->size - size, size) : NULL;
    if (fault)
        png_error(png, fault);
    if (!packed) {
        out->scene = memcpy(kn_allocate(size + 1, 1), chunk->data + chunk->size - size, size);
        out->scene_size = size;
    }
    return 1;
}

/* In place: each pixel shrinks from four bytes to three. */
static void lay_on_background(uint8_t *pixels, size_t count, KnColor background)
{
    const int under[] = {(uint8_t)(background >> 16), (uint8_t)(background >> 8),
                         (uint8_t)background};
    for (size_t i = 0; i < count; i++) {
        const int alpha = pixels[4 * i + 3];
        for (size_t k = 0; k < 3; k++)
            pixels[3 * i + k] =
                (uint8_t)((pixels[4 * i + k] * alpha + under[k] * (255 - alpha) + 127) / 255);
    }
}

static void read_all(png_structp png, png_infop info, Reading *reading)
{
    const bool keep_pixels = reading->keep_pixels;
    png_set_chunk_malloc_max(png, MAX_SCENE_BYTES + sizeof KEYWORD + 4);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_read_user_chunk_fn(png, reading->out, on_chunk);
    png_read_info(png, info);

    const size_t width = png_get_image_width(png, info);
    const size_t height = png_get_image_height(png, info);
    if (width < SMALLEST_SIDE || width > LARGEST_SIDE || height < SMALLEST_SIDE ||
        height > LARGEST_SIDE) {
        char message[128];
        snprintf(message, sizeof message, "it is %zux%zu, and a side must be %d to %d pixels",
                 width, height, SMALLEST_SIDE, LARGEST_SIDE);
        png_error(png, message);
    }
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    reading->rgba = kn_allocate(keep_pixels ? height : 1, 4 * width);
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < height; y++)
            png_read_row(png, reading->rgba + (keep_pixels ? 4 * width * y : 0), NULL);
    png_read_end(png, info);

    reading->out->image = (Image){(int)width, (int)height, NULL};
    if (keep_pixels) {
        reading->out->alpha = kn_allocate(width, height);
        for (size_t i = 0; i < width * height; i++)
            reading->out->alpha[i] = reading->rgba[4 * i + 3];
        lay_on_background(reading->rgba, width * height, reading->background);
        reading->out->image.rgb = reading->rgba;
        reading->rgba = NULL;
    }
}

/* libpng reports errors by longjmp, so the call that may jump stands alone. */
static bool try_read(png_structp png, png_infop info, Reading *reading)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    read_all(png, info, reading);
    return true;
}

bool kn_png_read(FILE *file, bool keep_pixels, KnColor background, Png *out, Error *error)
{
    *out = (Png){0};
    Reading reading = {.out = out, .keep_pixels = keep_pixels, .background = background};
    kn_set_error(error, "out of memory");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    const bool ok = info && try_read(png, info, &reading);
    png_destroy_read_struct(&png, &info, NULL);
    free(reading.rgba);
    if (ok)
        return true;
    kn_png_free(out);
    if (feof(file))
        kn_set_error(error, "the file ends too soon");
    return KN_FAIL_AT(error, "not a usable PNG");
}

void kn_png_free(Png *png)
{
    kn_image_free(&png->image);
    free(png->alpha);
    free(png->scene);
    *png = (Png){0};
}

/* tEXt is Latin-1 and the most widely read. UTF-8, or a long recording, goes in iTXt. */
static int text_chunk_for(const Png *in)
{
    for (size_t i = 0; i < in->scene_size; i++)
        if (in->scene[i] & 0x80)
            return PNG_ITXT_COMPRESSION_zTXt;
    return in->scene_size > 65536 ? PNG_ITXT_COMPRESSION_zTXt : PNG_TEXT_COMPRESSION_NONE;
}

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    fwrite(bytes, 1, size, png_get_io_ptr(png));
}

static void write_all(png_structp png, png_infop info, const Png *in)
{
    png_set_IHDR(png, info, (png_uint_32)in->image.width, (png_uint_32)in->image.height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    if (in->scene) {
        char keyword[] = KEYWORD;
        const png_text text = {
            .compression = text_chunk_for(in), .key = keyword, .text = in->scene};
        png_set_text(png, info, &text, 1);
    }
    png_set_filter(png, 0, PNG_FILTER_NONE); /* flat colours pack best as they are */
    png_write_info(png, info);
    for (int y = 0; y < in->image.height; y++)
        png_write_row(png, kn_pixel(&in->image, 0, y));
    png_write_end(png, NULL);
}

static bool try_write(png_structp png, png_infop info, const Png *in)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_all(png, info, in);
    return true;
}

bool kn_png_write(FILE *file, const Png *in, Error *error)
{
    kn_set_error(error, "out of memory");
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, error, on_error, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, write_bytes, NULL);
    const bool ok = info && try_write(png, info, in);
    png_destroy_write_struct(&png, &info);
    return ok || KN_FAIL_AT(error, "cannot make the PNG");
}
