/* The route "writer": writes the document again with xmlTextWriter. */
#include "output.h"
#include "routes.h"
#include "use_tree.h"

#ifdef LIBXML_WRITER_ENABLED
#include <libxml/xmlwriter.h>

/* Calls one of the writer's functions, and notes whether it failed. */
#define CALL(function, ...) note_failure(#function, function(__VA_ARGS__))

/* The writer has two or three functions for most jobs, and each style uses others. */
typedef enum Style {
    QUALIFIED,  /* names with their prefixes, and each construct in one call */
    NAMESPACED, /* the functions for namespaces, and the ones that take a format */
    BINARY      /* text as Base64 and attribute values as BinHex */
} Style;

/* ---- The DTD ---- */

static void write_element_declaration(xmlTextWriterPtr writer, xmlElementPtr declaration)
{
    char model[2048] = "";
    if (declaration->content)
        xmlSnprintfElementContent(model, sizeof model, declaration->content, 1);
    else
        strcpy(model, declaration->etype == XML_ELEMENT_TYPE_EMPTY ? "EMPTY" : "ANY");
    CALL(xmlTextWriterWriteDTDElement, writer, declaration->name, BAD_CAST model);
}

static void write_entity(xmlTextWriterPtr writer, xmlEntityPtr entity)
{
    bool parameter = entity->etype == XML_INTERNAL_PARAMETER_ENTITY ||
                     entity->etype == XML_EXTERNAL_PARAMETER_ENTITY;
    /* An unparsed entity's content is the name of its notation. */
    bool unparsed = entity->etype == XML_EXTERNAL_GENERAL_UNPARSED_ENTITY;
    xmlNotationPtr notation =
        unparsed ? xmlGetDtdNotationDesc(entity->doc->intSubset, entity->content) : NULL;
    if (notation)
        CALL(xmlTextWriterWriteDTDNotation, writer, notation->name, notation->PublicID,
             notation->SystemID);
    CALL(xmlTextWriterWriteDTDEntity, writer, parameter, entity->name, entity->ExternalID,
         entity->SystemID, unparsed ? entity->content : NULL,
         entity->SystemID ? NULL : entity->orig);
}

static void write_dtd(xmlTextWriterPtr writer, xmlDtdPtr dtd)
{
    if (!dtd->children) {
        CALL(xmlTextWriterWriteDTD, writer, dtd->name, dtd->ExternalID, dtd->SystemID, NULL);
        return;
    }
    CALL(xmlTextWriterStartDTD, writer, dtd->name, dtd->ExternalID, dtd->SystemID);
    for (xmlNodePtr node = dtd->children; node; node = node->next) {
        if (node->type == XML_ELEMENT_DECL)
            write_element_declaration(writer, (xmlElementPtr)node);
        else if (node->type == XML_ENTITY_DECL)
            write_entity(writer, (xmlEntityPtr)node);
        else if (node->type == XML_ATTRIBUTE_DECL)
            CALL(xmlTextWriterWriteFormatDTDAttlist, writer, ((xmlAttributePtr)node)->elem,
                 "%s CDATA #IMPLIED", (const char *)node->name);
    }
    CALL(xmlTextWriterEndDTD, writer);
}

/* ---- Elements ---- */

/* The caller frees it. */
static xmlChar *qualify(const xmlChar *prefix, const xmlChar *name)
{
    return allocated(prefix ? xmlBuildQName(name, prefix, NULL, 0) : xmlStrdup(name));
}

static void write_attribute(xmlTextWriterPtr writer, Style style, const xmlChar *prefix,
                            const xmlChar *local, const xmlChar *uri, const xmlChar *value)
{
    xmlChar *name = qualify(prefix, local);
    if (style == QUALIFIED) {
        CALL(xmlTextWriterWriteAttribute, writer, name, value);
    } else if (style == NAMESPACED) {
        CALL(xmlTextWriterWriteAttributeNS, writer, prefix, local, uri, value);
    } else {
        CALL(xmlTextWriterStartAttribute, writer, name);
        CALL(xmlTextWriterWriteBinHex, writer, (const char *)value, 0, xmlStrlen(value));
        CALL(xmlTextWriterEndAttribute, writer);
    }
    xmlFree(name);
}

static void write_start_tag(xmlTextWriterPtr writer, Style style, xmlNodePtr element)
{
    const xmlNs *ns = element->ns;
    if (style == NAMESPACED) {
        CALL(xmlTextWriterStartElementNS, writer, ns ? ns->prefix : NULL, element->name,
             ns ? ns->href : NULL);
    } else {
        xmlChar *name = qualify(ns ? ns->prefix : NULL, element->name);
        CALL(xmlTextWriterStartElement, writer, name);
        xmlFree(name);
        for (ns = element->nsDef; ns; ns = ns->next)
            write_attribute(writer, QUALIFIED, ns->prefix ? BAD_CAST "xmlns" : NULL,
                            ns->prefix ? ns->prefix : BAD_CAST "xmlns", NULL, ns->href);
    }
    for (xmlAttrPtr attribute = element->properties; attribute; attribute = attribute->next) {
        xmlChar *value = xmlNodeGetContent((xmlNodePtr)attribute);
        ns = attribute->ns;
        write_attribute(writer, style, ns ? ns->prefix : NULL, attribute->name,
                        ns ? ns->href : NULL, value ? value : BAD_CAST "");
        xmlFree(value);
    }
}

static void write_end_tag(xmlTextWriterPtr writer, Style style)
{
    if (style == NAMESPACED)
        CALL(xmlTextWriterFullEndElement, writer);
    else
        CALL(xmlTextWriterEndElement, writer);
}

/* Returns whether the element is simple enough for one call, and so was written. */
static bool write_at_once(xmlTextWriterPtr writer, Style style, xmlNodePtr element)
{
    const xmlNode *text = element->children;
    const xmlNs *ns = element->ns;
    if (element->properties || !text || text->next || text->type != XML_TEXT_NODE)
        return false;
    if (style == QUALIFIED && !ns && !element->nsDef)
        CALL(xmlTextWriterWriteElement, writer, element->name, text->content);
    else if (style == NAMESPACED && ns)
        CALL(xmlTextWriterWriteElementNS, writer, ns->prefix, element->name, ns->href,
             text->content);
    else
        return false;
    return true;
}

/* ---- Other nodes ---- */

static void write_formatted(xmlTextWriterPtr writer, const xmlNode *node, const char *content)
{
    if (node->type == XML_TEXT_NODE)
        CALL(xmlTextWriterWriteFormatString, writer, "%s", content);
    else if (node->type == XML_CDATA_SECTION_NODE)
        CALL(xmlTextWriterWriteFormatCDATA, writer, "%s", content);
    else if (node->type == XML_COMMENT_NODE)
        CALL(xmlTextWriterWriteFormatComment, writer, "%s", content);
    else if (node->type == XML_PI_NODE)
        CALL(xmlTextWriterWriteFormatPI, writer, node->name, "%s", content);
}

static void write_leaf(xmlTextWriterPtr writer, Style style, xmlNodePtr node)
{
    if (node->type == XML_DTD_NODE)
        write_dtd(writer, (xmlDtdPtr)node);
    else if (node->type == XML_ENTITY_REF_NODE)
        CALL(xmlTextWriterWriteFormatRaw, writer, "&%s;", (const char *)node->name);
    else if (style == NAMESPACED && node->content)
        write_formatted(writer, node, (const char *)node->content);
    else if (node->type == XML_TEXT_NODE && style == BINARY)
        CALL(xmlTextWriterWriteBase64, writer, (const char *)node->content, 0,
             xmlStrlen(node->content));
    else if (node->type == XML_TEXT_NODE)
        CALL(xmlTextWriterWriteString, writer, node->content);
    else if (node->type == XML_CDATA_SECTION_NODE)
        CALL(xmlTextWriterWriteCDATA, writer, node->content);
    else if (node->type == XML_COMMENT_NODE)
        CALL(xmlTextWriterWriteComment, writer, node->content);
    else if (node->type == XML_PI_NODE)
        CALL(xmlTextWriterWritePI, writer, node->name, node->content);
}

static void write_nodes(xmlTextWriterPtr writer, Style style, xmlDocPtr document)
{
    for (xmlNodePtr node = document->children; node; node = node->next) {
        for (;; node = node->children) {
            if (node->type != XML_ELEMENT_NODE) {
                write_leaf(writer, style, node);
                break;
            }
            if (write_at_once(writer, style, node))
                break;
            write_start_tag(writer, style, node);
            if (!node->children) {
                write_end_tag(writer, style);
                break;
            }
        }
        while (!node->next && node->parent && node->parent->type == XML_ELEMENT_NODE) {
            node = node->parent;
            bool last = !node->next && node->parent->type == XML_DOCUMENT_NODE;
            /* One style leaves the root open, for xmlTextWriterEndDocument to close. */
            if (!last || style != BINARY)
                write_end_tag(writer, style);
        }
    }
}

/* ---- Documents ---- */

static void write_and_free(xmlTextWriterPtr writer, Style style, xmlDocPtr document,
                           const char *encoding)
{
    const char *standalone = document->standalone < 0 ? NULL : document->standalone ? "yes" : "no";
    CALL(xmlTextWriterStartDocument, writer, (const char *)document->version, encoding, standalone);
    write_nodes(writer, style, document);
    CALL(xmlTextWriterEndDocument, writer);
    CALL(xmlTextWriterFlush, writer);
    xmlFreeTextWriter(writer);
}

static void write_to_memory(const char *key, Style style, xmlDocPtr document, const char *encoding)
{
    xmlBufferPtr buffer = new_buffer();
    if (!buffer)
        return;
    xmlTextWriterPtr writer = allocated(xmlNewTextWriterMemory(buffer, 0));
    if (writer && style == NAMESPACED) {
        CALL(xmlTextWriterSetIndent, writer, 1);
        CALL(xmlTextWriterSetIndentString, writer, BAD_CAST "\t");
        CALL(xmlTextWriterSetQuoteChar, writer, '\'');
    }
    if (writer)
        write_and_free(writer, style, document, encoding);
    note_and_free_buffer(key, buffer);
}

static void write_to_tree(xmlDocPtr document)
{
#ifdef LIBXML_PUSH_ENABLED
    xmlDocPtr written = NULL;
    xmlTextWriterPtr writer = xmlNewTextWriterDoc(&written, 0);
    if (!writer)
        return;
    /* What this parses is not the document, so its errors would mislead. */
    current.errors = ERRORS_IGNORED;
    write_and_free(writer, QUALIFIED, document, NULL);
    current.errors = ERRORS_WARN;
    note_tree("xmlNewTextWriterDoc", xmlDocGetRootElement(written));
    xmlFreeDoc(written);
#else
    (void)document;
#endif
}

static void write_again(xmlDocPtr document, size_t weight)
{
    write_to_memory("xmlNewTextWriterMemory", QUALIFIED, document, NULL);
    if (weight > SMALL)
        return;
    write_to_memory("xmlTextWriter with namespaces and indenting, in ISO-8859-1", NAMESPACED,
                    document, "ISO-8859-1");
    write_to_memory("xmlTextWriter with Base64 and BinHex, in UTF-16", BINARY, document, "UTF-16");
    write_to_tree(document);
}

xa_status route_writer(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return use_both_trees(request, host, notes, write_again);
}

#endif
