// An address means the same in every report, and Back and reload return to what the reader left.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { after, test } from "node:test";

import { PHONE, Sandbox, launch, visit } from "./harness.js";
import { matrix, texts } from "./results.js";

const sandbox = new Sandbox();

function report(folder, processors, only) {
  sandbox.run(["compare", ...processors, ...only.flatMap((glob) => ["--only", glob]), "-o", `${folder}.json`]);
  sandbox.run(["report", `${folder}.json`, "-o", folder]);
}

// The larger report has one more processor and one more collection, each ahead of the others.
const TESTS = ["not-wf-sa-0*", "valid-sa-0*", "rmt-e2e-1*"];
report("small", ["quick-xml", "roxmltree"], TESTS);
report("large", ["expat", "quick-xml", "roxmltree"], [...TESTS, "hst-*"]);
sandbox.run(["suite", "docs", "--suite", "extra", "-o", "docs"]);

const browser = await launch();
after(() => browser.close());
const open = (name, use, options = {}) => visit(browser, sandbox.url(name), options, use);
const notices = (page) => texts(page, "[role=alert]:visible");

/** Loads the address that the page is at, but from another report. */
const moveTo = (page, from, to) => page.goto(page.url().replace(`/${from}/`, `/${to}/`));

/** What the matrix says that it shows, and what it shows. */
async function view(page) {
  return {
    options: await texts(page, "#matrix option:checked"),
    boxes: await texts(page, "#matrix input:checked + span"),
    search: await page.inputValue("[name=search]"),
    rows: await matrix(page),
  };
}

/** Follows a link to another page and comes back, then reloads. It must be where it was on the screen. */
async function leaveAndReturn(page, link, check = () => {}) {
  await link.evaluate((it) => it.scrollIntoView({ block: "center" }));
  const before = await link.boundingBox();
  const address = page.url();
  await Promise.all([page.waitForEvent("load"), link.click()]);
  for (const step of ["goBack", "reload"]) {
    await page[step]();
    assert.equal(page.url(), address);
    await check();
    // A browser may scroll a frame or two after it has loaded the page.
    await page.waitForFunction(
      ([it, y]) => Math.abs(it.getBoundingClientRect().y - y) < 2,
      [await link.elementHandle(), before.y],
    );
  }
}

test("filters mean the same in a report with one more processor and collection", () =>
  open("small/index.html", async (page) => {
    await page.getByRole("checkbox", { name: "roxmltree" }).check();
    await page.selectOption("[name=show]", { label: "Missed by quick-xml" });
    await page.selectOption("[name=collection]", { label: "James Clark XML 1.0 Tests" });
    const before = await view(page);
    assert.ok(before.rows.length > 0);
    await moveTo(page, "small", "large");
    assert.deepEqual(await view(page), before);
    assert.deepEqual(await notices(page), []);
  }));

test("so do the links of the heat map, to a result and to a pattern", () =>
  open("small/index.html", async (page) => {
    await page.locator(".heatmap tr", { hasText: "quick-xml" }).locator("td a").first().click();
    const { options } = await view(page);
    assert.equal(options[0], "Missed by quick-xml");
    await moveTo(page, "small", "large");
    assert.deepEqual((await view(page)).options, options);

    await page.goto(sandbox.url("small/processors/quick-xml.html"));
    await page.locator("#patterns .actions a").first().click();
    const pattern = () => page.locator("details:has(:target) > summary").evaluate((it) => it.childNodes[1].data);
    const title = await pattern();
    await moveTo(page, "small", "large");
    assert.equal(await pattern(), title);

    await page.goto(sandbox.url("small/processors/quick-xml.html"));
    await Promise.all([page.waitForEvent("load"), page.locator("#patterns .card p a").first().click()]);
    await moveTo(page, "small", "large");
    assert.equal(await page.textContent(":target"), "quick-xml");
  }));

test("names that are alike keep their pages in any order", () => {
  const pages = (ids) => {
    const entries = ids.map((id) => `<TEST ID="${id}" URI="a.xml" TYPE="valid" SECTIONS="2.1">A test</TEST>`);
    sandbox.write("alike/a.xml", "<a/>");
    sandbox.write("alike/catalog.xml", `<TESTCASES>${entries.join("")}</TESTCASES>`);
    sandbox.run(["suite", "docs", "--suite", "alike", "-o", "alike-docs"]);
    const heading = (name) => readFileSync(sandbox.path(`alike-docs/tests/${name}`), "utf8").match(/<h1>(.*)<\/h1>/)[1];
    return Object.fromEntries(readdirSync(sandbox.path("alike-docs/tests")).map((name) => [heading(name), name]));
  };
  const ids = ["a.b", "a-b", "A_B"];
  assert.deepEqual(Object.keys(pages(ids)).toSorted(), ids.toSorted());
  assert.deepEqual(pages(ids.toReversed()), pages(ids));
});

test("an address that names what the report lacks gets a notice", () =>
  open("large/index.html", async (page) => {
    await page.selectOption("[name=show]", { label: "Missed by expat" });
    await moveTo(page, "large", "small");
    assert.match((await notices(page)).join(), /nothing for “show=missed-by-expat”/);
    await page.selectOption("[name=show]", "all");
    assert.deepEqual(await notices(page), []);

    for (const [address, lacking] of [
      ["index.html#processors=quick-xml+expat", "processors=expat"],
      ["index.html#show=1", "show=1"],
      ["index.html#collection=0", "collection=0"],
      ["index.html#colour=<b>red</b>", "colour=<b>red</b>"],
      ["index.html#corpus", "corpus"],
      ["tests/not-wf-sa-002.html#by-expat", "by-expat"],
      ["processors/quick-xml.html#pattern-1", "pattern-1"],
      ["tests.html#section-9", "section-9"],
    ]) {
      await page.goto(`${sandbox.url("small")}/${address}`);
      const notice = page.locator("[role=alert]:visible", { hasText: `“${lacking}”` });
      const { y } = await notice.boundingBox();
      assert.ok(y >= 0 && y < page.viewportSize().height, `${address}: the notice is off the screen`);
      assert.equal((await notices(page)).length, 1, address);
    }
  }));

test("the filters outlast a link within the page, Back and reload", () =>
  open("large/index.html", async (page) => {
    await page.selectOption("[name=show]", { label: "Missed by roxmltree" });
    await page.getByRole("checkbox", { name: "expat" }).check();
    await page.fill("[name=search]", "sa-0");
    const before = await view(page);
    await page.getByRole("link", { name: "Test by test" }).click();
    const check = async () => assert.deepEqual(await view(page), before);
    await check();
    await leaveAndReturn(page, page.locator(".matrix tbody a").first(), check);
  }));

test("Back and reload keep the rows of Show more, and the place among them", () =>
  open("large/index.html", async (page) => {
    await page.selectOption("[name=show]", "all");
    await page.click("#matrix-more");
    const before = await view(page);
    await leaveAndReturn(page, page.locator(".matrix tbody a").nth(150), async () =>
      assert.deepEqual(await view(page), before),
    );
  }));

test("Back keeps the heat map's filter, and one more Back undoes it", () =>
  open(
    "large/index.html",
    async (page) => {
      const usual = await view(page);
      const cell = page.locator(".heatmap tr", { hasText: "quick-xml" }).locator("td a").last();
      await cell.evaluate((it) => it.scrollIntoView({ block: "center", inline: "center" }));
      const place = await cell.boundingBox();
      await cell.click();
      const filtered = await view(page);
      assert.notDeepEqual(filtered, usual);
      await leaveAndReturn(page, page.locator(".matrix tbody a").first(), async () =>
        assert.deepEqual(await view(page), filtered),
      );
      await page.evaluate(() => history.back());
      await page.waitForFunction(
        ([it, { x, y }]) => Math.hypot(it.getBoundingClientRect().x - x, it.getBoundingClientRect().y - y) < 2,
        [await cell.elementHandle(), place],
      );
      assert.deepEqual(await view(page), usual);
    },
    { viewport: PHONE },
  ));

test("Back and reload keep a processor's open list of failures", () =>
  open("large/processors/quick-xml.html", async (page) => {
    const lists = page.locator("#failures details:not([open])");
    await lists.first().locator("summary").click();
    await lists.last().locator("summary").click();
    await leaveAndReturn(page, page.locator("#failures tbody a").last());
  }));

test("Back and reload keep the place in a suite's documentation", () =>
  open("docs/index.html", async (page) => {
    await page.locator(".index a").nth(8).click();
    await leaveAndReturn(page, page.locator("tbody a").nth(-40));
  }));
