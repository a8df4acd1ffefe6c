/* Part of the route "tree-edit": moves a subtree to another document, whose root is `parent`. */
#include "nodes.h"
#include "routes.h"
#include "use_tree.h"

#ifdef HAS_TREE_MODULE

static void append(xmlNodePtr parent, xmlNodePtr node)
{
    if (node && !xmlAddChild(parent, node))
        xmlFreeNode(node);
}

static int move_and_reconcile(xmlNodePtr element, xmlNodePtr parent)
{
    xmlUnlinkNode(element);
    append(parent, element);
    return xmlReconciliateNs(parent->doc, parent);
}

static int remove_and_reconcile(xmlNodePtr element, xmlNodePtr parent)
{
    int result = xmlDOMWrapRemoveNode(NULL, element->doc, element, 0);
    /* It may have unlinked the element before it failed. */
    if (!element->parent)
        append(parent, element);
    return result != 0 ? result : xmlDOMWrapReconcileNamespaces(NULL, element, 0);
}

static int adopt(xmlNodePtr node, xmlNodePtr parent)
{
    xmlDocPtr source = node->doc;
    xmlUnlinkNode(node);
    int result = xmlDOMWrapAdoptNode(NULL, source, node, parent->doc, parent, 0);
    append(parent, node);
    return result;
}

static int adopt_attribute(xmlNodePtr element, xmlNodePtr parent)
{
    return element->properties ? adopt((xmlNodePtr)element->properties, parent) : 0;
}

static int clone(xmlNodePtr element, xmlNodePtr parent)
{
    xmlNodePtr cloned = NULL;
    int result = xmlDOMWrapCloneNode(NULL, element->doc, element, &cloned, parent->doc, NULL, 1, 0);
    append(parent, cloned);
    return result;
}

static const struct {
    const char *key;
    int (*move)(xmlNodePtr element, xmlNodePtr parent);
} moves[] = {
    {"xmlReconciliateNs", move_and_reconcile},
    {"xmlDOMWrapRemoveNode", remove_and_reconcile},
    {"xmlDOMWrapAdoptNode", adopt},
    {"xmlDOMWrapAdoptNode with an attribute", adopt_attribute},
    {"xmlDOMWrapCloneNode", clone},
};

/* The deepest element's parent has both children and a context, if any element has. */
static xmlNodePtr inner_element(xmlDocPtr document)
{
    xmlNodePtr element = deepest_element(document);
    return element && element->parent->type == XML_ELEMENT_NODE ? element->parent : element;
}

/* The root takes the source's first prefix for another namespace, so that the two clash. */
static xmlNodePtr add_root(xmlDocPtr target, const xmlNode *source_root)
{
    xmlNodePtr root = allocated(xmlNewDocNode(target, NULL, BAD_CAST "target", NULL));
    if (!root)
        return NULL;
    xmlDocSetRootElement(target, root);
    const xmlNs *ns = source_root->nsDef;
    while (ns && !ns->prefix)
        ns = ns->next;
    if (ns)
        xmlNewNs(root, BAD_CAST "urn:target", ns->prefix);
    return root;
}

void move_between_documents(xmlDocPtr document, size_t weight)
{
    for (size_t i = 0; weight <= SMALL && i < COUNT(moves); i++) {
        xmlDocPtr source = xmlCopyDoc(document, 1);
        xmlDocPtr target = new_document();
        xmlNodePtr element = source && target ? inner_element(source) : NULL;
        xmlNodePtr parent = element ? add_root(target, xmlDocGetRootElement(source)) : NULL;
        if (parent) {
            note_number(moves[i].key, moves[i].move(element, parent));
            note_tree(moves[i].key, parent);
        }
        /* What was moved may still point into its source. */
        xmlFreeDoc(target);
        free_copy(source);
    }
}

#endif
