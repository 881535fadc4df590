#include "watch/tokens.h"

#include <ctype.h>
#include <string.h>

static bool is_in_word(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

/* A quote that is never closed ends with its line. */
static const char *end_of_quote(const char *text)
{
    const char *end = text + 1;
    while (*end && *end != *text && *end != '\n')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    return *end == *text ? end + 1 : end;
}

Token kn_token_at(const char *text)
{
    TokenKind kind = TOKEN_BLANK;
    const char *end = text + 1;
    if (!*text) {
        return (Token){TOKEN_END, text, 0};
    } else if (text[0] == '/' && text[1] == '/') {
        end = text + strcspn(text, "\r\n");
    } else if (text[0] == '/' && text[1] == '*') {
        const char *close = strstr(text + 2, "*/");
        end = close ? close + 2 : text + strlen(text);
    } else if (*text == '"' || *text == '\'') {
        kind = *text == '"' ? TOKEN_STRING : TOKEN_OTHER;
        end = end_of_quote(text);
    } else if (is_in_word(*text)) {
        kind = TOKEN_WORD;
        while (is_in_word(*end))
            end++;
    } else if (!isspace((unsigned char)*text)) {
        kind = TOKEN_OTHER;
    }
    return (Token){kind, text, (int)(end - text)};
}

Token kn_next_token(Token token)
{
    return kn_token_at(token.start + token.length);
}

Token kn_next_solid_token(Token token)
{
    do
        token = kn_next_token(token);
    while (token.kind == TOKEN_BLANK);
    return token;
}

bool kn_token_is(Token token, const char *text)
{
    return strlen(text) == (size_t)token.length && strncmp(token.start, text, strlen(text)) == 0;
}
