#include "formats/lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* ---- Bytes and units -------------------------------------------------------------------- */

static void read_block(Lines *lines)
{
    lines->next = lines->block;
    lines->end = lines->block + fread(lines->block, 1, sizeof lines->block, lines->file);
}

static int next_byte(Lines *lines)
{
    if (lines->next == lines->end && lines->file && !feof(lines->file))
        read_block(lines);
    return lines->next != lines->end ? (unsigned char)*lines->next++ : EOF;
}

/* UTF-16 starts with the byte-order mark FEFF, or else shows by the zero half of its first letter.
 * Anything else is UTF-8, with Windows-1252 for any byte that UTF-8 cannot explain. */
static Lines *start(Lines *lines)
{
    const bool has_two = lines->next != lines->end && lines->next + 1 != lines->end;
    const int first = has_two ? (unsigned char)lines->next[0] : EOF;
    const int second = has_two ? (unsigned char)lines->next[1] : EOF;
    lines->encoding = WINDOWS_1252;
    if ((first == 0xff && second == 0xfe) || (first > 0 && second == 0))
        lines->encoding = UTF16_LITTLE_ENDIAN;
    if ((first == 0xfe && second == 0xff) || (first == 0 && second > 0))
        lines->encoding = UTF16_BIG_ENDIAN;
    return lines;
}

Lines *kn_lines_of_file(FILE *file)
{
    Lines *lines = kn_allocate(1, sizeof *lines);
    lines->file = file;
    read_block(lines);
    return start(lines);
}

Lines *kn_lines_of_memory(const char *bytes, size_t size)
{
    Lines *lines = kn_allocate(1, sizeof *lines);
    lines->next = bytes;
    lines->end = size > 0 ? bytes + size : bytes;
    return start(lines);
}

void kn_lines_free(Lines *lines)
{
    free(lines);
}

static size_t unit_size(const Lines *lines)
{
    return lines->encoding == WINDOWS_1252 ? 1 : 2;
}

/* Reads one unit into `bytes`, and returns its value, or EOF. */
static int next_unit(Lines *lines, char *bytes)
{
    const int first = next_byte(lines);
    bytes[0] = (char)first;
    if (unit_size(lines) == 1 || first == EOF)
        return first;
    const int second = next_byte(lines);
    if (second == EOF) {
        lines->fault = "the file ends in the middle of a UTF-16 character";
        return EOF;
    }
    bytes[1] = (char)second;
    return lines->encoding == UTF16_LITTLE_ENDIAN ? first + 256 * second : 256 * first + second;
}

/* ---- From a line's bytes to UTF-8 ------------------------------------------------------- */

/* Returns the end of what it wrote. */
static char *decode(Lines *lines, char *bytes, size_t size, char *out)
{
    char *end = kn_decode(lines->encoding, bytes, size, out);
    if (end)
        return end;
    lines->fault = "this system cannot read the file's encoding; save it as UTF-8";
    return out;
}

static char *decode_where_not_utf8(Lines *lines, const char *bytes, char *out)
{
    while (*bytes) {
        const char *start = bytes;
        if (kn_next_character(&bytes) == BROKEN_CHARACTER && bytes == start + 1) {
            char byte = *start;
            out = decode(lines, &byte, 1, out);
        } else {
            while (start < bytes)
                *out++ = *start++;
        }
    }
    return out;
}

/* Text that was pasted from a page brings characters that nobody can see. */
static void tidy_invisibles(char *text)
{
    enum { NO_BREAK = 0xa0, NARROW_NO_BREAK = 0x202f, ZERO_WIDTH = 0x200b, ORDER_MARK = 0xfeff };
    char *out = text;
    for (const char *next = text; *next;) {
        const char *start = next;
        const uint32_t code = kn_next_character(&next);
        if (code == NO_BREAK || code == NARROW_NO_BREAK)
            *out++ = ' ';
        else if (code != ZERO_WIDTH && code != ORDER_MARK)
            while (start < next)
                *out++ = *start++;
    }
    *out = '\0';
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return *text == '\0';
}

/* `bytes` has room for a zero after its `size`. */
static void set_text(Lines *lines, char *bytes, size_t size)
{
    bytes[size] = '\0';
    if (unit_size(lines) == 1 && is_ascii(bytes)) { /* as nearly every line is */
        memcpy(lines->text, bytes, size + 1);
        return;
    }
    char *end = unit_size(lines) == 1 ? decode_where_not_utf8(lines, bytes, lines->text)
                                      : decode(lines, bytes, size, lines->text);
    *end = '\0';
    tidy_invisibles(lines->text);
}

bool kn_lines_next(Lines *lines)
{
    enum { DOS_END_MARK = 0x1a };
    char bytes[2 * (MAX_LINE_UNITS + 1)];
    size_t size = 0;
    int unit = next_unit(lines, bytes);
    if (unit == '\n' && lines->after_return)
        unit = next_unit(lines, bytes);
    lines->number++;

    while (unit != EOF && unit != '\n' && unit != '\r' && !lines->fault) {
        lines->too_long = size == MAX_LINE_UNITS * unit_size(lines);
        if (unit == 0)
            lines->fault = "this is not a text file; save it as plain text, or a workbook as CSV";
        else if (lines->too_long)
            lines->fault = "the line is longer than the limit of 16384 characters";
        else if (unit != DOS_END_MARK)
            size += unit_size(lines);
        unit = next_unit(lines, bytes + size);
    }
    if (unit == EOF && lines->file && ferror(lines->file))
        lines->fault = strerror(errno);
    lines->after_return = unit == '\r';
    set_text(lines, bytes, size);
    return !lines->fault && (unit != EOF || size > 0);
}
