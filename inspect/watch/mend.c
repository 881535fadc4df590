#include "watch/mend.h"

#include <string.h>

#include "base/count.h"
#include "watch/tokens.h"

/* A program may have a variable called `time` and still call time(), so such calls stay. */
static const struct {
    const char *name;
    bool keeps_calls;
} taken_names[] = {
    {"y0", false},    {"y1", false},    {"yn", false},     {"j0", false},     {"j1", false},
    {"jn", false},    {"gamma", false}, {"index", false},  {"random", false}, {"sleep", false},
    {"pause", false}, {"link", false},  {"select", false}, {"round", false},  {"time", true},
    {"clock", true},  {"min", true},    {"max", true},     {"M_PI", false},
};

static Mends clash_of(Token token)
{
    for (int i = 0; token.kind == TOKEN_WORD && i < KN_COUNT(taken_names); i++)
        if (kn_token_is(token, taken_names[i].name))
            return 1U << i;
    return 0;
}

/* The messages are such as "'float y0' redeclared as different kind of entity", "conflicting types
 * for 'random'" and "ambiguating new declaration of 'float random()'". */
static bool tells_of_clash(const char *line)
{
    return strstr(line, "redeclared") || strstr(line, "conflicting") || strstr(line, "ambiguating");
}

static Mends mends_for_error(const char *error)
{
    char line[300] = "";
    kn_append(line, sizeof line, "%.*s", (int)strcspn(error, "(\n"), error);
    kn_replace_all(line, '\'', ' ');
    if (strstr(line, "not declared") || strstr(line, "undeclared") ||
        strstr(line, "not a member of  std") || strstr(line, "not name a type") ||
        strstr(line, "unknown type"))
        return ADD_USUAL_HEADERS;
    /* C++17 took the names size, data and byte. */
    if (strstr(line, "is ambiguous") || strstr(line, "C++17"))
        return USE_OLDER_CPP;
    /* A program that declares M_PI for itself finds that it is already a number. */
    if (strstr(line, "before numeric constant") && strstr(error, "M_PI"))
        return clash_of(kn_token_at("M_PI"));
    Mends mends = 0;
    for (Token word = kn_token_at(line); word.kind != TOKEN_END; word = kn_next_token(word))
        mends |= clash_of(word);
    return tells_of_clash(line) ? mends : 0;
}

Mends kn_suggest_mends(const char *message)
{
    Mends mends = strstr(message, "undefined reference") ? ADD_USUAL_HEADERS : 0;
    for (const char *at = strstr(message, "error: "); at; at = strstr(at + 1, "error: "))
        mends |= mends_for_error(at);
    return mends;
}

static bool must_rename(Token token, Mends mends)
{
    const Token next = kn_next_solid_token(token);
    for (int i = 0; i < KN_COUNT(taken_names); i++)
        if ((mends & clash_of(token)) == 1U << i)
            return !(taken_names[i].keeps_calls && kn_token_is(next, "("));
    return false;
}

static void print_line_mark(Buffer *out, const char *path)
{
    kn_buffer_print(out, "#line 1 \"");
    for (; *path; path++)
        kn_buffer_print(out, "\\%03o", (unsigned char)*path);
    kn_buffer_print(out, "\"\n");
}

static bool is_void_main(Token token)
{
    return kn_token_is(token, "void") && (kn_token_is(kn_next_solid_token(token), "main") ||
                                          kn_token_is(kn_next_solid_token(token), "_tmain"));
}

Buffer kn_mend(const SourceFile *file, Mends mends)
{
    Buffer out = {0};
    print_line_mark(&out, file->path.text);
    Token token = kn_token_at(file->content.bytes);
    for (; token.kind != TOKEN_END; token = kn_next_token(token)) {
        if (kn_token_is(token, "include") && kn_token_is(kn_next_solid_token(token), "<"))
            token.length = (int)strcspn(token.start, ">\r\n"); /* <time.h> keeps its name */
        if (is_void_main(token))
            kn_buffer_print(&out, "int ");
        else if (clash_of(token) && must_rename(token, mends))
            kn_buffer_print(&out, "%.*s_", token.length, token.start);
        else if (!kn_token_is(token, "\x1a")) /* DOS ended a file with this */
            kn_buffer_print(&out, "%.*s", token.length, token.start);
    }
    return out;
}
