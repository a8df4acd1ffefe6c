/* The route "save": saves a tree in the most common ways. */
#include "output.h"
#include "routes.h"
#include "use_tree.h"

#ifdef LIBXML_OUTPUT_ENABLED
#include <libxml/xmlsave.h>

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
    note_and_free_bytes("xmlDocDumpMemory", bytes, len);
    /* Saving swaps the document's encoding for a while, and has to put it back. */
    note_string("xmlDoc.encoding after saving", document->encoding);
}

xa_status route_save(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return use_both_trees(request, host, notes, save);
}

#endif
