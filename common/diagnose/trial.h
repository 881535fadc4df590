/* Testing one theory of how a table was made: we run the theory, and compare it with each row. */
#ifndef KN_TRIAL_H
#define KN_TRIAL_H

#include "diagnose/evidence.h"
#include "diagnose/numbering.h"

typedef struct Theory {
    double set[KN_SLOTS];
    Numbering numbering; /* kn_try_each_numbering chooses it */
    bool counts_early;   /* each row has the number or the time of the step before */
    bool shifted;        /* positions may be off by a constant, which the first row gives */
    bool mirrored[2];    /* x, y; this needs `shifted` */
    int wide_walls;      /* the sides that stop the centre where they should stop the edge */
    double clock_dt;     /* if not 0, t goes by this, though the motion goes by the setting dt */
    bool is_wild;        /* a number in it may be absurd, so a step that takes much work ends it */
    bool strict_ties; /* see branches.h; a tie counts only if their numbers are very close to it */
} Theory;

/* The scene as it is. */
Theory kn_own_theory(const Evidence *evidence);

typedef enum Ending { MATCHED, DEPARTED, WE_BLEW_UP, TOO_FAR, INTERRUPTED } Ending;

/* The latest impact in our run. */
typedef struct Landmark {
    int side;      /* the way that it faces, such as KN_MIN_Y, or one of the two below; 0 if none */
    bool is_first; /* on that side */
    size_t row;    /* the first that shows it */
} Landmark;
enum { ON_A_SLANT = 16, ON_A_BODY = 32 };

typedef struct Outcome {
    Ending ending;
    size_t row; /* where it ended */
    int64_t step;
    int64_t last_good_step; /* of the row before a departure */
    int column;             /* of the departure, or of the worst error */
    double theirs, ours;
    double mismatch;    /* |theirs - ours| / max(1, |ours|) */
    int agreeing;       /* values in that row that match, not counting the time */
    size_t error_row;   /* of the departure, or of the worst error */
    int64_t error_step; /* the same */
    size_t compared;    /* values, not counting the time */
    int64_t tie_step;   /* where the table first took the other side of a tie, or -1 */
    KnVec shift;        /* of the first body, for a shifted theory */
    Landmark landmark;
} Outcome;

enum { LONGEST_GAP = 100000000 /* steps between two rows */ };

Outcome kn_try_theory(const Evidence *evidence, const Theory *theory);

/* The same, with whichever numbering of the rows fits best. That is left in the theory. */
Outcome kn_try_each_numbering(const Evidence *evidence, Theory *theory);

/* Theirs minus ours in one cell, whatever the rows before it say. NaN if the run fails. */
double kn_miss_in_cell(const Evidence *evidence, const Theory *theory, size_t row, int column);

#endif
