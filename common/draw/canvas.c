#include "draw/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

KnCanvas *kn_canvas_new(void)
{
    KnCanvas *c = kn_allocate(1, sizeof *c);
    c->font = kn_font_open();
    return c;
}

void kn_canvas_free(KnCanvas *c)
{
    if (!c)
        return;
    kn_font_close(c->font);
    free(c->shapes);
    free(c->vertices);
    free(c->discs);
    free(c->light.pixels);
    free(c->light.scratch);
    free(c);
}

double kn_point_size(int width, int height, double text_scale)
{
    return text_scale * fmax(0.7, fmin(width, height) / 600);
}

void kn_canvas_begin(KnCanvas *c, int width, int height, double unit, KnColor background)
{
    c->width = width;
    c->height = height;
    c->unit = unit;
    c->background = background;
    c->bare = c->is_turned_over = false;
    c->length_unit = (Name){""};
    c->camera = kn_camera_pixels(width, height);
    c->shape_count = c->vertex_count = c->disc_count = 0;
    c->legend_count = c->body_count = c->reserved_count = 0;
    c->light.most_pixels = 2500000;
    c->caption[0] = '\0';
    c->readouts = (KnBox){0};
    kn_font_make_room(c->font);
}

/* Neighbours of one kind share a shape, and so one call to OpenGL. */
static void extend(KnCanvas *c, ShapeKind kind, size_t first, size_t count)
{
    if (c->shape_count == 0 || c->shapes[c->shape_count - 1].kind != kind) {
        c->shapes = kn_grow(c->shapes, &c->shape_capacity, c->shape_count + 1, sizeof *c->shapes);
        c->shapes[c->shape_count++] = (Shape){kind, first, 0};
    }
    c->shapes[c->shape_count - 1].count += count;
}

Vertex *kn_canvas_vertices(KnCanvas *c, ShapeKind kind, size_t count)
{
    extend(c, kind, c->vertex_count, count);
    c->vertex_count += count;
    c->vertices = kn_grow(c->vertices, &c->vertex_capacity, c->vertex_count, sizeof *c->vertices);
    return c->vertices + c->vertex_count - count;
}

Disc *kn_canvas_discs(KnCanvas *c, size_t count)
{
    extend(c, DISCS, c->disc_count, count);
    c->disc_count += count;
    c->discs = kn_grow(c->discs, &c->disc_capacity, c->disc_count, sizeof *c->discs);
    return c->discs + c->disc_count - count;
}

void kn_canvas_light(KnCanvas *c, int left, int width, int zoom)
{
    const int height = (c->height + zoom - 1) / zoom;
    extend(c, LIGHT, 0, 1);
    c->light.left = left;
    c->light.width = width;
    c->light.height = height;
    c->light.zoom = zoom;
    c->light.pixels =
        kn_grow(c->light.pixels, &c->light.capacity, (size_t)width * (size_t)height, sizeof(Rgba));
}

static Vertex vertex(KnVec pixel, Rgba color)
{
    return (Vertex){.x = (float)pixel.x, .y = (float)pixel.y, .color = color};
}

void kn_canvas_quad(KnCanvas *c, KnVec a, KnVec b, Rgba near, KnVec d, KnVec e, Rgba far)
{
    Vertex *v = kn_canvas_vertices(c, TRIANGLES, 6);
    v[0] = vertex(a, near);
    v[1] = v[3] = vertex(b, near);
    v[2] = v[4] = vertex(d, far);
    v[5] = vertex(e, far);
}

bool kn_canvas_shows(const KnCanvas *c, KnVec pixel, double reach)
{
    return pixel.x > -reach && pixel.x < c->width + reach && pixel.y > -reach &&
           pixel.y < c->height + reach;
}

static void reserve(KnCanvas *c, Reserved place)
{
    if (c->reserved_count < MAX_RESERVED)
        c->reserved[c->reserved_count++] = place;
}

void kn_canvas_reserve(KnCanvas *c, KnBox box)
{
    reserve(c, (Reserved){box, .moves = false});
}

void kn_canvas_reserve_moving(KnCanvas *c, KnBox box)
{
    reserve(c, (Reserved){box, .moves = true});
}

/* The top byte of a KnColor is its transparency, so that a plain 0xRRGGBB is opaque. */
Rgba kn_rgba(KnColor color)
{
    return (Rgba){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color,
                  (uint8_t)(255 - (color >> 24))};
}

KnColor kn_fade(KnColor color, double opacity)
{
    const double alpha = kn_rgba(color).a * fmax(0, fmin(opacity, 1));
    return (color & 0xffffff) | (KnColor)(255.5 - alpha) << 24;
}

KnColor kn_mix(KnColor from, KnColor to, double fraction)
{
    fraction = fmax(0, fmin(fraction, 1));
    KnColor mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        const double channel =
            (from >> shift & 255) * (1 - fraction) + (to >> shift & 255) * fraction;
        mixed |= (KnColor)(channel + 0.5) << shift;
    }
    return mixed;
}

KnBox kn_visible(const KnCanvas *c)
{
    const KnVec size = kn_box_size(c->camera.stage);
    return kn_box_around(c->camera.centre, kn_scale(size, 0.5 / c->camera.scale.x));
}

double kn_points(const KnCanvas *c, double points)
{
    return points * c->unit / c->camera.scale.x;
}

void kn_legend(KnCanvas *c, KnColor color, const char *name)
{
    if (c->legend_count == MAX_LEGEND)
        return;
    c->legend[c->legend_count].color = color;
    snprintf(c->legend[c->legend_count++].name.text, sizeof(Name), "%s", name);
}

void kn_caption(KnCanvas *c, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    if (!c->bare)
        vsnprintf(c->caption, sizeof c->caption, format, args);
    va_end(args);
}

bool kn_is_bare(const KnCanvas *c)
{
    return c->bare;
}
