/* The routes "push" and "push-tree": the push parser. */
#include "input.h"
#include "routes.h"
#include "trace.h"

#ifdef LIBXML_PUSH_ENABLED

/* ---- A byte at a time ---- */

static size_t fed;

/* Where text is cut is libxml2's choice, so only the last piece of a run is noted. */
static struct {
    bool waiting;
    size_t fed;
} text;

static void note_arrival(void *parser, const char *handler)
{
    (void)parser;
    bool is_text = is_for_text(handler);
    if (is_text) {
        text.fed = fed;
    } else {
        if (text.waiting)
            note_delivery("bytes given to xmlParseChunk by the end of a text", (int64_t)text.fed);
        note_delivery(key_with("bytes given to xmlParseChunk by %s", handler), (int64_t)fed);
    }
    text.waiting = is_text;
}

/* libxml2 asks for the first four bytes at once, to detect the encoding. */
static size_t first_chunk(void)
{
    return current.request->len < 4 ? current.request->len : 4;
}

xa_status route_push(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    fed = first_chunk();
    xmlParserCtxtPtr parser = new_push_parser(fed);
    if (!parser)
        return end_route(false);
    text.waiting = false;
    current.observe = note_arrival;
    set_handlers(parser->sax);
    xmlCtxtUseOptions(parser, CONFORMANCE);
    bool well_formed = push_from(parser, &fed, 1, false) && parser->wellFormed;
    xmlFreeDoc(parser->myDoc);
    xmlFreeParserCtxt(parser);
    return end_route(well_formed);
}

/* ---- Trees ---- */

static xmlDocPtr push_tree(xmlParserCtxtPtr parser, size_t offset, size_t step, int options)
{
    xmlCtxtUseOptions(parser, options);
    return take_document(parser, push_from(parser, &offset, step, false) && parser->wellFormed);
}

static void note_variants(const Held *usual)
{
    static const struct {
        const char *key;
        size_t step;
        int options;
    } variants[] = {
        {"the pushed tree with XML_PARSE_NOBLANKS", 64, XML_PARSE_NOBLANKS},
        {"the tree pushed 3 bytes at a time", 3, 0},
        {"the pushed tree with XML_PARSE_NOENT", 64, CONFORMANCE},
        {"the pushed tree with XML_PARSE_NOCDATA", 7, XML_PARSE_NOCDATA},
#ifdef LIBXML_SAX1_ENABLED
        {"the pushed tree with XML_PARSE_SAX1", 64, XML_PARSE_SAX1},
#endif
    };
    for (size_t i = 0; i < COUNT(variants) && can_parse_again(); i++) {
        xmlParserCtxtPtr parser = new_push_parser(0);
        if (!parser)
            return;
        xmlDocPtr document = push_tree(parser, 0, variants[i].step, variants[i].options);
        note_tree_if_unusual(variants[i].key, document, usual);
        xmlFreeDoc(document);
        xmlFreeParserCtxt(parser);
    }
}

/* As an application does that reads one message after another, some of them cut short. */
static void note_reset(xmlParserCtxtPtr parser, const Held *usual)
{
    xa_str bytes = document_bytes();
    const char *uri = current.request->base_uri;
    xmlCtxtResetPush(parser, NULL, 0, uri, NULL);
    xmlParseChunk(parser, bytes.ptr, (int)(bytes.len / 4 * 3), 0);
    xmlFreeDoc(take_document(parser, true));

    size_t first = first_chunk();
    note_number("xmlCtxtResetPush", xmlCtxtResetPush(parser, bytes.ptr, (int)first, uri, NULL));
    xmlDocPtr document = push_tree(parser, first, 4096, 0);
    note_tree_if_unusual("the pushed tree after xmlCtxtResetPush", document, usual);
    xmlFreeDoc(document);
}

static void note_pushed_validity(void)
{
    xmlParserCtxtPtr parser = new_push_parser(0);
    if (!parser)
        return;
    xmlDocPtr document = push_tree(parser, 0, 64, XML_PARSE_DTDVALID);
    note_number("valid, pushed with XML_PARSE_DTDVALID", document && parser->valid);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
}

xa_status route_push_tree(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlParserCtxtPtr parser = new_push_parser(0);
    if (!parser)
        return end_route(false);
    xmlDocPtr document = push_tree(parser, 0, 4096, 0);
    bool well_formed = document, has_dtd = document && document->intSubset;
    Held usual = note_usual_tree("the tree from xmlParseChunk", document);
    xmlFreeDoc(document);

    current.errors = ERRORS_IGNORED;
    note_variants(&usual);
    if (can_parse_again())
        note_reset(parser, &usual);
    if (has_dtd && can_parse_again())
        note_pushed_validity();
    free(usual.bytes);
    xmlFreeParserCtxt(parser);
    return end_route(well_formed);
}

#endif
