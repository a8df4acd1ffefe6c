/* Part of the route "save-options": the functions that are older than xmlSave, and those that take
 * a FILE or a file's name. */
#define _POSIX_C_SOURCE 200809L /* for open_memstream */
#include "output.h"
#include "routes.h"
#include "use_tree.h"

#ifdef LIBXML_OUTPUT_ENABLED
#include <libxml/xmlsave.h>

/* ---- To memory ---- */

static void dump_to_memory(xmlDocPtr document)
{
    xmlChar *bytes = NULL;
    int len = 0;
    xmlDocDumpFormatMemory(document, &bytes, &len, 1);
    note_and_free_bytes("xmlDocDumpFormatMemory", bytes, len);
    xmlDocDumpMemoryEnc(document, &bytes, &len, "ISO-8859-1");
    note_and_free_bytes("xmlDocDumpMemoryEnc", bytes, len);
    xmlDocDumpFormatMemoryEnc(document, &bytes, &len, "UTF-16", 1);
    note_and_free_bytes("xmlDocDumpFormatMemoryEnc", bytes, len);
}

static void dump_node(const char *key, xmlNodePtr node, int level, int format)
{
    xmlBufferPtr buffer = new_buffer();
    if (!buffer)
        return;
    int result = xmlNodeDump(buffer, node->doc, node, level, format);
    note_and_free_buffer(key, buffer);
    note_number(key, result);
}

static void dump_attribute_value(xmlAttrPtr attribute)
{
    xmlBufferPtr buffer = attribute && attribute->children ? new_buffer() : NULL;
    if (!buffer)
        return;
    xmlAttrSerializeTxtContent(buffer, attribute->doc, attribute, attribute->children->content);
    note_and_free_buffer("xmlAttrSerializeTxtContent", buffer);
}

/* Bindings print a list of nodes by lending it to a parent, which the nodes don't point to. */
static void dump_borrowed_children(xmlNodePtr root)
{
    xmlNodePtr holder = allocated(xmlNewDocNode(root->doc, NULL, root->name, NULL));
    if (!holder)
        return;
    holder->children = root->children;
    holder->last = root->last;
    dump_node("xmlNodeDump with borrowed children", holder, 0, 0);
    holder->children = holder->last = NULL;
    xmlFreeNode(holder);
}

/* ---- To an output buffer ---- */

static xmlOutputBufferPtr open_output(Text *text, const char *key, const char *encoding)
{
    text->key = key;
    xmlCharEncodingHandlerPtr encoder = encoding ? xmlFindCharEncodingHandler(encoding) : NULL;
    return allocated(xmlOutputBufferCreateIO(write_text, NULL, text, encoder));
}

static void note_output(Text *text, int result)
{
    note_text(text);
    note_number(text->key, result);
}

static void dump_to_output(xmlDocPtr document, xmlNodePtr root)
{
    Text text = {0};
    /* The first two close the output themselves. */
    xmlOutputBufferPtr output = open_output(&text, "xmlSaveFileTo", NULL);
    note_output(&text, xmlSaveFileTo(output, document, NULL));
    output = open_output(&text, "xmlSaveFormatFileTo", "ISO-8859-1");
    note_output(&text, xmlSaveFormatFileTo(output, document, "ISO-8859-1", 1));
    output = open_output(&text, "xmlNodeDumpOutput", "US-ASCII");
    xmlNodeDumpOutput(output, document, root, 0, 1, "US-ASCII");
    note_output(&text, xmlOutputBufferClose(output));
}

/* ---- To a FILE, which is in memory ---- */

static int dump_document(FILE *file, xmlDocPtr document)
{
    return xmlDocDump(file, document);
}

static int dump_root(FILE *file, xmlDocPtr document)
{
    xmlElemDump(file, document, xmlDocGetRootElement(document));
    return 0;
}

static void dump_to_file(const char *key, int (*dump)(FILE *, xmlDocPtr), xmlDocPtr document)
{
    char *bytes = NULL;
    size_t len = 0;
    FILE *file = allocated(open_memstream(&bytes, &len));
    if (!file)
        return;
    int result = dump(file, document);
    fclose(file);
    note_bytes(key, bytes, len);
    note_number(key, result);
    free(bytes);
}

/* ---- To a name, which output callbacks claim ---- */

/* As a path this is in no folder, so a build that ignored the callbacks would create nothing. */
static const char NAME[] = "memory://saved/document.xml";

/* The callback that opens has no context. */
static Text *named_output;

static int is_our_name(const char *name)
{
    return strcmp(name, NAME) == 0;
}

static void *open_name(const char *name)
{
    return is_our_name(name) ? named_output : NULL;
}

static int close_name(void *text)
{
    (void)text;
    return 0;
}

static void dump_to_name(xmlDocPtr document)
{
    if (xmlRegisterOutputCallbacks(is_our_name, open_name, write_text, close_name) < 0)
        return;
    Text text = {.key = "xmlSaveFile"};
    named_output = &text;
    note_output(&text, xmlSaveFile(NAME, document));
    text.key = "xmlSaveFormatFileEnc";
    note_output(&text, xmlSaveFormatFileEnc(NAME, document, "UTF-8", 1));

    text.key = "xmlSaveToFilename";
    xmlSaveCtxtPtr saver = xmlSaveToFilename(NAME, "UTF-8", 0);
    if (saver) {
        xmlSaveDoc(saver, document);
        xmlSaveClose(saver);
    }
    note_text(&text);
    named_output = NULL;
    xmlPopOutputCallbacks();
}

void dump_tree(xmlDocPtr document, size_t weight)
{
    xmlNodePtr root = xmlDocGetRootElement(document);
    if (!root || weight > MEDIUM)
        return;
    dump_node("xmlNodeDump", root, 0, 0);
    if (weight > SMALL)
        return;
    dump_node("xmlNodeDump with formatting", root, 2, 1);
    dump_attribute_value(root->properties);
    dump_borrowed_children(root);
    dump_to_memory(document);
    dump_to_output(document, root);
    dump_to_file("xmlDocDump", dump_document, document);
    dump_to_file("xmlElemDump", dump_root, document);
    dump_to_name(document);
}

#endif
