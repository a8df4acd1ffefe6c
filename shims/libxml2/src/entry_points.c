/* The route "entry-points": the other functions that parse a document, and the global defaults. */
#include "input.h"
#include "routes.h"

#include <libxml/globals.h>

/* The document, in each form that a function takes. */
typedef struct Forms {
    const char *bytes;
    int len;
    const xmlChar *string; /* NULL if the document holds a NUL */
    const char *uri;
    Held usual;
} Forms;

static void note_result(const char *function, xmlDocPtr document, const Forms *forms)
{
    note_tree_if_unusual(key_with("the tree from %s", function), document, &forms->usual);
    xmlFreeDoc(document);
}

/* The name under which the next load finds the document. */
static const char *served(void)
{
    serve_once(document_bytes());
    return current.request->base_uri;
}

static void note_parsed(const char *function, xmlParserCtxtPtr parser, const Forms *forms)
{
    xmlDocPtr document = parser ? take_document(parser, xmlParseDocument(parser) == 0) : NULL;
    xmlFreeParserCtxt(parser);
    note_result(function, document, forms);
}

static void note_read_functions(const Forms *forms)
{
    note_result("xmlReadFile", xmlReadFile(served(), NULL, 0), forms);
    xmlParserCtxtPtr parser = allocated(xmlNewParserCtxt());
    if (!parser)
        return;
    note_result("xmlCtxtReadFile", xmlCtxtReadFile(parser, served(), NULL, 0), forms);
    if (forms->string) {
        note_result("xmlReadDoc", xmlReadDoc(forms->string, forms->uri, NULL, 0), forms);
        note_result("xmlCtxtReadDoc", xmlCtxtReadDoc(parser, forms->string, forms->uri, NULL, 0),
                    forms);
    }
    xmlFreeParserCtxt(parser);
}

/* It claims every URI, so that libxml2 never falls back on a file. */
static int match_any(const char *uri)
{
    (void)uri;
    return 1;
}

static void *open_source(const char *uri)
{
    (void)uri;
    return new_source(document_bytes(), 0);
}

/* The default loader, without its search of the system's catalogs. */
static xmlParserInputPtr load_by_callbacks(const char *uri, const char *id, xmlParserCtxtPtr parser)
{
    (void)id;
    xmlSetExternalEntityLoader(load_entity);
    return xmlNewInputFromFile(parser, uri);
}

static void note_input_callbacks(const Forms *forms)
{
    if (xmlRegisterInputCallbacks(match_any, open_source, read_source, free_source) < 0)
        return;
    xmlSetExternalEntityLoader(load_by_callbacks);
    note_result("xmlRegisterInputCallbacks", xmlReadFile("xmlassay:document", NULL, 0), forms);
    xmlPopInputCallbacks();
}

static void note_contexts(const Forms *forms)
{
    Source source = {.bytes = document_bytes()};
    note_parsed("xmlCreateIOParserCtxt",
                xmlCreateIOParserCtxt(NULL, NULL, read_source, close_source, &source,
                                      XML_CHAR_ENCODING_NONE),
                forms);
    note_parsed("xmlCreateURLParserCtxt", xmlCreateURLParserCtxt(served(), XML_PARSE_NOCDATA),
                forms);
}

#ifdef LIBXML_SAX1_ENABLED
static void note_older_functions(const Forms *forms)
{
    note_result("xmlParseMemory", xmlParseMemory(forms->bytes, forms->len), forms);
    note_result("xmlParseFile", xmlParseFile(served()), forms);
    if (forms->string)
        note_result("xmlParseDoc", xmlParseDoc(forms->string), forms);
}

static void count_element(void *count, const xmlChar *name, const xmlChar **attributes)
{
    (void)name, (void)attributes;
    ++*(int *)count;
}

static void note_user_functions(const Forms *forms)
{
    xmlSAXHandler sax = {.startElement = count_element};
    int count = 0;
    bool failed = xmlSAXUserParseMemory(&sax, &count, forms->bytes, forms->len) != 0;
    note_number("elements from xmlSAXUserParseMemory", failed ? -1 : count);
    count = 0;
    failed = xmlSAXUserParseFile(&sax, &count, served()) != 0;
    note_number("elements from xmlSAXUserParseFile", failed ? -1 : count);
}

static void note_defaults(const Forms *forms)
{
    int before = xmlKeepBlanksDefault(0);
    note_result("xmlParseFile after xmlKeepBlanksDefault", xmlParseFile(served()), forms);
    note_result("xmlReadFile after xmlKeepBlanksDefault", xmlReadFile(served(), NULL, 0), forms);
    xmlKeepBlanksDefault(before);

    before = xmlSubstituteEntitiesDefault(1);
    note_result("xmlParseFile after xmlSubstituteEntitiesDefault", xmlParseFile(served()), forms);
    xmlSubstituteEntitiesDefault(before);

    before = xmlLoadExtDtdDefaultValue;
    xmlLoadExtDtdDefaultValue = XML_DETECT_IDS | XML_COMPLETE_ATTRS;
    note_result("xmlParseFile with xmlLoadExtDtdDefaultValue", xmlParseFile(served()), forms);
    xmlLoadExtDtdDefaultValue = before;
}

/* These change what a parse reports, and not its tree. */
static void note_checking_defaults(const Forms *forms)
{
    (void)forms;
    int pedantic = xmlPedanticParserDefault(1), lines = xmlLineNumbersDefault(1);
    unsigned warnings = current.reported[XA_WARNING];
    xmlDocPtr document = xmlParseFile(served());
    xmlPedanticParserDefault(pedantic);
    xmlLineNumbersDefault(lines);
    if (!document)
        return;
    note_number("warnings after xmlPedanticParserDefault", current.reported[XA_WARNING] - warnings);
    note_delivery("xmlGetLineNo after xmlLineNumbersDefault",
                  xmlGetLineNo(xmlDocGetRootElement(document)));
    xmlFreeDoc(document);

    int before = xmlDoValidityCheckingDefaultValue;
    unsigned errors = current.reported[XA_ERROR];
    xmlDoValidityCheckingDefaultValue = 1;
    xmlFreeDoc(xmlParseFile(served()));
    xmlDoValidityCheckingDefaultValue = before;
    note_number("an error with xmlDoValidityCheckingDefaultValue",
                current.reported[XA_ERROR] > errors);
}
#endif

xa_status route_entry_points(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    static void (*const groups[])(const Forms *) = {
#ifdef LIBXML_SAX1_ENABLED
        note_older_functions, note_defaults, note_checking_defaults, note_user_functions,
#endif
        note_read_functions, note_contexts, note_input_callbacks,
    };
    enum { LARGEST = 16 * 1024 }; /* each group is several passes */

    begin_route(request, host, notes);
    xa_str bytes = document_bytes();
    Forms forms = {.bytes = bytes.ptr, .len = (int)bytes.len, .uri = request->base_uri};
    xmlDocPtr document = xmlReadMemory(forms.bytes, forms.len, forms.uri, NULL, 0);
    bool well_formed = document;
    forms.usual = note_usual_tree("the tree from xmlReadMemory", document);
    xmlFreeDoc(document);

    current.errors = ERRORS_IGNORED;
    if (bytes.len <= LARGEST) {
        xmlChar *string = memchr(bytes.ptr, 0, bytes.len) ? NULL : terminated(bytes);
        forms.string = string;
        for (size_t i = 0; i < COUNT(groups) && can_parse_again(); i++)
            groups[i](&forms);
        free(string);
    }
    free(forms.usual.bytes);
    return end_route(well_formed);
}
