/* The words over the world. All of these draw in pixels. */
#ifndef KN_HUD_H
#define KN_HUD_H

#include "draw/canvas.h"
#include "sim/run.h"

/* The readouts and legend in the top left of `room`, and the hint at its foot. What is left of the
 * room is for banners. */
void kn_draw_hud(KnCanvas *c, const Run *run, KnBox *room);

/* A scene's title and note across the top of `room`, shrunk if they must be to fit it. Returns
 * their height; draws only if asked. */
double kn_lesson_heading(KnCanvas *c, const Scene *scene, KnBox room, bool draw);

void kn_draw_help(KnCanvas *c);

#endif
