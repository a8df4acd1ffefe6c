// The commands on a test's page, pasted into a shell.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";

import { Sandbox, binary, environment, launch, visit } from "./harness.js";

const sandbox = new Sandbox();
const browser = await launch();
after(() => browser.close());

function paste(command) {
  const script = `xmlassay() { "$0" "$@"; }; ${command}`;
  return execFileSync("bash", ["-c", script, binary], { cwd: sandbox.folder, env: environment, encoding: "utf8" });
}

/** Compares on one test, and gives each result of its page with what its command prints. */
async function reproduce(id, args) {
  sandbox.run(["compare", ...args, "--only", id, "-o", "run.json"]);
  sandbox.run(["report", "run.json", "-o", "site"]);
  const answers = await visit(browser, sandbox.url(`site/tests/${id}.html`), {}, (page) =>
    page.locator(".answer").evaluateAll((all) =>
      all.map((it) => ({
        names: [...it.querySelectorAll("a")].map((link) => link.textContent),
        command: it.querySelector(".command").textContent,
      })),
    ),
  );
  return answers.map((it) => ({ ...it, output: paste(it.command) }));
}

/** Pairs of a processor and its verdict, as `try` prints them. */
const verdicts = (output) => [...output.matchAll(/^(\S+) \S+: .*(a pass|a failure|not scored)/gm)].map((it) => it.slice(1));

test("each result has a command that shows it, for its processors alone", async () => {
  const answers = await reproduce("not-wf-sa-002", ["expat", "libxml2", "quick-xml"]);
  for (const { names, output } of answers) assert.deepEqual(verdicts(output).map(([name]) => name), names);
  assert.deepEqual(Object.fromEntries(answers.flatMap((it) => verdicts(it.output))), {
    expat: "a pass",
    "libxml2:plain": "a pass",
    "libxml2:validating": "a pass",
    "quick-xml": "a failure",
  });
});

test("a command has the run's own suite and options", async () => {
  sandbox.write("my suite/a.xml", "<a/>");
  sandbox.write(
    "my suite/catalog.xml",
    `<TESTCASES><TEST ID="mine" URI="a.xml" TYPE="valid" EDITION="5" SECTIONS="2.1">A test</TEST></TESTCASES>`,
  );
  const [{ output }] = await reproduce("mine", ["expat", "--suite", "my suite", "--edition", "5"]);
  assert.deepEqual(verdicts(output), [["expat", "a pass"]]);
});

test("a command feeds the chunks that a failure needs", async () => {
  const [{ output }] = await reproduce("extra-cdata-crlf", ["libxml2:plain", "--suite", "extra", "--chunks", "every-split"]);
  assert.match(output, /with --chunks at-\d+/);
});
