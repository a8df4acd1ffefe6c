/* The route "xsd": the XML Schemas that a document holds, or names with xsi attributes. */
#include "nodes.h"
#include "reader.h"
#include "routes.h"
#include "schemas.h"
#include "use_tree.h"

#ifdef LIBXML_SCHEMAS_ENABLED
#include <libxml/uri.h>
#include <libxml/xmlschemas.h>

#define XSD "http://www.w3.org/2001/XMLSchema"
#define XSI BAD_CAST "http://www.w3.org/2001/XMLSchema-instance"

static bool is_schema(const xmlNode *node)
{
    return is_element_in(node, XSD) && xmlStrEqual(node->name, BAD_CAST "schema");
}

static void *compile(xmlDocPtr source)
{
    xmlSchemaParserCtxtPtr parser = allocated(xmlSchemaNewDocParserCtxt(source));
    if (!parser)
        return NULL;
    xmlSchemaSetParserStructuredErrors(parser, on_error, NULL);
    xmlSchemaPtr schema = xmlSchemaParse(parser);
    note_number("xmlSchemaParse", schema != NULL);
    xmlSchemaFreeParserCtxt(parser);
    return schema;
}

static xmlSchemaValidCtxtPtr new_validator(xmlSchemaPtr schema)
{
    xmlSchemaValidCtxtPtr validator = allocated(xmlSchemaNewValidCtxt(schema));
    if (validator)
        xmlSchemaSetValidStructuredErrors(validator, on_error, NULL);
    return validator;
}

static void validate_stream(xmlSchemaValidCtxtPtr validator, xa_str saved)
{
    xmlParserInputBufferPtr input =
        xmlParserInputBufferCreateMem(saved.ptr, (int)saved.len, XML_CHAR_ENCODING_NONE);
    /* This frees the input. */
    if (allocated(input))
        note_number("xmlSchemaValidateStream",
                    xmlSchemaValidateStream(validator, input, XML_CHAR_ENCODING_NONE, NULL, NULL));
}

/* The reader takes a schema, or else a validator that the caller has made. */
static void validate_while_reading(xmlSchemaPtr schema, xmlSchemaValidCtxtPtr validator,
                                   xa_str saved)
{
#ifdef LIBXML_READER_ENABLED
    xmlTextReaderPtr reader =
        allocated(xmlReaderForMemory(saved.ptr, (int)saved.len, NULL, NULL, CONFORMANCE));
    if (!reader)
        return;
    const char *key = schema ? "xmlTextReaderSetSchema" : "xmlTextReaderSchemaValidateCtxt";
    /* An application may set its handler before the schema or after it. */
    if (schema)
        xmlTextReaderSetStructuredErrorHandler(reader, on_error, NULL);
    note_number(key, schema ? xmlTextReaderSetSchema(reader, schema)
                            : xmlTextReaderSchemaValidateCtxt(reader, validator, 0));
    if (!schema)
        xmlTextReaderSetStructuredErrorHandler(reader, on_error, NULL);
    note_read_to_end(key, reader);
    note_number(key, xmlTextReaderSetSchema(reader, NULL));
    xmlFreeTextReader(reader);
#else
    (void)schema;
    (void)validator;
    (void)saved;
#endif
}

static void validate(void *schema, xmlDocPtr instance, xa_str saved)
{
    xmlSchemaValidCtxtPtr validator = new_validator(schema);
    if (!validator)
        return;
    note_number("xmlSchemaValidateDoc", xmlSchemaValidateDoc(validator, instance));
    note_number("xmlSchemaIsValid", xmlSchemaIsValid(validator));

    /* The other ways would repeat the errors. They use the validator again, as servers do. */
    current.errors = ERRORS_IGNORED;
    xmlNodePtr root = xmlDocGetRootElement(instance);
    xmlSchemaSetValidOptions(validator, XML_SCHEMA_VAL_VC_I_CREATE);
    note_number("xmlSchemaValidateOneElement", xmlSchemaValidateOneElement(validator, root));
    note_tree("XML_SCHEMA_VAL_VC_I_CREATE", root);
    xmlSchemaSetValidOptions(validator, 0);
    if (saved.ptr) {
        validate_stream(validator, saved);
        validate_while_reading(schema, NULL, saved);
        validate_while_reading(NULL, validator, saved);
    }
    current.errors = ERRORS_WARN;
    xmlSchemaFreeValidCtxt(validator);
}

static void release(void *schema)
{
    xmlSchemaFree(schema);
}

static void read_with_location(xmlNodePtr root)
{
#ifdef LIBXML_READER_ENABLED
    xmlChar *location = xmlGetNsProp(root, BAD_CAST "noNamespaceSchemaLocation", XSI);
    xmlChar *uri = location ? xmlBuildURI(location, root->doc->URL) : NULL;
    xmlTextReaderPtr reader = uri ? open_reader(CONFORMANCE) : NULL;
    if (reader) {
        int result = xmlTextReaderSchemaValidate(reader, (const char *)uri);
        note_number("xmlTextReaderSchemaValidate", result);
        if (result == 0)
            note_read_with_handler("xmlTextReaderSchemaValidate", reader);
    }
    xmlFreeTextReader(reader);
    xmlFree(uri);
    xmlFree(location);
#else
    (void)root;
#endif
}

/* A validator with no schema loads those that the document names. */
static void use_locations(xmlDocPtr document)
{
    xmlNodePtr root = xmlDocGetRootElement(document);
    if (!root || !(xmlHasNsProp(root, BAD_CAST "schemaLocation", XSI) ||
                   xmlHasNsProp(root, BAD_CAST "noNamespaceSchemaLocation", XSI)))
        return;
    xmlSchemaValidCtxtPtr validator = new_validator(NULL);
    if (validator)
        note_number("xmlSchemaValidateDoc with xsi locations",
                    xmlSchemaValidateDoc(validator, document));
    xmlSchemaFreeValidCtxt(validator);
    current.errors = ERRORS_IGNORED;
    read_with_location(root);
    current.errors = ERRORS_WARN;
}

static void use_xsd(xmlDocPtr document, size_t weight)
{
    static const SchemaLanguage language = {is_schema, compile, validate, release};
    if (weight > MEDIUM)
        return;
    use_schemas(document, &language);
    use_locations(document);
}

xa_status route_xsd(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return use_tree(request, host, notes, use_xsd);
}

#endif
