"use strict";

const { FOLDER, serve } = require("./package.cjs");
const { NOWHERE, Status } = require("./wire.cjs");

/**
 * @typedef {import("@xmldom/xmldom").Node} Node
 * @typedef {InstanceType<typeof import("./wire.cjs").Host>} Host
 */

/** @type {typeof import("@xmldom/xmldom")} */
const { DOMParser, ParseError } = require(FOLDER);

// Version 0.9 renamed the option, and began to export ParseError.
const HANDLER = ParseError ? "onError" : "errorHandler";

// Its one warning that is no breach of XML: U+FFFD is a legal character.
const HARMLESS = "Unicode replacement character detected";

const identity = {
  name: "xmldom",
  profile: { edition: 5, namespaces: "always" },
  settings: [`${HANDLER} stops at any error, and at any warning but that about U+FFFD`],
};

serve(identity, ({ chunks: [text], defaults }, host) => {
  let status = Status.FINISHED;
  /** @param {string} _level @param {string} message @param {{locator?: Place}} [context] */
  const complain = (_level, message, context = {}) => {
    const at = position(context.locator);
    if (message.startsWith(HARMLESS)) return host.warn(at, message);
    if (status === Status.FINISHED) status = host.reject(at, message);
    throw new Error(message);
  };

  let document;
  try {
    const parser = new DOMParser(defaults ? {} : { [HANDLER]: complain });
    document = parser.parseFromString(text, "application/xml");
  } catch (error) {
    if (status === Status.REJECTED) return status;
    if (!isParseError(error)) return host.giveUp(Status.PANICKED, error);
    return host.reject(position(error.locator), error.message);
  }
  if (status === Status.FINISHED) walk(document, host);
  return status;
});

/** @param {unknown} error @returns {error is import("@xmldom/xmldom").ParseError} */
function isParseError(error) {
  return error instanceof Error && error.name === "ParseError";
}

/**
 * @typedef {{lineNumber?: number, columnNumber?: number}} Place
 * @param {Place} [place]
 * @returns {import("./wire.cjs").Position}
 */
function position(place) {
  return [place?.lineNumber || 0, place?.columnNumber || 0];
}

/**
 * Without recursion, since a tree may be deeper than the stack.
 * @param {Node} root @param {Host} host
 */
function walk(root, host) {
  for (let node = root.firstChild; node; ) {
    enter(node, host);
    /** @type {Node | null} */
    let next = node.firstChild;
    for (; !next && node; node = node.parentNode) {
      if (node.nodeType === node.ELEMENT_NODE) host.endElement(NOWHERE, nameOf(node));
      next = node.nextSibling;
    }
    node = next;
  }
}

/** @param {Node} node @param {Host} host */
function enter(node, host) {
  const [at, value] = [position(node), node.nodeValue ?? ""];
  switch (node.nodeType) {
    case node.ELEMENT_NODE: {
      const { attributes } = /** @type {import("@xmldom/xmldom").Element} */ (node);
      const list = Array.from(attributes, (it) => ({ ...nameOf(it), value: it.value }));
      return host.startElement(at, nameOf(node), list);
    }
    case node.TEXT_NODE:
    case node.CDATA_SECTION_NODE:
      return host.text(at, value);
    case node.COMMENT_NODE:
      return host.comment(at, value);
    case node.PROCESSING_INSTRUCTION_NODE:
      // This is also how it delivers the XML declaration.
      if (node.nodeName === "xml" && !node.previousSibling) return;
      return host.processingInstruction(at, node.nodeName, value);
    case node.DOCUMENT_TYPE_NODE: {
      const { publicId, systemId } = /** @type {import("@xmldom/xmldom").DocumentType} */ (node);
      return host.doctype(at, node.nodeName, publicId || undefined, systemId || undefined);
    }
  }
}

/** @param {Node} node */
function nameOf({ nodeName, namespaceURI }) {
  return { name: nodeName, uri: namespaceURI ?? undefined };
}
