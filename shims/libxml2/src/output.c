/* Output through libxml2's callbacks and buffers, so that no route needs a file. */
#include "output.h"

#include <libxml/hash.h>
#include <libxml/xmlsave.h>

int write_text(void *text, const char *bytes, int len)
{
    if (len > 0)
        add_bytes(text, bytes, (size_t)len);
    return len;
}

xmlBufferPtr new_buffer(void)
{
    xmlBufferPtr buffer = allocated(xmlBufferCreate());
    if (buffer)
        xmlBufferSetAllocationScheme(buffer, XML_BUFFER_ALLOC_DOUBLEIT);
    return buffer;
}

void note_and_free_buffer(const char *key, xmlBufferPtr buffer)
{
    note_bytes(key, xmlBufferContent(buffer), (size_t)xmlBufferLength(buffer));
    xmlBufferFree(buffer);
}

bool has_unordered_notations(const xmlDtd *dtd)
{
    return dtd && dtd->notations && xmlHashSize(dtd->notations) > 1;
}

void drop_unordered_notations(xmlDocPtr document)
{
    if (has_unordered_notations(document->intSubset)) {
        xmlFreeNotationTable(document->intSubset->notations);
        document->intSubset->notations = NULL;
    }
}

#ifdef LIBXML_OUTPUT_ENABLED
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
#endif
