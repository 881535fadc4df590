/* A verdict in words, with the diagnosis. */
#ifndef KN_REPORT_H
#define KN_REPORT_H

#include <stdio.h>

#include "diagnose/verdict.h"

void kn_print_verdict(FILE *out, const Evidence *evidence, const Verdict *verdict);

#endif
