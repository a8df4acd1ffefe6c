/* The route "tree": walks a tree with its accessors. */
#include "nodes.h"
#include "output.h"
#include "routes.h"
#include "use_tree.h"

/* Calls that cost a node's depth, siblings or attributes are made on this many of a large tree's
 * nodes, and of any element's attributes. */
enum { SAMPLE = 16 };

static void note_name(const char *key, const xmlNode *node)
{
    note_string(key, node ? node->name : NULL);
}

static void note_lookups(xmlNodePtr element, const xmlChar *name, const xmlChar *uri)
{
    note_and_free("xmlGetProp", xmlGetProp(element, name));
    note_and_free("xmlGetNoNsProp", xmlGetNoNsProp(element, name));
    note_and_free("xmlGetNsProp", xmlGetNsProp(element, name, uri));
    /* Either may find a declaration with a default, and not an attribute. */
    xmlAttrPtr found = xmlHasProp(element, name);
    note_number("xmlHasProp", found ? found->type : 0);
    found = xmlHasNsProp(element, name, uri);
    note_number("xmlHasNsProp", found ? found->type : 0);
}

static void note_defaults(xmlNodePtr element, xmlDtdPtr dtd)
{
    const xmlChar *prefix = element->ns ? element->ns->prefix : NULL;
    xmlElementPtr declaration = dtd ? xmlGetDtdQElementDesc(dtd, element->name, prefix) : NULL;
    xmlAttributePtr attribute = declaration ? declaration->attributes : NULL;
    for (int i = 0; attribute && i < SAMPLE; attribute = attribute->nexth, i++) {
        prefix = attribute->prefix;
        xmlNsPtr ns = prefix ? xmlSearchNs(element->doc, element, prefix) : NULL;
        note_lookups(element, attribute->name, ns ? ns->href : NULL);
    }
}

static void note_attribute_closely(xmlNodePtr element, xmlAttrPtr attribute)
{
    xmlDocPtr document = element->doc;
    note_lookups(element, attribute->name, attribute->ns ? attribute->ns->href : NULL);
    note_and_free("xmlNodeListGetString", xmlNodeListGetString(document, attribute->children, 1));
    note_and_free("xmlNodeListGetString with references",
                  xmlNodeListGetString(document, attribute->children, 0));
#ifdef HAS_TREE_MODULE
    note_and_free("xmlNodeListGetRawString",
                  xmlNodeListGetRawString(document, attribute->children, 0));
    note_and_free("xmlGetNodePath", xmlGetNodePath((xmlNodePtr)attribute));
#endif
}

static void note_element_closely(xmlNodePtr element)
{
    xmlDocPtr document = element->doc;
    note_tree("xmlSearchNs", xmlSearchNs(document, element, NULL));
    if (element->ns) {
        note_tree("xmlSearchNs", xmlSearchNs(document, element, element->ns->prefix));
        note_tree("xmlSearchNsByHref", xmlSearchNsByHref(document, element, element->ns->href));
    }
    xmlAttrPtr attribute = element->properties;
    for (int i = 0; attribute && i < SAMPLE; attribute = attribute->next, i++)
        note_attribute_closely(element, attribute);
    note_defaults(element, document->intSubset);
    note_defaults(element, document->extSubset);
}

static void note_closely(xmlNodePtr node)
{
    note_and_free("xmlNodeGetBase", xmlNodeGetBase(node->doc, node));
    note_and_free("xmlNodeGetLang", xmlNodeGetLang(node));
    note_number("xmlNodeGetSpacePreserve", xmlNodeGetSpacePreserve(node));
#ifdef HAS_TREE_MODULE
    note_and_free("xmlGetNodePath", xmlGetNodePath(node));
#endif
    if (node->type == XML_ELEMENT_NODE)
        note_element_closely(node);
}

static void note_element(xmlNodePtr element)
{
    for (xmlAttrPtr attribute = element->properties; attribute; attribute = attribute->next)
        note_and_free("xmlNodeGetContent", xmlNodeGetContent((xmlNodePtr)attribute));
    note_name("xmlGetLastChild", xmlGetLastChild(element));
#ifdef HAS_TREE_MODULE
    note_number("xmlChildElementCount", (int64_t)xmlChildElementCount(element));
    note_name("xmlFirstElementChild", xmlFirstElementChild(element));
    note_name("xmlLastElementChild", xmlLastElementChild(element));
    note_name("xmlNextElementSibling", xmlNextElementSibling(element));
    note_name("xmlPreviousElementSibling", xmlPreviousElementSibling(element));
#endif
}

/* What the library's functions for names and text make of a short string from the document. */
static void note_string_functions(xmlDocPtr document, const xmlChar *text)
{
    if (!text)
        return;
    note_and_free("xmlEncodeSpecialChars", xmlEncodeSpecialChars(document, text));
    note_and_free("xmlEncodeEntitiesReentrant", xmlEncodeEntitiesReentrant(document, text));
    xmlChar *prefix = NULL;
    note_and_free("xmlSplitQName2", xmlSplitQName2(text, &prefix));
    note_and_free("xmlSplitQName2", prefix);
#ifdef HAS_TREE_MODULE
    note_number("xmlValidateName", xmlValidateName(text, 1));
    note_number("xmlValidateNCName", xmlValidateNCName(text, 1));
    note_number("xmlValidateQName", xmlValidateQName(text, 1));
    note_number("xmlValidateNMToken", xmlValidateNMToken(text, 1));
#endif
}

static void note_in_small_tree(xmlNodePtr node)
{
    if (node->type == XML_TEXT_NODE)
        note_string_functions(node->doc, node->content);
    if (node->type != XML_ELEMENT_NODE)
        return;
    note_string_functions(node->doc, node->name);
    note_and_free("xmlNodeGetContent", xmlNodeGetContent(node));
#ifdef HAS_TREE_MODULE
    /* This is quadratic in the prefixes in scope, in every release. */
    xmlNsPtr *list = xmlGetNsList(node->doc, node);
    Text text = {.key = "xmlGetNsList"};
    for (size_t i = 0; list && list[i]; i++)
        add_tree(&text, list[i]);
    note_text(&text);
    if (list)
        xmlFree(list);
#endif
}

/* The links that the walk itself does not follow. */
static bool is_linked(const xmlNode *node, const xmlDoc *document)
{
    return node->doc == document && node->parent &&
           (node->prev ? node->prev->next : node->parent->children) == node &&
           (node->next ? node->next->prev : node->parent->last) == node;
}

static void note_document(xmlDocPtr document)
{
    note_tree("xmlCtxtReadMemory", document);
    note_string("xmlDoc.encoding", document->encoding);
    note_number("xmlDoc.standalone", document->standalone);
    note_name("xmlDocGetRootElement", xmlDocGetRootElement(document));
    note_name("xmlGetIntSubset", (xmlNodePtr)xmlGetIntSubset(document));
    xmlBufferPtr buffer = new_buffer();
    if (buffer) {
        note_number("xmlNodeBufGetContent", xmlNodeBufGetContent(buffer, (xmlNodePtr)document));
        note_and_free_buffer("xmlNodeBufGetContent", buffer);
    }
}

static void walk(xmlDocPtr document, size_t weight)
{
    note_document(document);
    size_t index = 0;
    for (xmlNodePtr node = document->children; node; node = node_after(node, document), index++) {
        note_number("xmlNode.doc, parent, prev and last", is_linked(node, document));
        if (node->type == XML_DTD_NODE)
            continue;
        note_delivery("xmlGetLineNo", xmlGetLineNo(node));
        note_number("xmlNodeIsText", xmlNodeIsText(node));
        note_number("xmlIsBlankNode", xmlIsBlankNode(node));
        if (node->type == XML_ELEMENT_NODE)
            note_element(node);
        else
            note_and_free("xmlNodeGetContent", xmlNodeGetContent(node));
        if (weight <= SMALL || index < SAMPLE)
            note_closely(node);
        if (weight <= SMALL)
            note_in_small_tree(node);
    }
}

xa_status route_tree(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return use_both_trees(request, host, notes, walk);
}
