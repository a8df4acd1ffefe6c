/* The route "io": reads through I/O callbacks. */
#include "input.h"
#include "routes.h"

/* For the three further passes. */
enum { LARGEST_REPARSED = 4096 };

static xmlDocPtr read_tree(Source *source)
{
    return xmlReadIO(read_source, close_source, source, current.request->base_uri, NULL, 0);
}

static void note_unsteady_reads(void)
{
    xa_str bytes = document_bytes();
    xmlDocPtr document = read_tree(&(Source){.bytes = bytes});
    Held usual = note_usual_tree("the tree from xmlReadIO", document);
    xmlFreeDoc(document);

    document = read_tree(&(Source){.bytes = bytes, .most = 100});
    note_tree_if_unusual("the tree from xmlReadIO with short reads", document, &usual);
    xmlFreeDoc(document);

    Source failing = {.bytes = bytes, .fails_at = bytes.len - bytes.len / 8};
    document = read_tree(&failing);
    note_tree_if_unusual("the tree from xmlReadIO when a read fails", document, &usual);
    note_number("calls of the close callback when a read fails", failing.closed);
    xmlFreeDoc(document);
    free(usual.bytes);
}

xa_status route_io(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return end_route(false);
    set_handlers(parser->sax);
    Source source = {.bytes = document_bytes()};
    xmlDocPtr document = xmlCtxtReadIO(parser, read_source, close_source, &source,
                                       request->base_uri, NULL, CONFORMANCE);
    bool well_formed = document && parser->wellFormed;
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    note_number("calls of the close callback", source.closed);

    current.errors = ERRORS_IGNORED;
    if (well_formed && request->len <= LARGEST_REPARSED)
        note_unsteady_reads();
    return end_route(well_formed);
}
