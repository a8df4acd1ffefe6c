/* The route "positions": where libxml2 says that it is, and that a node was. */
#include "input.h"
#include "nodes.h"
#include "routes.h"
#include "trace.h"

/* With an encoding, each xmlByteConsumed converts the rest of the buffer back. */
enum { MOST_QUESTIONS = 200, MOST_CONVERTED = 1 << 20 };

/* libxml2 keeps what it records of nodes in a sorted array, which is slow to insert into. */
enum { LARGEST_RECORDED = 64 * 1024 };

static struct {
    const char *bytes_key, *line_key;
    size_t questions; /* that are left */
} asking;

/* Text is left out, since where it is cut is libxml2's choice. */
static void ask(void *parser, const char *handler)
{
    if (is_for_text(handler) || asking.questions == 0)
        return;
    asking.questions--;
    note_delivery(key_with(asking.bytes_key, handler), xmlByteConsumed(parser));
    Text text = {.key = key_with(asking.line_key, handler), .aspect = XA_DELIVERY};
    add_number(&text, xmlSAX2GetLineNumber(parser));
    add(&text, ":");
    add_number(&text, xmlSAX2GetColumnNumber(parser));
    note_text(&text);
}

static void begin_asking(xmlParserCtxtPtr parser, const char *bytes_key, const char *line_key)
{
    asking.bytes_key = bytes_key;
    asking.line_key = line_key;
    size_t affordable = 1 + MOST_CONVERTED / (1 + current.request->len + current.largest_entity);
    asking.questions = affordable < MOST_QUESTIONS ? affordable : MOST_QUESTIONS;
    current.observe = ask;
    trace_parser(parser, KEEPS_TREE, NULL);
}

static void note_pulled(void)
{
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return;
    begin_asking(parser, "xmlByteConsumed in %s", "the line and column in %s");
    xmlFreeDoc(read_with(parser, NULL, CONFORMANCE));
    note_delivery("xmlByteConsumed after the parse", xmlByteConsumed(parser));
    xmlFreeParserCtxt(parser);
}

static void note_pushed(void)
{
#ifdef LIBXML_PUSH_ENABLED
    xmlParserCtxtPtr parser = new_push_parser(0);
    if (!parser)
        return;
    begin_asking(parser, "xmlByteConsumed in %s, when pushing",
                 "the line and column in %s, when pushing");
    xmlCtxtUseOptions(parser, CONFORMANCE);
    push_from(parser, &(size_t){0}, 64, false);
    xmlFreeDoc(parser->myDoc);
    xmlFreeParserCtxt(parser);
#endif
}

static void note_lines(xmlDocPtr document)
{
    for (xmlNodePtr node = document->children; node; node = node_after(node, document))
        if (node->type == XML_ELEMENT_NODE)
            note_delivery("xmlGetLineNo of an element", xmlGetLineNo(node));
        else if (node->type == XML_TEXT_NODE)
            note_delivery("xmlGetLineNo of a text", xmlGetLineNo(node));
        else
            note_delivery("xmlGetLineNo of another node", xmlGetLineNo(node));
}

/* Before 2.11 the start of an element with content is uninitialized memory, so ends alone. */
static void note_record(const xmlParserNodeInfo *record)
{
    note_delivery("end_pos from xmlParserFindNodeInfo", record ? (int64_t)record->end_pos : -1);
    note_delivery("end_line from xmlParserFindNodeInfo", record ? (int64_t)record->end_line : -1);
}

/* The xmlCtxtRead functions would reset record_info. */
static void note_records(void)
{
    xa_str bytes = document_bytes();
    xmlParserCtxtPtr parser = xmlCreateMemoryParserCtxt(bytes.ptr, (int)bytes.len);
    if (!parser)
        return;
    parser->record_info = 1;
    xmlDocPtr document = take_document(parser, xmlParseDocument(parser) == 0);
    xmlNodePtr root = xmlDocGetRootElement(document);
    for (xmlNodePtr node = root; node; node = node_after(node, root))
        if (node->type == XML_ELEMENT_NODE)
            note_record(xmlParserFindNodeInfo(parser, node));
    xmlClearNodeInfoSeq(&parser->node_seq);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
}

xa_status route_positions(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlDocPtr document = read_document(CONFORMANCE | XML_PARSE_BIG_LINES);
    if (!document)
        return end_route(false);
    note_lines(document);
    xmlFreeDoc(document);

    current.errors = ERRORS_IGNORED;
    if (can_parse_again())
        note_pulled();
    if (can_parse_again())
        note_pushed();
    if (request->len <= LARGEST_RECORDED)
        note_records();
    return end_route(true);
}
