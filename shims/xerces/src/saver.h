// A DOM tree as DOMLSSerializer writes it.
#pragma once

#include <xercesc/framework/MemBufFormatTarget.hpp>

#include "tree.h"

class Saver : DOMErrorHandler {
public:
    explicit Saver(Notes &notes) : notes(notes) {}

    // Normalises the document on the way.
    void save(DOMDocument &document)
    {
        if (write("DOMLSSerializer::write", document, nullptr, {}) > large_document)
            return;
        write("DOMLSSerializer::write format-pretty-print", document, XMLUni::fgUTF8EncodingString,
              {{XMLUni::fgDOMWRTFormatPrettyPrint, true}});
        write("DOMLSSerializer::write US-ASCII", document, XMLUni::fgUSASCIIEncodingString, {});
        write("DOMLSSerializer::write UTF-16 byte-order-mark", document,
              XMLUni::fgUTF16EncodingString, {{XMLUni::fgDOMWRTBOM, true}});
        write("DOMLSSerializer::write with entities and defaults expanded", document,
              XMLUni::fgISO88591EncodingString,
              {{XMLUni::fgDOMWRTEntities, false},
               {XMLUni::fgDOMWRTDiscardDefaultContent, false},
               {XMLUni::fgDOMWRTSplitCdataSections, false},
               {XMLUni::fgDOMXMLDeclaration, false}});

        const char *key = "DOMDocument::normalizeDocument";
        attempt(notes, key, [&] {
            DOMConfiguration &configuration = *document.getDOMConfig();
            configuration.setParameter(XMLUni::fgDOMComments, false);
            configuration.setParameter(XMLUni::fgDOMCDATASections, false);
            document.normalizeDocument();
            write(key, document, XMLUni::fgUTF8EncodingString, {});
        });
    }

private:
    struct Parameter {
        const XMLCh *name;
        bool value;
    };

    // Notes what the call returned and what it wrote, and returns the number of bytes.
    size_t write(const char *key, const DOMDocument &document, const XMLCh *encoding,
                 std::initializer_list<Parameter> parameters)
    {
        MemBufFormatTarget target;
        attempt(notes, key, [&] {
            Owned<DOMLSSerializer> serializer(document.getImplementation()->createLSSerializer());
            Owned<DOMLSOutput> output(document.getImplementation()->createLSOutput());
            DOMConfiguration &configuration = *serializer->getDomConfig();
            configuration.setParameter(XMLUni::fgDOMErrorHandler,
                                       static_cast<DOMErrorHandler *>(this));
            for (Parameter parameter : parameters)
                configuration.setParameter(parameter.name, parameter.value);
            output->setByteStream(&target);
            if (encoding)
                output->setEncoding(encoding);
            notes.number(key, serializer->write(&document, output.object));
        });
        const char *bytes = reinterpret_cast<const char *>(target.getRawBuffer());
        notes.bytes(key, xa_string(bytes, target.getLen()));
        return target.getLen();
    }

    bool handleError(const DOMError &error) override
    {
        // Warnings come for each character that a CDATA section cannot hold.
        if (error.getSeverity() != DOMError::DOM_SEVERITY_WARNING)
            notes.warn(error.getMessage());
        return true;
    }

    Notes &notes;
};
