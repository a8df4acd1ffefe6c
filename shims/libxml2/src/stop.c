/* The route "stop": xmlStopParser, in each handler. */
#include "input.h"
#include "routes.h"
#include "trace.h"

/* The handlers that the document calls, in the order of their first calls. */
static struct {
    const char *names[24];
    size_t count;
} called;

static struct {
    const char *handler; /* NULL once it has stopped */
    Text *text;
} stop;

static void list_handler(void *parser, const char *handler)
{
    (void)parser;
    for (size_t i = 0; i < called.count; i++)
        if (strcmp(called.names[i], handler) == 0)
            return;
    if (called.count < COUNT(called.names))
        called.names[called.count++] = handler;
}

/* Before 2.13 an entity's content has a context of its own, which is what the handler is given. */
static void stop_if_due(void *parser, const char *handler)
{
    if (!stop.handler || strcmp(stop.handler, handler) != 0)
        return;
    stop.handler = NULL;
    xmlStopParser(parser);
    trace_to(stop.text);
}

static bool pull(xmlParserCtxtPtr parser)
{
    xmlDocPtr document = read_with(parser, NULL, CONFORMANCE);
    xmlFreeDoc(document);
    return document;
}

#ifdef LIBXML_PUSH_ENABLED
static bool push(xmlParserCtxtPtr parser)
{
    size_t offset = 0;
    xmlCtxtResetPush(parser, NULL, 0, current.request->base_uri, NULL);
    xmlCtxtUseOptions(parser, CONFORMANCE);
    bool succeeded = push_from(parser, &offset, 64, true);
    xmlFreeDoc(take_document(parser, true));
    return succeeded;
}
#endif

/* Notes the callbacks that come after the stop, and how the parse ends. */
static void note_stop(const char *key, const char *handler, bool (*parse)(xmlParserCtxtPtr))
{
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return;
    Text text = {.key = key};
    stop.handler = handler;
    stop.text = &text;
    trace_parser(parser, KEEPS_TREE, NULL);
    bool succeeded = parse(parser);
    end_trace();
    add(&text, succeeded ? "succeeds" : "fails");
    add(&text, parser->wellFormed ? ", wellFormed" : "");
    add(&text, parser->errNo == XML_ERR_USER_STOP ? ", XML_ERR_USER_STOP" : "");
    note_text(&text);
    xmlFreeParserCtxt(parser);
}

xa_status route_stop(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return end_route(false);
    called.count = 0;
    current.observe = list_handler;
    trace_parser(parser, KEEPS_TREE, NULL);
    bool well_formed = pull(parser);
    xmlFreeParserCtxt(parser);

    current.errors = ERRORS_IGNORED;
    current.observe = stop_if_due;
    for (size_t i = 0; well_formed && i < called.count && can_parse_again(); i++) {
        const char *handler = called.names[i];
        note_stop(key_with("what follows xmlStopParser in %s", handler), handler, pull);
#ifdef LIBXML_PUSH_ENABLED
        note_stop(key_with("what follows xmlStopParser in %s, when pushing", handler), handler,
                  push);
#endif
    }
    return end_route(well_formed);
}
