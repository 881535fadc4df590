/* Windows' own OpenGL has small textures, and loses them when a picture changes its size. */
#include <epoxy/gl.h>
#include <string.h>

#include "app/painter.h"
#include "render/compare.h"
#include "unit.h"

enum { SIDE = 700, SMALL_TEXTURE = 1024 };

static void with_small_textures(GLenum name, GLint *value)
{
    assert_int_equal(name, GL_MAX_TEXTURE_SIZE);
    *value = SMALL_TEXTURE;
}

/* The letters are large, so that they need several shelves of the atlas. */
static Image draw_letters(Painter *painter)
{
    Target target;
    Error error;
    assert_true(kn_target_open(&target, painter->context, SIDE, SIDE, &error));
    kn_canvas_begin(painter->canvas, SIDE, SIDE, 1, KN_WHITE);
    const char *const lines[] = {"ABCDEFGHIJ", "KLMNOPQRST", "abcdefghij", "klmnopqrst"};
    for (int i = 0; i < 4; i++)
        kn_text(painter->canvas, kn_vec(20, 100 + 120 * i), (KnStyle){.size = 90, .align = KN_LEFT},
                "%s", lines[i]);
    kn_render(&painter->renderer, painter->canvas);
    const Image image = kn_target_read(&target);
    kn_target_close(&target);
    return image;
}

static Image draw_as_usual(void)
{
    Painter painter = {0};
    Error error;
    assert_true(kn_painter_start(&painter, false, LEGACY_RENDERER, false, &error));
    const Image image = draw_letters(&painter);
    assert_true(kn_font_atlas(painter.canvas->font)->side > SMALL_TEXTURE);
    kn_painter_close(&painter);
    return image;
}

static void assert_same_and_free(Image *a, Image *b)
{
    assert_false(kn_compare(a, b, (PictureRule){0}, NULL).differ);
    assert_true(memchr(a->rgb, 0, (size_t)3 * SIDE * SIDE) != NULL);
    kn_image_free(a);
    kn_image_free(b);
}

TEST(text_is_the_same_with_small_textures)
{
    Image usual = draw_as_usual();
    Painter painter = {0};
    Error error;
    const PFNGLGETINTEGERVPROC real = epoxy_glGetIntegerv;
    epoxy_glGetIntegerv = with_small_textures;
    assert_true(kn_painter_start(&painter, false, LEGACY_RENDERER, false, &error));
    epoxy_glGetIntegerv = real;
    Image limited = draw_letters(&painter);
    GLint width = 0;
    glGetTexLevelParameteriv(GL_TEXTURE_2D, 0, GL_TEXTURE_WIDTH, &width);
    assert_int_equal(width, SMALL_TEXTURE);
    kn_painter_close(&painter);
    assert_same_and_free(&usual, &limited);
}

TEST(text_comes_back_after_its_texture_is_lost)
{
    Painter painter = {0};
    Error error;
    assert_true(kn_painter_start(&painter, false, LEGACY_RENDERER, false, &error));
    Image before = draw_letters(&painter);
    glDeleteTextures(1, &painter.renderer.atlas_texture);
    Image after = draw_letters(&painter);
    kn_painter_close(&painter);
    assert_same_and_free(&before, &after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_the_same_with_small_textures),
        cmocka_unit_test(text_comes_back_after_its_texture_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
