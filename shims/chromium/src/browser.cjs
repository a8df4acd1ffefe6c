// Starts the browser, and speaks the DevTools protocol to it through a pair of pipes.
"use strict";

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");

const FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  "--no-first-run",
  "--no-startup-window",
  // Only what it dies of.
  "--log-level=3",

  // It has no business on the network, nor with a resolver that listens on a local socket.
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-extensions",
  "--disable-quic",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",

  // The crash reporter would leave the process group, and so escape the driver's clean-up.
  "--disable-crashpad-for-testing",

  // Each process that is saved is time and memory that the parser is not charged with.
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
  "--disable-features=SpareRendererForSitePerProcess,InitialWebUI,PreloadTopChromeWebUI," +
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup",

  // As root it won't start with its sandbox.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** The driver takes this for a crash, and finds the document to blame. @param {string} why */
function die(why) {
  fs.writeSync(2, `${why}\n`);
  process.exit(1);
}

class Browser {
  #process;
  #commands;
  #lastId = 0;
  /** Who waits for the reply to each command. @type {Map<number, (reply: any) => void>} */
  #waiting = new Map();

  /** @param {string} program */
  constructor(program) {
    // All that it writes lies in the current folder, which the driver removes.
    const home = path.resolve(fs.mkdtempSync("home-"));
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      // It holds a socket, whose path must be short.
      TMPDIR: ".",
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
    };
    this.#process = spawn(program, [...FLAGS, `--user-data-dir=${home}/profile`], {
      env,
      stdio: ["ignore", "inherit", "inherit", "pipe", "pipe"],
    });
    this.#process.on("error", (error) => die(`the browser did not start: ${error.message}`));
    this.#process.on("exit", (code, signal) => die(`the browser ended with ${signal ?? code}`));

    const [commands, replies] = /** @type {import("node:stream").Duplex[]} */ (
      this.#process.stdio.slice(3)
    );
    // A pipe breaks only as the browser ends, and that is reported.
    for (const pipe of [commands, replies]) pipe.on("error", () => {});
    this.#commands = commands;
    this.#listen(replies);
  }

  /** The program that runs, which a launcher script has become by the first reply. */
  get executable() {
    return fs.realpathSync(`/proc/${this.#process.pid}/exe`);
  }

  /**
   * Sends a command at once. A page carries out its commands in order.
   * @param {string} method @param {object} [params] @param {string} [sessionId] That of a page.
   * @returns {Promise<any>}
   */
  call(method, params, sessionId) {
    const id = ++this.#lastId;
    this.#commands.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, ({ result, error }) =>
        error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result),
      );
    });
  }

  /** Opens an empty page, and gives the ID of its session. @returns {Promise<string>} */
  async openPage() {
    // Without this a crash of the page goes unreported.
    await this.call("Target.setDiscoverTargets", { discover: true });
    const { targetId } = await this.call("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await this.call("Target.attachToTarget", { targetId, flatten: true });
    return sessionId;
  }

  /** @param {import("node:stream").Readable} replies Messages, each ended by a NUL. */
  #listen(replies) {
    let unfinished = "";
    replies.setEncoding("utf8").on("data", (/** @type {string} */ piece) => {
      const messages = piece.split("\0");
      messages[0] = unfinished + messages[0];
      unfinished = messages.pop() ?? "";
      for (const message of messages) this.#receive(JSON.parse(message));
    });
  }

  /** @param {{id: number, method?: string, params?: any}} message */
  #receive(message) {
    const { id, method, params } = message;
    if (method === "Target.targetCrashed") {
      die(`the page's process ended: ${params.status}, code ${params.errorCode}`);
    }
    this.#waiting.get(id)?.(message);
    this.#waiting.delete(id);
  }
}

module.exports = { Browser };
