#include "watch/space.h"

Transform kn_matrix_product(const Transform *a, const Transform *b)
{
    Transform product = {{0}};
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            for (int k = 0; k < 4; k++)
                product.m[4 * column + row] += a->m[4 * k + row] * b->m[4 * column + k];
    return product;
}

bool kn_same_matrix(const Transform *a, const Transform *b)
{
    for (int i = 0; i < 16; i++)
        if (a->m[i] != b->m[i])
            return false;
    return true;
}

/* Each row of the inverse is the cross product of the other two columns, over the determinant. */
bool kn_matrix_invert(const Transform *matrix, Transform *inverse)
{
    *inverse = IDENTITY;
    for (int row = 0; row < AXIS_COUNT; row++) {
        const Point cross = kn_point_cross(kn_matrix_column(matrix, (row + 1) % AXIS_COUNT),
                                           kn_matrix_column(matrix, (row + 2) % AXIS_COUNT));
        const double determinant = kn_point_dot(cross, kn_matrix_column(matrix, row));
        if (determinant == 0)
            return false;
        for (int column = 0; column < AXIS_COUNT; column++)
            inverse->m[4 * column + row] = cross.at[column] / determinant;
        inverse->m[12 + row] = -kn_point_dot(cross, kn_matrix_column(matrix, 3)) / determinant;
    }
    return true;
}

Transform kn_translation(double x, double y, double z)
{
    return (Transform){{[0] = 1, [5] = 1, [10] = 1, [12] = x, y, z, 1}};
}

Transform kn_scaling(double x, double y, double z)
{
    return (Transform){{[0] = x, [5] = y, [10] = z, [15] = 1}};
}

/* Rodrigues' formula turns v about the unit vector u: v cos + (u x v) sin + u (u . v) (1 - cos). */
Transform kn_rotation(double degrees, Point axis)
{
    Transform rotation = IDENTITY;
    if (kn_point_length(axis) == 0)
        return rotation;
    const Point u = kn_point_scale(axis, 1 / kn_point_length(axis));
    const double c = cos(degrees * KN_PI / 180);
    const double s = sin(degrees * KN_PI / 180);
    for (int column = 0; column < AXIS_COUNT; column++) {
        const Point v = kn_matrix_column(&IDENTITY, column);
        const Point across = kn_point_cross(u, v);
        for (int row = 0; row < AXIS_COUNT; row++)
            rotation.m[4 * column + row] =
                v.at[row] * c + across.at[row] * s + u.at[row] * u.at[column] * (1 - c);
    }
    return rotation;
}
