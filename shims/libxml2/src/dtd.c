/* The route "dtd": the declarations of a DTD, through the functions of valid.h and entities.h. */
#include "nodes.h"
#include "output.h"
#include "routes.h"

#include <libxml/hash.h>

#ifdef HAS_TREE_MODULE

/* Adding an attribute's declaration walks the others of its element. */
enum { MOST_DECLARATIONS = 500, MOST_TEXTS = 50 };

/* Notations are kept only in a hash table, whose order varies, so the handler lists them. */
static struct {
    const xmlChar *names[16];
    size_t count;
} notations;

static void on_notation(void *parser, const xmlChar *name, const xmlChar *public_id,
                        const xmlChar *system_id)
{
    xmlSAX2NotationDecl(parser, name, public_id, system_id);
    if (notations.count < COUNT(notations.names))
        notations.names[notations.count++] = name; /* the parser's dictionary owns it */
}

/* A name with its prefix, which the dictionary owns. */
static const xmlChar *qualified(xmlDocPtr document, const xmlChar *prefix, const xmlChar *name)
{
    return prefix ? xmlDictQLookup(document->dict, prefix, name) : name;
}

#ifdef LIBXML_OUTPUT_ENABLED
#define NOTE_DUMP(function, declaration)                                           \
    do {                                                                           \
        xmlBufferPtr buffer = (declaration) ? new_buffer() : NULL;                 \
        if (buffer) {                                                              \
            function(buffer, declaration);                                         \
            note_string(#function, xmlBufferContent(buffer));                      \
            xmlBufferFree(buffer);                                                 \
        }                                                                          \
    } while (0)
#else
#define NOTE_DUMP(function, declaration) ((void)0)
#endif

/* Each of these four also adds its declaration to `rebuilt`, an internal subset. */

static void note_element(xmlDtdPtr dtd, xmlElementPtr element, xmlDtdPtr rebuilt)
{
    const xmlChar *name = qualified(dtd->doc, element->prefix, element->name);
    note_number("xmlGetDtdElementDesc", xmlGetDtdElementDesc(dtd, name) == element);
    note_number("xmlGetDtdQElementDesc",
                xmlGetDtdQElementDesc(dtd, element->name, element->prefix) == element);
    note_number("xmlIsMixedElement", xmlIsMixedElement(dtd->doc, name));
    NOTE_DUMP(xmlDumpElementDecl, element);

    char model[200] = "";
    xmlSnprintfElementContent(model, sizeof model, element->content, 1);
    note_string("xmlSnprintfElementContent", BAD_CAST model);

    xmlElementContentPtr copy = xmlCopyDocElementContent(rebuilt->doc, element->content);
    Text text = {.key = "xmlCopyDocElementContent"};
    add_content_model(&text, copy);
    note_text(&text);
    note_number("xmlAddElementDecl",
                xmlAddElementDecl(NULL, rebuilt, name, element->etype, copy) != NULL);
    mend_model(copy);
    xmlFreeDocElementContent(rebuilt->doc, copy);
}

static void note_attribute(xmlDtdPtr dtd, xmlAttributePtr attribute, xmlDtdPtr rebuilt)
{
    const xmlChar *name = qualified(dtd->doc, attribute->prefix, attribute->name);
    note_number("xmlGetDtdAttrDesc", xmlGetDtdAttrDesc(dtd, attribute->elem, name) == attribute);
    note_number("xmlGetDtdQAttrDesc", xmlGetDtdQAttrDesc(dtd, attribute->elem, attribute->name,
                                                         attribute->prefix) == attribute);
    NOTE_DUMP(xmlDumpAttributeDecl, attribute);
    note_number("xmlAddAttributeDecl",
                !!xmlAddAttributeDecl(NULL, rebuilt, attribute->elem, attribute->name,
                                      attribute->prefix, attribute->atype, attribute->def,
                                      attribute->defaultValue,
                                      xmlCopyEnumeration(attribute->tree)));
}

static void note_entity(xmlDtdPtr dtd, xmlEntityPtr entity, xmlDtdPtr rebuilt)
{
    const xmlChar *name = entity->name;
    note_number("xmlGetDocEntity", xmlGetDocEntity(dtd->doc, name) == entity);
    note_number("xmlGetDtdEntity", xmlGetDtdEntity(dtd->doc, name) == entity);
    note_number("xmlGetParameterEntity", xmlGetParameterEntity(dtd->doc, name) == entity);
    note_tree("xmlGetPredefinedEntity", xmlGetPredefinedEntity(name));
    NOTE_DUMP(xmlDumpEntityDecl, entity);

    /* The copy has no literal as written, so libxml2 must escape its content to write it. */
    bool cached = entity->SystemID && entity->etype != XML_EXTERNAL_GENERAL_UNPARSED_ENTITY;
    xmlEntityPtr added = xmlNewEntity(rebuilt->doc, name, entity->etype, entity->ExternalID,
                                      entity->SystemID, cached ? NULL : entity->content);
    note_number("xmlNewEntity", added != NULL);
    NOTE_DUMP(xmlDumpEntityDecl, added);
}

static void note_notation(xmlDtdPtr dtd, const xmlChar *name, xmlDtdPtr rebuilt)
{
    xmlNotationPtr notation = xmlGetDtdNotationDesc(dtd, name);
    note_number("xmlGetDtdNotationDesc", notation != NULL);
    if (!notation)
        return;
    NOTE_DUMP(xmlDumpNotationDecl, notation);
    note_number("xmlAddNotationDecl",
                !!xmlAddNotationDecl(NULL, rebuilt, name, notation->PublicID, notation->SystemID));
}

static void note_declarations(xmlDtdPtr dtd, xmlDtdPtr rebuilt)
{
    int count = 0;
    for (xmlNodePtr node = dtd->children; node && count++ < MOST_DECLARATIONS; node = node->next)
        if (node->type == XML_ELEMENT_DECL)
            note_element(dtd, (xmlElementPtr)node, rebuilt);
        else if (node->type == XML_ATTRIBUTE_DECL)
            note_attribute(dtd, (xmlAttributePtr)node, rebuilt);
        else if (node->type == XML_ENTITY_DECL)
            note_entity(dtd, (xmlEntityPtr)node, rebuilt);
    for (size_t i = 0; i < notations.count; i++)
        note_notation(dtd, notations.names[i], rebuilt);
}

static void note_subsets(xmlDocPtr document)
{
    xmlDocPtr other = new_document();
    xmlDtdPtr rebuilt =
        other ? allocated(xmlCreateIntSubset(other, BAD_CAST "rebuilt", NULL, NULL)) : NULL;
    if (rebuilt) {
        note_declarations(document->intSubset, rebuilt);
        if (document->extSubset)
            note_declarations(document->extSubset, rebuilt);
        note_tree("the DTD built from declarations", rebuilt);
        mend_models(rebuilt);
    }
    xmlFreeDoc(other);

    xmlDtdPtr copy = xmlCopyDtd(document->intSubset);
    note_tree("xmlCopyDtd", copy);
    if (copy)
        note_number("notations from xmlCopyDtd", xmlHashSize(copy->notations));
    mend_models(copy);
    xmlFreeDtd(copy);
}

static void note_escapes(xmlDocPtr document)
{
    int count = 0;
    xmlNodePtr root = xmlDocGetRootElement(document);
    for (xmlNodePtr node = root; node && count < MOST_TEXTS; node = node_after(node, root)) {
        if (node->type != XML_TEXT_NODE && node->type != XML_CDATA_SECTION_NODE)
            continue;
        note_and_free("xmlEncodeEntitiesReentrant",
                      xmlEncodeEntitiesReentrant(document, node->content));
        note_and_free("xmlEncodeEntitiesReentrant with no document",
                      xmlEncodeEntitiesReentrant(NULL, node->content));
        note_and_free("xmlEncodeSpecialChars", xmlEncodeSpecialChars(document, node->content));
        count++;
    }
}

xa_status route_dtd(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    begin_route(request, host, notes);
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return end_route(false);
    notations.count = 0;
    parser->sax->notationDecl = on_notation;
    xmlDocPtr document = read_with(parser, NULL, XML_PARSE_DTDLOAD);
    bool well_formed = document;

    current.errors = ERRORS_IGNORED;
    if (document && document->intSubset)
        note_subsets(document);
    if (document)
        note_escapes(document);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    return end_route(well_formed);
}

#endif
