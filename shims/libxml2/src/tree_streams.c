/* Input and output through libxml2's callbacks and buffers, so that no route needs a file. */
#include "tree_routes.h"

typedef struct Source {
    const char *next;
    size_t left, step;
} Source;

void *open_source(const void *bytes, size_t len, size_t step)
{
    Source *source = allocated(malloc(sizeof *source));
    if (source)
        *source = (Source){bytes, len, step};
    return source;
}

int read_source(void *context, char *buffer, int len)
{
    Source *source = context;
    if (!source || len < 0)
        return -1;
    size_t taken = source->left < source->step ? source->left : source->step;
    if (taken > (size_t)len)
        taken = (size_t)len;
    if (taken > 0)
        memcpy(buffer, source->next, taken);
    source->next += taken;
    source->left -= taken;
    return (int)taken;
}

int close_source(void *source)
{
    free(source);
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

void note_sign(const char *key, long result)
{
    note_string(key, BAD_CAST(result < 0 ? "failed" : "succeeded"));
}

void note_delivery(const char *key, int64_t value)
{
    current.notes->number(current.host, XA_DELIVERY, key, value);
}
