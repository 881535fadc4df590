#include "watch/command/request.h"

#include <stdio.h>
#include <string.h>

#include "base/names.h"
#include "base/number.h"
#include "render/compare.h"
#include "watch/command_line.h"

#define SWITCHES "window|help|version"
static const char all_flags[] = WATCH_FLAGS "|" FILE_FLAGS "|picture-tolerance|" SWITCHES;

void kn_print_watch_help(const char *program)
{
    printf("Usage: %s SOURCE... [flags]\n"
           "Builds a GLUT program in C or C++, runs it with no display, and saves what it does.\n"
           "This is no sandbox: the program can do all that you can.\n\n"
           "%s"
           "  --csv FILE          write frame,t,x1,y1,... for each moving thing; - is standard "
           "output\n"
           "  --screenshot FILE   write a PNG of the last frame\n"
           "  --gif FILE          write the run as a looping animation\n"
           "  --compare REF.png   compare the last frame with a picture\n"
           "  --diff FILE         write a PNG that marks what --compare found\n"
           "  --picture-tolerance N  for --compare: how far a colour may be off, 0 to 255; 12\n"
           "  --log FILE          write what the program itself prints\n"
           "  --window            only build it, and open it in a real window\n"
           "  --help, --version\n\n"
           "With no file to write or compare, the table goes to standard output.\n"
           "Exit status: 0 all is well, 1 the pictures differ, 2 trouble.\n",
           program, kn_watch_flags_help);
}

bool kn_request_has_pictures(const Request *request)
{
    return request->file[SCREENSHOT_FILE] || request->file[GIF_FILE] ||
           request->file[REFERENCE_FILE];
}

static bool store(Request *request, const char *name, const char *value, Error *error)
{
    if (kn_list_find(WATCH_FLAGS, name) >= 0)
        return kn_read_watch_flag(name, value, &request->options, error);
    if (kn_list_find(FILE_FLAGS, name) < 0)
        return kn_read_in_range(value, 0, 255, true, &request->picture_tolerance, error) ||
               KN_FAIL_AT(error, "--%s", name);
    request->file[kn_list_find(FILE_FLAGS, name)] = value;
    return true;
}

static bool read_flag(char ***words, Request *request, Error *error)
{
    GivenFlag flag;
    if (!kn_read_flag(words, all_flags, SWITCHES, &flag, error))
        return false;
    request->wants_window |= strcmp(flag.name.text, "window") == 0;
    request->wants_help |= strcmp(flag.name.text, "help") == 0;
    request->wants_version |= strcmp(flag.name.text, "version") == 0;
    return !flag.value || store(request, flag.name.text, flag.value, error);
}

static bool check_together(const Request *request, int flag_count, Error *error)
{
    const Script *script = &request->options.script;
    if (request->sources.count == 0)
        return KN_FAIL(error, "name the program's source, such as ball.cpp; --help says more");
    if (request->wants_window && flag_count > 1)
        return KN_FAIL(error, "--window only opens the program, and goes with no other flag");
    if (request->file[DIFF_FILE] && !request->file[REFERENCE_FILE])
        return KN_FAIL(error, "--diff needs --compare");
    if (script->count > 0 && script->input[script->count - 1].frame >= request->options.frames)
        return KN_FAIL(error,
                       "the input after frame %d would come too late, since the run ends at frame "
                       "%d; raise --frames",
                       script->input[script->count - 1].frame, request->options.frames);
    return true;
}

bool kn_read_request(int argc, char **argv, Request *request, Error *error)
{
    *request =
        (Request){.options = kn_watch_defaults(), .picture_tolerance = USUAL_PICTURE_TOLERANCE};
    int flag_count = 0;
    for (char **words = argv + 1; words < argv + argc;) {
        if (**words != '-')
            KN_APPEND(request->sources, *words++);
        else if (read_flag(&words, request, error))
            flag_count++;
        else
            return false;
    }
    bool has_work = false;
    for (int flag = 0; flag <= REFERENCE_FILE; flag++)
        has_work |= request->file[flag] != NULL;
    if (!has_work)
        request->file[CSV_FILE] = "-";
    return request->wants_help || request->wants_version ||
           check_together(request, flag_count, error);
}
