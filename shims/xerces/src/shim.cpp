// Xerces-C behind the xmlassay ABI.
#include <iterator>

#include <xercesc/dom/DOMException.hpp>
#include <xercesc/sax/SAXException.hpp>
#include <xercesc/util/OutOfMemoryException.hpp>
#include <xercesc/util/PlatformUtils.hpp>
#include <xercesc/util/XercesVersion.hpp>

#include "routes.h"

namespace {

xa_status reject(xa_host &host, const XMLCh *message)
{
    Strings utf8;
    xa_diagnostic diagnostic = {XA_FATAL, XA_WELL_FORMEDNESS, utf8(message), {nullptr, 0}, {0, 0}};
    host.diagnostic(&host, &diagnostic);
    return XA_REJECTED;
}

// The status for the exception that is being handled.
xa_status caught(xa_host *host)
{
    try {
        throw;
    } catch (const Stop &) {
        return XA_FINISHED;
    } catch (const XMLException &exception) {
        return reject(*host, exception.getMessage());
    } catch (const SAXException &exception) {
        return reject(*host, exception.getMessage());
    } catch (const DOMException &exception) {
        return reject(*host, exception.getMessage());
    } catch (const OutOfMemoryException &) {
        return xa_give_up(host, XA_EXHAUSTED, "OutOfMemoryException");
    } catch (const std::exception &exception) {
        // Xerces throws none of these, so it came from the shim's containers.
        return xa_give_up(host, XA_SHIM_ERROR, exception.what());
    } catch (...) {
        return xa_give_up(host, XA_PANICKED, "an exception of unknown type");
    }
}

xa_status parse_document(const xa_request *request, xa_host *host)
{
    try {
        return parse_sax(*request, *host);
    } catch (...) {
        return caught(host);
    }
}

template <xa_status (*route)(const xa_request &, xa_host &, Notes &)>
xa_status parse_by(const xa_request *request, xa_host *host, const xa_notes *sink)
{
    try {
        Notes notes(*host, *sink);
        return route(*request, *host, notes);
    } catch (...) {
        return caught(host);
    }
}

const uint32_t like_main = XA_ROUTE_SAME_EVENTS | XA_ROUTE_VALIDATES | XA_ROUTE_LINEAR;

const xa_route routes[] = {
    {"progressive", "Calls parseFirst and parseNext, with every SAX2 handler set.", like_main,
     parse_by<parse_progressively>},
    {"reparse", "Uses a reader that has just parsed the same document.", like_main,
     parse_by<parse_twice>},
    {"reuse", "Uses a reader that has rejected one document and been reset within another.",
     like_main, parse_by<parse_after_others>},
    {"dom", "Builds a tree with XercesDOMParser, walks it and copies it.", XA_ROUTE_LINEAR,
     parse_by<walk_dom>},
    {"dom-filter", "Walks a tree from DOMLSParser, with a filter and without entity references.",
     XA_ROUTE_VALIDATES | XA_ROUTE_LINEAR, parse_by<walk_filtered_dom>},
    {"dom-save", "Writes a tree with DOMLSSerializer, in several encodings and styles.",
     XA_ROUTE_LINEAR, parse_by<save_dom>},
};

const void *get_extension(const char *name)
{
    static const xa_routes offered = {routes, std::size(routes)};
    return strcmp(name, XA_ROUTES) == 0 ? &offered : nullptr;
}

} // namespace

const xa_shim *xmlassay_shim(void)
{
    static const char *const settings[] = {
        "namespace-prefixes on",
        "schema off",
        "dynamic validation off",
        "default entity resolution off",
        nullptr,
    };
    static xa_shim shim;
    shim.abi_version = XA_ABI_VERSION;
    shim.struct_size = sizeof shim;
    shim.name = "xerces";
    shim.language = "C++";
    // The library cannot be asked, and its soname fixes only the first two numbers.
#ifdef XA_HEADERS_MAY_DIFFER
    static const std::string series =
        std::to_string(XERCES_VERSION_MAJOR) + "." + std::to_string(XERCES_VERSION_MINOR);
    shim.version = series.c_str();
#else
    shim.version = XERCES_FULLVERSIONDOT;
#endif
    shim.library_function = XMLPlatformUtils::Terminate;
    shim.profile.edition = 5;
    shim.profile.namespaces = XA_NAMESPACES_OPTIONAL;
    shim.profile.xml11 = shim.profile.validation = shim.profile.chunks = true;
    shim.profile.general_entities = shim.profile.parameter_entities = true;
    shim.settings = settings;
    shim.parse = parse_document;
    shim.get_extension = get_extension;
    try {
        XMLPlatformUtils::Initialize();
    } catch (...) {
        return nullptr;
    }
    return &shim;
}
