/* These methods compute one point, and plot it with its mirror images. So each four or eight points
 * in a row have the same mean, which is the centre. */
#include "watch/plotted.h"

enum { FEWEST_POINTS = 24 };

/* NaN unless they are all points at whole pixels from their mean. */
static Point mean_of_pixels(const Figure *figures, int count)
{
    Point sum = {{0}};
    for (int i = 0; i < count; i++)
        sum = kn_point_add(sum, figures[i].place.centre);
    const Point mean = kn_point_scale(sum, 1.0 / count);
    for (int i = 0; i < count; i++) {
        const Point out = kn_point_sub(figures[i].place.centre, mean);
        if (figures[i].kind != FIGURE_POINT || fabs(remainder(out.at[X_AXIS], 1)) > 1e-3 ||
            fabs(remainder(out.at[Y_AXIS], 1)) > 1e-3)
            return (Point){{NAN, NAN, NAN}};
    }
    return mean;
}

static int count_points_round(Point centre, const Figure *figures, int count)
{
    int taken = 0;
    for (int group = 8; group >= 4; group /= 2)
        while (taken + group <= count &&
               kn_point_distance(mean_of_pixels(figures + taken, group), centre) < 1e-3)
            taken += group;
    return taken;
}

static Figure circle_of(Point centre, const Figure *points, int count)
{
    Figure circle = {.place = {centre, points->place.origin},
                     .site = points->site,
                     .vertex_count = count,
                     .kind = FIGURE_AREA,
                     .is_dark = points->is_dark};
    for (int i = 0; i < count; i++) {
        const Point out = kn_point_sub(points[i].place.centre, centre);
        circle.radius = fmaxf(circle.radius, (float)kn_point_length(out));
        for (int axis = 0; axis < AXIS_COUNT; axis++)
            circle.half[axis] = fmaxf(circle.half[axis], (float)fabs(out.at[axis]));
    }
    return circle;
}

int kn_join_plotted_circles(Figure *figures, int count)
{
    int kept = 0;
    for (int i = 0; i < count;) {
        const bool may_start = figures[i].kind == FIGURE_POINT && i + FEWEST_POINTS <= count;
        const Point centre = may_start ? mean_of_pixels(figures + i, 8) : (Point){{NAN}};
        const int points =
            isnan(centre.at[X_AXIS]) ? 0 : count_points_round(centre, figures + i, count - i);
        const bool is_circle = points >= FEWEST_POINTS;
        figures[kept++] = is_circle ? circle_of(centre, figures + i, points) : figures[i];
        i += is_circle ? points : 1;
    }
    return kept;
}
