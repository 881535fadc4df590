/* Small changes that let gcc take what Microsoft's compiler took. They move no line. */
#ifndef KN_MEND_H
#define KN_MEND_H

#include "watch/sources.h"

/* A set of these. Each of the lower bits renames one name that Linux's headers have taken. */
typedef unsigned Mends;
enum { ADD_USUAL_HEADERS = 1 << 29, USE_OLDER_CPP = 1 << 30 };

/* Those that might cure the compiler's errors. */
Mends kn_suggest_mends(const char *message);

/* The text to compile. It gives the compiler the file's real name, for its messages. */
Buffer kn_mend(const SourceFile *file, Mends mends);

#endif
