/* The route "reuse": a context that is used for one document after another. */
#include "routes.h"

/* It leaves behind all that it can: an encoding, a standalone declaration, entities, attribute
 * types and defaults, namespaces, xml:space, open elements and an error. */
static const char untidy[] =
    "<?xml version='1.0' encoding='ISO-8859-1' standalone='yes'?>"
    "<!DOCTYPE doc [<!ENTITY % p '<!ENTITY e \"<a>left</a>\">'>%p;"
    "<!ATTLIST doc left CDATA 'over' a NMTOKENS #IMPLIED><!ATTLIST a left CDATA 'over'>]>"
    "<doc xmlns='urn:left' xmlns:p='urn:over' xml:space='preserve'>\xE9&e;<q:a><a b='";

xa_status route_reuse(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return end_route(false);

    /* Options outlast a reset in most releases, so every pass has the same. */
    current.errors = ERRORS_IGNORED;
    xmlDocPtr first = can_parse_again() ? read_with(parser, NULL, CONFORMANCE) : NULL;
    xmlFreeDoc(xmlCtxtReadMemory(parser, untidy, sizeof untidy - 1, "file:///untidy/doc.xml", NULL,
                                 CONFORMANCE));

    current.errors = ERRORS_DECIDE;
    set_handlers(parser->sax);
    xmlDocPtr document = read_with(parser, NULL, CONFORMANCE);
    bool well_formed = document && parser->wellFormed;
    xmlFreeDoc(document);

    note_number("xmlCtxtGetLastError", xmlCtxtGetLastError(parser) != NULL);
    xmlClearParserCtxt(parser);
    note_number("xmlCtxtGetLastError after xmlClearParserCtxt",
                xmlCtxtGetLastError(parser) != NULL);
    xmlFreeParserCtxt(parser);

    /* It shares the context's dictionary, and must outlive both the context and its reuse. */
    note_tree("the tree from before its context was reused", first);
    xmlFreeDoc(first);
    return end_route(well_formed);
}
