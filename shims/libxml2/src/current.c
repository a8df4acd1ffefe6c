/* The current parse: how it begins and ends, its errors and its entities. */
#include "shim.h"

Current current;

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
    if (current.validating || error->domain == XML_FROM_VALID)
        return XA_VALIDITY;
    return XA_OTHER;
}

void on_error(void *data, Error *error)
{
    (void)data;
    current.exhausted |= error->code == XML_ERR_NO_MEMORY;
    current.reported[severity_of(error)]++;
    if (current.errors == ERRORS_IGNORED)
        return;
    char code[16];
    snprintf(code, sizeof code, "%d", error->code);
    xa_severity severity = current.errors == ERRORS_WARN ? XA_WARNING : severity_of(error);
    xa_diagnostic diagnostic = {severity, category_of(error), xa_cstring(error->message),
                                xa_cstring(code), position(error->line, error->int2)};
    current.host->diagnostic(current.host, &diagnostic);
}

const xa_entity *find_entity(const char *uri, const char *public_id)
{
    xa_external_id id = {xa_cstring(public_id), xa_cstring(uri)};
    /* Making the URI absolute is libxml2's job. Where it has lost the base, don't supply one. */
    const xa_entity *entity = current.host->resolve(current.host, xa_cstring("file:///"), id);
    if (entity && entity->len > current.largest_entity)
        current.largest_entity = entity->len;
    return entity;
}

xmlParserInputPtr open_buffer(xmlParserInputBufferPtr buffer, const char *uri,
                              xmlParserCtxtPtr parser)
{
    xmlParserInputPtr input =
        buffer ? xmlNewIOInputStream(parser, buffer, XML_CHAR_ENCODING_NONE) : NULL;
    if (allocated(input))
        input->filename = allocated(xmlStrdup(BAD_CAST uri));
    return input;
}

xmlParserInputPtr open_entity(const xa_entity *entity, xmlParserCtxtPtr parser)
{
    xmlParserInputBufferPtr buffer = xmlParserInputBufferCreateMem(
        (const char *)entity->bytes, (int)entity->len, XML_CHAR_ENCODING_NONE);
    return open_buffer(buffer, entity->uri, parser);
}

xmlParserInputPtr load_entity(const char *uri, const char *public_id, xmlParserCtxtPtr parser)
{
    const xa_entity *entity = find_entity(uri, public_id);
    return entity ? open_entity(entity, parser) : NULL;
}

void begin_route(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    current = (Current){.host = host, .request = request, .notes = notes};
    xmlSetExternalEntityLoader(load_entity);
    xmlSetStructuredErrorFunc(NULL, on_error);
}

xa_status end_route(bool well_formed)
{
    if (current.out_of_memory)
        return xa_give_up(current.host, XA_SHIM_ERROR, "the shim ran out of memory");
    if (current.exhausted)
        return XA_EXHAUSTED;
    return well_formed ? XA_FINISHED : XA_REJECTED;
}

static void print_nothing(void *data, const char *format, ...)
{
    (void)data;
    (void)format;
}

void begin_quietly(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlSetGenericErrorFunc(NULL, print_nothing);
}

xa_status end_quietly(bool well_formed)
{
    xmlSetGenericErrorFunc(NULL, NULL);
    return end_route(well_formed);
}

void *allocated(void *pointer)
{
    current.out_of_memory |= !pointer;
    return pointer;
}

bool can_parse_again(void)
{
    enum { BYTES_A_ROUTE = 128 * 1024, LARGEST_PARSED_TWICE = 2 << 20 };
    size_t size = current.request->len + current.largest_entity;
    if (size > (current.passes ? BYTES_A_ROUTE / (current.passes + 1) : LARGEST_PARSED_TWICE))
        return false;
    current.passes++;
    return true;
}

xmlDocPtr read_with(xmlParserCtxtPtr parser, const char *encoding, int options)
{
    const xa_request *request = current.request;
    return xmlCtxtReadMemory(parser, (const char *)request->bytes, (int)request->len,
                             request->base_uri, encoding, options);
}

xmlDocPtr read_document(int options)
{
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return NULL;
    xmlDocPtr document = read_with(parser, NULL, options);
    xmlFreeParserCtxt(parser);
    return document;
}
