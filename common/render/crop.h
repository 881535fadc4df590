/* Brings a window's content and our own picture to a form in which they can be compared. */
#ifndef KN_CROP_H
#define KN_CROP_H

#include "render/content.h"

/* A copy of the content. The frame may reach into its rim and its corners, so those are taken from
 * `filler`, which has the content's size. */
Image kn_crop_content(const Image *screenshot, Content content, const Image *filler);

/* A copy at another size, at least as blurred as a desktop would make it. */
Image kn_resize_blurred(const Image *image, int width, int height);

/* The screenshot in pale blue, with `inside` in the place of its content. */
Image kn_put_in_frame(const Image *screenshot, Content content, const Image *inside);

#endif
