// RapidXML behind the xmlassay ABI.
#include <new>
#include <vector>

#include "rapidxml.hpp"
#include "xmlassay.h"

// The header has its version only in a comment, which xmlassay reads and passes on.
#ifndef XA_HEADER_VERSION
#define XA_HEADER_VERSION ""
#endif

namespace {

using Node = rapidxml::xml_node<>;

// RapidXML keeps no lines or columns.
constexpr xa_position nowhere = {0, 0};

xa_name name_of(const rapidxml::xml_base<> *item)
{
    return {xa_string(item->name(), item->name_size()), {}};
}

xa_str value_of(const rapidxml::xml_base<> *item)
{
    return xa_string(item->value(), item->value_size());
}

xa_flow enter(xa_host *host, const Node *node)
{
    switch (node->type()) {
    case rapidxml::node_element: {
        std::vector<xa_attribute> attributes;
        for (auto *it = node->first_attribute(); it; it = it->next_attribute())
            attributes.push_back({name_of(it), value_of(it)});
        return host->start_element(host, nowhere, name_of(node), attributes.data(),
                                   attributes.size());
    }
    case rapidxml::node_data:
    case rapidxml::node_cdata:
        return host->text(host, nowhere, value_of(node), false);
    case rapidxml::node_pi:
        return host->processing_instruction(host, nowhere, name_of(node).qname, value_of(node));
    case rapidxml::node_comment:
        return host->comment(host, nowhere, value_of(node));
    default: // The XML declaration, or a DOCTYPE as one unparsed string.
        return XA_CONTINUE;
    }
}

// Leaves a node and each ancestor whose last descendant it is. Returns the node after them.
const Node *leave(xa_host *host, const Node *node)
{
    for (; node->parent(); node = node->parent()) {
        if (node->type() == rapidxml::node_element)
            host->end_element(host, nowhere, name_of(node));
        if (node->next_sibling())
            return node->next_sibling();
    }
    return nullptr;
}

// The tree points into `text`, which the parser overwrites.
xa_status load(xa_host *host, rapidxml::xml_document<> &document, char *text, bool defaults)
try {
    if (defaults)
        document.parse<rapidxml::parse_default>(text);
    else
        document.parse<rapidxml::parse_full>(text);
    return XA_FINISHED;
} catch (const rapidxml::parse_error &error) {
    xa_diagnostic diagnostic = {
        XA_FATAL, XA_WELL_FORMEDNESS, xa_cstring(error.what()), {}, nowhere};
    host->diagnostic(host, &diagnostic);
    return XA_REJECTED;
} catch (const std::bad_alloc &error) {
    return xa_give_up(host, XA_EXHAUSTED, error.what());
}

xa_status parse_document(const xa_request *request, xa_host *host)
try {
    // The bytes and a zero, as rapidxml::file holds them.
    std::vector<char> text(request->len + 1);
    memcpy(text.data(), request->bytes, request->len);
    rapidxml::xml_document<> document;
    xa_status status = load(host, document, text.data(), request->defaults);
    const Node *node = status == XA_FINISHED ? document.first_node() : nullptr;
    while (node && enter(host, node) == XA_CONTINUE)
        node = node->first_node() ? node->first_node() : leave(host, node);
    return status;
} catch (const std::bad_alloc &) {
    return xa_give_up(host, XA_SHIM_ERROR, "the shim ran out of memory");
}

} // namespace

const xa_shim *xmlassay_shim(void)
{
    static const char *const settings[] = {"parse_full", nullptr};
    static xa_shim shim = {};
    shim.abi_version = XA_ABI_VERSION;
    shim.struct_size = sizeof shim;
    shim.name = "rapidxml";
    shim.language = "C++";
    shim.version = XA_HEADER_VERSION;
    shim.profile.edition = 5;
    shim.settings = settings;
    shim.parse = parse_document;
    return &shim;
}
