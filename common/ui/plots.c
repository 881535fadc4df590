#include "ui/plots.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/sort.h"
#include "sim/demo.h"
#include "sim/row.h"
#include "sim/settings.h"
#include "sim/units.h"
#include "ui/chart.h"
#include "ui/theme.h"

/* In points: one row of charts, a row with plotted columns in it, and the narrowest good chart. */
enum { LOW_ROW = 132, HIGH_ROW = 180, CHART_WIDTH = 200 };

/* A chart, and the columns that each of its curves takes its points from. */
typedef struct Plot {
    Chart chart;
    int x_column[MAX_PLOTTED], y_column[MAX_PLOTTED];
    bool is_overlay;
} Plot;

typedef struct Plots {
    int count;
    Plot plot[2 + MAX_PLOTTED];
} Plots;

/* ---- Which charts there are ------------------------------------------------------------- */

static void add_curve(Plot *plot, const KnDemo *demo, int x_column, int y_column, Pen pen)
{
    const int k = plot->chart.curve_count++;
    plot->x_column[k] = x_column;
    plot->y_column[k] = y_column;
    plot->chart.curve[k] =
        (Curve){kn_column_name(demo, y_column), kn_column_unit(demo, y_column), .pen = pen};
}

static Plot energy_plot(const KnDemo *demo, double pace, Theme theme)
{
    const int kinetic = kn_kinetic_column(demo);
    Plot plot = {.chart = {.x_name = {"t"},
                           .x_unit = {"s"},
                           .y_name = kn_column_label(demo, kn_energy_column(demo)),
                           .x_is_in_order = true,
                           .least_width = 4 * pace},
                 .is_overlay = true};
    add_curve(&plot, demo, T_COLUMN, kinetic, (Pen){VERMILION, .width = 1.5, .dash = 5, .gap = 3});
    add_curve(&plot, demo, T_COLUMN, kinetic + 1,
              (Pen){theme.accent, .width = 1.5, .dash = 2, .gap = 2});
    add_curve(&plot, demo, T_COLUMN, kinetic + 2, (Pen){theme.ink, .width = 1.5});
    plot.chart.curve[2].name = (Name){"total"};
    return plot;
}

static Plot phase_plot(const KnDemo *demo)
{
    const int body = FIRST_BODY_COLUMN;
    Plot plot = {.chart = {.x_name = {"position"},
                           .x_unit = kn_length_unit(demo),
                           .y_name = kn_name_with_unit("velocity", kn_speed_unit(demo).text)},
                 .is_overlay = true};
    add_curve(&plot, demo, body + X_PART, body + VX_PART,
              (Pen){PURPLE, .width = 1.3, .dash = 4, .gap = 2.5});
    add_curve(&plot, demo, body + Y_PART, body + VY_PART, (Pen){BLUISH_GREEN, .width = 1.3});
    plot.chart.curve[0].name = (Name){"vx against x"};
    plot.chart.curve[1].name = (Name){"vy against y"};
    return plot;
}

/* One axis suits two positions or two energies, but would flatten a speed of 3 beside an energy of
 * 3000. Nothing is known of a readout but its unit. */
static bool can_share_an_axis(const KnDemo *demo, int a, int b)
{
    const Name unit = kn_column_unit(demo, a);
    if (*unit.text)
        return strcmp(unit.text, kn_column_unit(demo, b).text) == 0;
    return kn_column_kind(demo, a) == kn_column_kind(demo, b) &&
           kn_column_kind(demo, a) != A_READOUT;
}

static Plot empty_plot(const Scene *scene, double pace)
{
    const KnDemo *demo = scene->demo;
    const int against = scene->view.plot_against;
    const double seconds = scene->view.plot_time;
    Chart chart = {.x_name = kn_column_name(demo, against),
                   .x_unit = kn_column_unit(demo, against),
                   .x_is_in_order = against < FIRST_BODY_COLUMN};
    if (kn_plots_table(scene)) {
        const KnSetting swept = kn_setting(demo, scene->sweep.slot);
        chart.has_dots = true;
        if (against == T_COLUMN) { /* the setting takes the place of time */
            const bool clashes = kn_is_plotted(&scene->view, kn_find_column(demo, swept.name));
            snprintf(chart.x_name.text, sizeof(Name), "%s%s", clashes ? "set_" : "", swept.name);
            chart.x_unit = kn_name(swept.unit);
            chart.x_choices = swept.choices;
        }
    } else if (against == T_COLUMN) {
        chart.least_width = seconds > 0 ? seconds : 4 * pace;
    }
    return (Plot){.chart = chart};
}

static Plot *plot_for_column(Plots *plots, const Scene *scene, double pace, int column)
{
    for (int i = 0; i < plots->count; i++) {
        Plot *plot = &plots->plot[i];
        if (!plot->is_overlay && can_share_an_axis(scene->demo, plot->y_column[0], column))
            return plot;
    }
    plots->plot[plots->count] = empty_plot(scene, pace);
    return &plots->plot[plots->count++];
}

/* An axis of time is at least four real seconds wide, at this `pace`. */
static void gather_plots(const Scene *scene, double pace, Theme theme, Plots *plots)
{
    const Pen pens[MAX_PLOTTED] = {{theme.accent, .width = 1.8},
                                   {VERMILION, .width = 1.8, .dash = 7, .gap = 3},
                                   {BLUISH_GREEN, .width = 1.8, .dash = 2.5, .gap = 2},
                                   {PURPLE, .width = 1.8, .dash = 12, .gap = 3}};
    const View *view = &scene->view;
    plots->count = 0;
    if (kn_shows(view, ENERGY))
        plots->plot[plots->count++] = energy_plot(scene->demo, pace, theme);
    if (kn_shows(view, PHASE))
        plots->plot[plots->count++] = phase_plot(scene->demo);
    for (int i = 0; i < view->plot_count && kn_shows_columns(view); i++) {
        Plot *plot = plot_for_column(plots, scene, pace, view->plot[i]);
        add_curve(plot, scene->demo, view->plot_against, view->plot[i],
                  pens[plot->chart.curve_count]);
    }
}

/* ---- Where they go ---------------------------------------------------------------------- */

static int row_count(int charts, double width)
{
    return charts > 2 && width / charts < CHART_WIDTH ? 2 : 1;
}

double kn_plots_height(const Scene *scene, double width)
{
    Plots plots;
    gather_plots(scene, 1, (Theme){0}, &plots);
    if (plots.count == 0)
        return 0;
    if (row_count(plots.count, width) == 2)
        return 2 * LOW_ROW;
    return kn_shows_columns(&scene->view) ? HIGH_ROW : LOW_ROW;
}

static KnBox cell_of(KnBox box, double unit, const Plots *plots, int index)
{
    const KnVec size = kn_box_size(box);
    const int rows = row_count(plots->count, size.x / unit);
    const int in_first_row = (plots->count + rows - 1) / rows;
    const int row = index / in_first_row;
    const int column = index % in_first_row;
    const int in_row = row == 0 ? in_first_row : plots->count - in_first_row;
    double from = (double)column / in_row;
    double to = (double)(column + 1) / in_row;
    if (plots->count == 2 && plots->plot[1].is_overlay) { /* the energy has the longer legend */
        from = index == 0 ? 0 : 0.53;
        to = index == 0 ? 0.53 : 1;
    }
    return (KnBox){{round(box.min.x + from * size.x), round(box.min.y + size.y * row / rows)},
                   {round(box.min.x + to * size.x), round(box.min.y + size.y * (row + 1) / rows)}};
}

/* ---- Their points ----------------------------------------------------------------------- */

static void take_row(const Plot *plot, const double *row, KnVec *points, int index)
{
    for (int k = 0; k < plot->chart.curve_count; k++)
        points[k * plot->chart.count + index] =
            kn_vec(row[plot->x_column[k]], row[plot->y_column[k]]);
}

static void count_in_days(Plot *plot, KnVec *points)
{
    plot->chart.x_unit = (Name){"days"};
    plot->chart.least_width /= DAY;
    for (int i = 0; i < plot->chart.count * plot->chart.curve_count; i++)
        points[i].x /= DAY;
}

/* A plotted column ends at the present step, and not at the last sample, so that it agrees with the
 * readouts. The potential energy of a crowd takes too long for that. */
static KnVec *points_from_trace(Plot *plot, const Run *run)
{
    const KnDemo *demo = run->scene->demo;
    const int samples = kn_trace_row_count(run->trace);
    const bool adds_present = !plot->is_overlay && !kn_has_slow_energy(demo);
    plot->chart.count = adds_present ? samples + 1 : samples;
    const double apart = (double)kn_trace_thinned_stride(run->trace) * run->world->set[KN_DT];
    if (apart > 0) /* a quick motion may then look like a slow one */
        snprintf(plot->chart.remark.text, sizeof(Name), "sampled every %.2g s", apart);
    KnVec *points = kn_allocate((size_t)plot->chart.count, MAX_PLOTTED * sizeof *points);
    for (int i = 0; i < samples; i++)
        take_row(plot, kn_trace_row(run->trace, i), points, i);
    if (adds_present) {
        Row present;
        kn_measure_row(kn_run_row(run), &present);
        take_row(plot, present.value, points, samples);
    }
    if (plot->x_column[0] == T_COLUMN && kn_counts_days(demo))
        count_in_days(plot, points);
    return points;
}

static Name moment_of_table(const Scene *scene, const SweepTable *table)
{
    const int64_t step = table->finished.step;
    Name text = {"computing…"};
    if (!table->scene)
        return text;
    const double t = (double)step * kn_followed_dt(scene);
    if (step < 0)
        kn_append(text.text, sizeof text.text, " %.0f%%", 100 * kn_sweep_table_progress(table));
    else if (scene->sweep.matches_steps)
        snprintf(text.text, sizeof text.text, "after %" PRId64 " steps", step);
    else
        snprintf(text.text, sizeof text.text, "at t = %s", kn_time_text(scene->demo, t).text);
    return text;
}

/* One point for each run of a sweep, in the order of their values. */
static KnVec *points_from_table(Plot *plot, const Scene *scene, const SweepTable *table)
{
    const int count = table->scene && table->finished.step >= 0 ? table->count : 0;
    plot->chart.count = count;
    plot->chart.remark = moment_of_table(scene, table);
    KnVec *points = kn_allocate((size_t)count, MAX_PLOTTED * sizeof *points);
    for (int i = 0; i < count; i++)
        take_row(plot, table->finished.row[i].value, points, i);
    for (int k = 0; k < plot->chart.curve_count; k++) {
        KnVec *curve = points + (ptrdiff_t)k * count;
        for (int i = 0; i < count && scene->view.plot_against == T_COLUMN; i++)
            curve[i].x = scene->sweep.value[i];
        if (!scene->sweep.is_range)
            kn_sort_by_keys(curve, (size_t)count, sizeof *curve, scene->sweep.value);
    }
    return points;
}

void kn_draw_plots(KnCanvas *c, KnBox box, const Timeline *timeline, Targets *targets)
{
    Plots plots;
    gather_plots(&timeline->scene, kn_pace(timeline->run.world), kn_theme(c), &plots);
    for (int i = 0; i < plots.count; i++) {
        Plot *plot = &plots.plot[i];
        KnVec *points = kn_plots_table(&timeline->scene) && !plot->is_overlay
                            ? points_from_table(plot, &timeline->scene, &timeline->table)
                            : points_from_trace(plot, &timeline->run);
        for (int k = 0; k < plot->chart.curve_count; k++)
            plot->chart.curve[k].point = points + (ptrdiff_t)k * plot->chart.count;
        kn_draw_chart(c, cell_of(box, c->unit, &plots, i), &plot->chart, targets);
        free(points);
    }
}
