"use strict";

const { FOLDER, serve } = require("./package.cjs");
const { pushing } = require("./push.cjs");

/** @type {typeof import("sax")} */
const sax = require(FOLDER);

const identity = {
  name: "sax",
  profile: { edition: 5, namespaces: "optional", chunks: true },
  settings: ["strict", "strictEntities", "xmlns as the test needs"],
};

const parse = pushing((request, { host, reject }) => {
  const options = { strictEntities: true, xmlns: request.namespaces };
  // Without `strict` it parses HTML, so even a careless application sets that.
  const parser = sax.parser(true, request.defaults ? {} : options);
  /** @returns {import("./wire.cjs").Position} */
  const here = () => [parser.line + 1, parser.column + 1];
  /** A close tag comes as a bare name. @type {import("./wire.cjs").Name[]} */
  const open = [];

  parser.onopentag = (tag) => {
    const attributes = Object.entries(tag.attributes).map(([name, it]) =>
      typeof it === "string" ? { name, value: it } : it,
    );
    open.push(tag);
    host.startElement(here(), tag, attributes);
  };
  parser.onclosetag = (name) => host.endElement(here(), { name, uri: open.pop()?.uri });
  parser.ontext = parser.oncdata = (text) => host.text(here(), text);
  parser.oncomment = (text) => host.comment(here(), text);
  parser.onprocessinginstruction = ({ name, body }) => {
    // This is also how it delivers the XML declaration.
    if (name !== "xml") host.processingInstruction(here(), name, body);
  };
  // The message ends with the position.
  parser.onerror = ({ message }) => reject(here(), message.replace(/\nLine: .*/s, ""));
  return parser;
});

serve(identity, parse);
