// Picking processors, the marks of what costs points, and names that stay apart.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";

import { DESKTOP, PHONE, Sandbox, assertFits, launch, snapshot, tabTo, visit } from "./harness.js";
import { isMiss, isPass, matrix, texts } from "./results.js";

const sandbox = new Sandbox();
const json = (name) => JSON.parse(readFileSync(sandbox.path(name), "utf8"));

// Among these, expat and libxml2 differ in both directions, and some tests bind only one of them.
const only = ["rmt-*", "not-wf-sa-0*", "valid-sa-0*", "x-ibm-1-0.5-not-wf-P04a-*"];
const selection = only.flatMap((glob) => ["--only", glob]);
sandbox.run(["compare", "expat", "libxml2", "quick-xml", "roxmltree", ...selection, "-o", "run.json"]);
sandbox.run(["report", "run.json", "-o", "site"]);
const run = json("run.json");
const processor = (spec) => run.processors.find((it) => it.spec === spec);

// The builds are copies of one library, so each is given a version of its own.
const builds = ["old", "new", "experimental"].map((age) => {
  const folder = sandbox.path(`a-folder-with-a-long-name/the-${age}-build-with-a-long-name/lib`);
  mkdirSync(folder, { recursive: true });
  copyFileSync(processor("expat").library.path, `${folder}/libexpat.so.1`);
  return `expat@${folder}`;
});
sandbox.run(["compare", ...builds, "--only", only.at(-1), "-o", "builds.json"]);
const ofBuilds = json("builds.json");
ofBuilds.processors.forEach((it, index) => (it.library.version = `9.9.${index}`));
sandbox.write("builds.json", JSON.stringify(ofBuilds));
sandbox.run(["report", "builds.json", "-o", "builds"]);

const browser = await launch();
after(() => browser.close());
const open = (name, use, options = {}) => visit(browser, sandbox.url(name), options, use);
const columns = async (page) => (await texts(page, ".matrix thead span")).toSorted();
const box = (page, name) => page.getByRole("checkbox", { name, exact: true });

function differences(...specs) {
  const across = (index) => specs.map((spec) => processor(spec).results[index]);
  return run.tests.filter((_, index) => across(index).some(isPass) && across(index).some(isMiss)).map((it) => it.id);
}

for (const [size, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`the ranking leads to the tests on which picked processors differ: ${size}`, () =>
    open(
      "site/index.html",
      async (page) => {
        await page.getByRole("link", { name: "Pick them" }).click();
        assert.equal(await page.getByLabel("Find a processor").inputValue(), "");
        assert.ok(await page.isHidden("#picker-none"));
        await box(page, "expat").check();
        assert.match(await page.textContent("#matrix-count"), /Pick another/);
        await box(page, "libxml2:plain").check();
        const expected = differences("expat", "libxml2:plain");
        assert.ok(expected.length > 1 && expected.length < differences("expat", "quick-xml").length);
        assert.deepEqual(await matrix(page), expected);
        assert.deepEqual(await columns(page), ["expat", "libxml2:plain"]);
        assert.equal(await page.locator(".matrix tbody td[aria-label]").count(), 2 * expected.length);
        assert.equal(await page.isVisible(`text=See ${expected.length} of`), size === "phone");
        await assertFits(page);
        await snapshot(page, `picked-${size}`);

        await box(page, "roxmltree").check();
        assert.deepEqual(await matrix(page), differences("expat", "libxml2:plain", "roxmltree").slice(0, 50));
        await page.getByRole("button", { name: "Clear" }).click();
        assert.equal((await columns(page)).length, run.processors.length);
      },
      { viewport },
    ));
}

test("the keyboard picks by name and by language, and the list is one stop", () =>
  open("site/processors/expat.html", async (page) => {
    await page.getByRole("link", { name: "See where it differs" }).click();
    await page.getByText("Processors: expat").waitFor();
    await tabTo(page, page.getByLabel("Find a processor"));
    await page.keyboard.type("plain");
    await page.keyboard.press("Enter");
    assert.deepEqual(await matrix(page), differences("expat", "libxml2:plain"));

    await page.keyboard.type("rust");
    assert.deepEqual(await texts(page, ".choices label:visible"), ["quick-xml", "roxmltree"]);
    for (const key of ["ArrowDown", "ArrowDown", "Space"]) await page.keyboard.press(key);
    assert.deepEqual(await columns(page), ["expat", "libxml2:plain", "roxmltree"]);

    await page.getByLabel("Find a processor").fill("");
    await tabTo(page, page.locator("[name=show]"), 3);
  }));

test("the failures that cost points are marked in the matrix, and can be shown alone", () =>
  open("site/index.html", async (page) => {
    const { overall, results } = processor("roxmltree");
    await page.selectOption("[name=show]", { label: "Missed by roxmltree" });
    if (await page.isVisible("#matrix-more")) await page.click("#matrix-more");
    const own = () => texts(page, ".matrix tbody td:first-of-type");
    const signs = await own();
    assert.equal(signs.length, results.filter(isMiss).length);
    const marked = signs.filter((it) => it.endsWith("*"));
    assert.ok(marked.length > 0 && marked.length < signs.length);

    await box(page, "Only what costs ranking points").check();
    const costly = await own();
    assert.ok(costly.every((it) => it.endsWith("*")));
    assert.equal(costly.length, overall.of - overall.adjusted);
  }));

test("the failures that cost points are marked on a processor's page, and can be shown alone", () =>
  open("site/processors/roxmltree.html", async (page) => {
    const { overall, results } = processor("roxmltree");
    await page.locator("details").evaluateAll((all) => all.forEach((it) => (it.open = true)));
    const rows = () => texts(page, ".cases tbody th:visible");
    const marked = (await rows()).filter((it) => it.includes("−1 point"));
    assert.equal(marked.length, overall.of - overall.adjusted);

    await page.getByRole("link", { name: `Only what costs ranking points (${marked.length})` }).click();
    assert.deepEqual(await rows(), marked);
    await snapshot(page, "costly");
    await page.getByRole("link", { name: "All failures" }).click();
    assert.equal(await page.locator("#failures tbody th:visible").count(), results.filter(isMiss).length);
  }));

test("a failure in chunks alone is not marked, because it costs no point", () => {
  const args = ["--suite", "extra", "--only", "extra-cdata-crlf", "--chunks", "every-split"];
  sandbox.run(["compare", "libxml2:plain", ...args, "-o", "chunks.json"]);
  sandbox.run(["report", "chunks.json", "-o", "chunks"]);
  assert.deepEqual(json("chunks.json").processors[0].overall, { pass: 1, of: 1, adjusted: 1 });
  return open("chunks/index.html", async (page) => {
    assert.deepEqual(await texts(page, ".matrix tbody td[aria-label]"), ["✗"]);
  });
});

/** Runs in the page. The text of each element whose box holds all of it. */
const uncut = (elements) =>
  elements
    .filter((it) => it.scrollWidth <= it.clientWidth + 1 && it.scrollHeight <= it.clientHeight + 1)
    .map((it) => it.textContent);

for (const [size, viewport] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`builds in long folders, and tests with long IDs, are told apart: ${size}`, () =>
    open(
      "builds/index.html",
      async (page) => {
        await page.selectOption("[name=show]", "all");
        const names = ["expat (experimental) 9.9.2", "expat (new) 9.9.1", "expat (old) 9.9.0"];
        for (const selector of [".matrix thead span", ".heatmap tbody th", ".choices label"]) {
          assert.deepEqual((await page.locator(selector).evaluateAll(uncut)).toSorted(), names, selector);
        }
        const ids = ofBuilds.tests.map((it) => it.id);
        for (const selector of [".matrix tbody th", ".matrix tbody a"]) {
          assert.deepEqual(await page.locator(selector).evaluateAll(uncut), ids, selector);
        }
        await assertFits(page);
        await snapshot(page, `builds-${size}`);
      },
      { viewport },
    ));
}
