import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, Sandbox, assertFits, launch, tabTo, visit } from "./harness.js";

const browser = await launch();
after(() => browser.close());
const sandbox = new Sandbox();

function show(html, use = () => {}) {
  sandbox.write("page.html", `<!doctype html>${html}`);
  return visit(browser, sandbox.url("page.html"), { viewport: PHONE }, use);
}

test("a sound page passes", () =>
  show("<button>a</button><button>b</button>", async (page) => {
    await assertFits(page);
    await tabTo(page, page.getByText("b"));
  }));

test("a faulty page is caught", async () => {
  await assert.rejects(show("<script>missing()</script>"), /exception/);
  await assert.rejects(show("<img src='missing.png'>"), /request/);
  await assert.rejects(show("<p style='width: 900px'>wide", assertFits), /too wide/);
});

test("scripts can be turned off", async () => {
  sandbox.write("page.html", "<!doctype html><title>off</title><script>document.title = 'on'</script>");
  const title = (javaScriptEnabled) => visit(browser, sandbox.url("page.html"), { javaScriptEnabled }, (it) => it.title());
  assert.deepEqual([await title(true), await title(false)], ["on", "off"]);
});
