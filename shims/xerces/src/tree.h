// Going through a DOM tree of any depth.
#pragma once

#include <xercesc/dom/DOM.hpp>

#include "host.h"

// A document of more bytes is not copied, and is written once, to stay well within its time.
constexpr size_t large_document = 64 * 1024;

// Owns an object of the DOM's, which is released and not deleted.
template <typename Object> class Owned {
public:
    explicit Owned(Object *object) : object(object) {}
    Owned(const Owned &) = delete;

    ~Owned()
    {
        if (object)
            object->release();
    }

    Object *operator->() const { return object; }

    Object *const object;
};

template <typename Enter, typename Leave>
void traverse(const DOMDocument &document, Enter enter, Leave leave)
{
    for (const DOMNode *node = &document;;) {
        enter(*node);
        const DOMNode *next = node->getFirstChild();
        while (!next) {
            leave(*node);
            if (node == &document)
                return;
            next = node->getNextSibling();
            node = node->getParentNode();
        }
        node = next;
    }
}

// Xerces copies, compares and writes a tree by recursion, and indenting is quadratic in the depth.
inline bool is_shallow(const DOMDocument &document)
{
    const size_t limit = 200;
    size_t depth = 0;
    bool shallow = true;
    traverse(
        document, [&](const DOMNode &) { shallow &= ++depth <= limit; },
        [&](const DOMNode &) { depth--; });
    return shallow;
}

// Runs a call on a finished tree, where an exception is an answer and no verdict on the document.
template <typename Call> void attempt(Notes &notes, const char *key, Call call)
{
    try {
        call();
    } catch (const DOMException &exception) {
        notes.bytes(key, xa_cstring(("DOMException " + std::to_string(exception.code)).c_str()));
        notes.warn(exception.getMessage());
    } catch (const XMLException &exception) {
        notes.text(key, exception.getType());
        notes.warn(exception.getMessage());
    }
}
