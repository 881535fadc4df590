/* Scenes as text. docs/files.md gives the format. */
#ifndef KN_SCENE_FILE_H
#define KN_SCENE_FILE_H

#include "base/buffer.h"
#include "sim/scene.h"

enum { SCENE_FORMAT = 2, MAX_SCENE_BYTES = 64 << 20 };

/* Reads text into a scene that holds the defaults. `source` names the text in messages. */
bool kn_scene_read(Scene *scene, const char *text, size_t size, const char *source, Error *error);

/* Spells out every setting, so that a later change to a default cannot alter the scene. */
void kn_scene_write(const Scene *scene, Buffer *out);

#endif
