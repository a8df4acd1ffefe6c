/* Builds and weighs the tree that a route works on. */
#include "nodes.h"
#include "use_tree.h"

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
