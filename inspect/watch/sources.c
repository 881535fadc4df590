/* Reads the sources, and finds their headers as Windows would: in any letter case, and with
 * backslashes between the folders. */
#include "watch/sources.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/count.h"
#include "base/names.h"
#include "platform/platform.h"
#include "watch/tokens.h"
#include "watch/watch.h"

enum { MAX_CODE_FILES = 500, MAX_CODE_MEGABYTES = 16, MAX_DATA_MEGABYTES = 100 };

/* A copy of one of these beside the source was made for another system. */
static const char gl_headers[] = "glut.h|freeglut.h|gl.h|glu.h|glext.h|glew.h";

static const struct {
    const char *names, *replacement;
} missing_headers[] = {
    {"opengl.h|glaux.h|freeglut_std.h|freeglut_ext.h", "\"glut.h\""},
    {"windows.h|mmsystem.h|winuser.h", "\"windows.h\""},
    {"conio.h", "\"conio.h\""},
    {"stdafx.h|pch.h|targetver.h|sdkddkver.h|tchar.h|dos.h|io.h|process.h|direct.h", "<stdio.h>"},
    {"corecrt_math_defines.h|corecrt_math.h", "<math.h>"},
};

static const struct {
    const char *part_of_name, *library;
} other_libraries[] = {{"glfw", "GLFW"},       {"sdl", "SDL"},
                       {"sfml/", "SFML"},      {"glui.h", "GLUI"},
                       {"raylib.h", "raylib"}, {"glad", "glad, which is for shaders"}};

Name kn_copy_name(int index)
{
    Name name;
    snprintf(name.text, sizeof name.text, "copy-%d", index);
    return name;
}

/* ---- Encodings --------------------------------------------------------------------------- */

/* Visual Studio often saves UTF-16. The compiler takes any encoding of single bytes as it is. */
static bool decode(SourceFile *file, Error *error)
{
    Buffer *text = &file->content;
    const bool is_big = strncmp(text->bytes, "\xfe\xff", 2) == 0;
    if (is_big || strncmp(text->bytes, "\xff\xfe", 2) == 0) {
        const Encoding encoding = is_big ? UTF16_BIG_ENDIAN : UTF16_LITTLE_ENDIAN;
        char *utf8 = kn_allocate(2 * text->size, 1);
        const char *end = kn_decode(encoding, text->bytes, text->size, utf8);
        if (!end) {
            free(utf8);
            return KN_FAIL(error, "this system cannot read the UTF-16 of '%s'", file->path.text);
        }
        free(text->bytes);
        *text = (Buffer){utf8, (size_t)(end - utf8), 2 * text->size};
    }
    if (strncmp(text->bytes, "\xef\xbb\xbf", 3) == 0) { /* the mark at the start of UTF-8 */
        text->size -= 3;
        memmove(text->bytes, text->bytes + 3, text->size + 1);
    }
    return strlen(text->bytes) == text->size ||
           KN_FAIL(error, "'%s' is not a text file", file->path.text);
}

/* Gives the file's place in the list, and reads it if it is new. */
static bool add_code(Sources *sources, const char *path, int *index, Error *error)
{
    for (*index = 0; *index < sources->code.count; ++*index)
        if (kn_would_replace(path, sources->code.item[*index].path.text))
            return true;
    if (sources->code.count == MAX_CODE_FILES)
        return KN_FAIL(error, "a program may have at most %d sources and headers", MAX_CODE_FILES);
    KN_APPEND(sources->code, (SourceFile){0});
    SourceFile *file = &sources->code.item[*index];
    snprintf(file->path.text, sizeof file->path.text, "%s", path);
    return kn_read_whole_file(path, MAX_CODE_MEGABYTES, &file->content, error) &&
           decode(file, error);
}

bool kn_source_has_main(const char *name)
{
    Sources sources = {0};
    Error error;
    int index = 0;
    bool has_main = false;
    if (add_code(&sources, name, &index, &error))
        for (Token token = kn_token_at(sources.code.item[0].content.bytes); token.kind != TOKEN_END;
             token = kn_next_token(token))
            has_main |= (kn_token_is(token, "main") || kn_token_is(token, "_tmain")) &&
                        kn_token_is(kn_next_solid_token(token), "(");
    kn_free_sources(&sources);
    return has_main;
}

/* ---- Headers ----------------------------------------------------------------------------- */

static void print_outside_header(Sources *sources, const char *name, Buffer *out)
{
    for (int i = 0; i < KN_COUNT(missing_headers); i++)
        if (kn_list_find(missing_headers[i].names, kn_file_name(name)) >= 0 &&
            strncmp(name, "sys/", 4) != 0) {
            kn_buffer_print(out, "%s", missing_headers[i].replacement);
            return;
        }
    Path lower = kn_path_beside("", name);
    for (char *c = lower.text; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    for (int i = 0; i < KN_COUNT(other_libraries); i++)
        if (strstr(lower.text, other_libraries[i].part_of_name))
            sources->other_library = other_libraries[i].library;
    kn_buffer_print(out, "<%s>", strchr(name, '/') ? name : lower.text);
}

static bool print_header(Sources *sources, int includer, Token header, Buffer *out, Error *error)
{
    char name[1024];
    snprintf(name, sizeof name, "%.*s", header.length - 2, header.start + 1);
    kn_replace_all(name, '\\', '/');
    if (kn_list_find(gl_headers, kn_file_name(name)) >= 0) {
        kn_buffer_print(out, "\"glut.h\"");
        return true;
    }
    const int neighbours[] = {includer, 0};
    for (int i = 0; i < KN_COUNT(neighbours); i++) {
        Path path =
            kn_path_beside(*name == '/' ? "" : sources->code.item[neighbours[i]].path.text, name);
        /* In angle brackets, <time.h> must not find the learner's own Time.h. */
        const bool may_be_own =
            *header.start == '"' || (strchr(name, '.') && kn_file_exists(path.text));
        if (may_be_own && kn_find_in_any_case(path.text)) {
            int index = 0;
            const bool ok = add_code(sources, path.text, &index, error);
            kn_buffer_print(out, "\"%s\"", kn_copy_name(index).text);
            return ok;
        }
    }
    print_outside_header(sources, name, out);
    return true;
}

/* The name after "#include", with its quotes or brackets. It is empty if there is no such thing. */
static Token header_after(Token token)
{
    if (!kn_token_is(token, "#") || !kn_token_is(kn_next_solid_token(token), "include"))
        return (Token){0};
    Token header = kn_next_solid_token(kn_next_solid_token(token));
    if (*header.start != '"' && *header.start != '<')
        return (Token){0};
    const int length = (int)strcspn(header.start + 1, "\">\r\n") + 2;
    header.length = header.start[length - 1] == (*header.start == '<' ? '>' : '"') ? length : 0;
    return header;
}

static bool redirect_includes(Sources *sources, int index, Error *error)
{
    Buffer out = {0};
    bool ok = true;
    const char *rest = sources->code.item[index].content.bytes;
    for (Token token = kn_token_at(rest); ok && token.kind != TOKEN_END;
         token = kn_next_token(token)) {
        const Token header = header_after(token);
        if (header.length == 0)
            continue;
        kn_buffer_print(&out, "%.*s", (int)(header.start - rest), rest);
        ok = print_header(sources, index, header, &out, error);
        rest = header.start + header.length;
        token = header;
    }
    kn_buffer_print(&out, "%s", rest);
    free(sources->code.item[index].content.bytes);
    sources->code.item[index].content = out;
    return ok;
}

/* ---- Data files -------------------------------------------------------------------------- */

static bool add_data(Sources *sources, Token string, Error *error)
{
    SourceFile file = {0};
    char *name = file.data_name.text;
    if (string.length > (int)sizeof file.data_name.text)
        return true;
    for (int i = 1, length = 0; i < string.length - 1; i++) {
        i += string.start[i] == '\\'; /* two backslashes in the source are one in the name */
        name[length++] = string.start[i];
    }
    if (*name == '/' || !strchr(name, '.') || strstr(name, ".."))
        return true;
    for (int i = 0; i < sources->data.count; i++)
        if (strcmp(sources->data.item[i].data_name.text, name) == 0)
            return true;
    Name with_slashes = file.data_name;
    kn_replace_all(with_slashes.text, '\\', '/');
    file.path = kn_path_beside(sources->code.item[0].path.text, with_slashes.text);
    if (!kn_find_in_any_case(file.path.text))
        return true;
    const bool ok = kn_read_whole_file(file.path.text, MAX_DATA_MEGABYTES, &file.content, error);
    KN_APPEND(sources->data, file);
    return ok;
}

/* Looks for the names of data files, and for signs of a program that cannot be followed. */
static bool scan(Sources *sources, const char *text, Error *error)
{
    for (Token token = kn_token_at(text); token.kind != TOKEN_END; token = kn_next_token(token)) {
        if (token.kind == TOKEN_STRING && !add_data(sources, token, error))
            return false;
        if (!sources->other_library && kn_token_is(token, "glShaderSource"))
            sources->other_library = "shaders";
        if (kn_token_is(token, "wglCreateContext"))
            sources->other_library = "a window of Windows itself";
    }
    return true;
}

/* ---- All of them ------------------------------------------------------------------------- */

bool kn_read_sources(const char *const *names, int count, Sources *sources, Error *error)
{
    *sources = (Sources){0};
    for (int i = 0, index = 0; i < count; i++)
        if (!add_code(sources, names[i], &index, error))
            return false;
    sources->given_count = sources->code.count;
    for (int i = 0; i < sources->code.count; i++) /* the list grows as headers are found */
        if (!redirect_includes(sources, i, error) ||
            !scan(sources, sources->code.item[i].content.bytes, error))
            return false;
    return true;
}

void kn_free_sources(Sources *sources)
{
    for (int i = 0; i < sources->code.count; i++)
        free(sources->code.item[i].content.bytes);
    for (int i = 0; i < sources->data.count; i++)
        free(sources->data.item[i].content.bytes);
    free(sources->code.item);
    free(sources->data.item);
}
