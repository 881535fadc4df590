/* --screenshot: their path, the fitted one, and the energy. */
#ifndef EXPLAIN_PICTURE_H
#define EXPLAIN_PICTURE_H

#include "infer/explanation.h"
#include "platform/platform.h"

void draw_explanation(KnCanvas *c, const Explanation *explanation, const char *title);

/* Writes the PNG, and puts the file in place. */
bool save_picture(const Explanation *explanation, const char *title, OutFile *file, Error *error);

#endif
