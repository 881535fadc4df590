/* The real OpenGL, which is started only when watch asks for pictures. */
#include <epoxy/gl.h>

#include "render/offscreen.h"
#include "watch/stand_in/stand_in.h"

bool kn_is_painting;

static Context *context;
static Target target;

void kn_open_picture(void)
{
    if (!kn_plan.first_picture)
        return;
    kn_target_close(&target);
    kn_context_close(context);
    Error error;
    context = kn_context_open(&error);
    if (!context)
        kn_cannot_follow(error.text);
    kn_is_painting = true;
    kn_resize_picture();
    kn_prepare_picture();
}

void kn_resize_picture(void)
{
    if (!kn_is_painting)
        return;
    kn_target_close(&target);
    Error error;
    if (!kn_target_open(&target, context, kn_habits.width, kn_habits.height, &error))
        kn_cannot_follow(error.text);
    kn_target_add_depth(&target);
    glViewport(0, 0, target.width, target.height);
}

/* Filling in pixels is most of the work, and a screenshot needs only the last frame's. */
void kn_prepare_picture(void)
{
    if (!kn_is_painting || epoxy_gl_version() < 30)
        return;
    if (kn_frames_shown + 1 < kn_plan.first_painted)
        glEnable(GL_RASTERIZER_DISCARD);
    else
        glDisable(GL_RASTERIZER_DISCARD);
}

Image kn_read_picture(void)
{
    return kn_target_read(&target);
}
