// Tries astragal.vsix without VS Code: its grammar in VS Code's own tokenizer, and its client, server and board together.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import Module, { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { findChromium, launchChromium, NO_CHROMIUM } from "../../dist/node/bench/chromium.js";
import { standIn } from "./stand-in.test-support.mjs";

const require = createRequire(import.meta.url);
const folder = mkdtempSync(join(tmpdir(), "astragal-vsix-"));
after(() => rmSync(folder, { recursive: true }));
for (const [name, bytes] of Object.entries(unzipSync(readFileSync(new URL("astragal.vsix", import.meta.url))))) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), bytes);
}
const at = (path) => join(folder, "extension", path);
const { main, contributes } = require(at("package.json"));

test("holds the files that its manifest names", () => {
  for (const path of [main, contributes.grammars[0].path, contributes.languages[0].configuration])
    assert.ok(existsSync(at(path)), path);
});

test("colours each kind of token", async () => {
  const [{ Registry }, oniguruma] = [require("vscode-textmate"), require("vscode-oniguruma")];
  await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const registry = new Registry({
    onigLib: oniguruma,
    loadGrammar: async () => require(at(contributes.grammars[0].path)),
  });
  const line = '(define "Far" (>= (who at:#1) <Size:n> 1..3 P1 "a//b" ("Near" True))) // why';
  const { tokens } = (await registry.loadGrammar("source.lud")).tokenizeLine(line, null);
  const scopes = new Map(tokens.map((one) => [line.slice(one.startIndex, one.endIndex), one.scopes.at(-1)]));
  const wanted = {
    define: "storage.type",
    '"Far"': "entity.name.function",
    '"Near"': "entity.name.function",
    ">=": "keyword.operator",
    who: "keyword.control",
    "at:": "entity.other.attribute-name",
    "#1": "variable.parameter",
    "<Size:n>": "variable.parameter",
    "1..3": "constant.numeric",
    P1: "support.type",
    "a//b": "string.quoted.double",
    "// why": "comment.line.double-slash",
  };
  for (const [text, scope] of Object.entries(wanted)) assert.equal(scopes.get(text), `${scope}.lud`, text);
});

const rules = (size) => `(game "Three" (players 2) (equipment { (board (square ${size})) (piece "Disc" Each) })
  (rules (play (move Add (to (sites Empty)))) (end (if (is Line 3) (result Mover Win)))))`;

test("keeps a board in step with the text", { skip: !findChromium() && NO_CHROMIUM, timeout: 300_000 }, async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 560, height: 860 }, reducedMotion: "reduce" });
  page.setDefaultTimeout(120_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));

  // As in VS Code, the page and its script have different origins. No request leaves the browser.
  const [origin, cspSource] = ["https://panel.invalid/", "https://resources.invalid"];
  let heard;
  const webview = {
    cspSource,
    asWebviewUri: ({ path }) => cspSource + path,
    onDidReceiveMessage: (listener) => (heard = listener),
    postMessage: (message) => page.evaluate((data) => postMessage(data), message),
  };
  await page.route("**", (route) => {
    const url = route.request().url();
    if (url === origin) return route.fulfill({ contentType: "text/html", body: webview.html });
    return url.startsWith(cspSource) ? route.fulfill({ path: new URL(url).pathname }) : route.abort();
  });
  await page.exposeFunction("tell", (message) => heard(message));
  await page.addInitScript("globalThis.acquireVsCodeApi = () => ({ postMessage: tell })");

  const editor = standIn(pathToFileURL(join(folder, "three.lud")).href, rules(3), () => ({
    webview,
    onDidDispose() {},
  }));
  const load = Module._load;
  Module._load = (name, ...rest) => (name === "vscode" ? editor.vscode : load(name, ...rest));
  const extension = require(at(main));
  let diagnostics;
  editor.onDiagnostics((found) => (diagnostics = found));
  t.after(() => extension.deactivate());
  await extension.activate({ asAbsolutePath: at, extensionUri: pathToFileURL(at("")), subscriptions: [] });

  editor.run("astragal.showBoard");
  await page.goto(origin);
  const site = (label) => page.locator(`[data-site="${label}"]`);
  await page.locator("[data-phase=person]").waitFor();
  await site("B2").click({ force: true });
  await page.locator('[data-phase=person][data-moves="2"]').waitFor();
  assert.deepEqual(await page.getByRole("tab").allInnerTexts(), ["Moves", "Options"]);

  editor.type(rules(3).replace("Empty", "Emty"));
  await page.getByText("The board keeps the last rules that worked.").waitFor();
  assert.match(diagnostics[0].message, /Empty/);
  if (process.env.ASTRAGAL_SCREENSHOT) await page.screenshot({ path: process.env.ASTRAGAL_SCREENSHOT });

  editor.type(rules(5));
  await site("E5").waitFor();
  assert.match(await site("B2").getAttribute("aria-label"), /disc/i);
  assert.equal(await page.getByText("The rules have errors").count(), 0);
  assert.deepEqual([diagnostics, faults], [[], []]);
});
