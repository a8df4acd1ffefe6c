/* The route "given-encoding": an encoding that the caller names, as from an HTTP header. */
#include "input.h"
#include "routes.h"

#include <libxml/encoding.h>

static void note_result(const char *key, xmlDocPtr document, const Held *usual)
{
    note_tree_if_unusual(key, document, usual);
    if (document)
        note_string("xmlDoc.encoding when the caller gives one", document->encoding);
    xmlFreeDoc(document);
}

static xmlDocPtr read_as(const char *encoding, int options)
{
    xa_str bytes = document_bytes();
    return xmlReadMemory(bytes.ptr, (int)bytes.len, current.request->base_uri, encoding, options);
}

/* What a server that is right about the document would say. */
static const char *apparent_encoding(void)
{
    const uint8_t *bytes = current.request->bytes;
    bool marked = current.request->len >= 2 && ((bytes[0] == 0xFF && bytes[1] == 0xFE) ||
                                                (bytes[0] == 0xFE && bytes[1] == 0xFF));
    if (!marked)
        return "UTF-8";
    return bytes[0] == 0xFF ? "UTF-16LE" : "UTF-16BE";
}

static void note_named(const Held *usual)
{
    static const char *const names[] = {"ISO-8859-1", "UTF-16", "US-ASCII", "windows-1252"};
    for (size_t i = 0; i < COUNT(names) && can_parse_again(); i++) {
        xmlDocPtr document = read_as(names[i], 0);
        note_result(key_with("the tree from xmlReadMemory given %s", names[i]), document, usual);
    }
    if (can_parse_again())
        note_result("the tree given an encoding and XML_PARSE_IGNORE_ENC",
                    read_as(apparent_encoding(), XML_PARSE_IGNORE_ENC), usual);
    if (can_parse_again())
        note_result("the tree given an encoding and XML_PARSE_NOENT",
                    read_as(apparent_encoding(), CONFORMANCE), usual);
}

static void note_switched(const char *key, xmlCharEncoding encoding, const Held *usual)
{
    xa_str bytes = document_bytes();
    xmlParserCtxtPtr parser = xmlCreateMemoryParserCtxt(bytes.ptr, (int)bytes.len);
    if (!parser)
        return;
    bool parsed = xmlSwitchEncoding(parser, encoding) == 0 && xmlParseDocument(parser) == 0;
    note_result(key, take_document(parser, parsed), usual);
    xmlFreeParserCtxt(parser);
}

#ifdef LIBXML_PUSH_ENABLED
static int switch_by_number(xmlParserCtxtPtr parser, const char *name)
{
    return xmlSwitchEncoding(parser, xmlParseCharEncoding(name));
}

static int switch_by_handler(xmlParserCtxtPtr parser, const char *name)
{
    xmlCharEncodingHandlerPtr handler = xmlFindCharEncodingHandler(name);
    return handler ? xmlSwitchToEncoding(parser, handler) : -1;
}

static int switch_by_reset(xmlParserCtxtPtr parser, const char *name)
{
    return xmlCtxtResetPush(parser, NULL, 0, current.request->base_uri, name);
}

static void note_pushed(const char *key, int (*switch_to)(xmlParserCtxtPtr, const char *),
                        const char *name, const Held *usual)
{
    if (!can_parse_again())
        return;
    xmlParserCtxtPtr parser = new_push_parser(0);
    if (!parser)
        return;
    bool parsed = switch_to(parser, name) == 0 && push_from(parser, &(size_t){0}, 61, false);
    note_result(key, take_document(parser, parsed && parser->wellFormed), usual);
    xmlFreeParserCtxt(parser);
}
#endif

xa_status route_given_encoding(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    const char *apparent = apparent_encoding();
    xmlDocPtr document = read_as(apparent, 0);
    bool well_formed = document;
    Held usual = note_usual_tree("the tree from xmlReadMemory given an encoding", document);
    xmlFreeDoc(document);

    current.errors = ERRORS_IGNORED;
    note_named(&usual);
    if (can_parse_again())
        note_switched("the tree after xmlSwitchEncoding", XML_CHAR_ENCODING_8859_1, &usual);
#ifdef LIBXML_PUSH_ENABLED
    note_pushed("the pushed tree after xmlSwitchEncoding", switch_by_number, "ISO-8859-1", &usual);
    note_pushed("the pushed tree after xmlSwitchToEncoding", switch_by_handler, apparent, &usual);
    note_pushed("the pushed tree from xmlCtxtResetPush given an encoding", switch_by_reset,
                apparent, &usual);
#endif
    free(usual.bytes);
    return end_route(well_formed);
}
