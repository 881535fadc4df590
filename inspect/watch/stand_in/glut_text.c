/* GLUT's fonts. Text is never a figure, so a changing score is not taken for a moving thing. */
#include <GL/freeglut.h>

#include "base/count.h"
#include "watch/stand_in/actions.h"
#include "watch/stand_in/stand_in.h"

/* A font is known by the address of one of these. */
void *glutStrokeRoman, *glutStrokeMonoRoman, *glutBitmap9By15, *glutBitmap8By13;
void *glutBitmapTimesRoman10, *glutBitmapTimesRoman24;
void *glutBitmapHelvetica10, *glutBitmapHelvetica12, *glutBitmapHelvetica18;

#define FONT(name)     \
    {                  \
        &(name), #name \
    }

static void *real_font(const void *font)
{
    static const struct {
        const void *ours;
        const char *name;
    } fonts[] = {
        FONT(glutStrokeRoman),       FONT(glutStrokeMonoRoman),    FONT(glutBitmap9By15),
        FONT(glutBitmap8By13),       FONT(glutBitmapTimesRoman10), FONT(glutBitmapTimesRoman24),
        FONT(glutBitmapHelvetica10), FONT(glutBitmapHelvetica12),  FONT(glutBitmapHelvetica18)};
    static void *real[KN_COUNT(fonts)];
    for (int i = 0; i < KN_COUNT(fonts); i++) {
        if (fonts[i].ours != font)
            continue;
        if (!real[i])
            real[i] = kn_real_glut_data(fonts[i].name);
        return real[i];
    }
    return NULL;
}

/* Sizes need no OpenGL, so the real function gives them even when nothing is painted. */
#define SIZE(Type, name, parameters, arguments)                    \
    REPLACEABLE Type name parameters                               \
    {                                                              \
        static __typeof__(name) *real;                             \
        if (!real)                                                 \
            real = (__typeof__(name) *)kn_real_function(#name);    \
        return real arguments; /* NOLINT: they come in brackets */ \
    }

SIZE(int, glutBitmapWidth, (void *font, int character), (real_font(font), character))
SIZE(int, glutStrokeWidth, (void *font, int character), (real_font(font), character))
SIZE(int, glutBitmapLength, (void *font, const unsigned char *string), (real_font(font), string))
SIZE(int, glutStrokeLength, (void *font, const unsigned char *string), (real_font(font), string))
SIZE(int, glutBitmapHeight, (void *font), (real_font(font)))
SIZE(GLfloat, glutStrokeHeight, (void *font), (real_font(font)))

/* A stroke font moves the origin along, as a pen would. */
static void note_strokes(int width)
{
    kn_note_drawing();
    kn_act_translate(width, 0, 0);
}

STAND_IN(glutBitmapCharacter, (void *font, int character), (real_font(font), character),
         kn_note_drawing())
STAND_IN(glutBitmapString, (void *font, const unsigned char *string), (real_font(font), string),
         kn_note_drawing())
STAND_IN(glutStrokeCharacter, (void *font, int character), (real_font(font), character),
         note_strokes(glutStrokeWidth(font, character)))
STAND_IN(glutStrokeString, (void *font, const unsigned char *string), (real_font(font), string),
         note_strokes(glutStrokeLength(font, string)))
