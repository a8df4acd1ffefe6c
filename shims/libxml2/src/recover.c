/* The route "recover": what libxml2 makes of a document that isn't well-formed. */
#include "input.h"
#include "routes.h"

static void note_variant(const char *key, int options, const Held *usual)
{
    if (!can_parse_again())
        return;
    xmlDocPtr document = read_document(XML_PARSE_RECOVER | options);
    note_tree_if_unusual(key, document, usual);
    xmlFreeDoc(document);
}

static void note_pushed(const Held *usual)
{
#ifdef LIBXML_PUSH_ENABLED
    xmlParserCtxtPtr parser = new_push_parser(0);
    if (!parser)
        return;
    xmlCtxtUseOptions(parser, XML_PARSE_RECOVER);
    push_from(parser, &(size_t){0}, 64, true);
    note_tree_if_unusual("the pushed tree with XML_PARSE_RECOVER", parser->myDoc, usual);
    xmlFreeDoc(parser->myDoc);
    xmlFreeParserCtxt(parser);
#else
    (void)usual;
#endif
}

xa_status route_recover(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return end_route(false);
    xmlDocPtr document = read_with(parser, NULL, XML_PARSE_RECOVER);
    bool well_formed = document && parser->wellFormed;
    Held usual = note_usual_tree("the tree with XML_PARSE_RECOVER", document);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);

    current.errors = ERRORS_IGNORED;
    note_variant("the tree with XML_PARSE_RECOVER and XML_PARSE_NOENT", CONFORMANCE, &usual);
    if (!well_formed && can_parse_again())
        note_pushed(&usual);
    if (!well_formed && xmlHasFeature(XML_WITH_SAX1))
        note_variant("the tree with XML_PARSE_RECOVER and XML_PARSE_SAX1", XML_PARSE_SAX1, &usual);
    free(usual.bytes);
    return end_route(well_formed);
}
