#include "app/animation.h"

/* Real seconds: about 30 frames a second. */
static const double least_apart = 0.0299;

/* A GIF counts in hundredths of a second. Rounding the running total keeps the error from adding
 * up. Browsers slow anything under two hundredths down to ten. */
static void write_waiting(Animation *animation)
{
    double left = fmax(2, round(100 * animation->clock) - animation->written);
    animation->written += left;
    while (left > 0) {
        const double delay = left > UINT16_MAX ? 60000 : left;
        kn_gif_add(animation->gif, &animation->waiting, (int)delay);
        left -= delay;
    }
    kn_image_free(&animation->waiting);
}

bool kn_animation_wants_frame(const Animation *animation)
{
    return !animation->gif || animation->clock - animation->waiting_since >= least_apart;
}

void kn_animation_add(Animation *animation, Image frame, FILE *file)
{
    if (animation->gif)
        write_waiting(animation);
    else
        animation->gif = kn_gif_open(file, frame.width, frame.height);
    animation->waiting = frame;
    animation->waiting_since = animation->clock;
}

bool kn_animation_step(Animation *animation, Painter *painter, Timeline *timeline, FILE *file)
{
    const double *set = timeline->run.world->set;
    animation->clock += animation->pace;
    animation->pace = set[KN_DT] / set[KN_SPEED];
    if (animation->failed || !kn_animation_wants_frame(animation))
        return !animation->failed;
    Image frame = {0};
    animation->failed = !kn_paint(painter, timeline, &frame, &animation->error);
    if (!animation->failed)
        kn_animation_add(animation, frame, file);
    return !animation->failed && !ferror(file);
}

void kn_animation_replay(Animation *animation, Painter *painter, Timeline *timeline, FILE *file)
{
    const int64_t end = timeline->run.world->step;
    kn_timeline_seek(timeline, 0);
    while (kn_animation_step(animation, painter, timeline, file) &&
           timeline->run.world->step < end && kn_timeline_step(timeline, NULL)) {
    }
    kn_timeline_seek(timeline, end);
}

bool kn_animation_finish(Animation *animation, Error *error)
{
    /* A last frame with no time left to show would only make the loop stutter. */
    if (animation->waiting.rgb &&
        (animation->written == 0 || 100 * animation->clock >= animation->written + 1))
        write_waiting(animation);
    kn_image_free(&animation->waiting);
    const bool closed = !animation->gif || kn_gif_close(animation->gif);
    animation->gif = NULL;
    if (animation->failed)
        *error = animation->error;
    return !animation->failed &&
           (closed || KN_FAIL(error, "giflib could not encode the animation"));
}
