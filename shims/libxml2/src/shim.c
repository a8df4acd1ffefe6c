/* libxml2 behind the xmlassay ABI.
 *
 * libxml2 validates only while it builds a tree, and then reports an entity's content only at its
 * first reference. So in validating mode one pass gives the outcome, and another only the events. */
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <libxml/valid.h>
#include <libxml/xmlerror.h>
#include <stdio.h>
#include <stdlib.h>

#include "xmlassay.h"

#if LIBXML_VERSION >= 21200
typedef const xmlError Error;
#else
typedef xmlError Error;
#endif

enum { CONFORMANCE = XML_PARSE_NOENT | XML_PARSE_DTDLOAD | XML_PARSE_DTDATTR | XML_PARSE_NONET };

typedef enum Pass { EVENTS, VALIDITY } Pass;

/* The entity loader and the error handler are global in libxml2, so the parse is too. */
static struct {
    xa_host *host;
    const xa_request *request;
    Pass pass;
    bool exhausted;     /* libxml2 ran out of memory */
    bool out_of_memory; /* the shim did */
} current;

static xmlExternalEntityLoader default_loader;

static xa_str string(const xmlChar *text)
{
    return xa_cstring((const char *)text);
}

static xa_external_id external_id(const xmlChar *public_id, const xmlChar *system_id)
{
    return (xa_external_id){string(public_id), string(system_id)};
}

static xa_position position(int line, int column)
{
    return (xa_position){line > 0 ? (uint32_t)line : 0, column > 0 ? (uint32_t)column : 0};
}

static xa_position here(void *parser)
{
    return position(xmlSAX2GetLineNumber(parser), xmlSAX2GetColumnNumber(parser));
}

static void run_out_of_memory(xmlParserCtxtPtr parser)
{
    current.out_of_memory = true;
    xmlStopParser(parser);
}

/* The parser's dictionary owns the qualified name. */
static xa_name name_of(xmlParserCtxtPtr parser, const xmlChar *prefix, const xmlChar *local,
                       const xmlChar *uri)
{
    const xmlChar *qname = prefix ? xmlDictQLookup(parser->dict, prefix, local) : local;
    if (!qname)
        run_out_of_memory(parser);
    return (xa_name){string(qname), string(uri)};
}

/* ---- Events ---- */

#define EMIT(parser, callback, ...) \
    obey(parser, current.host->callback(current.host, here(parser), __VA_ARGS__))

static void obey(void *parser, xa_flow flow)
{
    if (flow == XA_STOP)
        xmlStopParser(parser);
}

static void on_start(void *parser, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes)
{
    (void)defaulted_count;
    size_t count = (size_t)namespace_count + (size_t)attribute_count;
    xa_attribute *list = count ? malloc(count * sizeof *list) : NULL;
    if (count && !list) {
        run_out_of_memory(parser);
        return;
    }
    xa_attribute *next = list;
    /* Each is its prefix and its URI. */
    for (int i = 0; i < namespace_count; i++, namespaces += 2, next++) {
        next->name = namespaces[0] ? name_of(parser, BAD_CAST "xmlns", namespaces[0], NULL)
                                   : name_of(parser, NULL, BAD_CAST "xmlns", NULL);
        next->value = string(namespaces[1]);
    }
    /* Each is its local name, prefix and URI, then the start and end of its value. */
    for (int i = 0; i < attribute_count; i++, attributes += 5, next++) {
        next->name = name_of(parser, attributes[1], attributes[0], attributes[2]);
        next->value = xa_string((const char *)attributes[3], (size_t)(attributes[4] - attributes[3]));
    }
    EMIT(parser, start_element, name_of(parser, prefix, local, uri), list, count);
    free(list);
}

static void on_end(void *parser, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri)
{
    EMIT(parser, end_element, name_of(parser, prefix, local, uri));
}

/* libxml2 puts this same question to the DTD, but only while it builds a tree. */
static bool is_ignorable(xmlParserCtxtPtr parser, const xmlChar *text, int len)
{
    if (!current.request->validate || !parser->name)
        return false;
    for (int i = 0; i < len; i++)
        if (!IS_BLANK_CH(text[i]))
            return false;
    return xmlIsMixedElement(parser->myDoc, parser->name) == 0;
}

static void on_text(void *parser, const xmlChar *text, int len)
{
    EMIT(parser, text, xa_string((const char *)text, (size_t)len), is_ignorable(parser, text, len));
}

static void on_cdata(void *parser, const xmlChar *text, int len)
{
    EMIT(parser, text, xa_string((const char *)text, (size_t)len), false);
}

static void on_pi(void *parser, const xmlChar *target, const xmlChar *data)
{
    EMIT(parser, processing_instruction, string(target), string(data));
}

static void on_comment(void *parser, const xmlChar *text)
{
    EMIT(parser, comment, string(text));
}

static void on_reference(void *parser, const xmlChar *name)
{
    EMIT(parser, skipped_entity, string(name));
}

/* libxml2's own handlers keep the DTD, which the parser needs, so these four call them too. */

static void on_internal_subset(void *parser, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id)
{
    xmlSAX2InternalSubset(parser, name, public_id, system_id);
    EMIT(parser, start_doctype, string(name), external_id(public_id, system_id));
}

static void on_external_subset(void *parser, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id)
{
    xmlSAX2ExternalSubset(parser, name, public_id, system_id);
    obey(parser, current.host->end_doctype(current.host, here(parser)));
}

static void on_notation(void *parser, const xmlChar *name, const xmlChar *public_id,
                        const xmlChar *system_id)
{
    xmlSAX2NotationDecl(parser, name, public_id, system_id);
    EMIT(parser, notation, string(name), external_id(public_id, system_id));
}

static void on_unparsed_entity(void *parser, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id, const xmlChar *notation)
{
    xmlSAX2UnparsedEntityDecl(parser, name, public_id, system_id, notation);
    EMIT(parser, unparsed_entity, string(name), external_id(public_id, system_id), string(notation));
}

static void set_handlers(xmlSAXHandler *sax)
{
    sax->startElementNs = on_start;
    sax->endElementNs = on_end;
    /* One function for both, or libxml2 guesses at which white space is ignorable. */
    sax->characters = sax->ignorableWhitespace = on_text;
    sax->cdataBlock = on_cdata;
    sax->processingInstruction = on_pi;
    sax->comment = on_comment;
    sax->reference = on_reference;
    sax->internalSubset = on_internal_subset;
    sax->externalSubset = on_external_subset;
    sax->notationDecl = on_notation;
    sax->unparsedEntityDecl = on_unparsed_entity;
}

/* ---- Errors and entities ---- */

static xa_severity severity_of(Error *error)
{
    /* The XML_WAR_NS_ codes are warnings about namespace names, raised at the level of errors. */
    if (error->code == XML_WAR_NS_URI || error->code == XML_WAR_NS_URI_RELATIVE)
        return XA_WARNING;
    if (error->level == XML_ERR_FATAL)
        return XA_FATAL;
    return error->level == XML_ERR_ERROR ? XA_ERROR : XA_WARNING;
}

static xa_category category_of(Error *error)
{
    if (error->domain == XML_FROM_NAMESPACE)
        return XA_NAMESPACE;
    if (error->level == XML_ERR_FATAL)
        return XA_WELL_FORMEDNESS;
    /* The parser's own domain raises some validity errors, such as an undeclared entity. */
    if (current.pass == VALIDITY || error->domain == XML_FROM_VALID)
        return XA_VALIDITY;
    return XA_OTHER;
}

static void on_error(void *data, Error *error)
{
    (void)data;
    current.exhausted |= error->code == XML_ERR_NO_MEMORY;
    /* The passes can disagree, and a program that validates hears only the one. */
    if (current.request->validate && current.pass == EVENTS)
        return;
    char code[16];
    snprintf(code, sizeof code, "%d", error->code);
    xa_diagnostic diagnostic = {severity_of(error), category_of(error), xa_cstring(error->message),
                                xa_cstring(code), position(error->line, error->int2)};
    current.host->diagnostic(current.host, &diagnostic);
}

static xmlParserInputPtr load_entity(const char *uri, const char *public_id, xmlParserCtxtPtr parser)
{
    xa_external_id id = {xa_cstring(public_id), xa_cstring(uri)};
    /* Making the URI absolute is libxml2's job. Where it has lost the base, don't supply one. */
    const xa_entity *entity = current.host->resolve(current.host, xa_cstring("file:///"), id);
    if (!entity)
        return NULL;
    xmlParserInputBufferPtr buffer = xmlParserInputBufferCreateMem(
        (const char *)entity->bytes, (int)entity->len, XML_CHAR_ENCODING_NONE);
    xmlParserInputPtr input =
        buffer ? xmlNewIOInputStream(parser, buffer, XML_CHAR_ENCODING_NONE) : NULL;
    if (input)
        input->filename = (char *)xmlStrdup(BAD_CAST entity->uri);
    current.out_of_memory |= !input || !input->filename;
    return input;
}

/* ---- Parsing ---- */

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
    current.pass = pass;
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
    current.host = host;
    current.request = request;
    current.exhausted = current.out_of_memory = false;
    xmlSetExternalEntityLoader(request->defaults ? default_loader : load_entity);

    int options = request->defaults ? 0 : CONFORMANCE;
    bool well_formed = request->validate ? run_pass(VALIDITY, options | XML_PARSE_DTDVALID)
                                         : run_pass(EVENTS, options);
    if (well_formed && request->validate)
        run_pass(EVENTS, options);

    if (current.out_of_memory)
        return xa_give_up(host, XA_SHIM_ERROR, "the shim ran out of memory");
    if (current.exhausted)
        return XA_EXHAUSTED;
    return well_formed ? XA_FINISHED : XA_REJECTED;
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
    };
    xmlInitParser();
    default_loader = xmlGetExternalEntityLoader();
    xmlSetStructuredErrorFunc(NULL, on_error);
    shim.profile.validation = xmlHasFeature(XML_WITH_VALID);
    shim.profile.chunks = xmlHasFeature(XML_WITH_PUSH);

    int loaded = atoi(xmlParserVersion);
    snprintf(version, sizeof version, "%d.%d.%d", loaded / 10000, loaded / 100 % 100, loaded % 100);
    return &shim;
}
