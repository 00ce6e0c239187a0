/** Modules translated to C by wabt, and run without JavaScript. */
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { call } from "../cli/terminal.test-support.js";
import { seededOutcome } from "../engine/chance.js";
import { bundled, NOUGHTS, RACE } from "../engine/games.test-support.js";
import { BLIND } from "../engine/views/games.test-support.js";
import { PACKAGE_ROOT } from "../node/files.js";
import { scratchFolder } from "../node/scratch.test-support.js";
import { compile } from "./compile.js";
import { expectedOf, hostOf, seenBy } from "./host.test-support.js";
import { buildStandalone } from "./standalone.js";

/** The PATH of npm has another wasm2c, which does not fit this runtime. */
const WASM2C = "/usr/bin/wasm2c";
const RUNTIME = "/usr/share/wabt/wasm2c";
const EXAMPLES = join(PACKAGE_ROOT, "examples");
const canCompile = existsSync(RUNTIME) && [WASM2C, "cc"].every((tool) => spawnSync(tool, ["--version"]).status === 0);
if (!canCompile) process.stderr.write("Skipping the tests from C: they need cc and Debian's wabt.\n");

const { path, write } = scratchFolder();

/** Makes the calls that it reads, and after each prints the result and a digest of the buffer's first bytes. */
const driver = (arities: Record<string, number>) => `
  #include <stdio.h>
  #include <string.h>
  #include "standalone.h"
  static Game game;
  int main(void) {
    char name[32];
    unsigned a, b;
    OPEN(&game);
    while (scanf("%31s %u %u", name, &a, &b) == 3) {
      ${Object.entries(arities)
        .map(([name, arity]) => {
          const result = `${name === "rank" ? "CALL" : "(double)ASK"}(${[name, "&game", "a", "b"].slice(0, 2 + arity)})`;
          return `if (!strcmp(name, "${name}")) printf("%.10g", ${result});`;
        })
        .join("\n")}
      int32_t *words = BUFFER(&game);
      uint32_t digest = 0;
      for (int i = 0; i < 1024; i++) digest = digest * 31 + words[i];
      printf(" %d\\n", (int32_t)digest);
    }
  }`;

/** The commands of docs/standalone.md, on the `game.wasm` in a folder. */
function link(folder: string, main: string): string {
  const options = { cwd: path(folder), stdio: "pipe" } as const;
  execFileSync(WASM2C, ["game.wasm", "--module-name=game", "-o", "game.c"], options);
  execFileSync(
    "cc",
    ["-I.", `-I${EXAMPLES}`, `-I${RUNTIME}`, main, "game.c", "-lwasm-rt-impl", "-lm", "-o", "play"],
    options,
  );
  return path(`${folder}/play`);
}

describe.skipIf(!canCompile)("from C", () => {
  const games = { ur: bundled("royal-game-of-ur"), battleships: bundled("battleships"), BLIND };

  it.each(Object.entries(games))("%s answers every call as the engine would", async (folder, text) => {
    const game = await compile(text);
    const bytes = buildStandalone(game);
    const [calls, answers, arities]: [string[], string[], Record<string, number>] = [[], [], {}];
    const host = hostOf(bytes, (name, args, result, buffer) => {
      calls.push([name, ...args, 0, 0].slice(0, 3).join(" "));
      answers.push(`${result} ${buffer.reduce((digest, word) => (Math.imul(digest, 31) + word) | 0, 0)}`);
      arities[name] = args.length;
    });
    const match = game.start({ seed: 7 });
    host.api.reset(7);
    for (let ply = 0; ply < 30 && !match.isOver; ply++) {
      const { notation } = match.legalMoves()[seededOutcome(7, ply, match.legalMoves().length)];
      host.api.play(host.notations().indexOf(notation));
      match.play(notation);
      host.api.load_state(host.api.save_state());
      host.api.dice(1);
      expect(seenBy(host)).toEqual(expectedOf(match));
    }
    const { moves, draws, wins } = match.playouts({ seed: 3, count: 20 });
    expect(host.playouts(3, 20)).toEqual([moves, draws, ...wins]);

    write(`${folder}/game.wasm`, bytes);
    const program = link(folder, write(`${folder}/driver.c`, driver(arities)));
    expect(
      execFileSync(program, { input: calls.join("\n"), encoding: "utf8" })
        .trimEnd()
        .split("\n"),
    ).toEqual(answers);
  });

  async function example(folder: string, text: string) {
    const rules = write(`${folder}/rules.lud`, text);
    expect((await call(["build", rules, "--out", path(`${folder}/game.wasm`)])).code).toBe(0);
    return spawnSync(link(folder, join(EXAMPLES, "standalone.c")), ["7"], { encoding: "utf8" });
  }

  it("the example plays a match that the engine replays from the same seed", async () => {
    const lines = (await example("race", RACE)).stdout.trimEnd().split("\n");
    const match = (await compile(RACE)).start({ seed: 7 });
    for (const notation of lines.slice(0, -2)) match.play(notation);
    expect(lines.slice(-2)).toEqual(match.ranking?.map((rank, i) => `P${i + 1} ranks ${rank}`));
  });

  it("the example reports a fault in the rules", async () => {
    const endless = NOUGHTS.replace("(sites Empty))", "(sites Empty)) (then (while True (set Var 1)))");
    expect(await example("endless", endless)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^Error 3\. Line 5.*limit\/steps/),
    });
  });
});

it("build writes over a module, and over no other file", async () => {
  const rules = write("own/rules.lud", NOUGHTS);
  const build = async (out: string) => (await call(["build", rules, "--out", out])).code;
  expect([await build(path("own/a.wasm")), await build(path("own/a.wasm")), await build(rules)]).toEqual([0, 0, 1]);
});
