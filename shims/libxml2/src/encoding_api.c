/* The route "encoding-api": encoding.h, on the document's text and the encodings that it names. */
#include "input.h"
#include "nodes.h"
#include "routes.h"

#include <libxml/encoding.h>

enum { MOST_BYTES = 4096, MOST_NAMES = 64 };

/* Returns what `convert` makes of the bytes, which the caller frees. */
static xmlBufferPtr converted(xmlCharEncodingHandlerPtr handler, xa_str bytes, const char *key,
                              int (*convert)(xmlCharEncodingHandlerPtr, xmlBufferPtr, xmlBufferPtr))
{
    xmlBufferPtr in = allocated(xmlBufferCreate()), out = allocated(xmlBufferCreate());
    if (in && out && xmlBufferAdd(in, BAD_CAST bytes.ptr, (int)bytes.len) == 0) {
        /* A null input asks an encoder for its byte order mark. */
        if (convert == xmlCharEncOutFunc)
            convert(handler, out, NULL);
        int result, left;
        do {
            left = xmlBufferLength(in);
            result = convert(handler, out, in);
        } while (result >= 0 && xmlBufferLength(in) > 0 && xmlBufferLength(in) < left);

        Text text = {.key = key};
        add_bytes(&text, xmlBufferContent(out), (size_t)xmlBufferLength(out));
        if (xmlBufferLength(in) > 0) {
            add(&text, result < 0 ? " (fails, leaving " : " (leaving ");
            add_number(&text, xmlBufferLength(in));
            add(&text, " bytes)");
        }
        note_text(&text);
    }
    if (in)
        xmlBufferFree(in);
    return out;
}

static void note_decoded(xmlCharEncodingHandlerPtr handler, xa_str bytes, const char *key)
{
    xmlBufferPtr out = converted(handler, bytes, key, xmlCharEncInFunc);
    if (out)
        xmlBufferFree(out);
}

/* `label` stands for the encoding in keys, which hold nothing from the document. */
static void note_round_trip(xmlCharEncodingHandlerPtr handler, xa_str text, const char *label)
{
    xmlBufferPtr encoded =
        converted(handler, text, key_with("xmlCharEncOutFunc to %s", label), xmlCharEncOutFunc);
    if (!encoded)
        return;
    xa_str bytes = {(const char *)xmlBufferContent(encoded), (size_t)xmlBufferLength(encoded)};
    note_decoded(handler, bytes, key_with("xmlCharEncInFunc from %s", label));
    xmlBufferFree(encoded);
}

static void note_handler(const char *key, xmlCharEncodingHandlerPtr handler)
{
    note_string(key, handler ? BAD_CAST handler->name : NULL);
    if (handler)
        xmlCharEncCloseFunc(handler);
}

static void note_built_in(xa_str text)
{
    static const char *const names[] = {"UTF-16LE", "UTF-16BE", "UTF-16", "ISO-8859-1", "US-ASCII"};
    for (size_t i = 0; i < COUNT(names); i++) {
        xmlCharEncodingHandlerPtr handler = xmlFindCharEncodingHandler(names[i]);
        if (!handler)
            continue;
        note_round_trip(handler, text, names[i]);
        xmlCharEncCloseFunc(handler);
    }
}

/* ---- Encodings that the document names ---- */

/* iconv and ICU load modules by name, so they get only what a declaration could give them. */
static bool is_encoding_name(const xmlChar *name)
{
    static const char allowed[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._-";
    size_t len = strlen((const char *)name);
    return len < 64 && IS_ASCII_LETTER(*name) && strspn((const char *)name, allowed) == len;
}

static void note_alias(const char *name)
{
    static const char alias[] = "x-xmlassay-alias";
    note_number("xmlAddEncodingAlias", xmlAddEncodingAlias("UTF-16BE", alias));
    note_number("xmlAddEncodingAlias", xmlAddEncodingAlias(name, alias));
    note_string("xmlGetEncodingAlias", BAD_CAST xmlGetEncodingAlias(alias));
    note_number("xmlParseCharEncoding of an alias", xmlParseCharEncoding(alias));
    note_handler("xmlFindCharEncodingHandler of an alias", xmlFindCharEncodingHandler(alias));
    note_number("xmlDelEncodingAlias", xmlDelEncodingAlias(alias));
    note_string("xmlGetEncodingAlias", BAD_CAST xmlGetEncodingAlias(alias));
    xmlCleanupEncodingAliases();
}

static void note_switch(xmlCharEncoding encoding)
{
#ifdef LIBXML_PUSH_ENABLED
    xmlParserCtxtPtr parser = allocated(xmlCreatePushParserCtxt(NULL, NULL, NULL, 0, NULL));
    if (!parser)
        return;
    note_number("xmlSwitchEncoding", xmlSwitchEncoding(parser, encoding));
    xmlFreeParserCtxt(parser);
#else
    (void)encoding;
#endif
}

static void note_named(const xmlChar *given, xa_str text)
{
    if (!given || !is_encoding_name(given))
        return;
    const char *name = (const char *)given;
    xmlCharEncoding encoding = xmlParseCharEncoding(name);
    note_number("xmlParseCharEncoding", encoding);
    note_string("xmlGetCharEncodingName", BAD_CAST xmlGetCharEncodingName(encoding));
    note_handler("xmlGetCharEncodingHandler", xmlGetCharEncodingHandler(encoding));
    note_switch(encoding);
    note_alias(name);

    xmlCharEncodingHandlerPtr handler = xmlFindCharEncodingHandler(name);
    if (handler)
        note_round_trip(handler, text, "an encoding that the document names");
    note_handler("xmlFindCharEncodingHandler", handler);
}

/* An attribute may name an encoding too, as in xsl:output and xi:include. */
static void note_names(xmlDocPtr document, xa_str text)
{
    note_named(document->encoding, text);
    xmlNodePtr root = xmlDocGetRootElement(document);
    int names = 0;
    for (xmlNodePtr node = root; node && names < MOST_NAMES; node = node_after(node, root)) {
        xmlChar *name =
            node->type == XML_ELEMENT_NODE ? xmlGetNoNsProp(node, BAD_CAST "encoding") : NULL;
        if (name) {
            note_named(name, text);
            names++;
            xmlFree(name);
        }
    }
}

/* ---- An encoding of the application's own ---- */

/* ASCII, with a question mark for any other byte. */
static int to_ascii(unsigned char *out, int *out_len, const unsigned char *in, int *in_len)
{
    int len = !in ? 0 : *in_len < *out_len ? *in_len : *out_len;
    for (int i = 0; i < len; i++)
        out[i] = in[i] < 0x80 ? in[i] : '?';
    return *in_len = *out_len = len;
}

static void note_own_handler(void)
{
    static const char name[] = "X-XMLASSAY-ASCII";
    xa_str bytes = document_bytes();
    note_number("xmlNewCharEncodingHandler", !!xmlNewCharEncodingHandler(name, to_ascii, to_ascii));
    xmlDocPtr document = xmlReadMemory(bytes.ptr, (int)bytes.len, NULL, name, 0);
    note_tree("the tree through a handler from xmlNewCharEncodingHandler", document);
    xmlFreeDoc(document);
    /* There is no other way to unregister it. */
    xmlCleanupCharEncodingHandlers();
    xmlInitCharEncodingHandlers();
}

/* The start of the root's text, cut between characters. */
static xa_str sample(xmlDocPtr document, char *buffer)
{
    size_t len = 0;
    xmlNodePtr root = xmlDocGetRootElement(document);
    for (xmlNodePtr node = root; node; node = node_after(node, root)) {
        const xmlChar *text = node->type == XML_ELEMENT_NODE ? node->name : node->content;
        if (node->type == XML_ENTITY_REF_NODE || !text)
            continue;
        for (; *text; text++) {
            if (len == MOST_BYTES || (len > MOST_BYTES - 4 && (*text & 0xC0) != 0x80))
                return xa_string(buffer, len);
            buffer[len++] = (char)*text;
        }
    }
    return xa_string(buffer, len);
}

xa_status route_encoding_api(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlDocPtr document = read_document(0);
    current.errors = ERRORS_IGNORED;

    xa_str start = document_bytes();
    if (start.len > MOST_BYTES)
        start.len = MOST_BYTES;
    xmlCharEncoding detected = xmlDetectCharEncoding(request->bytes, (int)start.len);
    note_number("xmlDetectCharEncoding", detected);
    xmlCharEncodingHandlerPtr handler = xmlGetCharEncodingHandler(detected);
    if (handler) {
        note_decoded(handler, start, "xmlCharEncInFunc from the detected encoding");
        xmlCharEncCloseFunc(handler);
    }
    if (!document)
        return end_route(false);

    char buffer[MOST_BYTES];
    xa_str text = sample(document, buffer);
    note_built_in(text);
    note_names(document, text);
    xmlFreeDoc(document);
    if (request->len <= MOST_BYTES)
        note_own_handler();
    return end_route(true);
}
