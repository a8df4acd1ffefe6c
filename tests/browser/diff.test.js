import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { PHONE, Sandbox, assertFits, launch, visit } from "./harness.js";

// Only a parser that reads the DTD joins the spaces of this value.
const sandbox = new Sandbox();
sandbox.write("docs/a.xml", "<!DOCTYPE a [<!ATTLIST a b NMTOKENS #IMPLIED>]>\n<a b='x  y'/>");
const documents = ["--suite", "extra", "--only", "extra-cdata-crlf", "--corpus", "docs"];
sandbox.run(["compare", "expat", "quick-xml", ...documents, "-o", "run.json"]);

const browser = await launch();
after(() => browser.close());
const open = (name, use) => visit(browser, sandbox.url(name), { viewport: PHONE }, use);

test("two readings that differ only in a space look different", () => {
  sandbox.run(["report", "run.json", "-o", "site"]);
  return open("site/index.html", async (page) => {
    assert.deepEqual(await page.locator("#corpus samp").allInnerTexts(), [
      'attribute b "x y" on <a>, near line 2',
      'attribute b "x  y" on <a>, near line 2',
    ]);
  });
});

test("a diff of builds in long folders shows both versions on a phone", () => {
  const run = JSON.parse(readFileSync(sandbox.path("run.json"), "utf8"));
  const folder = `/${"averylongname".repeat(12)}`;
  for (const version of ["1.0", "2.0"]) {
    const library = { version, path: `${folder}/${version}/libexpat.so` };
    const processors = [{ ...run.processors[0], spec: `expat@${folder}/${version}`, library }];
    sandbox.write(`${version}.json`, JSON.stringify({ ...run, processors }));
  }
  sandbox.run(["diff", "1.0.json", "2.0.json", "-o", "diff.html"]);
  return open("diff.html", async (page) => {
    await assertFits(page);
    const [old, recent] = await page.locator(".sides dd").allInnerTexts();
    assert.match(old, /^expat 1\.0/);
    assert.match(recent, /^expat 2\.0/);
  });
});
