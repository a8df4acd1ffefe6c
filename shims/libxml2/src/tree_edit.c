/* The route "tree-edit": moves the nodes of a tree and changes them.
 *
 * Each edit starts from a copy of its own, so that a change in one shows under one key. */
#include "nodes.h"
#include "routes.h"
#include "use_tree.h"

#ifdef HAS_TREE_MODULE

/* ---- Edits in place, each made on every node of a type ---- */

static void set_content(xmlNodePtr node)
{
    xmlChar *content = xmlNodeGetContent(node);
    /* For an element or an attribute, xmlNodeSetContent parses references. */
    xmlChar *escaped = content ? xmlEncodeEntitiesReentrant(node->doc, content) : NULL;
    xmlNodeSetContent(node, escaped);
    xmlFree(escaped);
    xmlFree(content);
}

static void set_leaf_content(xmlNodePtr element)
{
    for (xmlAttrPtr attribute = element->properties; attribute; attribute = attribute->next)
        set_content((xmlNodePtr)attribute);
    if (!xmlFirstElementChild(element))
        set_content(element);
}

static void set_half_of_content(xmlNodePtr node)
{
    xmlChar *content = xmlNodeGetContent(node);
    if (content)
        xmlNodeSetContentLen(node, content, xmlUTF8Strsize(content, xmlUTF8Strlen(content) / 2));
    xmlFree(content);
}

/* The one escapes its content, and the other parses it. */
static void add_children(xmlNodePtr element)
{
    xmlAttrPtr first = element->properties;
    xmlChar *value = first ? xmlNodeGetContent((xmlNodePtr)first) : NULL;
    xmlChar *escaped = value ? xmlEncodeSpecialChars(element->doc, value) : NULL;
    if (escaped) {
        xmlNewTextChild(element, NULL, first->name, value);
        xmlNewChild(element, first->ns, first->name, escaped);
    }
    xmlFree(escaped);
    xmlFree(value);
}

static void add_content(xmlNodePtr element)
{
    xmlNodeAddContent(element, element->name);
}

static void double_text(xmlNodePtr text)
{
    xmlChar *content = xmlNodeGetContent(text);
    if (content)
        xmlTextConcat(text, content, xmlStrlen(content));
    xmlFree(content);
}

static void take_parents_name(xmlNodePtr element)
{
    if (element->parent->type == XML_ELEMENT_NODE)
        xmlNodeSetName(element, element->parent->name);
}

static void set_attributes(xmlNodePtr element)
{
    for (xmlAttrPtr attribute = element->properties; attribute; attribute = attribute->next)
        xmlSetNsProp(element, attribute->ns, attribute->name, element->name);
    xmlSetProp(element, element->name, BAD_CAST "&amp; <");
}

static void set_xml_attributes(xmlNodePtr element)
{
    xmlChar *language = xmlNodeGetLang(element);
    xmlNodeSetLang(element, language ? language : BAD_CAST "en");
    xmlFree(language);
    xmlNodeSetSpacePreserve(element, xmlNodeGetSpacePreserve(element) != 1);
    xmlNodeSetBase(element, element->name);
}

static void remove_attributes(xmlNodePtr element)
{
    xmlAttrPtr first = element->properties;
    if (!first)
        return;
    xmlChar *value = xmlNodeGetContent((xmlNodePtr)first);
    xmlChar *name = xmlStrdup(first->name);
    if (first->next)
        note_number("xmlRemoveProp", xmlRemoveProp(first->next));
    note_number("xmlUnsetNsProp", xmlUnsetNsProp(element, first->ns, name));
    note_number("xmlUnsetProp", xmlUnsetProp(element, name));
    note_number("xmlUnsetNsProp: xmlGetID", value && xmlGetID(element->doc, value));
    xmlFree(name);
    xmlFree(value);
}

/* Adding an attribute replaces one of the same name. */
static void add_attribute_again(xmlNodePtr element)
{
    xmlAttrPtr first = element->properties;
    if (!first || first->ns)
        return;
    xmlAttrPtr added = xmlNewDocProp(element->doc, first->name, element->name);
    if (added && !xmlAddChild(element, (xmlNodePtr)added))
        xmlFreeProp(added);
}

/* ---- Edits of a list of children, where text that meets text may be merged and freed ---- */

typedef xmlNodePtr Insert(xmlNodePtr place, xmlNodePtr node);

static void move_child(xmlNodePtr child, Insert *insert, xmlNodePtr place)
{
    if (!child || child == place)
        return;
    xmlUnlinkNode(child);
    if (!insert(place, child))
        xmlFreeNode(child);
}

static void move_first_to_end(xmlNodePtr element)
{
    move_child(element->children, xmlAddChild, element);
}

static void move_last_to_front(xmlNodePtr element)
{
    move_child(element->last, xmlAddPrevSibling, element->children);
}

static void move_last_after_first(xmlNodePtr element)
{
    move_child(element->last, xmlAddNextSibling, element->children);
}

static void move_first_among_siblings(xmlNodePtr element)
{
    if (element->children)
        move_child(element->children->next, xmlAddSibling, element->children);
}

static void move_attribute_to_front(xmlNodePtr element)
{
    if (element->properties)
        move_child((xmlNodePtr)element->properties->next, xmlAddPrevSibling,
                   (xmlNodePtr)element->properties);
}

static void replace_first_with_last(xmlNodePtr element)
{
    if (element->children != element->last)
        xmlFreeNode(xmlReplaceNode(element->children, element->last));
}

static void keep_only_text(xmlNodePtr element)
{
    for (xmlNodePtr child = element->children, next; child; child = next) {
        next = child->next;
        if (child->type != XML_TEXT_NODE) {
            xmlUnlinkNode(child);
            xmlFreeNode(child);
        } else if (child->prev) {
            xmlTextMerge(child->prev, child);
        }
    }
}

static void reconcile(xmlNodePtr element)
{
    if (element->parent->type == XML_DOCUMENT_NODE)
        note_number("xmlDOMWrapReconcileNamespaces",
                    /* 1 removes redundant declarations. The headers have no name for it. */
                    xmlDOMWrapReconcileNamespaces(NULL, element, 1));
}

static const struct {
    const char *key;
    xmlElementType type;
    void (*edit)(xmlNodePtr node); /* may change what is below the node, but leaves it in place */
} edits[] = {
    {"xmlNodeSetContent", XML_ELEMENT_NODE, set_leaf_content},
    {"xmlNodeSetContent on text", XML_TEXT_NODE, set_content},
    {"xmlNodeSetContentLen", XML_TEXT_NODE, set_half_of_content},
    {"xmlNewChild and xmlNewTextChild", XML_ELEMENT_NODE, add_children},
    {"xmlNodeAddContent", XML_ELEMENT_NODE, add_content},
    {"xmlTextConcat", XML_TEXT_NODE, double_text},
    {"xmlNodeSetName", XML_ELEMENT_NODE, take_parents_name},
    {"xmlSetProp and xmlSetNsProp", XML_ELEMENT_NODE, set_attributes},
    {"xmlNodeSetLang, SetSpacePreserve and SetBase", XML_ELEMENT_NODE, set_xml_attributes},
    {"xmlUnsetNsProp", XML_ELEMENT_NODE, remove_attributes},
    {"xmlAddChild with an attribute", XML_ELEMENT_NODE, add_attribute_again},
    {"xmlAddChild", XML_ELEMENT_NODE, move_first_to_end},
    {"xmlAddPrevSibling", XML_ELEMENT_NODE, move_last_to_front},
    {"xmlAddPrevSibling with an attribute", XML_ELEMENT_NODE, move_attribute_to_front},
    {"xmlAddNextSibling", XML_ELEMENT_NODE, move_last_after_first},
    {"xmlAddSibling", XML_ELEMENT_NODE, move_first_among_siblings},
    {"xmlReplaceNode", XML_ELEMENT_NODE, replace_first_with_last},
    {"xmlTextMerge", XML_ELEMENT_NODE, keep_only_text},
    {"xmlDOMWrapReconcileNamespaces", XML_ELEMENT_NODE, reconcile},
};

static void edit_copies(xmlDocPtr document)
{
    for (size_t i = 0; i < COUNT(edits); i++) {
        xmlDocPtr copy = xmlCopyDoc(document, 1);
        xmlNodePtr root = xmlDocGetRootElement(copy);
        for (xmlNodePtr node = root; node; node = node_after(node, root))
            if (node->type == edits[i].type)
                edits[i].edit(node);
        note_tree(edits[i].key, root);
        free_copy(copy);
    }
}

static void copy_and_edit(xmlDocPtr document, size_t weight)
{
    copy_tree(document, weight);
    if (weight <= SMALL)
        edit_copies(document);
    move_between_documents(document, weight);
}

xa_status route_tree_edit(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return use_both_trees(request, host, notes, copy_and_edit);
}

#endif
