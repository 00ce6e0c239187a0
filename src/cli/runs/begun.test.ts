/** The files in `released` were begun by the release 96b7e99, whose agents and method were others. */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { LOADED } from "../../engine/as-ludii.test-support.js";
import { scratchFolder } from "../../node/scratch.test-support.js";
import { call } from "../terminal.test-support.js";

const { path, write } = scratchFolder();
const loaded = write("loaded.lud", LOADED);
const copy = (name: string, to: string) => write(to, readFileSync(new URL(`released/${name}.jsonl`, import.meta.url)));
const REFUSAL = {
  code: 1,
  err: expect.stringMatching(/left alone.*agents and method.*cannot go on.*merge --partial/s),
};

describe("a run that the first release began", () => {
  it("does not go on as an analysis, says why, and still merges", async () => {
    const file = copy("analysis", "same.jsonl");
    const before = readFileSync(file, "utf8");
    expect(await call(["analyse", loaded, "-a", "random", "-n", "40", "--results", file])).toMatchObject(REFUSAL);
    expect(readFileSync(file, "utf8")).toBe(before);
    expect(JSON.parse((await call(["merge", file, "--partial", "--json"])).out)).toMatchObject({ asLudii: true });
  });

  it("does not go on as a tournament, says why, and merges by the earlier rules of a mended game", async () => {
    const file = copy("tournament", "cup/run.jsonl");
    const field = ["senet", loaded, "-a", "random,random", "-n", "1"];
    expect(await call(["tournament", ...field, "--out", path("cup")])).toMatchObject(REFUSAL);
    const { games, matches } = JSON.parse(
      (await call(["merge", file, "--partial", "--out", path("part"), "--json"])).out,
    );
    expect(games[0]).toMatchObject({ rules: "ce189c5ec7f2ca83", asLudii: true });
    expect(matches[0]).toMatchObject({ moves: 234, ranks: [2, 1] });
  });
});
