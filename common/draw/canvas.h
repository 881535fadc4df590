/* A picture as a list of shapes in pixels, ready for a renderer. Nothing here knows OpenGL. */
#ifndef KN_CANVAS_H
#define KN_CANVAS_H

#include "base/text.h"
#include "draw/camera.h"
#include "draw/font.h"

typedef struct Rgba {
    uint8_t r, g, b, a;
} Rgba;

typedef struct Vertex {
    float x, y;
    float u, v; /* in the font's atlas, for glyphs */
    Rgba color;
} Vertex;

typedef struct Disc {
    float x, y, radius;
    Rgba color;
} Disc;

typedef enum ShapeKind { TRIANGLES, GLYPHS, DISCS, LIGHT } ShapeKind;

/* A run of vertices or discs. */
typedef struct Shape {
    ShapeKind kind;
    size_t first, count;
} Shape;

enum { MAX_LEGEND = 8, MAX_BODY_PIXELS = 8, MAX_RESERVED = 256 };

typedef struct Reserved {
    KnBox box;
    bool moves; /* it follows a body, so a control that keeps still cannot keep off it */
} Reserved;

struct KnCanvas {
    int width, height;
    double unit; /* pixels in one point */
    bool bare;   /* text is dropped */
    KnColor background;
    bool is_turned_over; /* the theme swaps the demo's light and dark; see recolor.h */
    Name length_unit;    /* for rulers; empty if there is none */
    Camera camera;
    Font *font;

    Shape *shapes;
    Vertex *vertices;
    Disc *discs;
    size_t shape_count, vertex_count, disc_count;
    size_t world_vertex_count; /* these show the world, and the rest lie over it */
    size_t shape_capacity, vertex_capacity, disc_capacity;

    /* The image that kn_glow adds to the picture. */
    struct {
        Rgba *pixels;
        size_t capacity;
        int left; /* the column of the picture where it starts */
        int width, height, zoom;
        int most_pixels; /* a larger picture gets a coarser image, to save time */
        float *scratch;  /* kept from picture to picture, since fresh memory is slow */
        size_t scratch_capacity;
    } light;

    /* Where the bodies are, so that a card over one can let it show through. */
    int body_count;
    KnVec body_pixel[MAX_BODY_PIXELS];

    /* The places that rulers, cards, bodies and labels have taken, for later ones to keep off. */
    int reserved_count;
    Reserved reserved[MAX_RESERVED];

    KnBox readouts; /* their card, in pixels; empty until it is drawn */
    char caption[256];
    int legend_count;
    struct {
        KnColor color;
        Name name;
    } legend[MAX_LEGEND];
};

KnCanvas *kn_canvas_new(void);
void kn_canvas_free(KnCanvas *c);

/* The pixels in one point, for a picture of this size. */
double kn_point_size(int width, int height, double text_scale);

/* Starts an empty picture, with the camera on the pixels. `unit` is the pixels in one point. */
void kn_canvas_begin(KnCanvas *c, int width, int height, double unit, KnColor background);

/* These add vertices or discs to the picture, for the caller to fill in. */
Vertex *kn_canvas_vertices(KnCanvas *c, ShapeKind kind, size_t count);
Disc *kn_canvas_discs(KnCanvas *c, size_t count);

/* Makes room in `light` for an image that is added to the picture, from top to bottom. Each of its
 * pixels is `zoom` wide. There is only one. */
void kn_canvas_light(KnCanvas *c, int left, int width, int zoom);

/* A quadrilateral in pixels, shaded from its edge a-b to its edge d-e. */
void kn_canvas_quad(KnCanvas *c, KnVec a, KnVec b, Rgba near, KnVec d, KnVec e, Rgba far);

/* Whether anything within `reach` of a pixel is in the picture. False for NaN. */
bool kn_canvas_shows(const KnCanvas *c, KnVec pixel, double reach);

void kn_canvas_reserve(KnCanvas *c, KnBox box);
void kn_canvas_reserve_moving(KnCanvas *c, KnBox box);

Rgba kn_rgba(KnColor color);

#endif
