/* Coloured discs of radius 2 px in a picture of 800 by 600, from positions to finished pixels. All
 * three draw off screen with the same OpenGL, in SFML's context. */
#include <epoxy/gl.h>

#include <SFML/Graphics.h>

#include "base/random.h"
#include "bench.h"
#include "render/compare.h"
#include "render/offscreen.h"
#include "render/renderer.h"

enum { WIDTH = 800, HEIGHT = 600, RADIUS = 2 };

const KnDemo kn_demo = {.name = "discs"};

typedef struct Stage {
    int count;
    KnVec *pos;
    KnCanvas *canvas;
    Renderer renderer;
    sfRenderTexture *texture;
    sfCircleShape **shapes;
    sfContext *context;
} Stage;

static KnColor color_of(int i)
{
    return kn_mix(0x2a4fc0, 0xf0e442, i % 16 / 15.0);
}

static void draw_ours(void *data)
{
    Stage *s = data;
    KnColor colors[16];
    for (int i = 0; i < 16; i++)
        colors[i] = color_of(i);
    sfContext_setActive(s->context, sfTrue);
    kn_canvas_begin(s->canvas, WIDTH, HEIGHT, 1, KN_BLACK);
    for (int i = 0; i < s->count; i++)
        kn_circle(s->canvas, s->pos[i], RADIUS, colors[i % 16]);
    kn_render(&s->renderer, s->canvas);
    glFinish();
}

/* The tutorial's circle, but with its sines worked out once. */
static void draw_fans(void *data)
{
    const Stage *s = data;
    KnVec rim[51];
    for (int k = 0; k <= 50; k++)
        rim[k] = kn_polar(RADIUS, 2 * KN_PI * k / 50);
    sfContext_setActive(s->context, sfTrue);
    glDisable(GL_BLEND);
    glClear(GL_COLOR_BUFFER_BIT);
    for (int i = 0; i < s->count; i++) {
        glColor3ub((GLubyte)(i % 16 * 16), 128, 128);
        glBegin(GL_TRIANGLE_FAN);
        glVertex2d(s->pos[i].x, s->pos[i].y);
        for (int k = 0; k <= 50; k++)
            glVertex2d(s->pos[i].x + rim[k].x, s->pos[i].y + rim[k].y);
        glEnd();
    }
    glFinish();
}

static void draw_sfml(void *data)
{
    const Stage *s = data;
    sfRenderTexture_setActive(s->texture, sfTrue);
    sfRenderTexture_clear(s->texture, sfBlack);
    for (int i = 0; i < s->count; i++) {
        sfCircleShape_setPosition(s->shapes[i % 16],
                                  (sfVector2f){(float)s->pos[i].x, (float)s->pos[i].y});
        sfRenderTexture_drawCircleShape(s->texture, s->shapes[i % 16], NULL);
    }
    sfRenderTexture_display(s->texture);
    glFinish();
}

static bool matches_legacy(Stage *s, const Target *target)
{
    draw_ours(s);
    Image fast = kn_target_read(target);
    kn_render(&(Renderer){0}, s->canvas);
    Image legacy = kn_target_read(target);
    const bool same = !kn_compare(&legacy, &fast, NULL).differ;
    kn_image_free(&fast);
    kn_image_free(&legacy);
    return same;
}

int main(void)
{
    sfCircleShape *shapes[16];
    Stage s = {.canvas = kn_canvas_new(),
               .texture = sfRenderTexture_create(WIDTH, HEIGHT, sfFalse),
               .shapes = shapes,
               .context = sfContext_create()};
    for (int i = 0; i < 16; i++) {
        shapes[i] = sfCircleShape_create();
        sfCircleShape_setRadius(shapes[i], RADIUS);
        sfCircleShape_setFillColor(shapes[i], sfColor_fromInteger(color_of(i) << 8 | 255));
    }
    Target target;
    Problem problem;
    if (!kn_renderer_open(&s.renderer, SHADER_RENDERER, &problem) ||
        !kn_target_open(&target, WIDTH, HEIGHT, &problem)) {
        kn_tell("%s", problem.text);
        return EXIT_TROUBLE;
    }
    uint64_t seed = 1;
    s.pos = kn_allocate(100000, sizeof *s.pos);
    for (int i = 0; i < 100000; i++) {
        s.pos[i].x = WIDTH * kn_next_random(&seed);
        s.pos[i].y = HEIGHT * kn_next_random(&seed);
    }
    for (s.count = 10000; s.count <= 100000; s.count *= 10) {
        const char *work = s.count == 10000 ? "drawing 10,000 discs" : "drawing 100,000 discs";
        const char *accuracy = matches_legacy(&s, &target) ? "matches the legacy renderer"
                                                           : "DIFFERS from the legacy renderer";
        Contender contenders[] = {
            {draw_ours, &s, 5, 0}, {draw_fans, &s, 1, 0}, {draw_sfml, &s, 1, 0}};
        race(contenders, 3, s.count == 10000 ? 15 : 5);
        report(work, "`glBegin` fans", contenders[0].ms, contenders[1].ms, "ms", 15, accuracy);
        report(work, "SFML circles", contenders[0].ms, contenders[2].ms, "ms", 8, accuracy);
    }
    free(s.pos);
    return 0;
}
