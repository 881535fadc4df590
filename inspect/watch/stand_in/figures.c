/* One glBegin may draw many bodies, as points or as quads, and one circle may take many a glBegin,
 * as lines or as triangles. So each point and quad is a figure of its own, and lines or triangles
 * are one figure for as long as each shares a corner with the one before. */
#include "watch/stand_in/figures.h"

#include <GL/gl.h>
#include <string.h>

#include "base/memory.h"
#include "watch/stand_in/matrices.h"
#include "watch/stand_in/measure.h"
#include "watch/stand_in/stand_in.h"

static bool color_is_dark;

/* The present glBegin. */
static bool is_open;
static unsigned open_mode;
static uint64_t open_site;
static Transform to_world;

/* First come the vertices of the figure that is held back, and then those of the next piece. */
static KN_LIST(Point) vertices;
static Figure held;
static int last_piece_size;

/* 0 if all the vertices of a glBegin make one piece. */
static int piece_size(unsigned mode)
{
    static const int sizes[] = {
        [GL_POINTS] = 1, [GL_LINES] = 2, [GL_TRIANGLES] = 3, [GL_QUADS] = 4};
    return mode <= GL_QUADS ? sizes[mode] : 0;
}

/* A matrix that divides by w throws a shadow on a plane. */
static bool casts_shadow(const Transform *matrix)
{
    return matrix->m[3] != 0 || matrix->m[7] != 0 || matrix->m[11] != 0 || matrix->m[15] != 1;
}

void kn_complete_figure(void)
{
    const int count = held.vertex_count;
    if (count == 0)
        return;
    kn_measure_vertices(vertices.item, count, &held);
    kn_add_figure(&held);
    vertices.count -= count;
    memmove(vertices.item, vertices.item + count, (size_t)vertices.count * sizeof(Point));
    held.vertex_count = 0;
}

static bool piece_joins_held_figure(int size)
{
    const int start = held.vertex_count;
    if (start == 0 || held.site != open_site || size != last_piece_size || size < 2 || size > 3)
        return false;
    for (int old = start - size; old < start; old++)
        for (int fresh = start; fresh < start + size; fresh++)
            if (kn_point_distance(vertices.item[old], vertices.item[fresh]) == 0)
                return true;
    return false;
}

static void end_piece(void)
{
    const int size = vertices.count - held.vertex_count;
    if (!piece_joins_held_figure(size)) {
        kn_complete_figure();
        const bool is_line = open_mode <= GL_LINE_STRIP;
        held = (Figure){.place.origin = kn_matrix_column(&to_world, 3),
                        .site = open_site,
                        .kind = size == 1 ? FIGURE_POINT : (is_line ? FIGURE_LINE : FIGURE_AREA),
                        .is_dark = color_is_dark};
    }
    held.vertex_count += size;
    last_piece_size = size;
}

void kn_begin_figure(unsigned mode, uint64_t site)
{
    if (is_open) /* OpenGL ignores a second glBegin */
        return;
    kn_note_drawing();
    to_world = kn_matrix_for_figure();
    is_open = !casts_shadow(&to_world);
    open_mode = mode;
    open_site = site;
}

void kn_add_vertex(Point vertex)
{
    if (!is_open)
        return;
    KN_APPEND(vertices, kn_transform(&to_world, vertex));
    if (vertices.count - held.vertex_count == piece_size(open_mode))
        end_piece();
}

void kn_end_figure(void)
{
    if (is_open && piece_size(open_mode) == 0 && vertices.count > held.vertex_count)
        end_piece();
    vertices.count = held.vertex_count; /* an unfinished piece is not drawn */
    is_open = false;
}

void kn_add_solid(Point centre, Point half, bool is_round, uint64_t site)
{
    kn_complete_figure();
    kn_note_drawing();
    const Transform matrix = kn_matrix_for_figure();
    Figure figure = {.place = {kn_transform(&matrix, centre), kn_matrix_column(&matrix, 3)},
                     .site = site,
                     .kind = FIGURE_AREA,
                     .is_dark = color_is_dark};
    kn_measure_solid(&matrix, half, is_round, &figure);
    if (!casts_shadow(&matrix))
        kn_add_figure(&figure);
}

void kn_set_darkness(bool is_dark)
{
    color_is_dark = is_dark;
}
