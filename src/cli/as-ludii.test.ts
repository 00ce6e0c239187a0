import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { RELEASED, tableOf } from "../../web/testing/released.js";
import { LOADED, SLIP } from "../engine/as-ludii.test-support.js";
import { bundled } from "../engine/games.test-support.js";
import { scratchFolder } from "../node/scratch.test-support.js";
import { add, trial } from "../trials/trial.test-support.js";
import { start } from "./runs/runs.test-support.js";
import { call, json } from "./terminal.test-support.js";

const { path, write } = scratchFolder();
const loaded = write("loaded/loaded.lud", LOADED);
const slip = write("collection/slip.lud", SLIP);
const stored = (file: string) => JSON.parse(readFileSync(file, "utf8"));

describe.each([
  { flags: [], asLudii: false },
  { flags: ["--as-ludii"], asLudii: true },
])("with $flags, a loaded die", ({ flags, asLudii }) => {
  const QUICK = ["--agents", "random", "--count", "40", "--seed", "1", "--threads", "1", ...flags];

  it("reaches the threads of playout", async () => {
    const result = JSON.parse(
      (await start(["playout", loaded, "-n", "4000", "-t", "2", "--json", ...flags]).ended).out,
    );
    expect([result.asLudii, result.wins[1] > 0]).toEqual([asLudii, asLudii]);
  });

  it("reaches an analysis, its stored matches and its page", async () => {
    const result = await json("analyse", loaded, ...QUICK);
    expect([result.asLudii, result.typical.match.asLudii, result.winRates[1].rate > 0]).toEqual([
      asLudii,
      asLudii,
      asLudii,
    ]);
    const { out } = await call(["analyse", write(`${asLudii}.json`, JSON.stringify(result)), "--html"]);
    expect(out.includes("played as Ludii 1.3.13 does")).toBe(asLudii);
  });

  it("reaches an experiment, in which one variant may ask for it too", async () => {
    const variants = "variants: [{ game: loaded.lud }, { game: loaded.lud, asLudii: true }]";
    const file = write("loaded/experiment.yaml", `format: astragal-experiment\nversion: 1\n${variants}\n`);
    const { analyses } = await json("compare", file, ...QUICK);
    expect(analyses.map((one) => [one.asLudii, one.winRates[1].rate > 0])).toEqual([
      [asLudii, asLudii],
      [true, true],
    ]);
  });

  it("reaches a tournament, and the samples of an outside agent", async () => {
    const agent = write(
      `${asLudii}.mjs`,
      `export async function choose(view, { asLudii }) {
        const sample = await view.sample();
        if (asLudii === ${asLudii} && sample.game.asLudii === asLudii) return view.legalMoves()[0];
      }`,
    );
    const out = path(`tournament-${asLudii}`);
    const { games, matches } = await json(
      "tournament",
      loaded,
      "-a",
      agent,
      "-a",
      "random",
      "-n",
      "1",
      "--threads",
      "1",
      "--out",
      out,
      ...flags,
    );
    expect([games[0].asLudii, stored(`${out}/${matches[0].file}`).asLudii]).toEqual([asLudii, asLudii]);
    expect(matches.map(({ forfeit }) => forfeit)).toEqual([undefined, undefined]);
  });

  it("reaches a standalone module", async () => {
    const file = path(`${asLudii}.wasm`);
    expect((await json("build", loaded, "--out", file, ...flags)).asLudii).toBe(asLudii);
    expect(readFileSync(file, "latin1")).toContain(`"asLudii":${asLudii}`);
  });
});

describe("a slip", () => {
  write("collection/slip.tests", "astragal-tests: 1\nrule: Two sites are open.\n  legal: A1 B2\n");

  it.each(["check", "test", "moves", "info"])("is an error of %s, which offers --as-ludii", async (command) => {
    expect(await call([command, slip])).toMatchObject({
      code: 1,
      err: expect.stringMatching(/slip\.lud:3:.*--as-ludii/s),
    });
    expect((await call([command, slip, "--as-ludii"])).code).toBe(0);
  });

  it("in one ruleset leaves the others to be checked", async () => {
    const options = `(option "Size" <Size> args:{ <n> } { (item "3" <3> "Small")* (item "4" <4> "Large") })
      (rulesets { (ruleset "Ruleset/Odd" { "Size/4x4" }) (ruleset "Ruleset/Large" { "Size/4" }) })`;
    const [file] = (
      await json(
        "check",
        write("typo.lud", SLIP.replace('"D9"', "").replace("square 3", "square <Size>") + options),
        "-n",
        "1",
      )
    ).files;
    expect([file.variants.length, file.problems.map(({ variant }) => variant)]).toEqual([
      2,
      ['--ruleset "Ruleset/Odd"'],
    ]);
  });

  it.each([["moves"], ["concepts"], ["playout", "-n", "2"]])(
    "in a collection opens with a notice in %s",
    async (command, ...flags) => {
      const { code, err } = await call([command, "slip", "--games", path("collection"), ...flags]);
      expect([code, err]).toEqual([0, expect.stringMatching(/slip\.lud:3:\d+: warning: .*played as Ludii/s)]);
    },
  );

  it("does not keep a trial or a match of version 1 from replaying", async () => {
    const match = write("old/slip.json", JSON.stringify(tableOf(RELEASED.slip).match));
    write("old/slip.lud", tableOf(RELEASED.slip).rules.text);
    for (const file of [match, write("old/slip.trl", trial("Slip", add(1, 0)))])
      expect(await json("replay", file)).toMatchObject({ ok: true, asLudii: true, played: 1 });
  });
});

describe("a match of the first release", () => {
  const { match } = tableOf(RELEASED.senet);
  const senet = write("senet/match.json", JSON.stringify(match));
  const EARLIER = "This match goes by earlier rules of Senet, which have since been changed.\n";

  it("replays by the earlier rules of a mended game, unless the user brings a file of rules", async () => {
    for (const flags of [[], ["--game", "senet"]])
      expect(await call(["replay", senet, ...flags])).toMatchObject({ code: 0, err: EARLIER });
    const { code, err } = await call(["replay", senet, "--game", write("today.lud", bundled("senet"))]);
    expect([code, err]).toEqual([
      1,
      expect.stringMatching(/not the rules that the match was played by.*xH1, cannot be played/s),
    ]);
  });

  it("is played on and saved by those rules, with its notes", async () => {
    const { code, err } = await call(["play", "senet", "-p", "random", "--load", senet, "--save", senet]);
    const { rules, notes, moves } = stored(senet);
    expect([code, err, rules, notes]).toEqual([0, EARLIER, match.rules, match.notes]);
    expect(moves.slice(0, match.moves.length).map(({ draws }) => draws)).toEqual(match.moves.map(({ draws }) => draws));
    expect((await call(["play", "tapatan", "--load", senet])).err).toContain("a match of Senet, not of Tapatan");
  });

  it("goes on with Ludii's bugs, and says so", async () => {
    const { match, rules } = tableOf(RELEASED.loadedDie);
    const [game, file] = [write("die/loaded.lud", rules.text), write("die/match.json", JSON.stringify(match))];
    const { code, err } = await call(["play", game, "-p", "random", "--load", file, "--save", file]);
    expect([code, err, stored(file).asLudii]).toEqual([0, expect.stringContaining("with its bugs"), true]);
  });
});

it("--as-ludii does not carry on a match that was begun as written", async () => {
  const file = path("written.json");
  await call(["play", loaded, "--save", file], "quit\n");
  const { code, err } = await call(["play", loaded, "--load", file, "--as-ludii"]);
  expect([code, err]).toEqual([1, expect.stringContaining("without --as-ludii")]);
});
