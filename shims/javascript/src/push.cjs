// What the parsers that take chunks have in common.
"use strict";

const { Status } = require("./wire.cjs");

/**
 * @typedef {{write(text: string): unknown, close(): unknown}} Parser
 * @typedef {(at: import("./wire.cjs").Position, message: string) => never} Reject
 * @typedef {{host: InstanceType<typeof import("./wire.cjs").Host>, reject: Reject}} Context
 */

/** Carries a status out through the parser. */
class Stop {
  /** @param {number} status */
  constructor(status) {
    this.status = status;
  }
}

/**
 * Feeds each document to the parser that `create` makes.
 * @param {(request: import("./wire.cjs").Request, context: Context) => Parser} create
 * @returns {import("./package.cjs").Parse}
 */
function pushing(create) {
  return (request, host) => {
    const parser = create(request, {
      host,
      reject(at, message) {
        throw new Stop(host.reject(at, message));
      },
    });
    try {
      for (const chunk of request.chunks) parser.write(chunk);
      parser.close();
      return Status.FINISHED;
    } catch (thrown) {
      return thrown instanceof Stop ? thrown.status : host.giveUp(Status.PANICKED, thrown);
    }
  };
}

module.exports = { pushing };
