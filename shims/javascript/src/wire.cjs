// The worker's end of the protocol in docs/protocol.md, for parsers that take text.
"use strict";

const fs = require("node:fs");

const VERSION = 1;
const [NAMESPACES, DEFAULTS, MUTE] = [1, 4, 8];
const ABSENT = 0xffffffff;
// Frames are sent once this many bytes wait, so that memory stays flat.
const FLUSH_AT = 32 * 1024;

const Status = { FINISHED: 0, REJECTED: 1, SHIM_ERROR: 4, PANICKED: 5 };
const Severity = { WARNING: 0, ERROR: 1, FATAL: 2 };
const Category = { WELL_FORMEDNESS: 0, OTHER: 3 };

/** @type {Position} */
const NOWHERE = [0, 0];

/**
 * @typedef {{namespaces: boolean, defaults: boolean, mute: boolean, chunks: string[]}} Request
 * @typedef {[line: number, column: number]} Position From 1. Zero is unknown.
 * @typedef {{name: string, uri?: string}} Name
 * @typedef {Name & {value: string}} Attribute
 * @typedef {number | string | undefined} Field
 */

/** @param {number} size @returns {Buffer} */
function read(size) {
  const bytes = Buffer.allocUnsafe(size);
  for (let at = 0; at < size; ) {
    const count = fs.readSync(0, bytes, at, size - at, null);
    if (count === 0) process.exit(0);
    at += count;
  }
  return bytes;
}

/** The documents of the next batch. @returns {Request[]} */
function nextBatch() {
  let frame;
  do frame = read(read(4).readUInt32LE());
  while (frame.toString("latin1", 0, 1) === "X");

  let at = 1;
  const number = () => frame.readUInt32LE((at += 4) - 4);
  const bytes = (size = number()) => frame.subarray(at, (at += size));
  return Array.from({ length: number() }, () => {
    const [flags, , document] = [number(), bytes(), bytes()];
    const cuts = Array.from({ length: number() }, number);
    return {
      namespaces: (flags & NAMESPACES) !== 0,
      defaults: (flags & DEFAULTS) !== 0,
      mute: (flags & MUTE) !== 0,
      chunks: [0, ...cuts].map((start, index) => document.toString("utf8", start, cuts[index])),
    };
  });
}

/** Where a shim reports what its parser does. */
class Host {
  #out = Buffer.allocUnsafe(2 * FLUSH_AT);
  #size = 0;
  /** The content counted so far, when events are not wanted. @type {number | undefined} */
  #muted;

  /** @param {Position} at @param {Name} element @param {Attribute[]} attributes */
  startElement(at, { name, uri }, attributes) {
    this.#count(name);
    for (const attribute of attributes) this.#count(attribute.name + attribute.value);
    const each = attributes.flatMap((it) => [it.name, it.uri, it.value]);
    this.#event("<", [...at, name, uri, attributes.length, ...each]);
  }

  /** @param {Position} at @param {Name} element */
  endElement(at, { name, uri }) {
    this.#event(">", [...at, name, uri]);
  }

  /** @param {Position} at @param {string} text */
  text(at, text) {
    this.#count(text);
    this.#event("T", [...at, text, 0]);
  }

  /** @param {Position} at @param {string} target @param {string} data */
  processingInstruction(at, target, data) {
    this.#count(target + data);
    this.#event("?", [...at, target, data]);
  }

  /** @param {Position} at @param {string} text */
  comment(at, text) {
    this.#count(text);
    this.#event("C", [...at, text]);
  }

  /**
   * A DOCTYPE of which the parser tells no more than this.
   * @param {Position} at @param {string} name @param {string} [publicId] @param {string} [systemId]
   */
  doctype(at, name, publicId, systemId) {
    this.#event("D", [...at, name, publicId, systemId]);
    this.#event("d", at);
  }

  /** For the content of a muted document that was counted elsewhere. @param {number} bytes */
  counted(bytes) {
    if (this.#muted !== undefined) this.#muted += bytes;
  }

  /** @param {Position} at @param {string} message */
  warn(at, message) {
    this.#send("!", [...at, Severity.WARNING, Category.OTHER, message, undefined]);
  }

  /** @param {Position} at @param {string} message @param {string} [code] @returns {number} */
  reject(at, message, code) {
    this.#send("!", [...at, Severity.FATAL, Category.WELL_FORMEDNESS, message, code]);
    return Status.REJECTED;
  }

  /** Explains a status, and returns it. @param {number} status @param {unknown} why */
  giveUp(status, why) {
    this.#send("!", [...NOWHERE, Severity.ERROR, Category.OTHER, String(why), undefined]);
    return status;
  }

  /** @param {object} identity */
  hello(identity) {
    const hello = { ...identity, language: "JavaScript", extensions: ["xmlassay.text"] };
    this.#send("H", [VERSION, JSON.stringify(hello)]);
    this.#flush();
  }

  /**
   * Answers one document. What `report` throws is the shim's fault.
   * @param {Request} request
   * @param {() => number} report Reports what the parser did, and returns the status.
   */
  answer(request, report) {
    this.#muted = request.mute ? 0 : undefined;
    let status;
    try {
      status = report();
    } catch (error) {
      status = this.giveUp(Status.SHIM_ERROR, error);
    }
    const muted = this.#muted ?? 0;
    this.#send(".", [status, muted % 2 ** 32, Math.floor(muted / 2 ** 32)]);
    this.#flush();
  }

  /** @param {string} text */
  #count(text) {
    if (this.#muted !== undefined) this.#muted += Buffer.byteLength(text);
  }

  /** @param {string} tag @param {Field[]} fields */
  #event(tag, fields) {
    if (this.#muted === undefined) this.#send(tag, fields);
  }

  /** @param {string} tag @param {Field[]} fields */
  #send(tag, fields) {
    // A UTF-16 unit takes at most three bytes.
    let most = 5;
    for (const field of fields) most += 4 + (typeof field === "string" ? 3 * field.length : 0);
    if (this.#size + most > this.#out.length) this.#flush();
    if (most > this.#out.length) this.#out = Buffer.allocUnsafe(most);

    const [out, start] = [this.#out, this.#size];
    let at = out.writeUInt8(tag.charCodeAt(0), start + 4);
    for (const field of fields) {
      if (typeof field === "string") {
        const size = out.write(field, at + 4);
        at = out.writeUInt32LE(size, at) + size;
      } else {
        at = out.writeUInt32LE(field ?? ABSENT, at);
      }
    }
    out.writeUInt32LE(at - start - 4, start);
    this.#size = at;
    if (at >= FLUSH_AT) this.#flush();
  }

  #flush() {
    for (let at = 0; at < this.#size; ) at += fs.writeSync(0, this.#out, at, this.#size - at);
    this.#size = 0;
  }
}

module.exports = { Host, NOWHERE, Status, nextBatch };
