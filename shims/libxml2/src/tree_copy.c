/* Part of the route "tree-edit": copies a tree and its parts, and builds it anew. */
#include "nodes.h"
#include "routes.h"
#include "use_tree.h"

#ifdef HAS_TREE_MODULE

static void note_and_free_node(const char *key, xmlNodePtr node)
{
    note_tree(key, node);
    xmlFreeNode(node);
}

/* A copy must have its own IDs, and its references must lead to its own entities. */
static void note_tables(xmlDocPtr copy)
{
    for (xmlNodePtr node = copy->children; node; node = node_after(node, copy)) {
        if (node->type == XML_ENTITY_REF_NODE)
            note_number("xmlCopyDoc: entities", node->children && node->children->doc == copy);
        if (node->type != XML_ELEMENT_NODE)
            continue;
        for (xmlAttrPtr attribute = node->properties; attribute; attribute = attribute->next) {
            xmlChar *value = xmlNodeGetContent((xmlNodePtr)attribute);
            note_number("xmlCopyDoc: xmlGetID", value && xmlGetID(copy, value) == attribute);
            xmlFree(value);
        }
    }
}

static void copy_element(xmlNodePtr element)
{
    xmlDocPtr target = new_document();
    if (!target)
        return;
    note_and_free_node("xmlDocCopyNode", xmlDocCopyNode(element, target, 1));
    note_and_free_node("xmlDocCopyNode without children", xmlDocCopyNode(element, target, 2));
    note_and_free_node("xmlCopyNode", xmlCopyNode(element, 1));

    xmlNodePtr bare = xmlDocCopyNode(element, target, 0);
    if (bare) {
        xmlDocSetRootElement(target, bare);
        bare->nsDef = xmlCopyNamespaceList(element->nsDef);
        note_tree("xmlCopyNamespaceList", bare);
        bare->properties = xmlCopyPropList(bare, element->properties);
        note_tree("xmlCopyPropList", bare);
    }
    xmlFreeDoc(target);
}

static void copy_children(xmlDocPtr document)
{
    xmlDocPtr target = new_document();
    if (!target)
        return;
    xmlAddChildList((xmlNodePtr)target, xmlDocCopyNodeList(target, document->children));
    note_tree("xmlDocCopyNodeList", target);
    free_copy(target);
}

static xmlNsPtr namespace_like(xmlNodePtr element, const xmlNs *ns)
{
    return ns ? xmlSearchNs(element->doc, element, ns->prefix) : NULL;
}

static void rebuild_tag(xmlNodePtr element, const xmlNode *model)
{
    for (const xmlNs *ns = model->nsDef; ns; ns = ns->next)
        xmlNewNs(element, ns->href, ns->prefix);
    xmlSetNs(element, namespace_like(element, model->ns));
    for (xmlAttrPtr attribute = model->properties; attribute; attribute = attribute->next) {
        xmlChar *value = xmlNodeGetContent((xmlNodePtr)attribute);
        xmlNewNsProp(element, namespace_like(element, attribute->ns), attribute->name, value);
        xmlFree(value);
    }
}

static xmlNodePtr new_node_like(xmlDocPtr document, const xmlNode *model)
{
    switch (model->type) {
    case XML_ELEMENT_NODE:
        return xmlNewDocNode(document, NULL, model->name, NULL);
    case XML_TEXT_NODE:
        return xmlNewDocText(document, model->content);
    case XML_CDATA_SECTION_NODE:
        return xmlNewCDataBlock(document, model->content, xmlStrlen(model->content));
    case XML_COMMENT_NODE:
        return xmlNewDocComment(document, model->content);
    case XML_PI_NODE:
        return xmlNewDocPI(document, model->name, model->content);
    case XML_ENTITY_REF_NODE:
        return xmlNewReference(document, model->name);
    default:
        return NULL;
    }
}

static void rebuild_dtd(xmlDocPtr document, const xmlDtd *model)
{
    if (!xmlCreateIntSubset(document, model->name, model->ExternalID, model->SystemID))
        return;
    for (const xmlNode *node = model->children; node; node = node->next) {
        const xmlEntity *entity = (const xmlEntity *)node;
        if (node->type == XML_ENTITY_DECL)
            xmlAddDocEntity(document, entity->name, (int)entity->etype, entity->ExternalID,
                            entity->SystemID, entity->SystemID ? NULL : entity->content);
    }
}

/* The tree is SMALL, which bounds the recursion. */
static void rebuild_children(xmlNodePtr parent, const xmlNode *model)
{
    for (model = model->children; model; model = model->next) {
        if (model->type == XML_DTD_NODE)
            rebuild_dtd(parent->doc, (const xmlDtd *)model);
        xmlNodePtr node = new_node_like(parent->doc, model);
        if (node && !xmlAddChild(parent, node)) {
            xmlFreeNode(node);
        } else if (node && model->type == XML_ELEMENT_NODE) {
            rebuild_tag(node, model);
            rebuild_children(node, model);
        }
    }
}

static void rebuild(xmlDocPtr document)
{
    xmlDocPtr target = new_document();
    if (!target)
        return;
    rebuild_children((xmlNodePtr)target, (xmlNodePtr)document);
    note_tree("xmlNewDocNode and the other constructors", target);
    xmlFreeDoc(target);
}

void copy_tree(xmlDocPtr document, size_t weight)
{
    xmlDocPtr copy = xmlCopyDoc(document, 1);
    note_tree("xmlCopyDoc", copy);
    if (copy)
        note_tables(copy);
    free_copy(copy);
    if (weight > SMALL)
        return;

    if (document->intSubset) {
        xmlDtdPtr dtd = xmlCopyDtd(document->intSubset);
        note_tree("xmlCopyDtd", dtd);
        mend_models(dtd);
        xmlFreeDtd(dtd);
    }
    xmlNodePtr element = deepest_element(document);
    if (element)
        copy_element(element);
    copy_children(document);
    rebuild(document);
}

#endif
