// Hands documents to page.js in the browser, and reports what comes back.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const { Browser } = require("./browser.cjs");
const { Host, NOWHERE, Status, nextBatch } = require("./wire.cjs");

/** @typedef {import("./page.js").Parsed} Parsed */

// No API names the parser under DOMParser, but each has its own words for an empty document.
const ENGINES = [
  { name: "xml-rs", says: "no root element found" },
  { name: "libxml2", says: "Document is empty" },
];

const COMPLAINT = /^(error|warning) on line (\d+) at column (\d+): (.*)/s;
const NEXT_COMPLAINT = /\n(?=(?:error|warning) on line \d+ at column \d+: )/;

const browser = new Browser(process.argv[2]);
const host = new Host();

async function main() {
  const page = await browser.openPage();
  await evaluate(page, fs.readFileSync(path.join(__dirname, "page.js"), "utf8"));
  host.hello(await identify(page));
  for (;;) {
    // A crash may lose replies that are under way. The driver blames only a worker's first
    // document, so that one is answered before the next is sent.
    const [first, ...rest] = nextBatch();
    if (first) await answer(page, [first]);
    await answer(page, rest);
  }
}

/** @param {string} page */
async function identify(page) {
  const { product } = await browser.call("Browser.getVersion");
  const { errors } = await parse(page, "", false);
  const engine = ENGINES.find((it) => errors?.includes(it.says))?.name;
  const version = product.replace(/.*\//, "") + (engine ? ` (${engine})` : "");
  return {
    name: "chromium",
    engine,
    library: { version, path: browser.executable },
    profile: { edition: 5, namespaces: "always" },
    settings: ["DOMParser.parseFromString() as application/xml"],
  };
}

/**
 * Sends all the documents at once, and answers each as its reply comes.
 * @param {string} page @param {import("./wire.cjs").Request[]} requests
 */
async function answer(page, requests) {
  const replies = requests.map(({ chunks: [text], mute }) =>
    parse(page, text, mute).then(
      (parsed) => () => report(parsed),
      (error) => () => host.giveUp(Status.SHIM_ERROR, error),
    ),
  );
  for (const [index, request] of requests.entries()) host.answer(request, await replies[index]);
}

/** @param {string} page @param {string} text @param {boolean} mute @returns {Promise<Parsed>} */
async function parse(page, text, mute) {
  // One string crosses far quicker than the objects that it stands for.
  const expression = `JSON.stringify(parse(${JSON.stringify(text)}, ${mute}))`;
  return JSON.parse(await evaluate(page, expression));
}

/** @param {string} page @param {string} expression */
async function evaluate(page, expression) {
  const { result, exceptionDetails } = await browser.call("Runtime.evaluate", { expression }, page);
  if (exceptionDetails) throw new Error(result.description);
  return result.value;
}

/** @param {Parsed} parsed */
function report({ events = [], counted = 0, errors, thrown }) {
  if (thrown !== undefined) return host.giveUp(Status.PANICKED, thrown);
  if (errors !== undefined) {
    errors.trimEnd().split(NEXT_COMPLAINT).forEach(reportComplaint);
    return Status.REJECTED;
  }
  events.forEach(reportEvent);
  host.counted(counted);
  return Status.FINISHED;
}

/** @param {string} complaint */
function reportComplaint(complaint) {
  const [, level, line = 0, column = 0, message = complaint] = COMPLAINT.exec(complaint) ?? [];
  host[level === "warning" ? "warn" : "reject"]([Number(line), Number(column)], message);
}

/** @param {import("./page.js").Item} event */
function reportEvent(event) {
  switch (event[0]) {
    case "<":
      return host.startElement(NOWHERE, event[1], event[2]);
    case ">":
      return host.endElement(NOWHERE, event[1]);
    case "T":
      return host.text(NOWHERE, event[1]);
    case "C":
      return host.comment(NOWHERE, event[1]);
    case "?":
      return host.processingInstruction(NOWHERE, event[1], event[2]);
    case "D":
      return host.doctype(NOWHERE, event[1], event[2] || undefined, event[3] || undefined);
  }
}

main();
