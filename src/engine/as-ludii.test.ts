import { describe, expect, it } from "vitest";
import { RELEASED, tableOf } from "../../web/testing/released.js";
import { compile } from "../driver/compile.js";
import { traceMatch } from "../driver/trace.js";
import { parseRecording, replay } from "../trials/replay.js";
import { add, trial } from "../trials/trial.test-support.js";
import { LOADED, SLIP } from "./as-ludii.test-support.js";
import { bundled, snapshot, wander } from "./games.test-support.js";
import { loadMatch, parseSavedMatch, saveMatch } from "./saved.js";

describe("a match of version 1", () => {
  it("goes on with Ludii's bugs, in a game that was compiled without", async () => {
    const { match: stored, rules } = tableOf(RELEASED.loadedDie);
    const saved = parseSavedMatch(stored);
    const match = loadMatch(await compile(rules.text, { options: saved.options }), saved);
    expect([stored.version, match.game.asLudii]).toEqual([1, true]);
    expect(saveMatch(match)).toEqual({ ...stored, version: 2, asLudii: true });
    expect(await traceMatch(match)).toHaveLength(stored.moves.length);
  });

  it("stays in the game that is given, if that meets no bug", async () => {
    const game = await compile(bundled("les-pendus"));
    expect(loadMatch(game, tableOf(RELEASED.lesPendus).match).game).toBe(game);
  });
});

describe.each([true, false])("a match that is saved with asLudii %s", (asLudii) => {
  const SERIES = `(match "Twice" (players 2) (games { (subgame "Loaded" next:1) (subgame "Loaded") })
    (end (if (= (count Trials) 2) (result P1 Win))))`;

  it.each([LOADED, SERIES])("loads the same in a game of the other mode", async (text) => {
    const resolve = async () => LOADED;
    const match = (await compile(text, { asLudii, resolve })).start({ seed: 2 });
    wander(match, 2, 2);
    const loaded = loadMatch(await compile(text, { asLudii: !asLudii, resolve }), JSON.stringify(saveMatch(match)));
    expect([loaded.game.asLudii, snapshot(loaded)]).toEqual([asLudii, snapshot(match)]);
  });
});

it("a match that claims to be as written is refused by rules with a slip", async () => {
  const game = await compile(SLIP, { asLudii: true });
  expect(() => loadMatch(game, { ...saveMatch(game.start()), asLudii: false })).toThrow(
    /as its rules were written.*D9/,
  );
});

it("a trial turns Ludii's bugs on by itself", async () => {
  const { match } = replay(await compile(LOADED), parseRecording(trial("Loaded", add(1, 0))));
  expect(match.game.asLudii).toBe(true);
});
