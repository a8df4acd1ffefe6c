// What every route needs of the host: entities, diagnostics and notes.
#pragma once

#include <xercesc/framework/MemBufInputSource.hpp>
#include <xercesc/framework/XMLErrorReporter.hpp>
#include <xercesc/util/XMLEntityResolver.hpp>
#include <xercesc/util/XMLUni.hpp>

#include "utf8.h"

// Thrown through Xerces, which is how a SAX parse is stopped.
struct Stop {};

inline void go_on(xa_flow flow)
{
    if (flow == XA_STOP)
        throw Stop();
}

class Resolver : public XMLEntityResolver {
public:
    explicit Resolver(xa_host &host) : host(host) {}

    InputSource *resolveEntity(XMLResourceIdentifier *wanted) override
    {
        Strings utf8;
        xa_external_id id = utf8.external_id(wanted->getPublicId(), wanted->getSystemId());
        const xa_entity *entity = host.resolve(&host, utf8.optional(wanted->getBaseURI()), id);
        return entity ? new MemBufInputSource(entity->bytes, entity->len, entity->uri) : nullptr;
    }

private:
    xa_host &host;
};

// A parser that sends its errors to the host. An ErrorHandler is told neither their code nor their
// domain, but without one this is never called.
template <typename Parser> class Reporting : public Parser {
public:
    explicit Reporting(xa_host &host) : host(host) {}

    bool muted = false;

    xa_status status() const { return rejected ? XA_REJECTED : XA_FINISHED; }

    void error(unsigned code, const XMLCh *domain, XMLErrorReporter::ErrTypes type,
               const XMLCh *message, const XMLCh *, const XMLCh *, XMLFileLoc line,
               XMLFileLoc column) override
    {
        if (muted)
            return;
        bool fatal = type == XMLErrorReporter::ErrType_Fatal;
        bool validity = XMLString::equals(domain, XMLUni::fgValidityDomain);
        rejected |= fatal;

        Strings utf8;
        std::string name = (validity ? "validity " : "") + std::to_string(code);
        xa_diagnostic diagnostic = {
            fatal ? XA_FATAL : type == XMLErrorReporter::ErrType_Error ? XA_ERROR : XA_WARNING,
            validity ? XA_VALIDITY : fatal ? XA_WELL_FORMEDNESS : XA_OTHER,
            utf8(message),
            xa_cstring(name.c_str()),
            {uint32_t(line), uint32_t(column)},
        };
        host.diagnostic(&host, &diagnostic);
    }

private:
    xa_host &host;
    bool rejected = false;
};

class Notes {
public:
    Notes(xa_host &host, const xa_notes &notes) : host(host), notes(notes) {}

    void text(const char *key, const XMLCh *value)
    {
        bytes(key, utf8(value));
        utf8.clear();
    }

    void bytes(const char *key, xa_str value) { go_on(notes.bytes(&host, XA_CONTENT, key, value)); }

    void number(const char *key, int64_t value, xa_aspect aspect = XA_CONTENT)
    {
        go_on(notes.number(&host, aspect, key, value));
    }

    // The wording of an error that has no bearing on the document's outcome.
    void warn(const XMLCh *message)
    {
        xa_diagnostic diagnostic = {XA_WARNING, XA_OTHER, utf8(message), {nullptr, 0}, {0, 0}};
        host.diagnostic(&host, &diagnostic);
        utf8.clear();
    }

private:
    xa_host &host;
    const xa_notes &notes;
    Strings utf8;
};
