// A DOM tree as events, with the accessors' answers as notes.
#pragma once

#include <vector>

#include "tree.h"

class Walker {
public:
    Walker(xa_host &host, Notes &notes) : host(host), notes(notes) {}

    void walk(const DOMDocument &document)
    {
        shallow = is_shallow(document);
        traverse(
            document, [&](const DOMNode &node) { enter(node); },
            [&](const DOMNode &node) { leave(node); });
    }

private:
    void enter(const DOMNode &node)
    {
        describe(node);
        switch (node.getNodeType()) {
        case DOMNode::DOCUMENT_NODE:
            return document(static_cast<const DOMDocument &>(node));
        case DOMNode::DOCUMENT_TYPE_NODE:
            return doctype(static_cast<const DOMDocumentType &>(node));
        case DOMNode::ELEMENT_NODE:
            return element(static_cast<const DOMElement &>(node));
        case DOMNode::TEXT_NODE:
        case DOMNode::CDATA_SECTION_NODE:
            return text(static_cast<const DOMText &>(node));
        case DOMNode::COMMENT_NODE:
            return emit(host.comment, utf8(node.getNodeValue()));
        case DOMNode::PROCESSING_INSTRUCTION_NODE:
            return emit(host.processing_instruction, utf8(node.getNodeName()),
                        utf8(node.getNodeValue()));
        case DOMNode::ENTITY_REFERENCE_NODE:
            return notes.text("DOMEntityReference::getNodeName", node.getNodeName());
        default:
            return;
        }
    }

    void leave(const DOMNode &node)
    {
        if (node.getNodeType() == DOMNode::ELEMENT_NODE)
            emit(host.end_element, name(node));
    }

    void describe(const DOMNode &node)
    {
        if (!in_detail())
            return;
        described++;
        notes.number("DOMNode::getNodeType", node.getNodeType());
        if (node.getNodeType() != DOMNode::ELEMENT_NODE &&
            node.getNodeType() != DOMNode::ATTRIBUTE_NODE)
            return;
        notes.text("DOMNode::getPrefix", node.getPrefix());
        notes.text("DOMNode::getLocalName", node.getLocalName());
        if (!may_search())
            return;
        const XMLCh *uri = node.getNamespaceURI();
        notes.text("DOMNode::getBaseURI", node.getBaseURI());
        notes.text("DOMNode::lookupNamespaceURI", node.lookupNamespaceURI(node.getPrefix()));
        notes.text("DOMNode::lookupPrefix", node.lookupPrefix(uri));
        notes.number("DOMNode::isDefaultNamespace", node.isDefaultNamespace(uri));
    }

    void document(const DOMDocument &node)
    {
        notes.text("DOMDocument::getXmlVersion", node.getXmlVersion());
        notes.text("DOMDocument::getXmlEncoding", node.getXmlEncoding());
        notes.text("DOMDocument::getInputEncoding", node.getInputEncoding());
        notes.number("DOMDocument::getXmlStandalone", node.getXmlStandalone());
        notes.text("DOMDocument::getDocumentURI", node.getDocumentURI());
        notes.number("DOMDocument::getElementsByTagName",
                     node.getElementsByTagName(any)->getLength());
        if (shallow && node.getDocumentElement())
            notes.text("DOMNode::getTextContent", node.getDocumentElement()->getTextContent());
    }

    void doctype(const DOMDocumentType &node)
    {
        emit(host.start_doctype, utf8(node.getName()), external_id(node));
        notes.text("DOMDocumentType::getInternalSubset", node.getInternalSubset());
        const DOMNamedNodeMap &notations = *node.getNotations();
        for (XMLSize_t i = 0, count = notations.getLength(); i < count; i++) {
            const auto &notation = *static_cast<const DOMNotation *>(notations.item(i));
            emit(host.notation, utf8(notation.getNodeName()), external_id(notation));
        }
        const DOMNamedNodeMap &entities = *node.getEntities();
        for (XMLSize_t i = 0, count = entities.getLength(); i < count; i++)
            entity(*static_cast<const DOMEntity *>(entities.item(i)));
        emit(host.end_doctype);
    }

    void entity(const DOMEntity &node)
    {
        if (node.getNotationName() && *node.getNotationName())
            emit(host.unparsed_entity, utf8(node.getNodeName()), external_id(node),
                 utf8(node.getNotationName()));
        notes.text("DOMEntity::getNodeName", node.getNodeName());
        notes.text("DOMEntity::getPublicId", node.getPublicId());
        notes.text("DOMEntity::getSystemId", node.getSystemId());
        notes.text("DOMEntity::getBaseURI", node.getBaseURI());
        notes.text("DOMEntity::getXmlVersion", node.getXmlVersion());
        notes.text("DOMEntity::getXmlEncoding", node.getXmlEncoding());
        notes.text("DOMEntity::getInputEncoding", node.getInputEncoding());
    }

    void element(const DOMElement &node)
    {
        const DOMNamedNodeMap &attributes = *node.getAttributes();
        std::vector<xa_attribute> list;
        for (XMLSize_t i = 0; i < attributes.getLength(); i++) {
            const auto &each = *static_cast<const DOMAttr *>(attributes.item(i));
            list.push_back({name(each), utf8(each.getValue())});
            attribute(node, each);
        }
        emit(host.start_element, name(node), list.data(), list.size());
        if (may_search())
            notes.number("DOMElement::getChildElementCount", node.getChildElementCount());
    }

    void attribute(const DOMElement &owner, const DOMAttr &node)
    {
        if (!in_detail())
            return;
        describe(node);
        notes.number("DOMAttr::getSpecified", node.getSpecified());
        notes.number("DOMAttr::isId", node.isId());
        notes.text("DOMAttr::getSchemaTypeInfo", node.getSchemaTypeInfo()->getTypeName());
        if (!may_search())
            return;
        notes.number("DOMElement::getAttributeNode",
                     owner.getAttributeNode(node.getName()) == &node);
        if (const XMLCh *local = node.getLocalName())
            notes.number("DOMElement::getAttributeNodeNS",
                         owner.getAttributeNodeNS(node.getNamespaceURI(), local) == &node);
        if (node.isId())
            notes.number("DOMDocument::getElementById",
                         owner.getOwnerDocument()->getElementById(node.getValue()) == &owner);
    }

    void text(const DOMText &node)
    {
        emit(host.text, utf8(node.getData()), node.isIgnorableWhitespace());
        if (in_detail())
            notes.number("DOMText::getLength", node.getLength());
    }

    // The rest of a large tree gives only events, to stay well within its time.
    bool in_detail() const { return described < 20000; }

    // A call that searches ancestors or siblings would be quadratic if every node got it.
    bool may_search() { return shallow && searches++ < 400; }

    template <typename Callback, typename... Arguments>
    void emit(Callback callback, Arguments... arguments)
    {
        go_on(callback(&host, xa_position{0, 0}, arguments...));
        utf8.clear();
    }

    xa_name name(const DOMNode &node)
    {
        return {utf8(node.getNodeName()), utf8(node.getNamespaceURI())};
    }

    template <typename Node> xa_external_id external_id(const Node &node)
    {
        return utf8.external_id(node.getPublicId(), node.getSystemId());
    }

    static constexpr XMLCh any[] = {'*', 0};

    xa_host &host;
    Notes &notes;
    Strings utf8;
    bool shallow = false;
    size_t described = 0;
    size_t searches = 0;
};
