/* The route "save": saves a tree in the most common ways. */
#include "tree_routes.h"

#ifdef LIBXML_OUTPUT_ENABLED
#include <libxml/xmlsave.h>

void note_saved(const char *key, void *node, const char *encoding, int options)
{
    Text text = {.key = key};
    xmlSaveCtxtPtr saver = xmlSaveToIO(write_text, NULL, &text, encoding, options);
    if (!saver) {
        note_string(key, NULL);
        return;
    }
    bool whole = ((xmlNodePtr)node)->type == XML_DOCUMENT_NODE;
    long result = whole ? xmlSaveDoc(saver, node) : xmlSaveTree(saver, node);
    int closed = xmlSaveClose(saver);
    note_text(&text);
    note_failure(key, result < 0 ? result : closed);
}

static void save_to_buffer(const char *key, xmlDocPtr document)
{
    xmlBufferPtr buffer = new_buffer();
    if (!buffer)
        return;
    xmlSaveCtxtPtr saver = xmlSaveToBuffer(buffer, NULL, 0);
    if (saver) {
        note_failure("xmlSaveDoc", xmlSaveDoc(saver, document));
        note_failure("xmlSaveFlush", xmlSaveFlush(saver));
        note_failure("xmlSaveClose", xmlSaveClose(saver));
    }
    note_and_free_buffer(key, buffer);
}

static void save(xmlDocPtr document, size_t weight)
{
    (void)weight;
    drop_unordered_notations(document);
    save_to_buffer("xmlSaveToBuffer with no encoding", document);
    note_saved("xmlSaveToIO in UTF-8", document, "UTF-8", 0);

    xmlChar *bytes = NULL;
    int len = 0;
    xmlDocDumpMemory(document, &bytes, &len);
    note_bytes("xmlDocDumpMemory", bytes, (size_t)len);
    xmlFree(bytes);
    /* Saving swaps the document's encoding for a while, and has to put it back. */
    note_string("xmlDoc.encoding after saving", document->encoding);
}

xa_status route_save(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return use_both_trees(request, host, notes, save);
}

#endif
