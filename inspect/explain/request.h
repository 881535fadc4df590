/* Explain's command line. */
#ifndef EXPLAIN_REQUEST_H
#define EXPLAIN_REQUEST_H

#include "base/memory.h"
#include "watch/watch.h"

typedef struct Request {
    KN_LIST(const char *) files; /* all are sources, or all are tables */
    bool has_sources;
    bool is_one_program; /* they are sources, and do not each have a main */
    WatchOptions options;
    const char *screenshot; /* or NULL */
    bool wants_json, wants_help, wants_version;
} Request;

/* Give `files.item` to free(), even if this fails. */
bool read_request(int argc, char **argv, Request *request, Error *error);

void print_help(const char *program);

#endif
