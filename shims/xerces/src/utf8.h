// Xerces's UTF-16 as the host takes it.
#pragma once

#include <deque>
#include <string>

#include <xercesc/util/XMLString.hpp>

#include "xmlassay.h"

using namespace xercesc;

// UTF-8 copies of Xerces's strings, which live until clear().
class Strings {
public:
    xa_str operator()(const XMLCh *text)
    {
        return text ? (*this)(text, XMLString::stringLen(text)) : xa_cstring(nullptr);
    }

    // Xerces's transcoder throws on a lone surrogate, and the host should see that one got through.
    xa_str operator()(const XMLCh *text, XMLSize_t length)
    {
        std::string &out = copies.emplace_back();
        for (const XMLCh *end = text + length; text < end;) {
            uint32_t point = *text++;
            if ((point & 0xFC00) == 0xD800 && text < end && (*text & 0xFC00) == 0xDC00)
                point = 0x10000 + ((point & 0x3FF) << 10) + (*text++ & 0x3FF);
            static const unsigned char lead[] = {0x00, 0xC0, 0xE0, 0xF0};
            int trailing = (point >= 0x80) + (point >= 0x800) + (point >= 0x10000);
            out += char(lead[trailing] | point >> 6 * trailing);
            while (trailing--)
                out += char(0x80 | (point >> 6 * trailing & 0x3F));
        }
        return xa_string(out.data(), out.size());
    }

    // Xerces gives an identifier that isn't there as an empty one.
    xa_str optional(const XMLCh *text) { return (*this)(text && *text ? text : nullptr); }

    xa_external_id external_id(const XMLCh *public_id, const XMLCh *system_id)
    {
        xa_str present = optional(public_id);
        return {present, present.ptr ? optional(system_id) : (*this)(system_id)};
    }

    void clear() { copies.clear(); }

private:
    std::deque<std::string> copies;
};
