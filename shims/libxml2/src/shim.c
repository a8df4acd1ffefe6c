/* libxml2 behind the xmlassay ABI.
 *
 * libxml2 validates only while it builds a tree, and then reports an entity's content only at its
 * first reference. So in validating mode one pass gives the outcome, and another only the events. */
#include "shim.h"

typedef enum Pass { EVENTS, VALIDITY } Pass;

static xmlExternalEntityLoader default_loader;

#ifdef LIBXML_PUSH_ENABLED
static xmlParserCtxtPtr new_parser(const xa_request *request)
{
    return request->cut_count ? xmlCreatePushParserCtxt(NULL, NULL, NULL, 0, request->base_uri)
                              : xmlNewParserCtxt();
}

static void push_chunks(xmlParserCtxtPtr parser, const xa_request *request)
{
    for (size_t index = 0; index <= request->cut_count && parser->wellFormed; index++) {
        xa_str chunk = xa_chunk(request, index);
        xmlParseChunk(parser, chunk.ptr, (int)chunk.len, index == request->cut_count);
    }
}
#else /* The profile has no chunks, so there are never any cuts. */
#define new_parser(request) xmlNewParserCtxt()
#define push_chunks(parser, request) ((void)0)
#endif

/* Returns whether libxml2 holds the document well-formed. */
static bool run_pass(Pass pass, int options)
{
    const xa_request *request = current.request;
    xmlParserCtxtPtr parser = new_parser(request);
    if (!parser) {
        current.out_of_memory = true;
        return false;
    }
    current.validating = pass == VALIDITY;
    /* The passes can disagree, and a program that validates hears only the one. */
    current.errors = request->validate && pass == EVENTS ? ERRORS_IGNORED : ERRORS_DECIDE;
    if (pass == EVENTS)
        set_handlers(parser->sax);

    xmlDocPtr document;
    if (request->cut_count) {
        xmlCtxtUseOptions(parser, options);
        push_chunks(parser, request);
        document = parser->myDoc;
    } else {
        document = xmlCtxtReadMemory(parser, (const char *)request->bytes, (int)request->len,
                                     request->base_uri, NULL, options);
    }
    bool well_formed = document && parser->wellFormed;
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    return well_formed;
}

static xa_status parse_document(const xa_request *request, xa_host *host)
{
    begin_route(request, host, NULL);
    if (request->defaults)
        xmlSetExternalEntityLoader(default_loader);

    int options = request->defaults ? 0 : CONFORMANCE;
    bool well_formed = request->validate ? run_pass(VALIDITY, options | XML_PARSE_DTDVALID)
                                         : run_pass(EVENTS, options);
    if (well_formed && request->validate)
        run_pass(EVENTS, options);
    return end_route(well_formed);
}

const xa_shim *xmlassay_shim(void)
{
    static const char *const settings[] = {
        "XML_PARSE_NOENT",
        "XML_PARSE_DTDLOAD",
        "XML_PARSE_DTDATTR",
        "XML_PARSE_NONET",
        "XML_PARSE_DTDVALID when validating, with a second pass for the events",
        NULL,
    };
    static char version[40];
    static xa_shim shim = {
        .abi_version = XA_ABI_VERSION,
        .struct_size = sizeof shim,
        .name = "libxml2",
        .language = "C",
        .version = version,
        .library_function = xmlInitParser,
        .profile = {.edition = 5,
                    .namespaces = XA_NAMESPACES_ALWAYS,
                    .general_entities = true,
                    .parameter_entities = true},
        .settings = settings,
        .parse = parse_document,
        .get_extension = get_extension,
    };
    xmlInitParser();
    default_loader = xmlGetExternalEntityLoader();
    shim.profile.validation = xmlHasFeature(XML_WITH_VALID);
    shim.profile.chunks = xmlHasFeature(XML_WITH_PUSH);

    int loaded = atoi(xmlParserVersion);
    snprintf(version, sizeof version, "%d.%d.%d", loaded / 10000, loaded / 100 % 100, loaded % 100);
    return &shim;
}
