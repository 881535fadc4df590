/* A finished canvas, for web/page/renderer.ts to hand to WebGL. */
#ifndef KN_WEB_PICTURE_H
#define KN_WEB_PICTURE_H

#include "draw/canvas.h"

/* Adds the member "picture", and five blocks: shapes, vertices, discs, light, and the font's atlas.
 * The atlas is empty unless it has changed. */
void kn_reply_picture(const KnCanvas *c);

#endif
