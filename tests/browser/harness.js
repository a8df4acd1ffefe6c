// Running the binary, and opening pages in a headless browser. `scripts/test` runs each *.test.js
// in each browser.
//
// XMLASSAY names the binary, and XMLASSAY_BROWSER is `chromium` (the default) or `firefox`. CHROMIUM
// and FIREFOX name their programs, and SCREENSHOTS a folder for `snapshot`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import process from "node:process";
import { URL, fileURLToPath, pathToFileURL } from "node:url";

import { browserName } from "./browsers.js";

export { browserName, launch } from "./browsers.js";

/** A path below the top of the repository. */
export const repo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const binary = resolve(process.env.XMLASSAY ?? repo("target/debug/xmlassay"));

export const DESKTOP = { width: 1280, height: 900 };
export const PHONE = { width: 360, height: 740 };

/** Each width in each colour scheme, as options for `visit`. */
export const LOOKS = Object.entries({ desktop: DESKTOP, phone: PHONE }).flatMap(([size, viewport]) =>
  ["light", "dark"].map((colorScheme) => ({ name: `${size}-${colorScheme}`, viewport, colorScheme })),
);

/** A new folder, which is removed when the process ends. */
function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "é test "));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The variables for the binary. The user's cache may hold what another build prepared. */
export const environment = { ...process.env, XDG_CACHE_HOME: temporaryFolder() };

/** A temporary folder in which commands run. */
export class Sandbox {
  folder = temporaryFolder();

  path(name) {
    return join(this.folder, name);
  }

  url(name) {
    return pathToFileURL(this.path(name)).href;
  }

  write(name, content) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), content);
  }

  /** Runs xmlassay, checks its exit code, and returns its standard output. */
  run(args, exit = 0) {
    const ran = spawnSync(binary, args, { cwd: this.folder, env: environment, encoding: "utf8" });
    assert.ifError(ran.error);
    assert.equal(ran.status, exit, ran.stdout + ran.stderr);
    return ran.stdout;
  }
}

/** Runs in the page, because Firefox reports no failed request for a file. */
function logMissingFiles() {
  const log = ({ target }) => target !== window && console.error(`failed request: ${target.src ?? target.href}`);
  addEventListener("error", log, { capture: true });
}

/**
 * Opens `url` in a fresh context with Playwright's `options`, and hands the page to `use`.
 *
 * Fails on a console error, an uncaught exception, a dialog, a failed request, or a request to
 * anywhere but the origin of `url`, which is never sent. `expected` matches complaints to let pass.
 */
export async function visit(browser, url, { expected, ...options }, use) {
  const context = await browser.newContext({ viewport: DESKTOP, ...options });
  const complaints = [];
  try {
    const home = new URL(url);
    await context.route(
      (other) => other.protocol !== home.protocol || other.host !== home.host,
      (route) => route.abort(),
    );
    const page = await context.newPage();
    page.setDefaultTimeout(60_000);
    page.on("console", (it) => it.type() === "error" && complaints.push(`console: ${it.text()}`));
    page.on("pageerror", (error) => complaints.push(`exception: ${error.message}`));
    page.on("requestfailed", (request) => complaints.push(`request: ${request.url()}`));
    page.on("dialog", (dialog) => {
      complaints.push(`dialog: ${dialog.message()}`);
      return dialog.dismiss();
    });
    await page.addInitScript(logMissingFiles);
    await page.goto(url);
    const result = await use(page);
    assert.deepEqual(complaints.filter((it) => !expected?.test(it)), []);
    return result;
  } finally {
    await context.close();
  }
}

/** Fails if the page as a whole scrolls sideways. */
export async function assertFits(page) {
  const excess = await page.locator("html").evaluate((it) => it.scrollWidth - it.clientWidth);
  assert.equal(excess, 0, `${page.url()} is too wide`);
}

/** Presses Tab until `locator` has the focus, and fails if that takes over `limit` presses. */
export async function tabTo(page, locator, limit = 300) {
  for (let presses = 0; presses < limit; presses++) {
    await page.keyboard.press("Tab");
    if (await locator.evaluate((it) => it === it.ownerDocument.activeElement)) return;
  }
  assert.fail(`the keyboard does not reach ${locator}`);
}

/** Saves a picture of the page, if SCREENSHOTS names a folder. */
export async function snapshot(page, name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}-${browserName}.png`), fullPage: true });
}
