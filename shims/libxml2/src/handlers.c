/* The route "handlers": every SAX callback, in the sets of handlers that applications install. */
#include "routes.h"
#include "trace.h"

static void use_sax1(xmlSAXHandler *sax)
{
    sax->initialized = 1;
    sax->startElementNs = NULL;
    sax->endElementNs = NULL;
}

static void drop_sax2_elements(xmlSAXHandler *sax)
{
    sax->startElementNs = NULL;
    sax->endElementNs = NULL;
}

static void keep_starts(xmlSAXHandler *sax)
{
    *sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC, .startElementNs = sax->startElementNs};
}

static void keep_ends(xmlSAXHandler *sax)
{
    *sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC, .endElementNs = sax->endElementNs};
}

static void keep_characters(xmlSAXHandler *sax)
{
    *sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC, .characters = sax->characters};
}

static void keep_none(xmlSAXHandler *sax)
{
    *sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC};
}

static void drop_text(xmlSAXHandler *sax)
{
    sax->characters = sax->ignorableWhitespace = sax->cdataBlock = NULL;
    sax->reference = NULL;
}

static void drop_declarations(xmlSAXHandler *sax)
{
    sax->elementDecl = NULL;
    sax->attributeDecl = NULL;
    sax->notationDecl = NULL;
    sax->unparsedEntityDecl = NULL;
}

typedef struct Set {
    const char *key;
    Keeps keeps;
    int options;
    void (*change)(xmlSAXHandler *sax);
} Set;

static const Set full = {"SAX2 callbacks", KEEPS_DTD, CONFORMANCE, NULL};

static const Set others[] = {
    {"SAX2 callbacks with no options", KEEPS_DTD, 0, NULL},
    {"SAX2 callbacks with the application's user data", KEEPS_NOTHING, 0, NULL},
    {"SAX1 callbacks", KEEPS_DTD, CONFORMANCE, use_sax1},
    {"SAX1 callbacks with the application's user data", KEEPS_NOTHING, 0, use_sax1},
    {"callbacks with XML_SAX2_MAGIC but SAX1's elements", KEEPS_NOTHING, 0, drop_sax2_elements},
    {"SAX2 callbacks with XML_PARSE_OLDSAX", KEEPS_DTD, CONFORMANCE | XML_PARSE_OLDSAX, NULL},
    {"SAX2 callbacks with no handlers for text", KEEPS_DTD, CONFORMANCE, drop_text},
    {"SAX2 callbacks with entityDecl alone of the declarations", KEEPS_DTD, CONFORMANCE,
     drop_declarations},
    {"callbacks with startElementNs alone", KEEPS_NOTHING, XML_PARSE_NOENT, keep_starts},
    {"callbacks with endElementNs alone", KEEPS_NOTHING, 0, keep_ends},
    {"callbacks with characters alone", KEEPS_NOTHING, XML_PARSE_NOENT, keep_characters},
    {"a parse with no handlers", KEEPS_NOTHING, 0, keep_none},
};

/* How far a parse gets before it fails is not content, so a rejected one leaves no trace. */
static Held run(const Set *set, bool *well_formed)
{
    Held held = {0};
    Text text = {.held = &held};
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    *well_formed = false;
    if (!parser)
        return held;
    trace_parser(parser, set->keeps, &text);
    if (set->change)
        set->change(parser->sax);
    xmlFreeDoc(read_with(parser, NULL, set->options));
    end_trace();
    *well_formed = parser->wellFormed;
    xmlFreeParserCtxt(parser);
    if (!*well_formed) {
        held.len = text.len = 0;
        add(&text, "not well-formed");
    }
    note_text(&text);
    return held;
}

xa_status route_handlers(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    bool well_formed, also;
    Held usual = run(&full, &well_formed);
    note_held(full.key, &usual, NULL);

    current.errors = ERRORS_IGNORED;
    for (size_t i = 0; i < COUNT(others) && can_parse_again(); i++) {
        if (others[i].change == use_sax1 && !xmlHasFeature(XML_WITH_SAX1))
            continue;
        Held held = run(&others[i], &also);
        note_held(others[i].key, &held, &usual);
        free(held.bytes);
    }
    free(usual.bytes);
    return end_route(well_formed);
}
