// Qt 6's QXmlStreamReader behind the xmlassay ABI.
#include <deque>
#include <new>
#include <vector>

#include <QtCore/qxmlstream.h>

#include "xmlassay.h"

namespace {

class Parse {
public:
    Parse(const xa_request &request, xa_host *host) : request(request), host(host)
    {
        if (!request.defaults)
            reader.setNamespaceProcessing(request.namespaces);
    }

    xa_status run()
    {
        for (size_t index = 0; index <= request.cut_count && wants_data(); index++) {
            xa_str chunk = xa_chunk(&request, index);
            reader.addData(QByteArray(chunk.ptr, qsizetype(chunk.len)));
            while (!reader.atEnd()) {
                if (report(reader.readNext()) == XA_STOP)
                    return XA_FINISHED;
                strings.clear();
            }
        }
        if (!reader.hasError())
            return XA_FINISHED;
        xa_diagnostic diagnostic = {XA_FATAL, XA_WELL_FORMEDNESS, utf8(reader.errorString()),
                                    utf8(QString::number(reader.error())), here()};
        host->diagnostic(host, &diagnostic);
        return XA_REJECTED;
    }

private:
    // The reader says that it has run dry with an error, from which more data recovers it.
    bool wants_data() const
    {
        return !reader.hasError() ||
               reader.error() == QXmlStreamReader::PrematureEndOfDocumentError;
    }

    xa_flow report(QXmlStreamReader::TokenType token)
    {
        switch (token) {
        case QXmlStreamReader::StartElement:
            return start_element();
        case QXmlStreamReader::EndElement:
            return host->end_element(host, here(), name_of(reader));
        case QXmlStreamReader::Characters:
            return host->text(host, here(), utf8(reader.text()), false);
        case QXmlStreamReader::Comment:
            return host->comment(host, here(), utf8(reader.text()));
        case QXmlStreamReader::ProcessingInstruction:
            return host->processing_instruction(host, here(),
                                                utf8(reader.processingInstructionTarget()),
                                                utf8(reader.processingInstructionData()));
        case QXmlStreamReader::EntityReference:
            return host->skipped_entity(host, here(), utf8(reader.name()));
        case QXmlStreamReader::DTD:
            return doctype();
        default:
            return XA_CONTINUE;
        }
    }

    xa_flow start_element()
    {
        std::vector<xa_attribute> attributes;
        for (const QXmlStreamNamespaceDeclaration &it : reader.namespaceDeclarations()) {
            QString qname = QStringLiteral("xmlns");
            if (!it.prefix().isEmpty())
                qname.append(u':').append(it.prefix());
            attributes.push_back({{utf8(qname), {}}, utf8(it.namespaceUri())});
        }
        for (const QXmlStreamAttribute &it : reader.attributes())
            attributes.push_back({name_of(it), utf8(it.value())});
        return host->start_element(host, here(), name_of(reader), attributes.data(),
                                   attributes.size());
    }

    // One token, at the end of the DTD, stands for all of it.
    xa_flow doctype()
    {
        host->start_doctype(host, here(), utf8(reader.dtdName()),
                            external_id(reader.dtdPublicId(), reader.dtdSystemId()));
        for (const QXmlStreamNotationDeclaration &it : reader.notationDeclarations())
            host->notation(host, here(), utf8(it.name()),
                           external_id(it.publicId(), it.systemId()));
        for (const QXmlStreamEntityDeclaration &it : reader.entityDeclarations())
            if (!it.notationName().isEmpty())
                host->unparsed_entity(host, here(), utf8(it.name()),
                                      external_id(it.publicId(), it.systemId()),
                                      utf8(it.notationName()));
        return host->end_doctype(host, here());
    }

    template <typename Named> xa_name name_of(const Named &named)
    {
        return {utf8(named.qualifiedName()), utf8(named.namespaceUri())};
    }

    xa_external_id external_id(QStringView public_id, QStringView system_id)
    {
        return {utf8(public_id), utf8(system_id)};
    }

    // A copy that lives until the next token.
    xa_str utf8(QStringView text)
    {
        if (text.isNull())
            return {};
        const QByteArray &copy = strings.emplace_back(text.toUtf8());
        return xa_string(copy.constData(), size_t(copy.size()));
    }

    // Qt counts columns from 0.
    xa_position here() const
    {
        return {uint32_t(reader.lineNumber()), uint32_t(reader.columnNumber() + 1)};
    }

    const xa_request &request;
    xa_host *host;
    QXmlStreamReader reader;
    std::deque<QByteArray> strings;
};

xa_status parse_document(const xa_request *request, xa_host *host)
try {
    return Parse(*request, host).run();
} catch (const std::bad_alloc &) {
    return xa_give_up(host, XA_EXHAUSTED, "out of memory");
}

} // namespace

const xa_shim *xmlassay_shim(void)
{
    static const char *const settings[] = {
        "namespaceProcessing, when namespaces are on",
        nullptr,
    };
    static xa_shim shim = {};
    shim.abi_version = XA_ABI_VERSION;
    shim.struct_size = sizeof shim;
    shim.name = "qt";
    shim.language = "C++";
    shim.version = qVersion();
    shim.library_function = reinterpret_cast<void (*)()>(qVersion);
    shim.profile.edition = 4;
    shim.profile.namespaces = XA_NAMESPACES_OPTIONAL;
    shim.profile.chunks = true;
    shim.settings = settings;
    shim.parse = parse_document;
    return &shim;
}
