// Serves a parser that is an npm package.
"use strict";

const path = require("node:path");
const { Host, nextBatch } = require("./wire.cjs");

/**
 * @typedef {import("./wire.cjs").Request} Request
 * @typedef {(request: Request, host: InstanceType<typeof Host>) => number} Parse Returns a status.
 */

/** The folder of the package under test. */
const FOLDER = process.argv[2];

/**
 * Says hello, and parses documents until the driver hangs up.
 * @param {{name: string, profile: object, settings: string[]}} identity
 * @param {Parse} parse
 */
function serve(identity, parse) {
  const { version } = require(path.join(FOLDER, "package.json"));
  const host = new Host();
  host.hello({ ...identity, library: { version, path: require.resolve(FOLDER) } });
  for (;;) {
    for (const request of nextBatch()) host.answer(request, () => parse(request, host));
  }
}

module.exports = { FOLDER, serve };
