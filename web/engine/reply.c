#include "reply.h"

#include <stdlib.h>

#include "formats/json.h"

typedef struct Written {
    FILE *stream; /* NULL when it is not open */
    char *bytes;
    size_t size;
} Written;

static Reply reply;
static Written json, file;
static bool needs_comma;

static FILE *start_writing(Written *written)
{
    free(written->bytes);
    *written = (Written){0};
    written->stream = open_memstream(&written->bytes, &written->size);
    return written->stream;
}

static void finish_writing(Written *written)
{
    if (!written->stream || ferror(written->stream) || fclose(written->stream) != 0) {
        kn_print_error("out of memory");
        exit(EXIT_TROUBLE);
    }
    written->stream = NULL;
}

void kn_reply_begin(void)
{
    reply.count = 1;
    needs_comma = false;
    start_writing(&json);
    kn_reply_open_object(NULL);
}

const Reply *kn_reply_end(void)
{
    kn_reply_close_object();
    finish_writing(&json);
    reply.block[0].bytes = json.bytes;
    reply.block[0].size = json.size;
    if (file.stream) {
        finish_writing(&file);
        kn_reply_block(file.bytes, file.size);
    }
    return &reply;
}

const Reply *kn_reply_error(const Error *error)
{
    kn_reply_begin();
    kn_reply_text("error", error->text);
    return kn_reply_end();
}

static void start_value(const char *name)
{
    if (needs_comma)
        fputc(',', json.stream);
    if (name)
        fprintf(json.stream, "\"%s\":", name);
    needs_comma = true;
}

void kn_reply_text(const char *name, const char *text)
{
    start_value(name);
    kn_write_json_text(json.stream, text ? text : "");
}

void kn_reply_number(const char *name, double value)
{
    start_value(name);
    kn_write_json_number(json.stream, value);
}

void kn_reply_switch(const char *name, bool is_on)
{
    start_value(name);
    fputs(is_on ? "true" : "false", json.stream);
}

static void open_with(const char *name, char bracket)
{
    start_value(name);
    fputc(bracket, json.stream);
    needs_comma = false;
}

static void close_with(char bracket)
{
    fputc(bracket, json.stream);
    needs_comma = true;
}

void kn_reply_open_object(const char *name)
{
    open_with(name, '{');
}

void kn_reply_open_list(const char *name)
{
    open_with(name, '[');
}

void kn_reply_close_object(void)
{
    close_with('}');
}

void kn_reply_close_list(void)
{
    close_with(']');
}

void kn_reply_block(const void *bytes, size_t size)
{
    reply.block[reply.count].bytes = bytes;
    reply.block[reply.count++].size = size;
}

FILE *kn_reply_file(void)
{
    return start_writing(&file);
}

char *kn_room_for_arguments(size_t size)
{
    static char *room;
    free(room);
    room = kn_allocate(size, 1);
    return room;
}
