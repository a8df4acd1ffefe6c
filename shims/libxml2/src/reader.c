/* The route "reader": xmlTextReader, with its accessors on every node. */
#include "reader.h"
#include "routes.h"
#include "use_tree.h"

#ifdef LIBXML_READER_ENABLED

/* Calls that cost a node's depth or its attributes are made on the first few of each. */
enum { CLOSE_NODES = 128, CLOSE_ATTRIBUTES = 8 };

/* These note an accessor's answer under its name. */
#define NUMBER(accessor) note_number(#accessor, accessor(reader))
#define STRING(accessor) note_string(#accessor, accessor(reader))
#define OWNED(accessor) note_and_free(#accessor, accessor(reader))

xmlTextReaderPtr open_reader(int options)
{
    const xa_request *request = current.request;
    xmlTextReaderPtr reader = xmlReaderForMemory((const char *)request->bytes, (int)request->len,
                                                 request->base_uri, NULL, options);
    if (!reader)
        note_string("xmlReaderForMemory", NULL);
    return reader;
}

/* Returns the node's weight. */
static size_t note_node(xmlTextReaderPtr reader)
{
    NUMBER(xmlTextReaderNodeType);
    NUMBER(xmlTextReaderDepth);
    STRING(xmlTextReaderConstName);
    STRING(xmlTextReaderConstLocalName);
    STRING(xmlTextReaderConstPrefix);
    STRING(xmlTextReaderConstNamespaceUri);
    NUMBER(xmlTextReaderHasValue);
    NUMBER(xmlTextReaderHasAttributes);
    NUMBER(xmlTextReaderAttributeCount);
    NUMBER(xmlTextReaderIsEmptyElement);
    NUMBER(xmlTextReaderIsNamespaceDecl);
    const xmlChar *value = xmlTextReaderConstValue(reader);
    note_string("xmlTextReaderConstValue", value);
    return NODE_WEIGHT + string(value).len;
}

static void note_node_closely(xmlTextReaderPtr reader)
{
    OWNED(xmlTextReaderName);
    OWNED(xmlTextReaderLocalName);
    OWNED(xmlTextReaderPrefix);
    OWNED(xmlTextReaderNamespaceUri);
    OWNED(xmlTextReaderValue);
    NUMBER(xmlTextReaderIsDefault);
    NUMBER(xmlTextReaderQuoteChar);
    xmlNodePtr node = xmlTextReaderCurrentNode(reader);
    note_number("xmlTextReaderCurrentNode", node ? node->type : 0);
}

static void note_context(xmlTextReaderPtr reader)
{
    OWNED(xmlTextReaderBaseUri);
    OWNED(xmlTextReaderXmlLang);
    STRING(xmlTextReaderConstBaseUri);
    STRING(xmlTextReaderConstXmlLang);
    note_and_free("xmlTextReaderLookupNamespace",
                  xmlTextReaderLookupNamespace(reader, xmlTextReaderConstPrefix(reader)));
}

static void note_progress(xmlTextReaderPtr reader)
{
    note_delivery("xmlTextReaderGetParserLineNumber", xmlTextReaderGetParserLineNumber(reader));
    note_delivery("xmlTextReaderGetParserColumnNumber", xmlTextReaderGetParserColumnNumber(reader));
    note_delivery("xmlTextReaderByteConsumed", xmlTextReaderByteConsumed(reader));
    note_delivery("xmlTextReaderReadState", xmlTextReaderReadState(reader));
}

static void note_declaration(xmlTextReaderPtr reader)
{
    STRING(xmlTextReaderConstXmlVersion);
    STRING(xmlTextReaderConstEncoding);
    NUMBER(xmlTextReaderStandalone);
    NUMBER(xmlTextReaderNormalization);
}

/* Finds one attribute in each way, and ends on the element. */
static void look_up_attribute(xmlTextReaderPtr reader, int index)
{
    int found = xmlTextReaderMoveToAttributeNo(reader, index);
    note_number("xmlTextReaderMoveToAttributeNo", found);
    if (found != 1)
        return;
    note_node_closely(reader);
    const xmlChar *name = xmlTextReaderConstName(reader);
    const xmlChar *local = xmlTextReaderConstLocalName(reader);
    const xmlChar *uri = xmlTextReaderConstNamespaceUri(reader);
    while (xmlTextReaderReadAttributeValue(reader) == 1) {
        Text text = {.key = "xmlTextReaderReadAttributeValue"};
        add_current_node(&text, reader);
        note_text(&text);
    }
    note_number("xmlTextReaderMoveToAttribute", xmlTextReaderMoveToAttribute(reader, name));
    note_number("xmlTextReaderMoveToAttributeNs",
                xmlTextReaderMoveToAttributeNs(reader, local, uri));
    NUMBER(xmlTextReaderMoveToElement);
    note_and_free("xmlTextReaderGetAttribute", xmlTextReaderGetAttribute(reader, name));
    note_and_free("xmlTextReaderGetAttributeNs", xmlTextReaderGetAttributeNs(reader, local, uri));
}

static void look_up_attributes(xmlTextReaderPtr reader)
{
    /* This goes one past the last, to ask for one that is not there. */
    int count = xmlTextReaderAttributeCount(reader);
    for (int index = 0; index <= count && index < CLOSE_ATTRIBUTES; index++) {
        note_and_free("xmlTextReaderGetAttributeNo", xmlTextReaderGetAttributeNo(reader, index));
        look_up_attribute(reader, index);
    }
    const xmlChar *name = xmlTextReaderConstName(reader);
    note_and_free("xmlTextReaderGetAttribute", xmlTextReaderGetAttribute(reader, name));
    note_number("xmlTextReaderMoveToAttribute", xmlTextReaderMoveToAttribute(reader, name));
    NUMBER(xmlTextReaderMoveToElement);
}

static size_t note_attributes(xmlTextReaderPtr reader)
{
    size_t weight = 0;
    int moved = xmlTextReaderMoveToFirstAttribute(reader);
    note_number("xmlTextReaderMoveToFirstAttribute", moved);
    while (moved == 1) {
        weight += note_node(reader);
        moved = xmlTextReaderMoveToNextAttribute(reader);
        note_number("xmlTextReaderMoveToNextAttribute", moved);
    }
    NUMBER(xmlTextReaderMoveToElement);
    return weight;
}

/* Returns the last result of xmlTextReaderRead. */
static int note_nodes(xmlTextReaderPtr reader, size_t *weight)
{
    int result;
    *weight = 0;
    for (size_t index = 0; (result = xmlTextReaderRead(reader)) == 1; index++) {
        bool element = xmlTextReaderNodeType(reader) == XML_READER_TYPE_ELEMENT;
        if (index == 0)
            note_declaration(reader);
        *weight += note_node(reader);
        if (element)
            *weight += note_attributes(reader);
        if (index >= CLOSE_NODES)
            continue;
        note_progress(reader);
        note_node_closely(reader);
        note_context(reader);
        if (element)
            look_up_attributes(reader);
    }
    note_number("xmlTextReaderRead", result);
    return result;
}

void add_current_node(Text *text, xmlTextReaderPtr reader)
{
    add(text, "(");
    add_number(text, xmlTextReaderNodeType(reader));
    add(text, " ");
    add_number(text, xmlTextReaderDepth(reader));
    add_quoted(text, xmlTextReaderConstName(reader));
    add_quoted(text, xmlTextReaderConstValue(reader));
    add(text, ") ");
}

int note_reading(const char *key, xmlTextReaderPtr reader)
{
    Text text = {.key = key};
    int result;
    while ((result = xmlTextReaderRead(reader)) == 1)
        add_current_node(&text, reader);
    add_number(&text, result);
    note_text(&text);
    return result;
}

void note_read_to_end(const char *key, xmlTextReaderPtr reader)
{
    int result;
    while ((result = xmlTextReaderRead(reader)) == 1)
        continue;
    Text text = {.key = key};
    add(&text, "xmlTextReaderRead ");
    add_number(&text, result);
    add(&text, ", xmlTextReaderIsValid ");
    add_number(&text, xmlTextReaderIsValid(reader));
    note_text(&text);
}

/* Returns whether it read to the end. */
static bool read_once(int options, size_t *weight)
{
    xmlTextReaderPtr reader = open_reader(options);
    if (!reader)
        return false;
    int result = note_nodes(reader, weight);
    if (result == 0) {
        note_progress(reader);
        NUMBER(xmlTextReaderIsValid);
        NUMBER(xmlTextReaderNodeType);
    }
    note_number("xmlTextReaderRead after the end", xmlTextReaderRead(reader));
    xmlFreeTextReader(reader);
    return result == 0;
}

xa_status route_reader(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_quietly(request, host, notes);
    current.validating = request->validate;
    int validation = request->validate ? XML_PARSE_DTDVALID : 0;
    size_t weight = 0;
    bool well_formed = read_once(CONFORMANCE | validation, &weight);
    /* A reference that is kept is a node of its own, and is validated by other code. */
    bool small = weight <= SMALL && request->len <= SMALL;
    if (well_formed && small && memchr(request->bytes, '&', request->len)) {
        current.errors = ERRORS_IGNORED;
        read_once(AS_WRITTEN | validation, &weight);
    }
    return end_quietly(well_formed);
}

#endif
