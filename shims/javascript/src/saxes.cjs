"use strict";

const { FOLDER, serve } = require("./package.cjs");
const { pushing } = require("./push.cjs");

/** @type {typeof import("saxes")} */
const { SaxesParser } = require(FOLDER);

const identity = {
  name: "saxes",
  profile: { edition: 5, xml11: true, namespaces: "optional", chunks: true },
  settings: ["xmlns as the test needs"],
};

const parse = pushing((request, { host, reject }) => {
  const parser = new SaxesParser(request.defaults ? {} : { xmlns: request.namespaces });
  /** @returns {import("./wire.cjs").Position} */
  const here = () => [parser.line, parser.column + 1];

  parser.on("opentag", (tag) => {
    const attributes = Object.entries(tag.attributes).map(([name, it]) =>
      typeof it === "string" ? { name, value: it } : it,
    );
    host.startElement(here(), tag, attributes);
  });
  parser.on("closetag", (tag) => host.endElement(here(), tag));
  parser.on("text", (text) => host.text(here(), text));
  parser.on("cdata", (text) => host.text(here(), text));
  parser.on("comment", (text) => host.comment(here(), text));
  parser.on("processinginstruction", ({ target, body }) => {
    host.processingInstruction(here(), target, body);
  });
  // The message begins with the position.
  parser.on("error", ({ message }) => reject(here(), message.replace(/^\d+:\d+: /, "")));
  return parser;
});

serve(identity, parse);
