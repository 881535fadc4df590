/* Small changes that let gcc take what Microsoft's compiler took. They move no line. */
#ifndef KN_MEND_H
#define KN_MEND_H

#include "watch/sources.h"

/* A set of names that the program uses for itself, and that Linux's headers have taken. */
typedef unsigned Clashes;

/* Those that the compiler's errors speak of. */
Clashes kn_find_clashes(const char *message);

/* The text to compile. It gives the compiler the file's real name, for its messages. */
Buffer kn_mend(const SourceFile *file, Clashes clashes);

#endif
