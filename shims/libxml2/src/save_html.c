/* The route "save-html": saves a tree as XHTML and as HTML. */
#include "output.h"
#include "routes.h"
#include "use_tree.h"

#if defined(LIBXML_OUTPUT_ENABLED) && defined(LIBXML_HTML_ENABLED)
#include <libxml/HTMLtree.h>
#include <libxml/xmlsave.h>

/* With XML_SAVE_XHTML alone, the DOCTYPE still decides. */
enum { XHTML = XML_SAVE_XHTML | XML_SAVE_NO_XHTML };

static void save_as_xhtml(xmlDocPtr document, xmlNodePtr root)
{
    note_saved("xmlSaveDoc with XML_SAVE_XHTML and FORMAT", document, "ISO-8859-1",
               XHTML | XML_SAVE_FORMAT);
    note_saved("xmlSaveTree with XML_SAVE_XHTML", root, "UTF-8", XML_SAVE_XHTML);
    if (root->properties)
        note_saved("xmlSaveTree with XML_SAVE_XHTML", root->properties, "UTF-8", XML_SAVE_XHTML);
    xmlDtdPtr dtd = document->intSubset;
    if (dtd)
        note_number("xmlIsXHTML", xmlIsXHTML(dtd->SystemID, dtd->ExternalID));
}

static void save_as_html(xmlDocPtr document, xmlNodePtr root)
{
    note_string("htmlGetMetaEncoding", htmlGetMetaEncoding(document));
    xmlBufferPtr buffer = new_buffer();
    if (buffer) {
        int result = htmlNodeDump(buffer, document, root);
        note_and_free_buffer("htmlNodeDump", buffer);
        note_number("htmlNodeDump", result);
    }
    xmlChar *bytes = NULL;
    int len = 0;
    htmlDocDumpMemoryFormat(document, &bytes, &len, 0);
    note_and_free_bytes("htmlDocDumpMemoryFormat", bytes, len);
    note_saved("xmlSaveTree with XML_SAVE_AS_HTML", root, NULL, XML_SAVE_AS_HTML);
    note_saved("xmlSaveDoc with XML_SAVE_AS_HTML and FORMAT", document, "ISO-8859-1",
               XML_SAVE_AS_HTML | XML_SAVE_FORMAT);
}

static void save_as_web_page(xmlDocPtr document, size_t weight)
{
    xmlNodePtr root = xmlDocGetRootElement(document);
    if (!root)
        return;
    drop_unordered_notations(document);
    note_saved("xmlSaveDoc with XML_SAVE_XHTML", document, NULL, XHTML);
    if (weight <= SMALL) {
        save_as_xhtml(document, root);
        save_as_html(document, root);
    }
    note_saved("xmlSaveDoc with XML_SAVE_AS_HTML", document, NULL, XML_SAVE_AS_HTML);
    if (weight <= SMALL) {
        /* Some releases write the encoding and boolean attributes into the tree as they save. */
        note_tree("the tree after xmlSaveDoc as HTML", root);
        note_number("htmlSetMetaEncoding", htmlSetMetaEncoding(document, BAD_CAST "UTF-8"));
        note_tree("htmlSetMetaEncoding", root);
    }
}

xa_status route_save_html(const xa_request *request, xa_host *host, const xa_notes *notes)
{
    return use_both_trees(request, host, notes, save_as_web_page);
}

#endif
