// The routes that build a DOM tree.
#include <xercesc/framework/Wrapper4InputSource.hpp>
#include <xercesc/parsers/DOMLSParserImpl.hpp>
#include <xercesc/parsers/XercesDOMParser.hpp>
#include <xercesc/sax/HandlerBase.hpp>

#include "routes.h"
#include "saver.h"
#include "walker.h"

namespace {

MemBufInputSource source(const xa_request &request)
{
    return {request.bytes, request.len, request.base_uri};
}

class Parser : public Reporting<XercesDOMParser> {
public:
    explicit Parser(xa_host &host) : Reporting(host), resolver(host) {}

    // The parser owns the tree. There is none if the document is rejected.
    DOMDocument *build(const xa_request &request)
    {
        setErrorHandler(&unused);
        setXMLEntityResolver(&resolver);
        setDisableDefaultEntityResolution(true);
        setDoNamespaces(request.namespaces);
        parse(source(request));
        return status() == XA_FINISHED ? getDocument() : nullptr;
    }

private:
    HandlerBase unused;
    Resolver resolver;
};

// Gives each answer in turn to the elements below the root, so that any document meets them all.
class Filter : public DOMLSParserFilter {
public:
    explicit Filter(Notes &notes) : notes(notes) {}

    FilterAction startElement(DOMElement *element) override
    {
        notes.text("DOMLSParserFilter::startElement", element->getTagName());
        if (!root)
            root = element;
        return element == root ? FILTER_ACCEPT : answer(++started, 5);
    }

    FilterAction acceptNode(DOMNode *node) override
    {
        notes.text("DOMLSParserFilter::acceptNode", node->getNodeName());
        return node == root ? FILTER_ACCEPT : answer(++finished, 7);
    }

    // If it is shown text too, Xerces throws NOT_FOUND_ERR on some well-formed documents.
    DOMNodeFilter::ShowType getWhatToShow() const override { return DOMNodeFilter::SHOW_ELEMENT; }

private:
    // Skipping moves an element's children, which is quadratic if it goes on all the way down.
    static FilterAction answer(size_t count, size_t period)
    {
        if (count > 100)
            return FILTER_ACCEPT;
        size_t turn = count % period;
        return turn == 2 ? FILTER_SKIP : turn == 4 ? FILTER_REJECT : FILTER_ACCEPT;
    }

    Notes &notes;
    const DOMNode *root = nullptr;
    size_t started = 0;
    size_t finished = 0;
};

struct UnusedErrorHandler : DOMErrorHandler {
    bool handleError(const DOMError &) override { return true; }
};

void copy(const DOMDocument &document, Notes &notes)
{
    const char *key = "DOMDocument::cloneNode";
    attempt(notes, key, [&] {
        Owned<DOMNode> clone(document.cloneNode(true));
        notes.number(key, clone->isEqualNode(&document));
    });
    key = "DOMDocument::importNode";
    attempt(notes, key, [&] {
        Owned<DOMDocument> other(document.getImplementation()->createDocument());
        const DOMNode *root = document.getDocumentElement();
        other->setXmlVersion(document.getXmlVersion());
        notes.number(key, other->importNode(root, true)->isEqualNode(root));
    });
}

} // namespace

xa_status walk_dom(const xa_request &request, xa_host &host, Notes &notes)
{
    Parser parser(host);
    if (const DOMDocument *document = parser.build(request)) {
        Walker(host, notes).walk(*document);
        if (request.len <= large_document && document->getDocumentElement() &&
            is_shallow(*document))
            copy(*document, notes);
    }
    return parser.status();
}

xa_status walk_filtered_dom(const xa_request &request, xa_host &host, Notes &notes)
{
    UnusedErrorHandler unused;
    Resolver resolver(host);
    Filter filter(notes);
    Reporting<DOMLSParserImpl> parser(host);
    DOMConfiguration &configuration = *parser.getDomConfig();
    configuration.setParameter(XMLUni::fgDOMErrorHandler, static_cast<DOMErrorHandler *>(&unused));
    configuration.setParameter(XMLUni::fgXercesEntityResolver,
                               static_cast<XMLEntityResolver *>(&resolver));
    configuration.setParameter(XMLUni::fgXercesDisableDefaultEntityResolution, true);
    configuration.setParameter(XMLUni::fgXercesSchema, false);
    configuration.setParameter(XMLUni::fgDOMNamespaces, request.namespaces);
    configuration.setParameter(XMLUni::fgDOMValidate, request.validate);
    configuration.setParameter(XMLUni::fgDOMEntities, false);
    configuration.setParameter(XMLUni::fgDOMComments, false);
    configuration.setParameter(XMLUni::fgDOMElementContentWhitespace, false);
    parser.setFilter(&filter);

    MemBufInputSource bytes = source(request);
    Wrapper4InputSource input(&bytes, false);
    const DOMDocument *document = parser.parse(&input);
    if (document && parser.status() == XA_FINISHED)
        Walker(host, notes).walk(*document);
    return parser.status();
}

xa_status save_dom(const xa_request &request, xa_host &host, Notes &notes)
{
    Parser parser(host);
    DOMDocument *document = parser.build(request);
    if (document && is_shallow(*document))
        Saver(notes).save(*document);
    return parser.status();
}
