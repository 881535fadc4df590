/* The usual mistakes, tried one by one. Only one that fits the whole table is named. */
#ifndef KN_SUSPECTS_H
#define KN_SUSPECTS_H

#include "diagnose/search.h"

/* `own` is how the scene itself fared. */
void kn_find_suspects(const Evidence *evidence, const Outcome *own, Diagnosis *diagnosis);

#endif
