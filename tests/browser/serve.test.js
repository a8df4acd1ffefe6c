import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import process from "node:process";
import { after, test } from "node:test";

import { LOOKS, assertFits, binary, browserName, environment, launch, snapshot, tabTo, visit } from "./harness.js";

const episode = (number) => `    <item>
      <title>Episode ${number}</title>
      <guid>https://example.org/episodes/${number}</guid>
    </item>`;

const FEED = `<?xml version="1.0" encoding="ISO-8859-1"?>
<rss version="2.0">
  <channel>
    <title>Café des marées</title>
    <link>https://example.org/</link>
    <description><![CDATA[Tides </textarea><script>alert(1)</script>]]></description>
${Array.from({ length: 12 }, (_, number) => episode(number)).join("\n")}
    <item>
      <title>Spring tides</title>
      <pubDate>1er février</pubDate>
      <enclosure url="https://example.org/${"long-".repeat(30)}name.mp3" length="12 MB" type="audio/mpeg"/>
    </item>
    <item><title>Neap tides</title></item>
  </channel>
</rss>
`;
const DATE_LINE = FEED.split("\n").findIndex((it) => it.includes("<pubDate>")) + 1;

const origin = createServer((request, response) => {
  const link = `<atom:link xmlns:atom="http://www.w3.org/2005/Atom" rel="self" href="${site}feed"/>`;
  const [status, type, body] = {
    "/": [200, "text/html", '<!doctype html>\n<link rel="alternate" type="application/rss+xml" href="feed">'],
    "/feed": [200, "text/xml", `<rss version="2.0"><channel>${link}<title>Tides</title><link>${site}</link><description>Daily</description></channel></rss>`],
  }[request.url] ?? [404, "text/plain", ""];
  response.writeHead(status, { "Content-Type": type, Connection: "close" }).end(body);
}).listen(0, "127.0.0.1");
await once(origin, "listening");
const site = `http://127.0.0.1:${origin.address().port}/`;

const server = spawn(binary, ["serve", "--listen", "0", "--allow-private", "--max-size", "2"], {
  env: { ...environment, no_proxy: "*" },
});
process.on("exit", () => server.kill());
const [home] = String(await once(server.stdout, "data")).match(/http:\S+/);
const browser = await launch();
after(() => Promise.all([browser.close(), origin.close(), server.kill()]));

// Firefox takes no input from Playwright without scripts. There, the pages' own policy forbids them.
const javaScriptEnabled = browserName === "firefox";
const open = (use, options = {}) => visit(browser, home, { javaScriptEnabled, ...options }, use);
const verdict = (page) => page.locator("h1").textContent();
const aboutDate = (page) => page.locator(".message", { hasText: "1er février" });

async function submit(page, button) {
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: button }).click()]);
}

async function upload(page, buffer) {
  await page.getByLabel("File", { exact: true }).setInputFiles({ name: "marées.xml", mimeType: "text/xml", buffer });
  await submit(page, "Check file");
}

async function assertAtDate(page) {
  const row = page.locator(":target");
  assert.equal(await row.locator("> span").textContent(), String(DATE_LINE));
  assert.equal(await row.locator("mark").textContent(), "<pubDate>");
  const { y } = await row.boundingBox();
  assert.ok(y >= 0 && y < page.viewportSize().height, `the line is off the screen, at ${y}`);
}

for (const { name, ...look } of LOOKS) {
  test(`a feed is pasted, and a message leads to its line: ${name}`, () =>
    open(async (page) => {
      await assertFits(page);
      await snapshot(page, `serve-home-${name}`);
      await page.getByLabel("Text", { exact: true }).fill(FEED);
      await submit(page, "Check text");
      assert.equal(await verdict(page), "Not valid RSS");
      await aboutDate(page).getByRole("link").click();
      await assertAtDate(page);
      await assertFits(page);
      await snapshot(page, `serve-result-${name}`);
    }, look));
}

test("the pages' policy lets no script run", () =>
  open(async (page) => {
    const policy = (await page.reload()).headers()["content-security-policy"];
    assert.match(policy, /default-src 'none'/);
    assert.doesNotMatch(policy, /script-src/);
  }));

test("the keyboard is enough, to a line and back", () =>
  open(async (page) => {
    await tabTo(page, page.locator("textarea"));
    await page.keyboard.insertText(FEED);
    await page.keyboard.press("Tab");
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    await tabTo(page, aboutDate(page).getByRole("link"));
    await page.keyboard.press("Enter");
    await page.waitForURL(/#L/);
    await assertAtDate(page);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    assert.match(await page.locator(".message:target").textContent(), /1er février/);
  }));

test("pasted text stays text, and comes back unchanged", () =>
  open(
    async (page) => {
      await page.locator("textarea").fill(`\n${FEED}`);
      await submit(page, "Check text");
      assert.equal(await page.locator("script").count(), 0);
      assert.equal(await page.locator("textarea").inputValue(), `\n${FEED}`);
      assert.equal((await page.locator(".source > div > code").allTextContents()).join("\n"), `\n${FEED.trim()}`);
    },
    { javaScriptEnabled: true },
  ));

test("a file is uploaded in its own encoding", () =>
  open(async (page) => {
    await upload(page, Buffer.from(FEED, "latin1"));
    assert.equal(await page.locator(".name").textContent(), "marées.xml");
    await aboutDate(page).getByRole("link").click();
    await assertAtDate(page);
  }));

test("a large file is shown in part, and one that is too large is refused", () =>
  open(
    async (page) => {
      const padded = (lines) => Buffer.from(FEED.replace("<item>", `${"<!-- pad -->\n".repeat(lines)}<item>`), "latin1");
      await upload(page, padded(100_000));
      assert.ok((await page.locator(".source > div").count()) < 100);
      await snapshot(page, "serve-large");
      await upload(page, padded(600_000));
      assert.match(await page.locator(".verdict").textContent(), /over the limit of 2 MiB/);
    },
    { expected: /413/ },
  ));

test("a page's address leads to its feed, and a wrong one is explained", () =>
  open(
    async (page) => {
      await page.getByLabel("Address").fill(`${site}missing`);
      await submit(page, "Check address");
      assert.match(await page.locator(".verdict").textContent(), /HTTP 404/);
      await snapshot(page, "serve-refusal");
      await page.getByLabel("Address").fill(site);
      await submit(page, "Check address");
      await snapshot(page, "serve-linked");
      await page.getByRole("link", { name: `${site}feed` }).click();
      await page.waitForURL(/feed$/);
      assert.equal(await verdict(page), "Valid RSS");
      await snapshot(page, "serve-valid");
    },
    { expected: /502/ },
  ));

test("a result has an address of its own, which never holds a password", () =>
  open(async (page) => {
    await page.getByLabel("Address").fill(`${site}feed`);
    await submit(page, "Check address");
    assert.equal(page.url(), `${home}check.cgi?url=${encodeURIComponent(`${site}feed`)}`);
    await page.getByLabel("Address").fill(`${site.replace("//", "//me:swordfish@")}feed`);
    await submit(page, "Check address");
    assert.equal(await verdict(page), "Valid RSS");
    assert.doesNotMatch(page.url() + (await page.content()), /swordfish/);
    assert.equal(await page.getByLabel("Address").inputValue(), `${site}feed`);
    await snapshot(page, "serve-password");
  }));
