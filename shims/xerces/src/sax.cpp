// The routes through SAX2XMLReader, of which "main" is one.
#include <algorithm>

#include <xercesc/framework/XMLPScanToken.hpp>
#include <xercesc/parsers/SAX2XMLReaderImpl.hpp>
#include <xercesc/util/BinInputStream.hpp>
#include <xercesc/util/RuntimeException.hpp>

#include "handler.h"
#include "routes.h"

namespace {

// The document, read so that no read passes a cut.
class Document : public InputSource {
public:
    explicit Document(const xa_request &request) : InputSource(request.base_uri), request(request)
    {
    }

    BinInputStream *makeStream() const override { return new Stream(request); }

private:
    class Stream : public BinInputStream {
    public:
        explicit Stream(const xa_request &request) : request(request) {}

        XMLFilePos curPos() const override { return offset; }
        const XMLCh *getContentType() const override { return nullptr; }

        XMLSize_t readBytes(XMLByte *buffer, XMLSize_t room) override
        {
            const uint32_t *last = request.cuts + request.cut_count;
            const uint32_t *cut = std::upper_bound(request.cuts, last, offset);
            size_t count = std::min<size_t>(room, (cut == last ? request.len : *cut) - offset);
            std::copy_n(request.bytes + offset, count, buffer);
            offset += count;
            return count;
        }

    private:
        const xa_request &request;
        size_t offset = 0;
    };

    const xa_request &request;
};

class Reader : public Reporting<SAX2XMLReaderImpl> {
public:
    Reader(const xa_request &request, xa_host &host) : Reporting(host), resolver(host)
    {
        setFeature(XMLUni::fgSAX2CoreNameSpacePrefixes, true);
        if (!request.defaults) {
            setFeature(XMLUni::fgSAX2CoreNameSpaces, request.namespaces);
            setFeature(XMLUni::fgXercesSchema, false);
            setFeature(XMLUni::fgXercesDisableDefaultEntityResolution, true);
            setXMLEntityResolver(&resolver);
        }
        setFeature(XMLUni::fgXercesDynamic, false);
        setFeature(XMLUni::fgSAX2CoreValidation, request.validate);
    }

    void set_handler(DefaultHandler &handler)
    {
        setContentHandler(&handler);
        setLexicalHandler(&handler);
        setDTDHandler(&handler);
        setErrorHandler(&handler);
    }

    // SAX2 leaves out the processing instructions in a DTD.
    void doctypePI(const XMLCh *target, const XMLCh *data) override
    {
        getContentHandler()->processingInstruction(target, data);
    }

private:
    Resolver resolver;
};

void note_offset(const Reader &reader, Notes &notes)
{
    int64_t offset = -1;
    try {
        offset = reader.getSrcOffset();
    } catch (const RuntimeException &) {
        // Not every transcoder keeps offsets.
    }
    notes.number("SAX2XMLReader::getSrcOffset", offset, XA_DELIVERY);
}

// Parses the document with a reader that has already been through `earlier`.
template <typename Use>
xa_status reuse(const xa_request &request, xa_host &host, Use earlier)
{
    DefaultHandler nobody;
    Handler handler(host);
    Reader reader(request, host);
    reader.set_handler(nobody);
    reader.muted = true;
    earlier(reader);
    reader.set_handler(handler);
    reader.muted = false;
    reader.parse(Document(request));
    return reader.status();
}

// Leaves behind declarations, IDs, prefixes and open elements, under names that are common enough
// for the next document to have them too.
const char unfinished[] =
    "<?xml version='1.0' encoding='ISO-8859-1' standalone='yes'?>"
    "<!DOCTYPE doc [<!ELEMENT doc (a)*><!ELEMENT a ANY><!NOTATION n SYSTEM 'n'>"
    "<!ATTLIST doc left CDATA 'over'><!ATTLIST a id ID #IMPLIED to IDREF #IMPLIED>"
    "<!ENTITY % e '<!--left over-->'>%e;<!ENTITY e '<a>left over<a'>]>"
    "<doc xmlns='urn:left' xmlns:a='urn:over'><a id='a' to='nowhere'>text&e;";

} // namespace

xa_status parse_sax(const xa_request &request, xa_host &host)
{
    Handler handler(host);
    Reader reader(request, host);
    reader.set_handler(handler);
    reader.parse(Document(request));
    return reader.status();
}

xa_status parse_progressively(const xa_request &request, xa_host &host, Notes &notes)
{
    NotingHandler handler(host, notes);
    Document document(request);
    Reader reader(request, host);
    reader.set_handler(handler);
    reader.setDeclarationHandler(&handler);
    reader.setFeature(XMLUni::fgXercesCalculateSrcOfs, true);

    XMLPScanToken token;
    bool more = reader.parseFirst(document, token);
    notes.number("SAX2XMLReader::parseFirst", more);
    for (; more; more = reader.parseNext(token))
        note_offset(reader, notes);
    return reader.status();
}

xa_status parse_twice(const xa_request &request, xa_host &host, Notes &)
{
    return reuse(request, host, [&](Reader &reader) { reader.parse(Document(request)); });
}

xa_status parse_after_others(const xa_request &request, xa_host &host, Notes &)
{
    return reuse(request, host, [](Reader &reader) {
        MemBufInputSource earlier(reinterpret_cast<const XMLByte *>(unfinished), strlen(unfinished),
                                  "earlier.xml");
        reader.parse(earlier);
        XMLPScanToken token;
        if (reader.parseFirst(earlier, token) && reader.parseNext(token) && reader.parseNext(token))
            reader.parseReset(token);
    });
}
