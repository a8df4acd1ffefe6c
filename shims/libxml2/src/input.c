/* Ways to hand the document to libxml2 other than as one buffer. */
#include "input.h"

xa_str document_bytes(void)
{
    return xa_string((const char *)current.request->bytes, current.request->len);
}

xmlChar *terminated(xa_str bytes)
{
    xmlChar *copy = allocated(malloc(bytes.len + 1));
    if (copy) {
        memcpy(copy, bytes.ptr, bytes.len);
        copy[bytes.len] = 0;
    }
    return copy;
}

xmlDocPtr take_document(xmlParserCtxtPtr parser, bool wanted)
{
    xmlDocPtr document = parser->myDoc;
    parser->myDoc = NULL;
    if (wanted)
        return document;
    xmlFreeDoc(document);
    return NULL;
}

#ifdef LIBXML_PUSH_ENABLED
xmlParserCtxtPtr new_push_parser(size_t first)
{
    return allocated(xmlCreatePushParserCtxt(NULL, NULL, first ? document_bytes().ptr : NULL,
                                             (int)first, current.request->base_uri));
}

/* Before 2.11 each chunk makes libxml2 scan an unfinished token again, so the number of chunks has
 * a limit. */
static size_t chunk_size(size_t offset, size_t len, size_t step)
{
    enum { HEAD = 4200, TAIL = 128, USUAL = 4096, MOST_CHUNKS = 256 };
    size_t left = len - offset;
    if (offset >= HEAD && left > TAIL) {
        step = len / MOST_CHUNKS > USUAL ? len / MOST_CHUNKS : USUAL;
        left -= TAIL;
    }
    return step < left ? step : left;
}

bool push_from(xmlParserCtxtPtr parser, size_t *offset, size_t step, bool persists)
{
    xa_str document = document_bytes();
    bool failed = false;
    while (*offset < document.len) {
        const char *chunk = document.ptr + *offset;
        size_t size = chunk_size(*offset, document.len, step);
        *offset += size;
        failed |= xmlParseChunk(parser, chunk, (int)size, 0) != 0;
        if (failed && !persists)
            return false;
    }
    /* So that an event which waits for the last call differs from one at the last byte. */
    ++*offset;
    return xmlParseChunk(parser, NULL, 0, 1) == 0 && !failed;
}
#endif

int read_source(void *data, char *buffer, int len)
{
    Source *source = data;
    if (!source || len < 0 || (source->fails_at && source->offset == source->fails_at))
        return -1;
    size_t size = (source->fails_at ? source->fails_at : source->bytes.len) - source->offset;
    if (size > (size_t)len)
        size = (size_t)len;
    if (source->most && size > source->most)
        size = source->most;
    if (size > 0)
        memcpy(buffer, source->bytes.ptr + source->offset, size);
    source->offset += size;
    return (int)size;
}

int close_source(void *source)
{
    ((Source *)source)->closed++;
    return 0;
}

Source *new_source(xa_str bytes, size_t most)
{
    Source *source = allocated(malloc(sizeof *source));
    if (source)
        *source = (Source){.bytes = bytes, .most = most};
    return source;
}

int free_source(void *source)
{
    free(source);
    return 0;
}

static xa_entity served;

static xmlParserInputPtr load_served(const char *uri, const char *id, xmlParserCtxtPtr parser)
{
    (void)uri, (void)id;
    xmlSetExternalEntityLoader(load_entity);
    return open_entity(&served, parser);
}

void serve_once(xa_str bytes)
{
    served = (xa_entity){current.request->base_uri, (const uint8_t *)bytes.ptr, bytes.len};
    xmlSetExternalEntityLoader(load_served);
}
