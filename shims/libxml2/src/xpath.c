/* The route "xpath": evaluates a few expressions on every tree, and those that the tree holds in
 * select and test attributes, as XSLT and Schematron do.
 *
 * An expression whose value is the same for every document belongs in a document, not here. */
#include "nodes.h"
#include "routes.h"
#include "use_tree.h"

#ifdef LIBXML_XPATH_ENABLED
#include <libxml/xpath.h>
#include <libxml/xpathInternals.h>
#include <math.h>

/* For the document's own expressions: how many are evaluated, the steps that each may take, and
 * how many nodes of each result are compared. */
enum { OWN_EXPRESSIONS = 200, STEPS = 100000, COMPARED = 16 };

/* Each is evaluated at the deepest element, in trees up to a weight that suits its cost. */
static const struct {
    size_t weight;
    const char *text;
} expressions[] = {
    {SIZE_MAX, "count(/descendant::node())"},
    {SIZE_MAX, "string-length(/)"},
    {SIZE_MAX, "ancestor-or-self::*/@*"},
    {MEDIUM, "normalize-space(/*)"},
    {SMALL, "(//text())[last()]"},
    {SMALL, "//*[@*][1]"},
    {SMALL, "//comment() | //processing-instruction() | /*/*"},
    {SMALL, "preceding::node()"},
    {SMALL, "following::node()"},
    {SMALL, "preceding-sibling::node()[1] | following-sibling::*"},
    {SMALL, "namespace::*"},
    {SMALL, "concat(name(), ' ', local-name(@*), ' ', namespace-uri(), ' ', lang('en'))"},
    {SMALL, "id(//@*)"},
    {SMALL, "sum(//@*[number() = number()])"},
    {SMALL, "translate(substring(/, 2, 20), name(), 'AB')"},
    {TINY, "//*[. = ../@* or . = following-sibling::*]"},
};

/* Numbers the nodes in the field that is the application's, so that a note can tell them apart. */
static void number_nodes(xmlDocPtr document)
{
    uintptr_t count = 0;
    for (xmlNodePtr node = document->children; node; node = node_after(node, document)) {
        node->_private = (void *)++count;
        xmlAttrPtr attribute = node->type == XML_ELEMENT_NODE ? node->properties : NULL;
        for (; attribute; attribute = attribute->next)
            attribute->_private = (void *)++count;
    }
}

static void add_nodes(Text *text, const xmlNodeSet *set)
{
    add(text, "nodes");
    for (int i = 0; set && i < set->nodeNr; i++) {
        const xmlNode *node = set->nodeTab[i];
        add(text, " ");
        if (node->type == XML_NAMESPACE_DECL) {
            add_tree(text, node);
        } else {
            add(text, node->type == XML_ATTRIBUTE_NODE ? "@" : "");
            add(text, (const char *)node->name);
            add(text, "#");
            add_number(text, (int64_t)(uintptr_t)node->_private);
        }
    }
}

static void add_and_free(Text *text, xmlXPathObjectPtr value)
{
    char number[32];
    if (!value) {
        add(text, "failed");
    } else if (value->type == XPATH_NODESET) {
        add_nodes(text, value->nodesetval);
    } else if (value->type == XPATH_BOOLEAN) {
        add(text, value->boolval ? "true" : "false");
    } else if (value->type == XPATH_NUMBER) {
        /* The sign of a NaN is the compiler's choice. */
        snprintf(number, sizeof number, "%.17g", value->floatval);
        add(text, isnan(value->floatval) ? "NaN" : number);
    } else {
        add(text, "string");
        add_quoted(text, value->stringval);
    }
    xmlXPathFreeObject(value);
}

/* A failed evaluation may leave any of these changed. */
static void focus(xmlXPathContextPtr context, xmlNodePtr node)
{
    context->node = node;
    context->contextSize = context->proximityPosition = 1;
    context->opCount = 0;
    context->depth = 0;
}

static void evaluate_ours(xmlXPathContextPtr context, xmlNodePtr node, size_t weight)
{
    for (size_t i = 0; i < COUNT(expressions) && weight <= expressions[i].weight; i++) {
        Text text = {.key = key_with("xmlXPathEval of %s", expressions[i].text)};
        focus(context, node);
        add_and_free(&text, xmlXPathEval(BAD_CAST expressions[i].text, context));
        note_text(&text);
    }
}

static void note_conversions(xmlXPathObjectPtr value)
{
    note_and_free("xmlXPathCastToString", xmlXPathCastToString(value));
    note_and_free("xmlXPathCastToNumber", xmlXPathCastNumberToString(xmlXPathCastToNumber(value)));
    const xmlNodeSet *set = value->type == XPATH_NODESET ? value->nodesetval : NULL;
    for (int i = 1; set && i < set->nodeNr && i < COMPARED; i++) {
        xmlNodePtr one = set->nodeTab[i - 1], other = set->nodeTab[i];
        if (one->type != XML_NAMESPACE_DECL && other->type != XML_NAMESPACE_DECL)
            note_number("xmlXPathCmpNodes", xmlXPathCmpNodes(one, other));
    }
}

static void evaluate_own(xmlXPathContextPtr context, xmlNodePtr element, const xmlChar *expression)
{
    Text text = {.key = "xmlXPathEval of the document's expression"};
    add(&text, (const char *)expression);
    add(&text, " gives ");
    focus(context, element);
    add_and_free(&text, xmlXPathEval(expression, context));
    note_text(&text);

    /* Its errors have been heard once. */
    current.errors = ERRORS_IGNORED;
    text.key = "xmlXPathCompiledEval of the document's expression";
    add(&text, (const char *)expression);
    add(&text, " gives ");
    focus(context, element);
    xmlXPathCompExprPtr compiled = xmlXPathCtxtCompile(context, expression);
    xmlXPathObjectPtr value = compiled ? xmlXPathCompiledEval(compiled, context) : NULL;
    if (value)
        note_conversions(value);
    add_and_free(&text, value);
    if (compiled) {
        focus(context, element);
        add(&text, ", and as a boolean ");
        add_number(&text, xmlXPathCompiledEvalToBoolean(compiled, context));
        xmlXPathFreeCompExpr(compiled);
    }
    note_text(&text);
    current.errors = ERRORS_WARN;
}

/* The document's expressions may use the root's prefixes, and a variable of each type. They run
 * with the object cache and the element index, as an XSLT processor would have it. */
static void prepare_for_own(xmlXPathContextPtr context, xmlNodePtr root)
{
    for (const xmlNs *ns = root->nsDef; ns; ns = ns->next)
        if (ns->prefix)
            xmlXPathRegisterNs(context, ns->prefix, ns->href);
    xmlXPathRegisterVariable(context, BAD_CAST "root", xmlXPathNewNodeSet(root));
    xmlXPathRegisterVariable(context, BAD_CAST "string", xmlXPathNewString(root->name));
    xmlXPathRegisterVariable(context, BAD_CAST "number", xmlXPathNewFloat(2));
    note_number("xmlXPathContextSetCache", xmlXPathContextSetCache(context, 1, -1, 0));
    note_number("xmlXPathOrderDocElems", xmlXPathOrderDocElems(root->doc));
    context->opLimit = STEPS;
}

static void evaluate_all_own(xmlXPathContextPtr context, xmlNodePtr root)
{
    int count = 0;
    for (xmlNodePtr node = root; node && count < OWN_EXPRESSIONS; node = node_after(node, root)) {
        if (node->type != XML_ELEMENT_NODE)
            continue;
        xmlChar *expression = xmlGetNoNsProp(node, BAD_CAST "select");
        if (!expression)
            expression = xmlGetNoNsProp(node, BAD_CAST "test");
        if (!expression)
            continue;
        if (count++ == 0)
            prepare_for_own(context, root);
        evaluate_own(context, node, expression);
        xmlFree(expression);
    }
}

static void evaluate(xmlDocPtr document, size_t weight)
{
    xmlNodePtr element = deepest_element(document);
    xmlXPathContextPtr context = element ? allocated(xmlXPathNewContext(document)) : NULL;
    if (!context)
        return;
    number_nodes(document);
    evaluate_ours(context, element, weight);
    if (weight <= SMALL)
        evaluate_all_own(context, xmlDocGetRootElement(document));
    xmlXPathFreeContext(context);
}

xa_status route_xpath(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return use_tree(request, host, notes, evaluate);
}

#endif
