#include "diagnose/numbering.h"

/* Rows that are evenly spaced, with a t that is too coarse to tell one step from the next. */
static int list_even_spacings(const Table *table, int t, double dt, double t_digit, Numbering *list)
{
    const double first_t = kn_cell(table, 0, t);
    const double span = kn_cell(table, table->rows - 1, t) - first_t;
    const double stride = fmax(1, round(span / dt / fmax(1, (double)table->rows - 1)));
    const double starts[] = {0, 1, stride, round(first_t / dt)};
    int count = 0;
    for (int i = 0; i < 4; i++)
        if (fabs(starts[i] * dt - first_t) <= t_digit &&
            (count == 0 || starts[i] > list[count - 1].first))
            list[count++] = (Numbering){IN_ORDER, dt, starts[i], stride};
    return count;
}

int kn_list_numberings(const Table *table, double dt, double t_digit,
                       Numbering list[MAX_NUMBERINGS])
{
    const int step = kn_table_find(table, STEP_COLUMN);
    const int t = kn_table_find(table, T_COLUMN);
    const bool has_sure_step = step >= 0 && !table->step_is_guess;
    int count = 0;
    if (t >= 0 && !has_sure_step)
        list[count++] = (Numbering){.place = t, .dt = dt};
    if (step >= 0)
        list[count++] = (Numbering){.place = step, .dt = dt};
    if (has_sure_step)
        return count;
    if (t >= 0)
        return count + (t_digit > dt ? list_even_spacings(table, t, dt, t_digit, list + count) : 0);
    list[count++] = (Numbering){IN_ORDER, dt, .first = 0, .stride = 1};
    list[count++] = (Numbering){IN_ORDER, dt, .first = 1, .stride = 1};
    return count;
}

/* Late in a long run, six digits of t no longer tell one step from the next. So the rows are taken
 * to stay evenly spaced, unless t says clearly that they do not. */
static double step_at_time(double t, double dt, const RowCounter *counter)
{
    const double exact = t / dt;
    const double expected = counter->step + counter->stride;
    if (fabs(exact - expected) <= 6e-6 * expected)
        return expected;
    return exact > 0.001 ? fmax(1, round(exact)) : 0; /* only t = 0 is the start */
}

double kn_next_row_step(const Table *table, const Numbering *numbering, RowCounter *counter)
{
    const int place = numbering->place;
    double step = (double)counter->row * numbering->stride;
    if (place != IN_ORDER)
        step = kn_cell(table, counter->row, place);
    if (place != IN_ORDER && table->column[place] == T_COLUMN)
        step = step_at_time(step, numbering->dt, counter);
    step = fmax(step, counter->step);
    *counter = (RowCounter){counter->row + 1, step, step - counter->step};
    return step + numbering->first;
}
