/* Gives a route its tree, and finds the way around in it. */
#include "tree_routes.h"

#include <libxml/hash.h>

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

static xa_status use_trees(UseTree *use, bool as_written_too)
{
    xmlDocPtr document = read_document(CONFORMANCE);
    if (!document)
        return end_quietly(false);
    size_t weight = weigh(document);
    /* It is the expanded tree that must be small, since accessors expand the references. */
    as_written_too &= weight <= SMALL && document->intSubset;
    current.errors = ERRORS_WARN;
    use(document, weight);
    xmlFreeDoc(document);

    if (as_written_too) {
        current.errors = ERRORS_IGNORED;
        document = read_document(AS_WRITTEN);
        current.errors = ERRORS_WARN;
        if (document)
            use(document, weight);
        xmlFreeDoc(document);
    }
    return end_quietly(true);
}

xa_status use_tree(const xa_request *request, xa_host *host, const xa_notes *notes, UseTree *use)
{
    begin_quietly(request, host, notes);
    return use_trees(use, false);
}

xa_status use_both_trees(const xa_request *request, xa_host *host, const xa_notes *notes,
                         UseTree *use)
{
    begin_quietly(request, host, notes);
    return use_trees(use, true);
}

xmlNodePtr node_after_subtree(xmlNodePtr node, const void *top)
{
    for (; node && node != top; node = node->parent)
        if (node->next)
            return node->next;
    return NULL;
}

xmlNodePtr node_after(xmlNodePtr node, const void *top)
{
    bool enter = node->type == XML_ELEMENT_NODE || node->type == XML_DOCUMENT_NODE;
    return enter && node->children ? node->children : node_after_subtree(node, top);
}

static size_t weigh_string(const xmlChar *text)
{
    return string(text).len;
}

static size_t weigh_node(const xmlNode *node)
{
    size_t weight = NODE_WEIGHT + weigh_string(node->name);
    switch (node->type) {
    case XML_ELEMENT_NODE:
        for (const xmlNs *ns = node->nsDef; ns; ns = ns->next)
            weight += NODE_WEIGHT + weigh_string(ns->prefix) + weigh_string(ns->href);
        for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
            weight += weigh_node((const xmlNode *)attribute);
        return weight;
    case XML_ATTRIBUTE_NODE:
    case XML_DTD_NODE:
        for (const xmlNode *child = node->children; child; child = child->next)
            weight += weigh_node(child);
        return weight;
    case XML_ATTRIBUTE_DECL:
        return weight + weigh_string(((const xmlAttribute *)node)->defaultValue);
    case XML_ENTITY_DECL:
        return weight + weigh_string(((const xmlEntity *)node)->orig);
    case XML_TEXT_NODE:
    case XML_CDATA_SECTION_NODE:
    case XML_COMMENT_NODE:
    case XML_PI_NODE:
        return weight + weigh_string(node->content);
    default:
        return weight;
    }
}

size_t weigh(xmlDocPtr document)
{
    size_t weight = 0;
    xmlNodePtr node = document->children;
    for (; node && weight <= MEDIUM; node = node_after(node, document))
        weight += weigh_node(node);
    /* Content models and white space in tags weigh nothing above, and each parse reads them. */
    return weight > current.request->len ? weight : current.request->len;
}

xmlNodePtr deepest_element(xmlDocPtr document)
{
    xmlNodePtr deepest = NULL, node = xmlDocGetRootElement(document);
    size_t depth = 1, greatest = 0;
    while (node) {
        if (node->type == XML_ELEMENT_NODE && depth > greatest) {
            deepest = node;
            greatest = depth;
        }
        if (node->type == XML_ELEMENT_NODE && node->children) {
            node = node->children;
            depth++;
            continue;
        }
        for (; node && !node->next; depth--)
            node = depth > 1 ? node->parent : NULL;
        node = node ? node->next : NULL;
    }
    return deepest;
}

bool is_element_in(const xmlNode *node, const char *uri)
{
    return node->type == XML_ELEMENT_NODE && node->ns && xmlStrEqual(node->ns->href, BAD_CAST uri);
}

bool has_unordered_notations(const xmlDtd *dtd)
{
    return dtd && dtd->notations && xmlHashSize(dtd->notations) > 1;
}

void drop_unordered_notations(xmlDocPtr document)
{
    if (has_unordered_notations(document->intSubset)) {
        xmlFreeNotationTable(document->intSubset->notations);
        document->intSubset->notations = NULL;
    }
}
