#include "draw/lettering.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* A font at one size. Above LARGEST_GLYPH pixels, glyphs of that size are magnified. */
typedef struct Type {
    Font *font;
    int pixels;
    double magnify;
} Type;

static Type type_of_size(Typesetter typesetter, double points)
{
    const double pixels = fmax(round((points > 0 ? points : 13) * typesetter.unit), 1);
    if (pixels <= LARGEST_GLYPH)
        return (Type){typesetter.font, (int)pixels, 1};
    return (Type){typesetter.font, LARGEST_GLYPH, pixels / LARGEST_GLYPH};
}

/* The width of the next character. It moves *text past that character. */
static double next_advance(Type type, const char **text)
{
    return kn_font_glyph(type.font, kn_next_character(text), type.pixels).advance * type.magnify;
}

double kn_text_width(const KnCanvas *c, double size, const char *text)
{
    const Type type = type_of_size(kn_typesetter(c), size);
    double width = 0;
    while (*text)
        width += next_advance(type, &text);
    return width;
}

void kn_drop_negative_zeros(char *text)
{
    for (char *minus = strchr(text, '-'); minus; minus = strchr(minus + 1, '-')) {
        const bool starts_number = minus == text || !isalnum((unsigned char)minus[-1]);
        const char after = minus[1 + strspn(minus + 1, "0.")];
        if (starts_number && minus[1] == '0' && !isdigit((unsigned char)after))
            memmove(minus, minus + 1, strlen(minus));
    }
}

static void put_glyph(KnCanvas *c, KnVec pen, Glyph glyph, double magnify, Rgba color)
{
    static const int corners[6][2] = {{0, 0}, {1, 0}, {0, 1}, {1, 0}, {0, 1}, {1, 1}};
    Vertex *v = kn_canvas_vertices(c, GLYPHS, 6);
    for (int i = 0; i < 6; i++) {
        const int x = corners[i][0] * glyph.width;
        const int y = corners[i][1] * glyph.height;
        v[i] = (Vertex){
            (float)(pen.x + (glyph.left + x) * magnify), (float)(pen.y + (y - glyph.top) * magnify),
            (float)(glyph.x + x) / ATLAS_SIDE, (float)(glyph.y + y) / ATLAS_SIDE, color};
    }
}

void kn_text(KnCanvas *c, KnVec pos, KnStyle style, const char *format, ...)
{
    if (c->bare)
        return;
    char text[1024];
    va_list args;
    va_start(args, format);
    vsnprintf(text, sizeof text, format, args);
    va_end(args);
    kn_drop_negative_zeros(text);

    const Type type = type_of_size(kn_typesetter(c), style.size);
    const double height = type.pixels * type.magnify;
    const double width = kn_text_width(c, style.size, text);
    KnVec pen = kn_add_scaled(kn_to_pixel(&c->camera, pos), style.shift, c->unit);
    if (style.align == KN_CENTRE)
        pen.x -= width / 2;
    if (style.align == KN_RIGHT)
        pen.x -= width;
    pen.y += 0.36 * height; /* from the middle of a digit down to the baseline */
    if (!kn_canvas_shows(c, pen, width + height))
        return;
    if (style.size >= 24) /* a score or a headline, which nothing should cover */
        kn_canvas_reserve(c, (KnBox){{pen.x, pen.y - 0.75 * height}, {pen.x + width, pen.y}});
    /* Whole pixels keep text sharp. Adding exactly 0.5 would put many round positions on a tie,
     * which could round differently from one machine to another. */
    pen = kn_vec(floor(pen.x + 0.4937), floor(pen.y + 0.4937));
    for (const char *next = text; *next;) {
        const Glyph glyph = kn_font_glyph(c->font, kn_next_character(&next), type.pixels);
        if (glyph.width > 0)
            put_glyph(c, pen, glyph, type.magnify, kn_rgba(style.color));
        pen.x += glyph.advance * type.magnify;
    }
}

/* How many bytes fit on one line: whole words if it can, and one character at least. */
static int line_length(Type type, const char *text, double width)
{
    const char *end = text;
    const char *last_space = NULL;
    while (*end) {
        const char *next = end;
        if (*end == ' ' && end > text)
            last_space = end;
        width -= next_advance(type, &next);
        if (width < 0 && end > text)
            return (int)((last_space ? last_space : end) - text);
        end = next;
    }
    return (int)(end - text);
}

static double line_height(Type type)
{
    return ceil(1.35 * type.pixels * type.magnify);
}

static const char *after_line(const char *text, int length)
{
    return text + length + strspn(text + length, " ");
}

double kn_paragraph_height(Typesetter typesetter, double width, double size, const char *text)
{
    const Type type = type_of_size(typesetter, size);
    double height = 0;
    for (; *text; text = after_line(text, line_length(type, text, width)))
        height += line_height(type);
    return height;
}

double kn_paragraph(KnCanvas *c, KnVec corner, double width, KnStyle style, const char *text)
{
    const Type type = type_of_size(kn_typesetter(c), style.size);
    double height = 0;
    while (*text) {
        const int length = line_length(type, text, width);
        kn_text(c, kn_vec(corner.x, corner.y + height + line_height(type) / 2), style, "%.*s",
                length, text);
        height += line_height(type);
        text = after_line(text, length);
    }
    return height;
}
