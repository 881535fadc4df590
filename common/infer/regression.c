#include "infer/regression.h"

#include <string.h>

#include "base/cholesky.h"

void kn_add_equation(Regression *regression, const double *term, double target)
{
    for (int i = 0; i < regression->terms; i++) {
        for (int j = 0; j <= i; j++)
            regression->product[i][j] += term[i] * term[j];
        regression->moment[i] += term[i] * target;
    }
}

static void solve(const Regression *regression, double caution, double *right_side)
{
    Matrix matrix = {0};
    kn_matrix_resize(&matrix, regression->terms);
    for (int i = 0; i < regression->terms; i++) {
        double *row = kn_matrix_row(&matrix, i);
        memcpy(row, regression->product[i], (size_t)(i + 1) * sizeof *row);
        row[i] *= 1 + caution;
    }
    kn_cholesky_factor(&matrix);
    kn_cholesky_solve(&matrix, right_side);
    kn_matrix_free(&matrix);
}

void kn_solve_regression(const Regression *regression, double caution, double *factor)
{
    memcpy(factor, regression->moment, (size_t)regression->terms * sizeof *factor);
    solve(regression, caution, factor);
}

/* The variance of a factor is on the diagonal of the inverse matrix. */
double kn_factor_error(const Regression *regression, int term)
{
    double column[MAX_TERMS] = {0};
    column[term] = 1;
    solve(regression, 2e-10, column);
    return column[term] > 0 ? sqrt(column[term]) : INFINITY;
}
