import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { PHONE, Sandbox, assertFits, launch, snapshot, visit } from "./harness.js";

const sandbox = new Sandbox();
sandbox.run(["compare", "qt", "expat", "python-sax", "libxml2:plain", "saxes", "-o", "run.json"]);
sandbox.run(["report", "run.json", "-o", "site"]);
const run = JSON.parse(readFileSync(sandbox.path("run.json"), "utf8"));

const browser = await launch();
after(() => browser.close());
const open = (name, use, options = {}) => visit(browser, sandbox.url(`site/${name}`), options, use);
const row = (page, name) => page.locator(`#ranking tbody tr:has(th > a[href$="/${name}.html"])`);

test("the ranking shows that Qt accepts a namespace that is declared twice", () =>
  open("index.html", async (page) => {
    const names = await page.locator("#ranking tbody th > a").allTextContents();
    assert.deepEqual(names, ["expat", "python-sax", "libxml2:plain", "qt", "saxes"]);
    assert.match(await row(page, "qt").innerText(), /Accepts malformed XML.*two .*xmlns attributes/);
    await snapshot(page, "ranking");
    await row(page, "qt").locator("small a").click();
    await page.waitForURL(/xmlns.*twice/);
  }));

test("a phone shows each score, the language, the engine and what is left out", () =>
  open(
    "index.html",
    async (page) => {
      const { overall, core, without_dtd } = run.processors.at(-1);
      const percent = (it) => `${(Math.floor((1000 * it.adjusted) / it.of) / 10).toFixed(1)}%`;
      const saxes = await row(page, "saxes").innerText();
      const figures = [percent(overall), String(core.adjusted), percent(without_dtd)];
      for (const part of ["JavaScript", "Leaves out the DTD", ...figures]) {
        assert.ok(saxes.includes(part), `${part} in ${saxes}`);
      }
      assert.match(await row(page, "python-sax").innerText(), /built on expat/);
      await assertFits(page);
      await snapshot(page, "ranking-phone");
    },
    { viewport: PHONE },
  ));

test("a parser's page opens with what it gets wrong", () =>
  open("processors/qt.html", async (page) => {
    const said = await page.locator(".synopsis").innerText();
    assert.match(said, /^It wrongly accepts \d+ malformed[^]*xmlns[^]*wrongly rejects[^]*misreads[^]*probe[^]*hunt/);
    await snapshot(page, "synopsis");
  }));

test("the matrix shows where two parsers differ in each suite", async () => {
  const pair = ["expat", "libxml2"].map((name) => run.processors.find((it) => it.name === name));
  for (const [suite, field] of Object.entries({ w3c: "results", extra: "extra" })) {
    const [one, other] = pair.map((it) => it[field]);
    const differing = one.filter((it, at) => [it, other[at]].map((it) => it.verdict).sort().join() === "fail,pass");
    assert.ok(differing.length > 0);
    await open("index.html", async (page) => {
      await page.goto(`${page.url()}#processors=expat+libxml2-plain&suite=${suite}`);
      await page.getByRole("status").getByText(`${differing.length} of`).waitFor();
      assert.deepEqual(await page.locator(".matrix tbody th").allTextContents(), differing.map((it) => it.id));
    });
  }
});
