/* --compare: the present step beside a reference picture. */
#ifndef KN_REFERENCE_H
#define KN_REFERENCE_H

#include "app/options.h"
#include "app/painter.h"

/* Prints the verdict, completes the --diff file if it is open, and returns the exit status. */
int kn_compare_with_reference(const Png *reference, const Options *options, Timeline *timeline,
                              Painter *painter, OutFile *file, FILE *message_stream);

#endif
