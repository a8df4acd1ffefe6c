/* Part of the route "reader-moves": the ways of starting, restarting and stopping a reader. */
#include "input.h"
#include "reader.h"
#include "routes.h"
#include "use_tree.h"

#ifdef LIBXML_READER_ENABLED

/* ---- From memory and from callbacks ---- */

static void *open_document(size_t most)
{
    return new_source(document_bytes(), most);
}

/* One reader reads the document in short pieces, is restarted, gives up early, and is restarted. */
static void restart(void)
{
    const xa_request *request = current.request;
    const char *uri = request->base_uri;
    xmlTextReaderPtr reader =
        xmlReaderForIO(read_source, free_source, open_document(61), uri, NULL, CONFORMANCE);
    if (!reader)
        return;
    note_reading("xmlReaderForIO", reader);

    int result = xmlReaderNewIO(reader, read_source, free_source, open_document(0), uri, NULL,
                                CONFORMANCE);
    note_number("xmlReaderNewIO", result);
    if (result == 0)
        note_number("xmlReaderNewIO", xmlTextReaderRead(reader));
    note_number("xmlTextReaderClose", xmlTextReaderClose(reader));
    note_number("xmlTextReaderClose", xmlTextReaderReadState(reader));

    result = xmlReaderNewMemory(reader, (const char *)request->bytes, (int)request->len, uri, NULL,
                                CONFORMANCE);
    note_number("xmlReaderNewMemory", result);
    if (result == 0)
        note_reading("xmlReaderNewMemory", reader);
    xmlFreeTextReader(reader);
}

static void read_without_blanks(void)
{
    xmlTextReaderPtr reader = open_reader(CONFORMANCE | XML_PARSE_NOBLANKS | XML_PARSE_NOCDATA);
    if (reader)
        note_reading("xmlTextReaderRead with XML_PARSE_NOBLANKS and NOCDATA", reader);
    xmlFreeTextReader(reader);
}

/* Names the encoding that the document declares, and leaves the rest of the input unread. */
static void stop_early(const xmlChar *encoding)
{
    const xa_request *request = current.request;
    xmlTextReaderPtr reader =
        xmlReaderForMemory((const char *)request->bytes, (int)request->len, request->base_uri,
                           (const char *)encoding, CONFORMANCE);
    if (reader && xmlTextReaderRead(reader) == 1) {
        if (encoding)
            note_tree("xmlReaderForMemory with an encoding", xmlTextReaderExpand(reader));
        xmlParserInputBufferPtr rest = xmlTextReaderGetRemainder(reader);
        note_number("xmlTextReaderGetRemainder", rest != NULL);
        xmlFreeParserInputBuffer(rest);
    }
    xmlFreeTextReader(reader);
}

/* ---- Setting up in the oldest way ---- */

typedef struct Heard {
    bool error, invalidity;
} Heard;

static void on_reader_error(void *context, const char *message, xmlParserSeverities severity,
                            xmlTextReaderLocatorPtr locator)
{
    Heard *heard = context;
    heard->invalidity |= severity == XML_PARSER_SEVERITY_VALIDITY_ERROR;
    if (severity != XML_PARSER_SEVERITY_ERROR || heard->error)
        return;
    heard->error = true;
    /* The locator's file goes where the code would: it too is about an error, and fails no diff. */
    xmlChar *base = xmlTextReaderLocatorBaseURI(locator);
    const char *slash = base ? strrchr((const char *)base, '/') : NULL;
    xa_diagnostic diagnostic = {XA_WARNING, XA_OTHER, xa_cstring(message),
                                xa_cstring(slash ? slash + 1 : NULL),
                                position(xmlTextReaderLocatorLineNumber(locator), 0)};
    current.host->diagnostic(current.host, &diagnostic);
    xmlFree(base);
}

void note_read_with_handler(const char *key, xmlTextReaderPtr reader)
{
    Heard heard = {0};
    xmlTextReaderSetErrorHandler(reader, on_reader_error, &heard);
    xmlTextReaderErrorFunc handler = NULL;
    void *context = NULL;
    xmlTextReaderGetErrorHandler(reader, &handler, &context);
    note_number("xmlTextReaderGetErrorHandler", handler == on_reader_error && context == &heard);
    /* In older releases a global structured handler hides the reader's own. */
    xmlSetStructuredErrorFunc(NULL, NULL);
    note_read_to_end(key, reader);
    xmlSetStructuredErrorFunc(NULL, on_error);
    note_number("xmlTextReaderErrorFunc with XML_PARSER_SEVERITY_ERROR", heard.error);
    note_number("xmlTextReaderErrorFunc with XML_PARSER_SEVERITY_VALIDITY_ERROR", heard.invalidity);
    xmlTextReaderSetErrorHandler(reader, NULL, NULL);
}

static void set_properties(xmlTextReaderPtr reader)
{
    for (int property = XML_PARSER_LOADDTD; property <= XML_PARSER_SUBST_ENTITIES; property++) {
        for (int value = 0; value <= 1; value++) {
            note_number("xmlTextReaderSetParserProp",
                        xmlTextReaderSetParserProp(reader, property, value));
            note_number("xmlTextReaderGetParserProp", xmlTextReaderGetParserProp(reader, property));
        }
    }
}

static void read_with_properties(void)
{
    xmlParserInputBufferPtr input = allocated(xmlParserInputBufferCreateIO(
        read_source, free_source, open_document(0), XML_CHAR_ENCODING_NONE));
    xmlTextReaderPtr reader = input ? xmlNewTextReader(input, current.request->base_uri) : NULL;
    if (reader) {
        set_properties(reader);
        note_read_with_handler("xmlNewTextReader with every parser property", reader);
    }
    xmlFreeTextReader(reader);
    xmlFreeParserInputBuffer(input);
}

/* ---- From a name, which input callbacks claim ---- */

/* As a path this is in no folder, so a build that ignored the callbacks would find nothing. */
static const char NAME[] = "memory://given/document.xml";

static int is_our_name(const char *name)
{
    return strcmp(name, NAME) == 0;
}

static void *open_name(const char *name)
{
    return is_our_name(name) ? open_document(0) : NULL;
}

static void read_by_name(void)
{
    if (xmlRegisterInputCallbacks(is_our_name, open_name, read_source, free_source) < 0)
        return;
    /* With no options, so that nothing is looked for beside the name. */
    xmlTextReaderPtr reader = xmlReaderForFile(NAME, NULL, 0);
    note_number("xmlReaderForFile", reader ? xmlTextReaderRead(reader) : -2);
    if (reader && xmlReaderNewFile(reader, NAME, NULL, 0) == 0)
        note_read_to_end("xmlReaderNewFile", reader);
    xmlFreeTextReader(reader);
    xmlPopInputCallbacks();
}

/* ---- From a string ---- */

static void read_as_string(void)
{
    const xa_request *request = current.request;
    if (memchr(request->bytes, 0, request->len))
        return;
    xmlChar *text = terminated(document_bytes());
    if (!text)
        return;
    xmlTextReaderPtr reader = xmlReaderForDoc(text, request->base_uri, NULL, CONFORMANCE);
    if (reader) {
        note_number("xmlReaderForDoc", xmlTextReaderRead(reader));
        /* SAX1 comes last: from 2.13.4, a reader that goes back to SAX2 crashes on attributes. */
        int options = CONFORMANCE | XML_PARSE_SAX1;
        if (xmlReaderNewDoc(reader, text, request->base_uri, NULL, options) == 0)
            note_reading("xmlReaderNewDoc with XML_PARSE_SAX1", reader);
    }
    xmlFreeTextReader(reader);
    free(text);
}

void set_up_readers(xmlDocPtr document, size_t weight)
{
    if (weight <= MEDIUM)
        restart();
    if (weight <= SMALL)
        read_with_properties();
    if (document && weight <= SMALL) {
        read_without_blanks();
        stop_early(document->encoding);
        read_by_name();
        read_as_string();
    }
}

#endif
