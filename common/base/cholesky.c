#include "base/cholesky.h"

#include <stdlib.h>

#include "base/memory.h"

void kn_matrix_resize(Matrix *m, int size)
{
    const size_t n = (size_t)size;
    m->size = size;
    m->entry = kn_grow(m->entry, &m->entry_capacity, n * n, sizeof *m->entry);
    m->first = kn_grow(m->first, &m->first_capacity, n, sizeof *m->first);
}

void kn_matrix_free(Matrix *m)
{
    free(m->entry);
    free(m->first);
}

/* A zero on the diagonal marks an equation that is left out. */
static double divide(double value, double diagonal)
{
    return diagonal > 0 ? value / diagonal : 0;
}

static double dot(const double *a, const double *b, int from, int to)
{
    double sum = 0;
    for (int k = from; k < to; k++)
        sum += a[k] * b[k];
    return sum;
}

/* The zeros at the start of a row stay zeros, so they are skipped. In a chain, where each rod meets
 * only its neighbours, that leaves two entries in each row. */
void kn_cholesky_factor(Matrix *m)
{
    m->independence = 1;
    for (int i = 0; i < m->size; i++) {
        double *row = kn_matrix_row(m, i);
        int first = 0;
        while (first < i && row[first] == 0)
            first++;
        m->first[i] = first;

        for (int j = first; j < i; j++) {
            const double *above = kn_matrix_row(m, j);
            row[j] = divide(row[j] - dot(row, above, first, j), above[j]);
        }
        const double rest = row[i] - dot(row, row, first, i);
        if (row[i] > 0)
            m->independence = fmin(m->independence, rest / row[i]);
        row[i] = rest > 1e-10 * row[i] ? sqrt(rest) : 0;
    }
}

/* First L y = b from the top down, and then L^T x = y from the bottom up. */
void kn_cholesky_solve(const Matrix *m, double *b)
{
    for (int i = 0; i < m->size; i++) {
        const double *row = kn_matrix_row(m, i);
        b[i] = divide(b[i] - dot(row, b, m->first[i], i), row[i]);
    }
    for (int i = m->size - 1; i >= 0; i--) {
        const double *row = kn_matrix_row(m, i);
        b[i] = divide(b[i], row[i]);
        for (int j = m->first[i]; j < i; j++)
            b[j] -= row[j] * b[i];
    }
}
