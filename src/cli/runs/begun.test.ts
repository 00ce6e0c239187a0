/** The files in `released` were begun by the release 96b7e99, and the figures are those that it came to. */
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { LOADED } from "../../engine/as-ludii.test-support.js";
import { scratchFolder } from "../../node/scratch.test-support.js";
import { call } from "../terminal.test-support.js";

const { path, write } = scratchFolder();
const loaded = write("loaded.lud", LOADED);
const copy = (name: string, to: string) => write(to, readFileSync(new URL(`released/${name}.jsonl`, import.meta.url)));
const NOTICE = /begun by an earlier Astragal.*with Ludii's bugs\.\nResuming/;

describe("a run that the first release began", () => {
  const analysis = (file: string, count: string) =>
    call(["analyse", loaded, "--agents", "random", "--count", count, "--threads", "1", "--results", file, "--json"]);

  it("goes on as an analysis with Ludii's bugs", async () => {
    const { out, err } = await analysis(copy("analysis", "same.jsonl"), "40");
    expect(err).toMatch(NOTICE);
    expect(JSON.parse(out)).toMatchObject({ asLudii: true, winRates: [{ rate: 0.525 }, { rate: 0.475 }] });
  });

  it("is left alone by a command with other settings", async () => {
    expect(await analysis(copy("analysis", "other.jsonl"), "41")).toMatchObject({
      code: 1,
      err: expect.stringContaining("left alone"),
    });
  });

  it("goes on as a tournament, by the earlier rules of a mended game", async () => {
    copy("tournament", "cup/run.jsonl");
    const field = ["senet", loaded, "-a", "random,random", "-n", "1"];
    const { out, err } = await call(["tournament", ...field, "--threads", "1", "--out", path("cup"), "--json"]);
    const { games, matches } = JSON.parse(out);
    expect(err).toMatch(NOTICE);
    expect(games[0]).toMatchObject({ rules: "ce189c5ec7f2ca83", asLudii: true });
    expect(matches.map(({ moves, ranks }) => `${moves}: ${ranks}`)).toEqual([
      "234: 2,1",
      "381: 1,2",
      "1: 1,2",
      "1: 1,2",
    ]);
  });
});
