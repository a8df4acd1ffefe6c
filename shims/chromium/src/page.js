// Runs in the browser's page.
"use strict";

/**
 * @typedef {import("./wire.cjs").Name} Name
 * @typedef {["<", Name, import("./wire.cjs").Attribute[]] | [">", Name] | ["T" | "C", string]
 *   | ["?", string, string] | ["D", string, string, string]} Item An event, by its tag on the wire.
 * @typedef {{events?: Item[], counted?: number, errors?: string, thrown?: string}} Parsed
 */

const XHTML = "http://www.w3.org/1999/xhtml";

/** @param {string} text @param {boolean} mute @returns {Parsed} */
function parse(text, mute) {
  let document;
  try {
    document = parseXml(text);
  } catch (error) {
    return { thrown: String(error) };
  }
  const errors = errorsIn(document, text);
  if (errors !== undefined) return { errors };
  if (!mute) return { events: [...walk(document)] };
  let counted = 0;
  for (const event of walk(document)) counted += contentSize(event);
  return { counted };
}

/** @param {string} text */
function parseXml(text) {
  return new DOMParser().parseFromString(text, "application/xml");
}

/**
 * The parser refuses a document by adding one `parsererror` element, ahead of any other.
 * @param {Document} document @param {string} text
 */
function errorsIn(document, text) {
  const found = (/** @type {Document} */ it) => it.getElementsByTagNameNS(XHTML, "parsererror");
  const [first] = found(document);
  if (!first) return undefined;
  // A fault at the very end adds the element only if there was no fault before.
  if (couldBeWritten(first) && found(parseXml(`${text}<`)).length > found(document).length) {
    return undefined;
  }
  return first.querySelector("div")?.textContent ?? first.textContent;
}

/** Whether the document itself declares its namespace. @param {Element} element One of XHTML. */
function couldBeWritten(element) {
  /** @type {Element | null} */
  let ancestor = element;
  while (ancestor && !attributesOf(ancestor).some((it) => it.value === XHTML)) {
    ancestor = get(ancestor, "parentElement");
  }
  return ancestor !== null;
}

/**
 * Without recursion, since a tree may be deeper than the stack.
 * @param {Document} document
 * @returns {Generator<Item>}
 */
function* walk(document) {
  /** @type {{name: Name, next: Node | null}[]} */
  const open = [];
  /** @type {Node | null} */
  let node = document.firstChild;
  for (;;) {
    if (node instanceof Element) {
      const name = { name: get(node, "tagName"), uri: get(node, "namespaceURI") ?? undefined };
      yield ["<", name, attributesOf(node)];
      open.push({ name, next: get(node, "nextSibling") });
      // The children of an XHTML template are kept apart from the tree.
      node =
        node instanceof HTMLTemplateElement ? node.content.firstChild : get(node, "firstChild");
    } else if (node) {
      yield leaf(node);
      node = node.nextSibling;
    } else {
      const element = open.pop();
      if (!element) return;
      yield [">", element.name];
      node = element.next;
    }
  }
}

/** @param {Node} node @returns {Item} */
function leaf(node) {
  if (node instanceof Text) return ["T", node.data];
  if (node instanceof Comment) return ["C", node.data];
  if (node instanceof ProcessingInstruction) return ["?", node.target, node.data];
  if (node instanceof DocumentType) return ["D", node.name, node.publicId, node.systemId];
  throw new Error(`a node of type ${node.nodeType}`);
}

/** @param {Element} element */
function attributesOf(element) {
  const list = [];
  // Asking for the attributes makes objects for them, and an iterator is slower still.
  if (Element.prototype.hasAttributes.call(element)) {
    const attributes = get(element, "attributes");
    for (let index = 0, count = attributes.length; index < count; index++) {
      const { name, namespaceURI, value } = attributes[index];
      list.push({ name, uri: namespaceURI ?? undefined, value });
    }
  }
  return list;
}

/**
 * The controls of an XHTML form hide its properties of the same name.
 * @template {keyof Element} Key
 * @param {Element} element @param {Key} key
 * @returns {Element[Key]}
 */
function get(element, key) {
  return element instanceof HTMLFormElement
    ? Reflect.get(Element.prototype, key, element)
    : element[key];
}

/** @param {Item} event */
function contentSize(event) {
  switch (event[0]) {
    case "<":
      return event[2].reduce((sum, it) => sum + size(it.name + it.value), size(event[1].name));
    case "T":
    case "C":
      return size(event[1]);
    case "?":
      return size(event[1]) + size(event[2]);
    default:
      return 0;
  }
}

/** In bytes of UTF-8. TextEncoder would cost more than the parse. @param {string} text */
function size(text) {
  let bytes = text.length;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    const isSurrogate = unit >> 11 === 0xd800 >> 11;
    if (unit >= 0x80) bytes += unit < 0x800 || isSurrogate ? 1 : 2;
  }
  return bytes;
}

Object.assign(globalThis, { parse });
