/* The SAX2 handlers that send events to the host. */
#include "shim.h"

static xa_external_id external_id(const xmlChar *public_id, const xmlChar *system_id)
{
    return (xa_external_id){string(public_id), string(system_id)};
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

#define EMIT(parser, handler, callback, ...) \
    obey(parser, handler, current.host->callback(current.host, here(parser), __VA_ARGS__))

static void obey(void *parser, const char *handler, xa_flow flow)
{
    if (current.observe)
        current.observe(parser, handler);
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
    EMIT(parser, "startElementNs", start_element, name_of(parser, prefix, local, uri), list, count);
    free(list);
}

static void on_end(void *parser, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri)
{
    EMIT(parser, "endElementNs", end_element, name_of(parser, prefix, local, uri));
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
    EMIT(parser, "characters", text, xa_string((const char *)text, (size_t)len),
         is_ignorable(parser, text, len));
}

static void on_cdata(void *parser, const xmlChar *text, int len)
{
    EMIT(parser, "cdataBlock", text, xa_string((const char *)text, (size_t)len), false);
}

static void on_pi(void *parser, const xmlChar *target, const xmlChar *data)
{
    EMIT(parser, "processingInstruction", processing_instruction, string(target), string(data));
}

static void on_comment(void *parser, const xmlChar *text)
{
    EMIT(parser, "comment", comment, string(text));
}

static void on_reference(void *parser, const xmlChar *name)
{
    EMIT(parser, "reference", skipped_entity, string(name));
}

/* libxml2's own handlers keep the DTD, which the parser needs, so these four call them too. */

static void on_internal_subset(void *parser, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id)
{
    xmlSAX2InternalSubset(parser, name, public_id, system_id);
    EMIT(parser, "internalSubset", start_doctype, string(name), external_id(public_id, system_id));
}

static void on_external_subset(void *parser, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id)
{
    xmlSAX2ExternalSubset(parser, name, public_id, system_id);
    obey(parser, "externalSubset", current.host->end_doctype(current.host, here(parser)));
}

static void on_notation(void *parser, const xmlChar *name, const xmlChar *public_id,
                        const xmlChar *system_id)
{
    xmlSAX2NotationDecl(parser, name, public_id, system_id);
    EMIT(parser, "notationDecl", notation, string(name), external_id(public_id, system_id));
}

static void on_unparsed_entity(void *parser, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id, const xmlChar *notation)
{
    xmlSAX2UnparsedEntityDecl(parser, name, public_id, system_id, notation);
    EMIT(parser, "unparsedEntityDecl", unparsed_entity, string(name),
         external_id(public_id, system_id), string(notation));
}

void set_handlers(xmlSAXHandler *sax)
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
