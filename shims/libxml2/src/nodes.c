/* Starts a tree, and finds the way around in one. */
#include "nodes.h"

xmlDocPtr new_document(void)
{
    return allocated(xmlNewDoc(BAD_CAST "1.0"));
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
