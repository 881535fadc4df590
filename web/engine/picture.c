#include "picture.h"

#include "reply.h"

_Static_assert(sizeof(Shape) == 12 && sizeof(Vertex) == 20 && sizeof(Disc) == 16,
               "renderer.ts counts on these sizes");

static bool has_light(const KnCanvas *c)
{
    for (size_t i = 0; i < c->shape_count; i++)
        if (c->shapes[i].kind == LIGHT)
            return true;
    return false;
}

static void add_atlas(const Atlas *atlas)
{
    static uint64_t version_sent;
    const int rows = atlas->version == version_sent ? 0 : atlas->rows;
    kn_reply_block(atlas->pixels, (size_t)rows * ATLAS_SIDE);
    version_sent = atlas->version;
}

void kn_reply_picture(const KnCanvas *c)
{
    kn_reply_open_object("picture");
    kn_reply_number("width", c->width);
    kn_reply_number("height", c->height);
    kn_reply_number("background", c->background & KN_WHITE);
    kn_reply_switch("lightIsInk", c->is_turned_over);
    kn_reply_number("lightLeft", c->light.left);
    kn_reply_number("lightWidth", c->light.width);
    kn_reply_number("lightHeight", c->light.height);
    kn_reply_number("lightZoom", c->light.zoom);
    kn_reply_close_object();

    const size_t lit = has_light(c) ? (size_t)c->light.width * (size_t)c->light.height : 0;
    kn_reply_block(c->shapes, c->shape_count * sizeof(Shape));
    kn_reply_block(c->vertices, c->vertex_count * sizeof(Vertex));
    kn_reply_block(c->discs, c->disc_count * sizeof(Disc));
    kn_reply_block(c->light.pixels, lit * sizeof(Rgba));
    add_atlas(kn_font_atlas(c->font));
}
