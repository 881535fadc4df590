/* Builds a learner's program in a scratch folder. */
#include "watch/program.h"

#include <stdlib.h>
#include <string.h>

#include "base/count.h"
#include "base/embedded.h"
#include "base/names.h"
#include "platform/platform.h"
#include "watch/mend.h"

/* inspect/CMakeLists.txt builds these in. */
extern const Embedded kn_embedded_headers[], kn_embedded_archives[];

static const char *const compiler_flags[] = {
    /* Take what a lenient compiler took, and show only errors, each with its line. */
    "-std=gnu17", "-fpermissive", "-Wno-narrowing", "-fcommon", "-fgnu89-inline", "-w", "-gdwarf-4",
    "-g1", "-fmax-errors=20",
    /* Do each sum as it is written, and keep each call, so that kn_call_site can see it. */
    "-O0", "-ffp-contract=off", "-fno-omit-frame-pointer",
    /* The real libraries must see neither the program's names nor the stand-in's. */
    "-fvisibility=hidden", "-Wl,--exclude-libs,ALL"};

static const char *const libraries[] = {
    "-Wl,--no-as-needed", "-lGLU", "-lGL", "-lm", "-ldl", "-pthread"};

bool kn_is_source_name(const char *name)
{
    return kn_list_find("c|cpp|cc|cxx|c++|h|hpp", kn_ending(name)) >= 0;
}

/* ---- The files that the compiler reads --------------------------------------------------- */

static bool write_embedded(const Program *program, const Embedded *files, const char *ending,
                           Error *error)
{
    for (; files->name; files++) {
        Path path = kn_path_in(program->folder, files->name);
        kn_append(path.text, sizeof path.text, "%s", ending);
        if (!kn_write_whole_file(path.text, files->bytes, files->size, error))
            return false;
    }
    return true;
}

static bool write_copies(const Program *program, Mends mends, Error *error)
{
    bool ok = true;
    for (int i = 0; ok && i < program->sources.code.count; i++) {
        const Buffer text = kn_mend(&program->sources.code.item[i], mends);
        const Path path = kn_path_in(program->folder, kn_copy_name(i).text);
        ok = kn_write_whole_file(path.text, text.bytes, text.size, error);
        free(text.bytes);
    }
    return ok;
}

/* ---- The compiler's command -------------------------------------------------------------- */

typedef KN_LIST(Path) Words;

static void add_word(Words *words, const char *word)
{
    KN_APPEND(*words, kn_path_beside("", word));
}

static void add_sources(const Program *program, Words *words)
{
    for (int i = 0; i < program->sources.given_count; i++) {
        const char *ending = kn_ending(program->sources.code.item[i].path.text);
        if (kn_list_find("h|hpp", ending) >= 0)
            continue;
        const bool is_c = strcmp(ending, "c") == 0;
        if (!is_c)
            words->item[0] = (Path){"g++"};
        add_word(words, is_c ? "-xc" : "-xc++");
        KN_APPEND(*words, kn_path_in(program->folder, kn_copy_name(i).text));
    }
    add_word(words, "-xnone");
}

static Words compiler_command(const Program *program, BuildKind kind, Mends mends)
{
    const bool is_watched = kind == FOR_WATCHING;
    Words words = {0};
    add_word(&words, "gcc");
    for (int i = 0; i < KN_COUNT(compiler_flags); i++)
        add_word(&words, compiler_flags[i]);
    add_word(&words, mends & USE_OLDER_CPP ? "-std=gnu++14" : "-std=gnu++17");
    add_word(&words, "-include");
    KN_APPEND(words, kn_path_in(program->folder, "prelude.h"));
    if (mends & ADD_USUAL_HEADERS) {
        add_word(&words, "-include");
        KN_APPEND(words, kn_path_in(program->folder, "usual.h"));
    }
    add_word(&words, "-o");
    KN_APPEND(words, program->binary);
    add_sources(program, &words);
    add_word(&words, "-Wl,--whole-archive");
    KN_APPEND(words, kn_path_in(program->folder,
                                is_watched ? "libkinema-stand-in.a" : "libkinema-windows-calls.a"));
    add_word(&words, "-Wl,--no-whole-archive");
    add_word(&words, is_watched ? "-lepoxy" : "-lglut");
    for (int i = 0; i < KN_COUNT(libraries); i++)
        add_word(&words, libraries[i]);
    return words;
}

/* ---- Building ---------------------------------------------------------------------------- */

/* Leaves the compiler's words in `message` if it refuses the program. */
static bool compile(const Program *program, BuildKind kind, Mends mends, Buffer *message,
                    Error *error)
{
    const Words words = compiler_command(program, kind, mends);
    const char **list = kn_allocate((size_t)words.count + 1, sizeof *list);
    for (int i = 0; i < words.count; i++)
        list[i] = words.item[i].text;
    const Launch launch = {list, .output = program->printed.text, .patience = 10};
    Process *compiler = kn_process_start(&launch, error);
    free(list);
    free(words.item);
    if (!compiler)
        return KN_FAIL_AT(error, "building a program needs gcc and g++");
    const ProcessEnd end = kn_process_finish(compiler);
    if (end.kind != PROCESS_EXITED)
        return KN_FAIL(error, "the compiler was stopped before it had finished");
    if (end.status == 0)
        return true;
    kn_read_whole_file(program->printed.text, 1, message, error);
    return KN_FAIL(error, "the program does not compile; the compiler's message is above");
}

static void show_refusal(const Program *program, char *message, Error *error)
{
    if (program->sources.other_library) {
        kn_set_error(error,
                     "the program cannot be followed: it uses %s; only GLUT with OpenGL's "
                     "old drawing functions, such as glBegin, can be",
                     program->sources.other_library);
        return;
    }
    if (strstr(message, "multiple definition of `main'"))
        kn_set_error(error, "more than one source has a main(); give one program at a time");
    else if (strstr(message, "undefined reference to `main'"))
        kn_set_error(error, "no source has a main(); give all the sources of the program");
    for (char *line; (line = kn_next_word(&message, "\r\n"));) {
        kn_make_printable(line);
        fprintf(stderr, "%s\n", line);
    }
}

static int count_errors(const char *message)
{
    int count = 0;
    for (const char *at = strstr(message, "error: "); at; at = strstr(at + 1, "error: "))
        count++;
    return count;
}

/* A program is mended only after the compiler has objected, so a sound one is built as it stands.
 * If no mend is enough, the message with the fewest errors is nearest to the learner's own fault.
 */
static bool build(const Program *program, BuildKind kind, Error *error)
{
    char *best = NULL;
    bool ok = false;
    for (Mends mends = 0, more = 1; more; mends |= more) {
        Buffer message = {0};
        ok = write_copies(program, mends, error) && compile(program, kind, mends, &message, error);
        more = message.bytes ? kn_suggest_mends(message.bytes) & ~mends : 0;
        if (!best || !message.bytes || count_errors(message.bytes) < count_errors(best)) {
            free(best);
            best = message.bytes;
        } else {
            free(message.bytes);
        }
    }
    if (best)
        show_refusal(program, best, error);
    free(best);
    return ok;
}

static bool make_folder(Program *program, Error *error)
{
    program->folder = kn_make_scratch_folder(error);
    if (!program->folder)
        return false;
    program->binary = kn_path_in(program->folder, "program");
    program->run_folder = kn_path_in(program->folder, "run/");
    program->printed = kn_path_in(program->folder, "printed");
    return write_embedded(program, kn_embedded_headers, ".h", error) &&
           write_embedded(program, kn_embedded_archives, ".a", error);
}

static bool check_names(const char *const *sources, int count, Error *error)
{
    for (int i = 0; i < count; i++)
        if (!kn_is_source_name(sources[i]))
            return KN_FAIL(error, "'%s' is not a source; the name of one ends in .c or .cpp",
                           sources[i]);
    return true;
}

Program *kn_program_build(const char *const *sources, int count, BuildKind kind, Error *error)
{
    Program *program = kn_allocate(1, sizeof *program);
    if (check_names(sources, count, error) &&
        kn_read_sources(sources, count, &program->sources, error) && make_folder(program, error) &&
        build(program, kind, error))
        return program;
    kn_program_free(program);
    return NULL;
}

void kn_program_free(Program *program)
{
    if (!program)
        return;
    if (program->folder)
        kn_remove_folder(program->folder);
    kn_free_sources(&program->sources);
    free(program->folder);
    free(program);
}

/* ---- Its files --------------------------------------------------------------------------- */

bool kn_program_uses(const Program *program, const char *output)
{
    const Sources *sources = &program->sources;
    bool uses = false;
    for (int i = 0; i < sources->code.count; i++)
        uses |= kn_would_replace(output, sources->code.item[i].path.text);
    for (int i = 0; i < sources->data.count; i++)
        uses |= kn_would_replace(output, sources->data.item[i].path.text);
    return uses;
}

bool kn_prepare_run_folder(const Program *program, Error *error)
{
    kn_remove_folder(program->run_folder.text);
    kn_make_folders_for(program->run_folder.text);
    for (int i = 0; i < program->sources.data.count; i++) {
        const SourceFile *file = &program->sources.data.item[i];
        const Path path = kn_path_in(program->run_folder.text, file->data_name.text);
        if (!kn_write_whole_file(path.text, file->content.bytes, file->content.size, error))
            return false;
    }
    return true;
}
