// SAX2's callbacks, as events and notes.
#pragma once

#include <vector>

#include <xercesc/sax/Locator.hpp>
#include <xercesc/sax2/Attributes.hpp>
#include <xercesc/sax2/DefaultHandler.hpp>

#include "host.h"

class Handler : public DefaultHandler {
public:
    explicit Handler(xa_host &host) : host(host) {}

    void setDocumentLocator(const Locator *given) override { locator = given; }

    void startElement(const XMLCh *uri, const XMLCh *, const XMLCh *qname,
                      const Attributes &attributes) override
    {
        std::vector<xa_attribute> list;
        for (XMLSize_t i = 0; i < attributes.getLength(); i++)
            list.push_back({name(attributes.getQName(i), attributes.getURI(i)),
                            utf8(attributes.getValue(i))});
        emit(host.start_element, name(qname, uri), list.data(), list.size());
    }

    void endElement(const XMLCh *uri, const XMLCh *, const XMLCh *qname) override
    {
        emit(host.end_element, name(qname, uri));
    }

    void characters(const XMLCh *text, XMLSize_t length) override
    {
        emit(host.text, utf8(text, length), false);
    }

    void ignorableWhitespace(const XMLCh *text, XMLSize_t length) override
    {
        emit(host.text, utf8(text, length), true);
    }

    void processingInstruction(const XMLCh *target, const XMLCh *data) override
    {
        emit(host.processing_instruction, utf8(target), utf8(data));
    }

    void comment(const XMLCh *text, XMLSize_t length) override
    {
        emit(host.comment, utf8(text, length));
    }

    void startDTD(const XMLCh *root, const XMLCh *public_id, const XMLCh *system_id) override
    {
        emit(host.start_doctype, utf8(root), utf8.external_id(public_id, system_id));
    }

    void endDTD() override { emit(host.end_doctype); }

    void notationDecl(const XMLCh *notation, const XMLCh *public_id,
                      const XMLCh *system_id) override
    {
        emit(host.notation, utf8(notation), utf8.external_id(public_id, system_id));
    }

    void unparsedEntityDecl(const XMLCh *entity, const XMLCh *public_id, const XMLCh *system_id,
                            const XMLCh *notation) override
    {
        emit(host.unparsed_entity, utf8(entity), utf8.external_id(public_id, system_id),
             utf8(notation));
    }

    void skippedEntity(const XMLCh *entity) override { emit(host.skipped_entity, utf8(entity)); }

protected:
    const Locator *locator = nullptr;

private:
    template <typename Callback, typename... Arguments>
    void emit(Callback callback, Arguments... arguments)
    {
        xa_position at = {0, 0};
        if (locator)
            at = {uint32_t(locator->getLineNumber()), uint32_t(locator->getColumnNumber())};
        xa_flow flow = callback(&host, at, arguments...);
        utf8.clear();
        go_on(flow);
    }

    xa_name name(const XMLCh *qname, const XMLCh *uri) { return {utf8(qname), utf8(uri)}; }

    xa_host &host;
    Strings utf8;
};

// Also notes what SAX2 tells an application and no event holds.
class NotingHandler : public Handler {
public:
    NotingHandler(xa_host &host, Notes &notes) : Handler(host), notes(notes) {}

    void startElement(const XMLCh *uri, const XMLCh *local, const XMLCh *qname,
                      const Attributes &attributes) override
    {
        Handler::startElement(uri, local, qname, attributes);
        notes.text("startElement localname", local);
        for (XMLSize_t i = 0; i < attributes.getLength(); i++) {
            notes.text("Attributes::getLocalName", attributes.getLocalName(i));
            notes.text("Attributes::getType", attributes.getType(i));
        }
        if (locator) {
            notes.number("Locator::getLineNumber", locator->getLineNumber(), XA_DELIVERY);
            notes.number("Locator::getColumnNumber", locator->getColumnNumber(), XA_DELIVERY);
        }
    }

    void endDocument() override { note("endDocument", {}); }
    void startCDATA() override { note("startCDATA", {}); }
    void endCDATA() override { note("endCDATA", {}); }
    void startEntity(const XMLCh *entity) override { note("startEntity", {entity}); }
    void endEntity(const XMLCh *entity) override { note("endEntity", {entity}); }
    void endPrefixMapping(const XMLCh *prefix) override { note("endPrefixMapping", {prefix}); }

    void startPrefixMapping(const XMLCh *prefix, const XMLCh *uri) override
    {
        note("startPrefixMapping", {prefix, uri});
    }

    void elementDecl(const XMLCh *element, const XMLCh *model) override
    {
        note("elementDecl", {element, model});
    }

    void attributeDecl(const XMLCh *element, const XMLCh *attribute, const XMLCh *type,
                       const XMLCh *mode, const XMLCh *value) override
    {
        note("attributeDecl", {element, attribute, type, mode, value});
    }

    void internalEntityDecl(const XMLCh *entity, const XMLCh *value) override
    {
        note("internalEntityDecl", {entity, value});
    }

    void externalEntityDecl(const XMLCh *entity, const XMLCh *public_id,
                            const XMLCh *system_id) override
    {
        note("externalEntityDecl", {entity, public_id, system_id});
    }

private:
    void note(const char *callback, std::initializer_list<const XMLCh *> arguments)
    {
        if (arguments.size() == 0)
            notes.text(callback, nullptr);
        for (const XMLCh *argument : arguments)
            notes.text(callback, argument);
    }

    Notes &notes;
};
