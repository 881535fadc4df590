#include "formats/json.h"

#include "base/number.h"

void kn_write_json_text(FILE *out, const char *text)
{
    if (!text) {
        fputs("null", out);
        return;
    }
    fputc('"', out);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            fputc('\\', out);
        if ((unsigned char)*text < ' ')
            fprintf(out, "\\u%04x", (unsigned)*text);
        else
            fputc(*text, out);
    }
    fputc('"', out);
}

void kn_write_json_number(FILE *out, double value)
{
    fputs(isfinite(value) ? kn_exact_digits(value).text : "null", out);
}
