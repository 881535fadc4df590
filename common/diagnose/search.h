/* The state of a search for the mistake in a table, and what it has found. */
#ifndef KN_SEARCH_H
#define KN_SEARCH_H

#include "diagnose/trial.h"

enum { MAX_FINDINGS = 6, NO_SLOT = -1 };

/* With fewer rows than these, some shift, some dt or some other number fits anything. */
enum { ENOUGH_ROWS = 4, ROWS_FOR_A_FIT = 20 };

typedef struct Finding {
    Theory theory;
    Outcome outcome;
    int fitted;        /* the slot of a number that was fitted, or NO_SLOT */
    double own;        /* the value that it had before */
    int digits;        /* how many that number needs */
    bool is_rough;     /* numbers near it give the very same rows */
    bool is_unbounded; /* so does one that is far further from ours */
} Finding;

typedef struct Diagnosis {
    int count;                     /* there may be none */
    Finding finding[MAX_FINDINGS]; /* the simplest explanations that fit the whole table */
    Finding furthest;              /* of the mixes of methods, the one that fits longest */
} Diagnosis;

typedef struct Search {
    const KnDemo *demo;
    const Evidence *evidence;
    Diagnosis *diagnosis;
    bool may_fit_numbers;
    double steps_left; /* for fitting numbers, which could otherwise go on for very long */
} Search;

Search kn_start_search(const Evidence *evidence, const Outcome *own, Diagnosis *diagnosis);

/* Adds the theory to the findings, if it fits the whole table. */
bool kn_try_suspect(Search *search, Theory theory);

#endif
