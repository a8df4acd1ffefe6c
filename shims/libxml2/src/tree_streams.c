/* Input and output through libxml2's callbacks and buffers, so that no route needs a file. */
#include "tree_routes.h"

typedef struct Stream {
    const char *next;
    size_t left, step;
} Stream;

void *open_stream(const void *bytes, size_t len, size_t step)
{
    Stream *stream = allocated(malloc(sizeof *stream));
    if (stream)
        *stream = (Stream){bytes, len, step};
    return stream;
}

int read_stream(void *context, char *buffer, int len)
{
    Stream *stream = context;
    if (!stream || len < 0)
        return -1;
    size_t taken = stream->left < stream->step ? stream->left : stream->step;
    if (taken > (size_t)len)
        taken = (size_t)len;
    if (taken > 0)
        memcpy(buffer, stream->next, taken);
    stream->next += taken;
    stream->left -= taken;
    return (int)taken;
}

int close_stream(void *stream)
{
    free(stream);
    return 0;
}

int write_text(void *text, const char *bytes, int len)
{
    if (len > 0)
        add_bytes(text, bytes, (size_t)len);
    return len;
}

xmlBufferPtr new_buffer(void)
{
    xmlBufferPtr buffer = allocated(xmlBufferCreate());
    if (buffer)
        xmlBufferSetAllocationScheme(buffer, XML_BUFFER_ALLOC_DOUBLEIT);
    return buffer;
}

void note_and_free_buffer(const char *key, xmlBufferPtr buffer)
{
    note_bytes(key, xmlBufferContent(buffer), (size_t)xmlBufferLength(buffer));
    xmlBufferFree(buffer);
}

void note_failure(const char *key, long result)
{
    if (result < 0)
        note_string(key, BAD_CAST "failed");
}

void note_delivery(const char *key, int64_t value)
{
    current.notes->number(current.host, XA_DELIVERY, key, value);
}
