import { execFile, spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { PACKAGE_ROOT } from "../files.js";
import { scratchFolder } from "../scratch.test-support.js";
import { builtModule } from "../workers/worker.js";
import { startClient } from "./client.js";

const { path, write } = scratchFolder();

const TIDY = `// Three in a row.
(define "Drop" (move Add (to (sites Empty))))
(game "Três 🎲" (players 2) (equipment { (board (square 3)) (piece "Disc" Each) })
    (rules (play "Drop")
        (end (if (is Line 3) (result Mover Win)))
    )
)
(metadata (graphics { (board Style Go) }))
`;

const hasNeovim = spawnSync("nvim", ["--version"]).status === 0;
if (!hasNeovim) console.warn("No nvim is on PATH, so the language server's test with a real client is skipped.");

it.skipIf(!hasNeovim)("serves Neovim, as the manual sets it up", async () => {
  const messy = TIDY.replaceAll("Drop", "Put").replace("Empty", "Emty").replace(/^ +/gm, "\t").replace("2) (", "2 )(");
  const game = write("three.lud", messy.replaceAll("\n", "\r\n"));
  const [, setup] = /```lua\n(.*?)```/s.exec(readFileSync(join(PACKAGE_ROOT, "docs/editors.md"), "utf8"));
  chmodSync(
    write("bin/astragal", `#!/bin/sh\nexec "${process.execPath}" "${builtModule("cli/main.js")}" "$@"\n`),
    0o755,
  );
  const homes = Object.fromEntries(
    ["CONFIG", "DATA", "CACHE", "STATE"].map((name) => [`XDG_${name}_HOME`, path("home")]),
  );
  const env = { ...homes, PATH: path("bin") + delimiter + process.env.PATH, GAME: game, SEEN: path("seen.json") };
  const args = ["--headless", "-n", "-u", write("init.lua", setup), "-c", "luafile neovim.test.lua"];
  await promisify(execFile)("nvim", args, { env, cwd: import.meta.dirname, timeout: 110_000 });

  const seen = JSON.parse(readFileSync(env.SEEN, "utf8"));
  expect(seen.failure).toBeUndefined();
  expect(seen).toMatchObject({
    diagnostic: { lnum: 1, severity: 1, source: "astragal", message: expect.stringContaining("Empty") },
    completion: expect.arrayContaining(["Win", "Loss"]),
    hover: expect.stringContaining("(board Style <boardStyle>)"),
    definition: { line: 1, character: 8 },
    outline: ["Put", "Três 🎲", "metadata"],
  });
  const { label, parameters, activeParameter } = seen.signature;
  expect(label.slice(...parameters[activeParameter].label)).toBe("<int>");
  expect(readFileSync(game, "utf8")).toBe(TIDY.replaceAll("\n", "\r\n"));
});

describe("the language server", () => {
  let client: Awaited<ReturnType<typeof startClient>>;
  const uriOf = (name) => pathToFileURL(path(name)).href;
  beforeAll(async () => {
    client = await startClient();
  }, 120_000);
  afterAll(() => client.stop(), 120_000);

  it("finds an error under an item that is not the default", async () => {
    const option = '(option "Size" <S> args:{<n>} {(item "Small" <3> "")* (item "Odd" <(nothing)> "")})';
    const found = await client.open(
      uriOf("sizes.lud"),
      TIDY.replace("square 3", "square <S:n>") + option,
      (all) => all.length > 0,
    );
    expect(found).toMatchObject([{ range: { start: { line: 8 } }, message: expect.stringContaining('"Size/Odd"') }]);
  });

  it("keeps the last rules that worked, with their subgames", async () => {
    const [uri, rules] = [
      uriOf("match.lud"),
      '(match "M" (games {(subgame "Tiny")}) (end (if (= (count Trials) 1) (result P1 Win))))',
    ];
    write("tiny.lud", TIDY);
    expect(await client.open(uri, rules)).toEqual([]);
    expect(await client.edit(uri, rules.slice(0, -1))).toMatchObject([{ code: "unbalanced" }]);
    expect(await client.connection.sendRequest("astragal/playable", { uri })).toEqual({
      playable: { rules, subgames: { Tiny: TIDY }, asLudii: false },
      hasErrors: true,
    });
  });

  it("says why it does not format", async () => {
    await client.open("untitled:1", "(game");
    const asked = client.connection.sendRequest("textDocument/formatting", { textDocument: { uri: "untitled:1" } });
    await expect(asked).rejects.toThrow(/^Line 1/);
  });
});
