/* The route "relaxng": the RELAX NG that a document holds, or names in an xml-model instruction. */
#include "nodes.h"
#include "reader.h"
#include "routes.h"
#include "schemas.h"
#include "use_tree.h"

#ifdef HAS_RELAXNG
#include <libxml/relaxng.h>
#include <libxml/uri.h>

#define RELAXNG "http://relaxng.org/ns/structure/1.0"

static bool is_schema(const xmlNode *node)
{
    return is_element_in(node, RELAXNG);
}

static xmlRelaxNGPtr parse_and_free(xmlRelaxNGParserCtxtPtr parser)
{
    if (!allocated(parser))
        return NULL;
    xmlRelaxNGSetParserStructuredErrors(parser, on_error, NULL);
    xmlRelaxNGPtr schema = xmlRelaxNGParse(parser);
    note_number("xmlRelaxNGParse", schema != NULL);
    xmlRelaxNGFreeParserCtxt(parser);
    return schema;
}

static void *compile(xmlDocPtr source)
{
    return parse_and_free(xmlRelaxNGNewDocParserCtxt(source));
}

static xmlRelaxNGValidCtxtPtr new_validator(xmlRelaxNGPtr schema)
{
    xmlRelaxNGValidCtxtPtr validator = allocated(xmlRelaxNGNewValidCtxt(schema));
    if (validator)
        xmlRelaxNGSetValidStructuredErrors(validator, on_error, NULL);
    return validator;
}

static void validate_tree(xmlRelaxNGPtr schema, xmlDocPtr instance)
{
    xmlRelaxNGValidCtxtPtr validator = new_validator(schema);
    if (validator)
        note_number("xmlRelaxNGValidateDoc", xmlRelaxNGValidateDoc(validator, instance));
    xmlRelaxNGFreeValidCtxt(validator);
}

#ifdef LIBXML_READER_ENABLED
/* The reader takes a schema, or else a validator that the caller has made. */
static void validate_while_reading(xmlRelaxNGPtr schema, xmlRelaxNGValidCtxtPtr validator,
                                   xa_str saved)
{
    xmlTextReaderPtr reader =
        allocated(xmlReaderForMemory(saved.ptr, (int)saved.len, NULL, NULL, CONFORMANCE));
    if (!reader)
        return;
    const char *key = schema ? "xmlTextReaderRelaxNGSetSchema" : "xmlTextReaderRelaxNGValidateCtxt";
    /* An application may set its handler before the schema or after it. */
    if (schema)
        xmlTextReaderSetStructuredErrorHandler(reader, on_error, NULL);
    note_number(key, schema ? xmlTextReaderRelaxNGSetSchema(reader, schema)
                            : xmlTextReaderRelaxNGValidateCtxt(reader, validator, 0));
    if (!schema)
        xmlTextReaderSetStructuredErrorHandler(reader, on_error, NULL);
    note_read_to_end(key, reader);
    note_number(key, xmlTextReaderRelaxNGSetSchema(reader, NULL));
    xmlFreeTextReader(reader);
}

static void read_with_schema(xmlRelaxNGPtr schema, xa_str saved)
{
    validate_while_reading(schema, NULL, saved);
    xmlRelaxNGValidCtxtPtr validator = new_validator(schema);
    if (validator)
        validate_while_reading(NULL, validator, saved);
    xmlRelaxNGFreeValidCtxt(validator);
}

static void read_with_location(const xmlChar *uri)
{
    xmlTextReaderPtr reader = open_reader(CONFORMANCE);
    if (!reader)
        return;
    int result = xmlTextReaderRelaxNGValidate(reader, (const char *)uri);
    note_number("xmlTextReaderRelaxNGValidate", result);
    if (result == 0)
        note_read_with_handler("xmlTextReaderRelaxNGValidate", reader);
    xmlFreeTextReader(reader);
}
#else
#define read_with_schema(schema, saved) ((void)0)
#define read_with_location(uri) ((void)0)
#endif

static void validate(void *schema, xmlDocPtr instance, xa_str saved)
{
    validate_tree(schema, instance);
    /* The reader would repeat the errors. */
    current.errors = ERRORS_IGNORED;
    if (saved.ptr)
        read_with_schema(schema, saved);
    current.errors = ERRORS_WARN;
}

static void release(void *schema)
{
    xmlRelaxNGFree(schema);
}

/* The absolute href of an xml-model instruction for RELAX NG, or NULL. The caller frees it. */
static xmlChar *location_in(const xmlNode *node)
{
    if (node->type != XML_PI_NODE || !xmlStrEqual(node->name, BAD_CAST "xml-model") ||
        !xmlStrstr(node->content, BAD_CAST RELAXNG))
        return NULL;
    const xmlChar *href = xmlStrstr(node->content, BAD_CAST "href=");
    const xmlChar *quote = href ? href + strlen("href=") : NULL;
    const xmlChar *end = quote && *quote ? xmlStrchr(quote + 1, *quote) : NULL;
    xmlChar *location = end ? xmlStrndup(quote + 1, (int)(end - quote - 1)) : NULL;
    xmlChar *uri = location ? xmlBuildURI(location, node->doc->URL) : NULL;
    xmlFree(location);
    return uri;
}

static void use_location(xmlDocPtr document)
{
    xmlChar *uri = NULL;
    for (const xmlNode *node = document->children; node && !uri; node = node->next)
        uri = location_in(node);
    xmlRelaxNGPtr schema = uri ? parse_and_free(xmlRelaxNGNewParserCtxt((const char *)uri)) : NULL;
    if (schema) {
        validate_tree(schema, document);
        xmlRelaxNGFree(schema);
        current.errors = ERRORS_IGNORED;
        read_with_location(uri);
        current.errors = ERRORS_WARN;
    }
    xmlFree(uri);
}

static void use_relaxng(xmlDocPtr document, size_t weight)
{
    static const SchemaLanguage language = {is_schema, compile, validate, release};
    if (weight > MEDIUM)
        return;
    use_schemas(document, &language);
    use_location(document);
}

xa_status route_relaxng(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return use_tree(request, host, notes, use_relaxng);
}

#endif
