"use strict";

const { FOLDER, serve } = require("./package.cjs");
const { NOWHERE, Status } = require("./wire.cjs");

/**
 * One key is a node's name, and holds its text or its children. An element may have attributes too.
 * @typedef {{[name: string]: unknown, ":@"?: Record<string, string | true>}} Node
 * @typedef {InstanceType<typeof import("./wire.cjs").Host>} Host
 */

/** @type {typeof import("fast-xml-parser")} */
const { XMLParser, XMLValidator } = require(FOLDER);

const [TEXT, CDATA, COMMENT] = ["#text", "#cdata", "#comment"];
const [ATTRIBUTES, ATTRIBUTE_PREFIX] = /** @type {const} */ ([":@", "@_"]);

// Even a careless application needs this to learn the order of the nodes.
const CARELESS = { preserveOrder: true };

const FAITHFUL = {
  ...CARELESS,
  ignoreAttributes: false,
  allowBooleanAttributes: true,
  parseTagValue: false,
  trimValues: false,
  htmlEntities: true,
  cdataPropName: CDATA,
  commentPropName: COMMENT,
  onDangerousProperty: (/** @type {string} */ name) => name,
};

const identity = {
  name: "fast-xml-parser",
  profile: { edition: 5 },
  settings: [
    "XMLValidator.validate() first",
    "preserveOrder, cdataPropName, commentPropName",
    "ignoreAttributes, parseTagValue and trimValues off",
    "allowBooleanAttributes, for instructions, and not in the validator",
    "htmlEntities, for character references",
    "onDangerousProperty keeps the name",
  ],
};

serve(identity, ({ chunks: [text], defaults }, host) => {
  let nodes;
  try {
    const verdict = defaults || XMLValidator.validate(text);
    if (verdict !== true) {
      const { line, col, msg, code } = verdict.err;
      return host.reject([line ?? 0, col ?? 0], msg, code);
    }
    nodes = new XMLParser(defaults ? CARELESS : FAITHFUL).parse(text);
  } catch (error) {
    // It refuses with a plain Error. A TypeError or a RangeError is an accident.
    const refuses = error instanceof Error && error.name === "Error";
    return refuses ? host.reject(NOWHERE, error.message) : host.giveUp(Status.PANICKED, error);
  }
  walk(nodes, host);
  return Status.FINISHED;
});

/** @param {Node[]} top @param {Host} host */
function walk(top, host) {
  /** The last is next. A string stands for the end of that element. @type {(Node | string)[]} */
  const pending = top.reverse();
  for (let node; (node = pending.pop()) !== undefined; ) {
    if (typeof node === "string") {
      host.endElement(NOWHERE, { name: node });
      continue;
    }
    const [name] = Object.keys(node);
    const children = /** @type {Node[]} */ (node[name]);
    if (!Array.isArray(children)) {
      host.text(NOWHERE, String(children));
    } else if (name === CDATA) {
      host.text(NOWHERE, String(children[0][TEXT]));
    } else if (name === COMMENT) {
      host.comment(NOWHERE, String(children[0][TEXT]));
    } else if (name.startsWith("?")) {
      // It keeps an instruction's data only as attributes, and takes the XML declaration for one.
      const data = entriesOf(node).map(([key, value]) => (value === true ? key : `${key}="${value}"`));
      if (name !== "?xml") host.processingInstruction(NOWHERE, name.slice(1), data.join(" "));
    } else {
      host.startElement(NOWHERE, { name }, attributesOf(node));
      pending.push(name);
      for (const child of children.reverse()) pending.push(child);
    }
  }
}

/** @param {Node} node */
function attributesOf(node) {
  return entriesOf(node).map(([name, value]) => ({ name, value: String(value) }));
}

/** A bare word has the value true. @param {Node} node @returns {[string, string | true][]} */
function entriesOf(node) {
  return Object.entries(node[ATTRIBUTES] ?? {}).map(([key, value]) => [key.slice(ATTRIBUTE_PREFIX.length), value]);
}
