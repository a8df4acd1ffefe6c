import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

import { LOOKS, Sandbox, assertFits, launch, snapshot, tabTo, visit } from "./harness.js";
import { isMiss, isPass, matrix, texts } from "./results.js";

const sandbox = new Sandbox();
const json = (name) => JSON.parse(readFileSync(sandbox.path(name), "utf8"));

// Real parsers on a part of the W3C's suite, and on a corpus that they disagree about.
sandbox.write("corpus/dotted.xml", "<.a/>");
const only = ["not-wf-sa-0*", "not-wf-ext-sa-*", "valid-sa-06*", "rmt-e2e-15*", "pr-xml-utf-16", "o-p02fail1"];
const processors = ["expat", "libxml2", "quick-xml"];
const selection = only.flatMap((glob) => ["--only", glob]);
sandbox.run(["compare", ...processors, ...selection, "--corpus", "corpus", "-o", "run.json"]);
sandbox.run(["sweep", "quick-xml", "--context", "char-ref", "-o", "sweep.json"], 1);
sandbox.run(["probe", "quick-xml", "-o", "probes.json"]);
sandbox.run(["report", "run.json", "sweep.json", "probes.json", "--format", "html", "-o", "site"]);
sandbox.run(["diff", "expat", "quick-xml", ...selection, "--no-chunks", "--format", "html", "-o", "diff.html"], 1);
sandbox.run(["suite", "docs", "--suite", "extra", "-o", "docs"]);
const run = json("run.json");

const browser = await launch();
after(() => browser.close());
const open = (name, use, options = {}) => visit(browser, sandbox.url(name), options, use);
const resultsOf = (spec) => run.processors.find((it) => it.spec === spec).results;

const PAGES = [
  "site/index.html",
  "site/tests.html",
  "site/processors/quick-xml.html",
  "site/tests/not-wf-sa-002.html",
  "site/tests/pr-xml-utf-16.html",
  "diff.html",
  "docs/index.html",
];

for (const { name, ...look } of LOOKS) {
  test(`every kind of page fits the screen: ${name}`, () =>
    open(
      PAGES[0],
      async (page) => {
        for (const path of PAGES) {
          await page.goto(sandbox.url(path));
          await page.locator("details").evaluateAll((all) => all.forEach((it) => (it.open = true)));
          await assertFits(page);
          const ink = await page.locator("h1").evaluate((it) => getComputedStyle(it).color);
          assert.equal(Number(ink.match(/\d+/)[0]) > 128, look.colorScheme === "dark", path);
          await snapshot(page, `${path.replaceAll("/", "-")}-${name}`);
        }
      },
      look,
    ));
}

test("every link leads to a page of the report or to the W3C", () => {
  const pages = readdirSync(sandbox.path("site"), { recursive: true }).filter((it) => it.endsWith(".html"));
  assert.equal(pages.length, 2 + run.processors.length + run.tests.length);
  for (const name of pages) {
    const base = sandbox.url(`site/${name}`);
    for (const [, link] of readFileSync(new URL(base), "utf8").matchAll(/<a [^>]*href="([^"]*)"/g)) {
      const url = new URL(link, base);
      if (url.origin === "https://www.w3.org") continue;
      assert.ok(existsSync(fileURLToPath(url)), `${link} in ${name}`);
      const anchor = url.hash.includes("=") ? "" : url.hash.slice(1);
      assert.ok(!anchor || readFileSync(url, "utf8").includes(`id="${anchor}"`), `${link} in ${name}`);
    }
  }
});

test("the ranking and the corpus need no script", () =>
  open(
    "site/index.html",
    async (page) => {
      const ranked = run.processors.toSorted((a, b) => b.overall.adjusted - a.overall.adjusted);
      assert.deepEqual(await texts(page, ".ranking tbody th > a"), ranked.map((it) => it.spec));
      assert.match(await page.textContent("#corpus"), /disagree on 1 of the 1 file[^]*dotted\.xml/);
    },
    { javaScriptEnabled: false },
  ));

test("the matrix filters by disagreement, type, collection, section and text", () =>
  open("site/index.html", async (page) => {
    const across = (index) => run.processors.map((it) => it.results[index]);
    const split = run.tests.filter((_, index) => across(index).some(isPass) && across(index).some(isMiss));
    const ids = (tests) => tests.slice(0, 50).map((it) => it.id);
    assert.ok(split.length > 0);
    assert.deepEqual(await matrix(page), ids(split));

    await page.selectOption("[name=show]", "all");
    const { collection } = run.tests.at(-1);
    for (const [name, label, keeps] of [
      ["type", "valid", (it) => it.type === "valid"],
      ["collection", collection, (it) => it.collection === collection],
      ["section", "2.5 Comments", (it) => it.sections.startsWith("2.5")],
    ]) {
      await page.selectOption(`[name=${name}]`, { label });
      assert.deepEqual(await matrix(page), ids(run.tests.filter(keeps)));
      await page.selectOption(`[name=${name}]`, "");
    }
    await page.fill("[name=search]", "NOT-WF-SA-002");
    await page.reload();
    assert.deepEqual(await matrix(page), ["not-wf-sa-002"]);
    const cells = page.locator(".matrix tbody td[aria-label]");
    assert.deepEqual(await cells.allTextContents(), ["✓", "✓", "✓", "✗*"]);
    assert.equal(await cells.last().getAttribute("aria-label"), "fail, costs a ranking point");
  }));

test("the heat map counts every miss, and leads to them", () =>
  open("site/index.html", async (page) => {
    const cells = page.locator(".heatmap tr", { hasText: "quick-xml" }).locator("td a");
    const counts = (await cells.allTextContents()).map(Number);
    assert.equal(counts.reduce((a, b) => a + b), resultsOf("quick-xml").filter(isMiss).length);
    await cells.first().click();
    await page.locator("#matrix-count", { hasText: new RegExp(`^${counts[0]} of`) }).waitFor();
  }));

test("the keyboard works the filters, and reaches a test and a processor", () =>
  open("site/index.html", async (page) => {
    await page.getByRole("link", { name: "Side by side" }).press("Enter");
    await tabTo(page, page.locator("[name=show]"), 5);
    await page.keyboard.type("All");
    await tabTo(page, page.locator("#matrix-more"));
    await page.keyboard.press("Enter");
    assert.equal((await matrix(page)).length, run.tests.length);
    await page.keyboard.press("Enter");
    await page.locator("h1", { hasText: run.tests[50].id }).waitFor();
    await tabTo(page, page.getByRole("link", { name: "expat", exact: true }));
    await page.keyboard.press("Enter");
    await page.locator("h1", { hasText: "expat" }).waitFor();
  }));

test("a processor's page lists each miss once, beside the test's description", () =>
  open("site/processors/quick-xml.html", async (page) => {
    const missed = resultsOf("quick-xml").filter(isMiss).map((it) => it.id);
    assert.deepEqual((await texts(page, "#failures th a")).sort(), missed.sort());
    const counts = (await texts(page, "#patterns .count")).map(Number);
    assert.deepEqual(counts, counts.toSorted((a, b) => b - a));
    await page.locator("#patterns .actions a").first().click();
    const row = page.locator("#failures :target tbody tr").first();
    const id = await row.locator("a").innerText();
    await row.waitFor({ state: "visible" });
    assert.equal(await row.locator("td").first().textContent(), run.tests.find((it) => it.id === id).description);
  }));

test("a test's page marks the position, and shows the twin, the entities and the output", () =>
  open("site/tests/not-wf-sa-002.html", async (page) => {
    const letter = await page.locator(".answer", { hasText: "expat" }).locator("mark").textContent();
    assert.equal(await page.textContent(`pre mark[data-letter="${letter}"]`), ".");
    assert.deepEqual(await texts(page, "pre del, pre ins"), [".", "_", ".", "_"]);
    await page.goto(sandbox.url("site/tests/not-wf-ext-sa-001.html"));
    assert.ok((await texts(page, "figcaption b")).includes("xmltest/not-wf/ext-sa/001.ent"));
    await page.goto(sandbox.url("site/tests/valid-sa-069.html"));
    assert.match((await texts(page, ".answer .removed")).join(""), /NOTATION/);
  }));

test("a sweep and probes join their processor, as strips and plots", () =>
  open("site/processors/quick-xml.html", async (page) => {
    const [{ sweep }] = json("sweep.json").processors;
    const [{ probes }] = json("probes.json").processors;
    assert.equal(await page.locator("#sweep .strip").count(), sweep.lanes.length);
    assert.equal(await page.locator("#sweep .cases tbody tr").count(), sweep.wrong.length);
    // It lets references to control characters through, and those are at the left end.
    const drawn = await page.locator("#sweep .strip .wrong").first().evaluate((it) => {
      const { x, width } = it.getBBox();
      return { x, width };
    });
    assert.ok(drawn.width > 0 && drawn.x < 10);
    assert.equal(await page.locator(".plot").count(), probes.filter((it) => it.measurements?.length > 1).length);
    await page.goto(sandbox.url("site/index.html"));
    assert.equal(await page.locator("#probe tbody td").count(), probes.length);
    assert.match(await page.locator("#probe tbody td").first().innerText(), /survived[^]*gave < 0\.1%/);
  }));

test("markup, control characters and stray bytes stay text", async () => {
  const attack = `</script></title></pre></td>"'><img src=x onerror=alert(1)><script>alert(2)</script>`;
  const escaped = attack.replaceAll("<", "&lt;").replaceAll('"', "&quot;");
  sandbox.write("suite/a.xml", Buffer.concat([Buffer.from(`${attack}\x1b`), Buffer.from([0xff])]));
  sandbox.write(
    "suite/catalog.xml",
    `<TESTCASES PROFILE="${escaped}"><TEST ID="a" URI="a.xml" TYPE="valid" SECTIONS="${escaped}">${escaped}</TEST></TESTCASES>`,
  );
  sandbox.run(["compare", "expat", "--suite", "suite", "-o", "old.json"]);
  const hostile = json("old.json");
  const [processor] = hostile.processors;
  const message = `${attack}\0\u202e`;
  Object.assign(processor, { spec: message, language: message, settings: [message], confinement: [message] });
  Object.assign(processor.library, { version: message, path: message, loads: [message] });
  processor.results[0].diagnostics[0].message = message;
  sandbox.write("new.json", JSON.stringify(hostile));
  sandbox.run(["report", "new.json", "--suite", "suite", "-o", "hostile"]);
  sandbox.run(["diff", "old.json", "new.json", "--format", "html", "-o", "hostile/diff.html"]);

  const [own] = readdirSync(sandbox.path("hostile/processors"));
  await open("hostile/index.html", async (page) => {
    for (const path of ["index.html", "tests.html", `processors/${own}`, "diff.html", "tests/a.html"]) {
      await page.goto(sandbox.url(`hostile/${path}`));
      assert.equal(await page.locator("img, script:not([src*='assets/'], #matrix-data)").count(), 0, path);
      const text = await page.locator("main").innerText();
      assert.ok(text.includes(attack) && !/[\0\u202e]/.test(text), path);
    }
    assert.equal(await page.textContent("pre"), `${attack}U+001B0xFF\n`);
  });
});
