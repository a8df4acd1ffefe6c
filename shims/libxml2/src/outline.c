/* Writes a tree as compact text, such as (document '1.0' (a (@b '1') 'text')).
 *
 * It calls none of libxml2's serializers, so that a change in them is not taken for one in the
 * parser. It doesn't recurse, since XML_PARSE_HUGE allows trees deeper than the stack. */
#include "shim.h"

static void add_name(Text *text, const xmlChar *prefix, const xmlChar *name)
{
    if (prefix) {
        add(text, (const char *)prefix);
        add(text, ":");
    }
    add(text, (const char *)name);
}

static void add_name_in(Text *text, const xmlNs *ns, const xmlChar *name)
{
    if (ns) {
        add(text, "{");
        add(text, (const char *)ns->href);
        add(text, "}");
    }
    add_name(text, ns ? ns->prefix : NULL, name);
}

static void add_code(Text *text, const char *label, int code)
{
    add(text, label);
    add_number(text, code);
}

/* A model is a binary tree, which is as deep as its longest list of choices is long. */
void add_content_model(Text *text, const xmlElementContent *model)
{
    static const char *const marks[] = {"", "", "?", "*", "+"};
    const xmlElementContent *part = model;
    while (part) {
        for (; part->c1; part = part->c1)
            add(text, "(");
        add_name(text, part->prefix, part->name ? part->name : BAD_CAST "#PCDATA");
        for (;; part = part->parent) {
            add(text, (size_t)part->ocur < COUNT(marks) ? marks[part->ocur] : "!");
            if (part == model || !part->parent)
                return;
            if (part == part->parent->c1 && part->parent->c2)
                break;
            add(text, ")");
        }
        add(text, part->parent->type == XML_ELEMENT_CONTENT_SEQ ? "," : "|");
        part = part->parent->c2;
    }
}

static void add_attribute_declaration(Text *text, const xmlAttribute *declaration)
{
    add(text, "(!ATTLIST ");
    add(text, (const char *)declaration->elem);
    add(text, " ");
    add_name(text, declaration->prefix, declaration->name);
    add_code(text, " type ", declaration->atype);
    for (const xmlEnumeration *value = declaration->tree; value; value = value->next)
        add_quoted(text, value->name);
    add_code(text, " default ", declaration->def);
    add_quoted(text, declaration->defaultValue);
}

static void add_entity_declaration(Text *text, const xmlEntity *entity)
{
    add(text, "(!ENTITY ");
    add(text, (const char *)entity->name);
    add_code(text, " type ", entity->etype);
    add_quoted(text, entity->ExternalID);
    add_quoted(text, entity->SystemID);
    /* For an external entity, `content` is a cache. */
    bool external = entity->etype == XML_EXTERNAL_GENERAL_PARSED_ENTITY ||
                    entity->etype == XML_EXTERNAL_PARAMETER_ENTITY;
    if (!external)
        add_quoted(text, entity->content);
}

static void add_namespace(Text *text, const xmlNs *ns)
{
    add(text, "(xmlns");
    add_quoted(text, ns->prefix);
    add_quoted(text, ns->href);
    add(text, ")");
}

static void open_node(Text *text, const xmlNode *node)
{
    switch (node->type) {
    case XML_ELEMENT_NODE:
        add(text, "(");
        add_name_in(text, node->ns, node->name);
        for (const xmlNs *ns = node->nsDef; ns; ns = ns->next) {
            add(text, " ");
            add_namespace(text, ns);
        }
        for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next) {
            add(text, " ");
            add_tree(text, attribute);
        }
        break;
    case XML_ATTRIBUTE_NODE:
        add(text, "(@");
        add_name_in(text, ((const xmlAttr *)node)->ns, node->name);
        break;
    case XML_TEXT_NODE:
        add(text, "'");
        add(text, (const char *)node->content);
        break;
    case XML_CDATA_SECTION_NODE:
    case XML_COMMENT_NODE:
        add(text, node->type == XML_COMMENT_NODE ? "(!--" : "(!CDATA");
        add_quoted(text, node->content);
        break;
    case XML_PI_NODE:
        add(text, "(?");
        add(text, (const char *)node->name);
        add_quoted(text, node->content);
        break;
    case XML_ENTITY_REF_NODE:
        add(text, "(&");
        add(text, (const char *)node->name);
        break;
    case XML_DOCUMENT_NODE:
        add(text, "(document");
        add_quoted(text, ((const xmlDoc *)node)->version);
        break;
    case XML_DTD_NODE:
        add(text, "(!DOCTYPE");
        add_quoted(text, node->name);
        add_quoted(text, ((const xmlDtd *)node)->ExternalID);
        add_quoted(text, ((const xmlDtd *)node)->SystemID);
        break;
    case XML_ELEMENT_DECL:
        add(text, "(!ELEMENT ");
        add_name(text, ((const xmlElement *)node)->prefix, node->name);
        add_code(text, " type ", ((const xmlElement *)node)->etype);
        add(text, " ");
        add_content_model(text, ((const xmlElement *)node)->content);
        break;
    case XML_ATTRIBUTE_DECL:
        add_attribute_declaration(text, (const xmlAttribute *)node);
        break;
    case XML_ENTITY_DECL:
        add_entity_declaration(text, (const xmlEntity *)node);
        break;
    default:
        add_code(text, "(type ", node->type);
    }
}

static void close_node(Text *text, const xmlNode *node)
{
    if (node->type == XML_DOCUMENT_NODE) {
        const xmlDoc *document = (const xmlDoc *)node;
        if (document->extSubset && document->extSubset != document->intSubset) {
            add(text, " ");
            add_tree(text, document->extSubset);
        }
    }
    add(text, node->type == XML_TEXT_NODE ? "'" : ")");
}

/* A reference's child is its declaration, and a declaration's children are a cache. */
static bool owns_children(const xmlNode *node)
{
    return node->type != XML_ENTITY_REF_NODE && node->type != XML_ENTITY_DECL && node->children;
}

void add_tree(Text *text, const void *top)
{
    const xmlNode *node = top;
    if (!node) {
        add(text, "-");
        return;
    }
    if (node->type == XML_NAMESPACE_DECL) {
        add_namespace(text, top);
        return;
    }
    for (size_t depth = 0;;) {
        open_node(text, node);
        if (owns_children(node)) {
            node = node->children;
            depth++;
        } else {
            close_node(text, node);
            for (; depth > 0 && !node->next && node->parent; depth--) {
                node = node->parent;
                close_node(text, node);
            }
            if (depth == 0 || !node->next)
                return;
            node = node->next;
        }
        add(text, " ");
    }
}

void note_tree(const char *key, const void *node)
{
    if (!node) {
        note_string(key, NULL);
        return;
    }
    Text text = {.key = key};
    add_tree(&text, node);
    note_text(&text);
}

static Held held_tree(const void *node)
{
    Held held = {0};
    Text text = {.held = &held};
    if (node)
        add_tree(&text, node);
    else
        add(&text, "NULL");
    note_text(&text);
    return held;
}

Held note_usual_tree(const char *key, const void *node)
{
    Held held = held_tree(node);
    note_held(key, &held, NULL);
    return held;
}

void note_tree_if_unusual(const char *key, const void *node, const Held *usual)
{
    Held held = held_tree(node);
    note_held(key, &held, usual);
    free(held.bytes);
}
