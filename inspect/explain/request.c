#include "explain/request.h"

#include <stdio.h>
#include <string.h>

#include "base/names.h"
#include "platform/platform.h"
#include "watch/command_line.h"

#define SWITCHES "json|help|version"
#define OTHER_LANGUAGES "py|ipynb|java|pde|js|ts|html|m|jl|r|rs|go|cs|f90|lua|rb"

void print_help(const char *program)
{
    printf("Usage: %s FILE... [flags]\n"
           "Says which law each body of your program follows, and what is wrong with it.\n"
           "A FILE is a table of positions, or - for standard input. Or the FILEs are the source\n"
           "of a GLUT program in C or C++. That is built and run, and this is no sandbox.\n"
           "If each has a main, each is a program of its own. A source needs Linux or WSL.\n\n"
           "  --json              print one line of JSON for each table or program\n"
           "  --screenshot FILE   write a PNG of your path, the fitted one and the energy\n"
           "  --help, --version\n\n"
           "For a source:\n%s\n"
           "Exit status: 0 nothing found, 1 faults, 2 trouble.\n",
           program, kn_watch_flags_help);
}

static bool check_files(const Request *request, Error *error)
{
    if (request->files.count == 0 && !kn_can_watch_programs())
        return KN_FAIL(error, "name a table such as mine.csv, or drop one on this program");
    if (request->files.count == 0)
        return KN_FAIL(error,
                       "name a table or a source, such as mine.csv or ball.cpp; --help says more");
    if (request->screenshot && request->files.count > 1 && !request->is_one_program)
        return KN_FAIL(error, "--screenshot draws one table or program, but there are %d",
                       request->files.count);
    for (int i = 0; i < request->files.count; i++) {
        const char *file = request->files.item[i];
        if (kn_list_find(OTHER_LANGUAGES, kn_ending(file)) >= 0)
            return KN_FAIL(error,
                           "'%s' is not in C or C++; run it, and explain the table that it prints",
                           file);
        if (kn_is_source_name(file) != request->has_sources)
            return KN_FAIL(
                error, "'%s' is no source in C or C++; explain tables and sources one at a time",
                file);
        if (request->screenshot &&
            (strcmp(file, "-") == 0 ? kn_would_replace_standard_input(request->screenshot)
                                    : kn_would_replace(request->screenshot, file)))
            return KN_FAIL(error, "--screenshot would overwrite '%s'; give another name",
                           request->screenshot);
    }
    return true;
}

bool read_request(int argc, char **argv, Request *request, Error *error)
{
    *request = (Request){.options = kn_watch_defaults()};
    Name watch_flag = {""};
    for (char **words = argv + 1; words < argv + argc;) {
        GivenFlag flag;
        if (!kn_is_flag(*words)) {
            request->has_sources |= kn_is_source_name(*words);
            KN_APPEND(request->files, *words++);
        } else if (!kn_read_flag(&words, WATCH_FLAGS "|screenshot|" SWITCHES, SWITCHES, &flag,
                                 error)) {
            return false;
        } else if (!flag.value) {
            request->wants_json |= strcmp(flag.name.text, "json") == 0;
            request->wants_help |= strcmp(flag.name.text, "help") == 0;
            request->wants_version |= strcmp(flag.name.text, "version") == 0;
        } else if (strcmp(flag.name.text, "screenshot") == 0) {
            request->screenshot = flag.value;
        } else {
            watch_flag = flag.name;
            if (!kn_read_watch_flag(flag.name.text, flag.value, &request->options, error))
                return false;
        }
    }
    if (request->wants_help || request->wants_version)
        return true;
    if (request->has_sources && !kn_can_watch_programs())
        return KN_FAIL(error,
                       "explaining a source needs Linux or WSL; here, let your program print "
                       "t, x and y at each step, save that as mine.csv, and explain that");
    for (int i = 0; i < request->files.count && request->has_sources; i++)
        request->is_one_program |= !kn_source_has_main(request->files.item[i]);
    return check_files(request, error) &&
           (request->has_sources || !*watch_flag.text ||
            KN_FAIL(error, "--%s is for running a source; a table needs no flags",
                    watch_flag.text));
}
