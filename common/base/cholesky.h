/* Solving A x = b by Cholesky's method, where A is symmetric and has no negative eigenvalue. */
#ifndef KN_CHOLESKY_H
#define KN_CHOLESKY_H

#include <kinema.h>

/* Only the lower half is used: entry [i][j], with j <= i, is entry[i * size + j]. */
typedef struct Matrix {
    int size;
    double *entry;
    int *first; /* for each row, the first column that is not zero */
    /* After factoring: near 1 if the equations have little in common, and near 0 if one of them
     * almost repeats the others. */
    double independence;
    size_t entry_capacity, first_capacity;
} Matrix;

/* Makes room for a matrix of this size. Its entries are then for the caller to fill in. */
void kn_matrix_resize(Matrix *m, int size);
void kn_matrix_free(Matrix *m);

static inline double *kn_matrix_row(const Matrix *m, int i)
{
    return m->entry + (size_t)i * (size_t)m->size;
}

/* Replaces A by the lower triangle L for which A = L L^T. */
void kn_cholesky_factor(Matrix *m);

/* Replaces b by x. An equation that only repeats earlier ones is left out, and its x is zero. */
void kn_cholesky_solve(const Matrix *m, double *b);

#endif
