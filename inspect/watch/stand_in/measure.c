#include "watch/stand_in/measure.h"

#include <float.h>

/* A thin figure is less than this wide, for each unit of its length. */
static const double thin_ratio = 0.2;

static Point mean_of(const Point *vertices, int count)
{
    Point sum = {{0}};
    for (int i = 0; i < count; i++)
        sum = kn_point_add(sum, vertices[i]);
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        sum.at[axis] /= count;
    return sum;
}

/* A circle with centre (a, b) has x^2 + y^2 = 2 a x + 2 b y + c. That is linear in a, b and c, so
 * least squares finds them (Kasa's fit). A vertex that is drawn twice pulls the mean aside, but not
 * this. False if the vertices are not on one circle. */
static bool fit_circle(const Point *vertices, int count, Point *centre)
{
    const Point mean = mean_of(vertices, count);
    double xx = 0, xy = 0, yy = 0, xq = 0, yq = 0;
    for (int i = 0; i < count; i++) {
        const double x = vertices[i].at[X_AXIS] - mean.at[X_AXIS];
        const double y = vertices[i].at[Y_AXIS] - mean.at[Y_AXIS];
        xx += x * x;
        xy += x * y;
        yy += y * y;
        xq += x * (x * x + y * y);
        yq += y * (x * x + y * y);
    }
    const double determinant = xx * yy - xy * xy;
    if (determinant <= 0.01 * (xx + yy) * (xx + yy)) /* a short arc tells too little */
        return false;
    *centre = (Point){{mean.at[X_AXIS] + (xq * yy - yq * xy) / (2 * determinant),
                       mean.at[Y_AXIS] + (yq * xx - xq * xy) / (2 * determinant),
                       vertices[0].at[Z_AXIS]}};
    const double radius = kn_point_distance(vertices[0], *centre);
    const double slack = 1e-3 * radius + 4 * FLT_EPSILON * kn_point_length(*centre);
    for (int i = 0; i < count; i++)
        if (fabs(kn_point_distance(vertices[i], *centre) - radius) > slack)
            return false;
    return true;
}

static Point find_centre(const Point *vertices, int count, Point middle, Point half)
{
    if (count < 7)
        return mean_of(vertices, count);
    /* The hub of a fan is the very number that the program computed. */
    for (int i = 0; i < 3; i++)
        if (kn_point_distance(vertices[i], middle) < 0.1 * kn_point_length(half))
            return vertices[i];
    Point centre;
    return half.at[Z_AXIS] == 0 && fit_circle(vertices, count, &centre) ? centre : middle;
}

static void measure_reach(const Point *vertices, int count, Figure *figure)
{
    Point longest = {{0}};
    for (int i = 0; i < count; i++) {
        const Point arm = kn_point_sub(vertices[i], figure->place.centre);
        if (kn_point_dot(arm, arm) > kn_point_dot(longest, longest))
            longest = arm;
    }
    /* The longest arm of a thin rectangle is its diagonal. The other corners are a whole width
     * from that line, and the arm is half the length. */
    const double radius = kn_point_length(longest);
    figure->radius = (float)radius;
    figure->is_thin = count > 1;
    for (int i = 0; i < count && figure->is_thin; i++) {
        const Point arm = kn_point_sub(vertices[i], figure->place.centre);
        figure->is_thin =
            kn_point_length(kn_point_cross(arm, longest)) <= 2 * thin_ratio * radius * radius;
    }
}

void kn_measure_vertices(const Point *vertices, int count, Figure *figure)
{
    Point middle;
    Point half;
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        double low = vertices[0].at[axis];
        double high = low;
        for (int i = 1; i < count; i++) {
            const double value = vertices[i].at[axis];
            low = value < low ? value : low;
            high = value > high ? value : high;
        }
        middle.at[axis] = (low + high) / 2;
        half.at[axis] = (high - low) / 2;
        figure->half[axis] = (float)half.at[axis];
    }
    figure->place.centre = find_centre(vertices, count, middle, half);
    measure_reach(vertices, count, figure);
}

void kn_measure_solid(const Transform *matrix, Point half, bool is_round, Figure *figure)
{
    Point arms[AXIS_COUNT];
    Point lengths;
    for (int i = 0; i < AXIS_COUNT; i++) {
        arms[i] = kn_point_scale(kn_matrix_column(matrix, i), half.at[i]);
        lengths.at[i] = kn_point_length(arms[i]);
    }
    for (int axis = 0; axis < AXIS_COUNT; axis++) {
        const Point along = {{arms[0].at[axis], arms[1].at[axis], arms[2].at[axis]}};
        figure->half[axis] = (float)kn_point_length(along);
    }
    const double longest = fmax(lengths.at[0], fmax(lengths.at[1], lengths.at[2]));
    int long_arms = 0;
    for (int i = 0; i < AXIS_COUNT; i++)
        long_arms += lengths.at[i] > thin_ratio * longest;
    figure->radius = (float)(is_round ? longest : kn_point_length(lengths));
    figure->is_thin = long_arms == 1;
}
