/* From flags and files to the scene that will run. Flags beat a scene, which beats the defaults. */
#ifndef KN_LOAD_H
#define KN_LOAD_H

#include "app/options.h"
#include "formats/png_file.h"
#include "sim/scene.h"

/* Reads a scene file, a screenshot or a lesson into a scene that holds the defaults. */
bool kn_load_scene(Scene *scene, const char *name, Error *error);

/* Lays the settings, the length and the view that the flags give over those of a scene. */
bool kn_apply_flags(const Options *options, Scene *scene, Error *error);

/* Does both. `reference` gets the picture that --compare names. */
bool kn_build_scene(const Options *options, Scene *scene, Png *reference, Error *error);

#endif
