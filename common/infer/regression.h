/* Linear least squares: the factors with which some terms add up most nearly to a target. */
#ifndef KN_INFER_REGRESSION_H
#define KN_INFER_REGRESSION_H

enum { MAX_TERMS = 10 };

/* Start with zeros, apart from `terms`. */
typedef struct Regression {
    int terms;
    double product[MAX_TERMS][MAX_TERMS]; /* the sums of each term times each earlier one */
    double moment[MAX_TERMS];             /* the sums of each term times the target */
} Regression;

void kn_add_equation(Regression *regression, const double *term, double target);

/* A `caution` above 0 shrinks the factors that the equations say little about. */
void kn_solve_regression(const Regression *regression, double caution, double *factor);

/* How far a factor may be off if each target is off by about 1. It is infinite for a term that the
 * others can stand in for. */
double kn_factor_error(const Regression *regression, int term);

#endif
