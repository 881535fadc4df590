/* Just enough of C's grammar to find names and strings, and to step over comments. */
#ifndef KN_TOKENS_H
#define KN_TOKENS_H

#include <kinema.h>

typedef enum TokenKind { TOKEN_END, TOKEN_WORD, TOKEN_STRING, TOKEN_BLANK, TOKEN_OTHER } TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *start;
    int length;
} Token;

/* The token that starts here. A comment is a blank, and a number is a word. */
Token kn_token_at(const char *text);
Token kn_next_token(Token token);

/* The next one that is no blank. */
Token kn_next_solid_token(Token token);

bool kn_token_is(Token token, const char *text);

#endif
