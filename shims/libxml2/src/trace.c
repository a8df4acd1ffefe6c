/* A full set of SAX handlers that write each call as a line of text. */
#include "trace.h"

static struct {
    Text *text;
    Keeps keeps;
    const char *run; /* the handler whose pieces of text are being joined */
} trace;

void end_trace(void)
{
    if (trace.run && trace.text)
        add(trace.text, "'\n");
    trace.run = NULL;
}

bool is_for_text(const char *handler)
{
    return strcmp(handler, "characters") == 0 || strcmp(handler, "cdataBlock") == 0;
}

void trace_to(Text *text)
{
    trace.text = text;
    trace.run = NULL;
}

/* Returns whether there is a text to add the arguments to. */
static bool enter(void *data, const char *handler)
{
    if (!trace.text)
        return false;
    end_trace();
    add(trace.text, handler);
    if (trace.keeps == KEEPS_NOTHING && data != &trace)
        add(trace.text, " with other user data");
    return true;
}

static void observe(void *data, const char *handler)
{
    if (current.observe)
        current.observe(data, handler);
}

static void leave(void *data, const char *handler)
{
    if (trace.text)
        add(trace.text, "\n");
    observe(data, handler);
}

static void add_strings(const xmlChar *const *strings, size_t count)
{
    for (size_t i = 0; i < count; i++)
        add_quoted(trace.text, strings[i]);
}

static void add_int(int value)
{
    add(trace.text, " ");
    add_number(trace.text, value);
}

#define STRINGS(...) \
    (const xmlChar *[]){__VA_ARGS__}, COUNT(((const xmlChar *[]){__VA_ARGS__}))

/* For a handler whose arguments are all strings. */
static void call(void *data, const char *handler, const xmlChar *const *strings, size_t count)
{
    if (enter(data, handler))
        add_strings(strings, count);
    leave(data, handler);
}

/* ---- Content ---- */

static void on_start_document(void *data)
{
    if (trace.keeps >= KEEPS_DTD)
        xmlSAX2StartDocument(data);
    call(data, "startDocument", NULL, 0);
}

static void on_end_document(void *data)
{
    if (trace.keeps >= KEEPS_DTD)
        xmlSAX2EndDocument(data);
    call(data, "endDocument", NULL, 0);
}

static void on_start_ns(void *data, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri,
                        int namespace_count, const xmlChar **namespaces, int attribute_count,
                        int defaulted_count, const xmlChar **attributes)
{
    if (enter(data, "startElementNs")) {
        add_strings(STRINGS(local, prefix, uri));
        add_int(namespace_count);
        add_strings(namespaces, (size_t)namespace_count * 2);
        add_int(attribute_count);
        add_int(defaulted_count);
        for (int i = 0; i < attribute_count; i++) {
            const xmlChar **parts = attributes + i * 5;
            add_strings(parts, 3);
            add(trace.text, " '");
            add_bytes(trace.text, parts[3], (size_t)(parts[4] - parts[3]));
            add(trace.text, "'");
        }
    }
    if (trace.keeps == KEEPS_TREE)
        xmlSAX2StartElementNs(data, local, prefix, uri, namespace_count, namespaces,
                              attribute_count, defaulted_count, attributes);
    leave(data, "startElementNs");
}

static void on_end_ns(void *data, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri)
{
    if (trace.keeps == KEEPS_TREE)
        xmlSAX2EndElementNs(data, local, prefix, uri);
    call(data, "endElementNs", STRINGS(local, prefix, uri));
}

/* No route builds a tree through these two. */

static void on_start(void *data, const xmlChar *name, const xmlChar **attributes)
{
    if (enter(data, "startElement")) {
        add_quoted(trace.text, name);
        for (; attributes && *attributes; attributes += 2)
            add_strings(attributes, 2);
    }
    leave(data, "startElement");
}

static void on_end(void *data, const xmlChar *name)
{
    call(data, "endElement", STRINGS(name));
}

/* Where text is cut is no part of the content. */
static void join(void *data, const char *handler, const xmlChar *piece, int len)
{
    if (trace.run != handler && enter(data, handler))
        add(trace.text, " '");
    trace.run = handler;
    if (trace.text)
        add_bytes(trace.text, piece, (size_t)len);
    observe(data, handler);
}

static void on_characters(void *data, const xmlChar *piece, int len)
{
    if (trace.keeps == KEEPS_TREE)
        xmlSAX2Characters(data, piece, len);
    join(data, "characters", piece, len);
}

static void on_ignorable(void *data, const xmlChar *piece, int len)
{
    join(data, "ignorableWhitespace", piece, len);
}

static void on_cdata(void *data, const xmlChar *piece, int len)
{
    if (trace.keeps == KEEPS_TREE)
        xmlSAX2CDataBlock(data, piece, len);
    join(data, "cdataBlock", piece, len);
}

static void on_reference(void *data, const xmlChar *name)
{
    if (trace.keeps == KEEPS_TREE)
        xmlSAX2Reference(data, name);
    call(data, "reference", STRINGS(name));
}

static void on_pi(void *data, const xmlChar *target, const xmlChar *value)
{
    if (trace.keeps == KEEPS_TREE)
        xmlSAX2ProcessingInstruction(data, target, value);
    call(data, "processingInstruction", STRINGS(target, value));
}

static void on_comment(void *data, const xmlChar *value)
{
    if (trace.keeps == KEEPS_TREE)
        xmlSAX2Comment(data, value);
    call(data, "comment", STRINGS(value));
}

/* ---- The DTD ---- */

static void on_internal_subset(void *data, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id)
{
    if (trace.keeps >= KEEPS_DTD)
        xmlSAX2InternalSubset(data, name, public_id, system_id);
    call(data, "internalSubset", STRINGS(name, public_id, system_id));
}

static void on_external_subset(void *data, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id)
{
    if (trace.keeps >= KEEPS_DTD)
        xmlSAX2ExternalSubset(data, name, public_id, system_id);
    if (enter(data, "externalSubset")) {
        add_strings(STRINGS(name, public_id, system_id));
        if (trace.keeps >= KEEPS_DTD) {
            add_int(xmlSAX2HasInternalSubset(data));
            add_int(xmlSAX2HasExternalSubset(data));
        }
    }
    leave(data, "externalSubset");
}

static void on_entity(void *data, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    if (enter(data, "entityDecl")) {
        add_strings(STRINGS(name, public_id, system_id, content));
        add_int(type);
    }
    if (trace.keeps >= KEEPS_DTD)
        xmlSAX2EntityDecl(data, name, type, public_id, system_id, content);
    leave(data, "entityDecl");
}

static void on_unparsed_entity(void *data, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id, const xmlChar *notation)
{
    if (trace.keeps >= KEEPS_DTD)
        xmlSAX2UnparsedEntityDecl(data, name, public_id, system_id, notation);
    call(data, "unparsedEntityDecl", STRINGS(name, public_id, system_id, notation));
}

static void on_notation(void *data, const xmlChar *name, const xmlChar *public_id,
                        const xmlChar *system_id)
{
    if (trace.keeps >= KEEPS_DTD)
        xmlSAX2NotationDecl(data, name, public_id, system_id);
    call(data, "notationDecl", STRINGS(name, public_id, system_id));
}

static void on_element(void *data, const xmlChar *name, int type, xmlElementContent *model)
{
    if (enter(data, "elementDecl")) {
        add_quoted(trace.text, name);
        add_int(type);
        add(trace.text, " ");
        add_content_model(trace.text, model);
    }
    if (trace.keeps >= KEEPS_DTD)
        xmlSAX2ElementDecl(data, name, type, model);
    leave(data, "elementDecl");
}

/* The handler owns `values`. */
static void on_attribute(void *data, const xmlChar *element, const xmlChar *name, int type,
                         int default_type, const xmlChar *default_value, xmlEnumeration *values)
{
    if (enter(data, "attributeDecl")) {
        add_strings(STRINGS(element, name, default_value));
        add_int(type);
        add_int(default_type);
        for (const xmlEnumeration *value = values; value; value = value->next)
            add_quoted(trace.text, value->name);
    }
    if (trace.keeps >= KEEPS_DTD)
        xmlSAX2AttributeDecl(data, element, name, type, default_type, default_value, values);
    else if (values)
        xmlFreeEnumeration(values);
    leave(data, "attributeDecl");
}

void trace_parser(xmlParserCtxtPtr parser, Keeps keeps, Text *text)
{
    xmlSAXHandler *sax = parser->sax;
    trace_to(text);
    trace.keeps = keeps;
    if (keeps == KEEPS_NOTHING) {
        *sax = (xmlSAXHandler){.initialized = XML_SAX2_MAGIC};
        parser->userData = &trace;
    }
    sax->startDocument = on_start_document;
    sax->endDocument = on_end_document;
    sax->startElementNs = on_start_ns;
    sax->endElementNs = on_end_ns;
    sax->startElement = on_start;
    sax->endElement = on_end;
    sax->characters = on_characters;
    sax->ignorableWhitespace = keeps == KEEPS_TREE ? on_characters : on_ignorable;
    sax->cdataBlock = on_cdata;
    sax->reference = on_reference;
    sax->processingInstruction = on_pi;
    sax->comment = on_comment;
    sax->internalSubset = on_internal_subset;
    sax->externalSubset = on_external_subset;
    sax->entityDecl = on_entity;
    sax->unparsedEntityDecl = on_unparsed_entity;
    sax->notationDecl = on_notation;
    sax->elementDecl = on_element;
    sax->attributeDecl = on_attribute;
}
