/* The route "save-options": saves a tree and its parts with each option and encoding. */
#include "nodes.h"
#include "output.h"
#include "routes.h"
#include "use_tree.h"

#ifdef LIBXML_OUTPUT_ENABLED
#include <libxml/xmlsave.h>

/* These have names from 2.14. Older releases get the same bits, and ignore them. */
enum { SAVE_EMPTY = 1 << 8, SAVE_NO_INDENT = 1 << 9, SAVE_INDENT = 1 << 10 };

/* The most nodes of a tree that are saved one by one. */
enum { MOST_PARTS = 24 };

static const struct {
    const char *key;
    int options;
} options[] = {
    {"xmlSaveDoc with XML_SAVE_FORMAT", XML_SAVE_FORMAT},
    {"xmlSaveDoc with XML_SAVE_NO_EMPTY", XML_SAVE_NO_EMPTY},
    {"xmlSaveDoc with XML_SAVE_NO_XHTML and AS_XML", XML_SAVE_NO_XHTML | XML_SAVE_AS_XML},
    {"xmlSaveDoc with XML_SAVE_WSNONSIG", XML_SAVE_WSNONSIG},
    {"xmlSaveDoc with XML_SAVE_WSNONSIG and NO_EMPTY", XML_SAVE_WSNONSIG | XML_SAVE_NO_EMPTY},
    {"xmlSaveDoc with XML_SAVE_INDENT and EMPTY", XML_SAVE_FORMAT | SAVE_INDENT | SAVE_EMPTY},
};

/* libxml2 converts the first few itself. The others go to iconv or ICU, which are slow to open. */
enum { BUILT_IN = 3 };
static const char *const encodings[] = {
    "ISO-8859-1", "UTF-16", "US-ASCII", "UTF-16BE", "ISO-8859-15", "Shift_JIS", "ISO-2022-JP",
};

static bool is_ascii(const xmlChar *text)
{
    while (text && *text && *text < 0x80)
        text++;
    return !text || !*text;
}

static bool has_only_ascii_text(xmlDocPtr document)
{
    for (xmlNodePtr node = document->children; node; node = node_after(node, document))
        if (node->type == XML_TEXT_NODE && !is_ascii(node->content))
            return false;
    return true;
}

static void save_in_encodings(xmlDocPtr document, size_t count)
{
    for (size_t i = 0; i < count; i++)
        note_saved(key_with("xmlSaveDoc in %s", encodings[i]), document, encodings[i], 0);
}

static void save_parts(xmlDocPtr document)
{
    xmlNodePtr node = document->children;
    for (int i = 0; node && i < MOST_PARTS; node = node_after(node, document), i++) {
        note_saved("xmlSaveTree", node, NULL, 0);
        if (node->type == XML_ELEMENT_NODE && node->properties)
            note_saved("xmlSaveTree on an attribute", node->properties, NULL, 0);
        if (node->type == XML_ELEMENT_NODE && node->nsDef)
            note_saved("xmlSaveTree on a namespace", node->nsDef, NULL, 0);
    }
}

/* Writes markup characters as references, as far as there is room. */
static int escape(unsigned char *out, int *out_len, const unsigned char *in, int *in_len)
{
    int read = 0, written = 0;
    for (; read < *in_len && *out_len - written >= 5; read++) {
        bool markup = in[read] == '<' || in[read] == '&';
        if (markup)
            memcpy(out + written, in[read] == '<' ? "&#60;" : "&#38;", 5);
        else
            out[written] = in[read];
        written += markup ? 5 : 1;
    }
    *in_len = read;
    *out_len = written;
    return written;
}

static void save_with_escape(xmlDocPtr document)
{
    Text text = {.key = "xmlSaveSetEscape"};
    xmlSaveCtxtPtr saver = xmlSaveToIO(write_text, NULL, &text, "UTF-8", 0);
    if (!saver)
        return;
    note_number("xmlSaveSetAttrEscape", xmlSaveSetAttrEscape(saver, escape));
    note_number(text.key, xmlSaveSetEscape(saver, escape));
    xmlSaveDoc(saver, document);
    xmlSaveClose(saver);
    note_text(&text);
}

static int fail_to_write(void *context, const char *bytes, int len)
{
    (void)context;
    (void)bytes;
    (void)len;
    return -1;
}

/* An application must hear that its disk is full. */
static void save_to_full_disk(xmlDocPtr document)
{
    xmlSaveCtxtPtr saver = xmlSaveToIO(fail_to_write, NULL, NULL, "UTF-8", 0);
    if (!saver)
        return;
    current.errors = ERRORS_IGNORED;
    long result = xmlSaveDoc(saver, document);
    int closed = xmlSaveClose(saver);
    current.errors = ERRORS_WARN;
    note_failure("xmlSaveClose after a failed write", result < 0 ? result : closed);
}

/* Formatting leaves alone any element that holds text, and white space is text. */
static void drop_blanks(xmlDocPtr document)
{
    for (xmlNodePtr node = document->children, next; node; node = next) {
        next = node_after(node, document);
        if (node->type == XML_TEXT_NODE && xmlIsBlankNode(node)) {
            xmlUnlinkNode(node);
            xmlFreeNode(node);
        }
    }
}

static void save_without_indenting(xmlDocPtr document)
{
    int before = xmlIndentTreeOutput;
    xmlIndentTreeOutput = 0;
    note_saved("xmlSaveDoc with xmlIndentTreeOutput off", document, "UTF-8", XML_SAVE_FORMAT);
    /* Before 2.14 the variable stands in for the option, so that its arrival is no change. */
    if (atoi(xmlParserVersion) >= 21400)
        xmlIndentTreeOutput = before;
    note_saved("xmlSaveDoc with XML_SAVE_NO_INDENT", document, "UTF-8",
               XML_SAVE_FORMAT | SAVE_NO_INDENT);
    xmlIndentTreeOutput = before;
}

static void save_in_each_way(xmlDocPtr document, size_t weight)
{
    drop_unordered_notations(document);
    if (weight > MEDIUM)
        save_in_encodings(document, 1);
    else
        save_in_encodings(document, has_only_ascii_text(document) ? BUILT_IN : COUNT(encodings));
    if (weight <= SMALL) {
        note_saved("xmlSaveDoc with XML_SAVE_NO_DECL", document, NULL, XML_SAVE_NO_DECL);
        save_parts(document);
        save_with_escape(document);
        save_to_full_disk(document);
    }
    drop_blanks(document);
    for (size_t i = 0; i < (weight <= SMALL ? COUNT(options) : 1); i++)
        note_saved(options[i].key, document, "UTF-8", options[i].options);
    if (weight <= SMALL)
        save_without_indenting(document);
    dump_tree(document, weight);
}

xa_status route_save_options(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return use_tree(request, host, notes, save_in_each_way);
}

#endif
