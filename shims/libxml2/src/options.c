/* The route "options": the tree that each parser option gives. */
#include "routes.h"

/* By number, so that every release gets the same call. Those before 2.13 ignore it. */
enum { PARSE_NO_XXE = 1 << 23 };

static void drop_comments_and_pis(xmlSAXHandler *sax)
{
    sax->comment = NULL;
    sax->processingInstruction = NULL;
}

/* XML_PARSE_HUGE lifts the limit on expansion in older releases, so it gets no entities. */
static void drop_entities(xmlSAXHandler *sax)
{
    sax->entityDecl = NULL;
}

typedef struct Variant {
    const char *name;
    int options;
    void (*change)(xmlSAXHandler *sax);
} Variant;

static const Variant variants[] = {
    {"XML_PARSE_NOBLANKS", XML_PARSE_NOBLANKS, NULL},
    {"XML_PARSE_NOENT", XML_PARSE_NOENT, NULL},
    {"XML_PARSE_NOCDATA", XML_PARSE_NOCDATA, NULL},
    {"XML_PARSE_DTDLOAD", XML_PARSE_DTDLOAD, NULL},
    {"XML_PARSE_DTDATTR", XML_PARSE_DTDATTR, NULL},
    {"XML_PARSE_NSCLEAN", XML_PARSE_NSCLEAN, NULL},
    {"XML_PARSE_HUGE and no entityDecl", XML_PARSE_HUGE, drop_entities},
    {"XML_PARSE_OLD10", XML_PARSE_OLD10, NULL},
    {"XML_PARSE_IGNORE_ENC", XML_PARSE_IGNORE_ENC, NULL},
    {"XML_PARSE_COMPACT", XML_PARSE_COMPACT, NULL},
    {"XML_PARSE_NODICT", XML_PARSE_NODICT, NULL},
    {"XML_PARSE_NODICT and XML_PARSE_NOENT", XML_PARSE_NODICT | CONFORMANCE, NULL},
    {"XML_PARSE_NOBLANKS and XML_PARSE_NOENT", XML_PARSE_NOBLANKS | CONFORMANCE, NULL},
    {"XML_PARSE_NO_XXE", PARSE_NO_XXE | CONFORMANCE, NULL},
#ifdef LIBXML_SAX1_ENABLED
    {"XML_PARSE_SAX1", XML_PARSE_SAX1, NULL},
    {"XML_PARSE_SAX1 and XML_PARSE_NOENT", XML_PARSE_SAX1 | CONFORMANCE, NULL},
#endif
    {"no comment or processingInstruction handler", 0, drop_comments_and_pis},
};

static void note_variant(const Variant *variant, const Held *usual)
{
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return;
    if (variant->change)
        variant->change(parser->sax);
    xmlDocPtr document = read_with(parser, NULL, variant->options);
    note_tree_if_unusual(key_with("the tree with %s", variant->name), document, usual);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
}

/* These options change only what is reported. */
static void note_reports(const char *key, int options, xa_severity severity)
{
    if (!can_parse_again())
        return;
    unsigned before = current.reported[severity];
    xmlFreeDoc(read_document(options));
    unsigned count = current.reported[severity] - before;
    /* How many errors follow the first fatal one is no more content than their wording is. */
    note_number(key, severity == XA_FATAL ? count > 0 : count);
}

static void note_document(xmlParserCtxtPtr parser, xmlDocPtr document)
{
    note_number("xmlParserCtxt.nsWellFormed", parser->nsWellFormed);
    note_number("xmlSAX2IsStandalone", xmlSAX2IsStandalone(parser));
    note_string("xmlDoc.encoding", document->encoding);
    note_number("xmlDoc.standalone", document->standalone);
    note_number("xmlDoc.properties", document->properties);
    note_number("xmlDoc.URL is the URL given",
                xmlStrEqual(document->URL, BAD_CAST current.request->base_uri));
}

xa_status route_options(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return end_route(false);
    xmlDocPtr document = read_with(parser, NULL, 0);
    bool well_formed = document;
    Held usual = note_usual_tree("the tree with no options", document);
    if (document)
        note_document(parser, document);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);

    current.errors = ERRORS_IGNORED;
    for (size_t i = 0; i < COUNT(variants) && can_parse_again(); i++)
        note_variant(&variants[i], &usual);
    free(usual.bytes);
    if (well_formed) {
        note_reports("warnings with XML_PARSE_PEDANTIC", XML_PARSE_PEDANTIC, XA_WARNING);
        note_reports("warnings with XML_PARSE_NOWARNING", XML_PARSE_NOWARNING, XA_WARNING);
    } else {
        note_reports("a fatal error with XML_PARSE_NOERROR", XML_PARSE_NOERROR, XA_FATAL);
    }
    return end_route(well_formed);
}
