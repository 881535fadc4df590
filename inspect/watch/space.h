/* Points and matrices in three dimensions. */
#ifndef KN_SPACE_H
#define KN_SPACE_H

#include <kinema.h>

enum { X_AXIS, Y_AXIS, Z_AXIS, AXIS_COUNT };

typedef struct Point {
    double at[AXIS_COUNT];
} Point;

/* Column by column, as OpenGL has it. So m[12], m[13] and m[14] are the translation. */
typedef struct Transform {
    double m[16];
} Transform;

#define IDENTITY ((Transform){{[0] = 1, [5] = 1, [10] = 1, [15] = 1}})

static inline Point kn_point_add(Point a, Point b)
{
    return (Point){{a.at[0] + b.at[0], a.at[1] + b.at[1], a.at[2] + b.at[2]}};
}

static inline Point kn_point_sub(Point a, Point b)
{
    return (Point){{a.at[0] - b.at[0], a.at[1] - b.at[1], a.at[2] - b.at[2]}};
}

static inline Point kn_point_scale(Point a, double factor)
{
    return (Point){{a.at[0] * factor, a.at[1] * factor, a.at[2] * factor}};
}

static inline double kn_point_dot(Point a, Point b)
{
    return a.at[0] * b.at[0] + a.at[1] * b.at[1] + a.at[2] * b.at[2];
}

static inline Point kn_point_cross(Point a, Point b)
{
    return (Point){{a.at[1] * b.at[2] - a.at[2] * b.at[1], a.at[2] * b.at[0] - a.at[0] * b.at[2],
                    a.at[0] * b.at[1] - a.at[1] * b.at[0]}};
}

static inline double kn_point_length(Point a)
{
    return sqrt(kn_point_dot(a, a));
}

static inline double kn_point_distance(Point a, Point b)
{
    return kn_point_length(kn_point_sub(a, b));
}

/* Columns 0 to 2 are where the axes point, and column 3 is where the origin goes. */
static inline Point kn_matrix_column(const Transform *matrix, int column)
{
    const int top = 4 * column;
    return (Point){{matrix->m[top], matrix->m[top + 1], matrix->m[top + 2]}};
}

static inline Point kn_transform(const Transform *matrix, Point p)
{
    const double *m = matrix->m;
    Point moved;
    for (int i = 0; i < AXIS_COUNT; i++)
        moved.at[i] = m[i] * p.at[0] + m[4 + i] * p.at[1] + m[8 + i] * p.at[2] + m[12 + i];
    return moved;
}

Transform kn_matrix_product(const Transform *a, const Transform *b);
bool kn_same_matrix(const Transform *a, const Transform *b);

/* Undoes a mixture of translations, rotations and scales. False if it flattens space. */
bool kn_matrix_invert(const Transform *matrix, Transform *inverse);

/* The matrices of glTranslate, glScale and glRotate. */
Transform kn_translation(double x, double y, double z);
Transform kn_scaling(double x, double y, double z);
Transform kn_rotation(double degrees, Point axis);

#endif
