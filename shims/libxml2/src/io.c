/* Reading through I/O callbacks. */
#include "parser_routes.h"

/* For the three further passes. */
enum { SMALL = 4096 };

static xmlDocPtr read_tree(Source *source)
{
    return xmlReadIO(read_source, close_source, source, current.request->base_uri, NULL, 0);
}

static void note_unsteady_reads(void)
{
    xmlDocPtr document = read_tree(&(Source){0});
    Held usual = note_usual_tree("the tree from xmlReadIO", document);
    xmlFreeDoc(document);

    document = read_tree(&(Source){.most = 100});
    note_tree_if_unusual("the tree from xmlReadIO with short reads", document, &usual);
    xmlFreeDoc(document);

    Source failing = {.fails_at = current.request->len - current.request->len / 8};
    document = read_tree(&failing);
    note_tree_if_unusual("the tree from xmlReadIO when a read fails", document, &usual);
    note_number("calls of the close callback when a read fails", failing.closed);
    xmlFreeDoc(document);
    free(usual.bytes);
}

xa_status io_route(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return end_route(false);
    set_handlers(parser->sax);
    Source source = {0};
    xmlDocPtr document = xmlCtxtReadIO(parser, read_source, close_source, &source,
                                       request->base_uri, NULL, CONFORMANCE);
    bool well_formed = document && parser->wellFormed;
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    note_number("calls of the close callback", source.closed);

    current.errors = ERRORS_IGNORED;
    if (well_formed && request->len <= SMALL)
        note_unsteady_reads();
    return end_route(well_formed);
}
