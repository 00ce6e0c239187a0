import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compile } from "../driver/compile.js";
import { bundled, NOUGHTS, RACE, SAMPLES, snapshot, wander } from "./games.test-support.js";
import { loadMatch, rulesHash, SavedMatchError, saveMatch } from "./saved.js";

describe.each(Object.entries(SAMPLES))("every state of %s", (_, text) => {
  const forSeeds = async (check: (game: Awaited<ReturnType<typeof compile>>, seed: number) => void) => {
    const game = await compile(text);
    fc.assert(
      fc.property(fc.nat(), (seed) => check(game, seed)),
      { seed: 1, numRuns: 6 },
    );
  };

  it("comes back on undo", () =>
    forSeeds((game, seed) => {
      const match = game.start({ seed });
      const states = [snapshot(match)];
      wander(match, seed, 40, () => states.push(snapshot(match)));
      expect(states.length).toBeGreaterThan(1);
      for (const state of states.toReversed()) {
        expect(snapshot(match)).toEqual(state);
        match.undo();
      }
    }));

  it("is shared by a clone, which then goes its own way", () =>
    forSeeds((game, seed) => {
      const match = game.start({ seed });
      wander(match, seed, 30, () => {
        const [before, clone] = [snapshot(match), match.clone()];
        expect(snapshot(clone)).toEqual(before);
        wander(clone, seed + 1, 3);
        expect(snapshot(match)).toEqual(before);
      });
    }));

  it("is restored from a save, whatever the new seed", () =>
    forSeeds((game, seed) => {
      const match = game.start({ seed });
      const restored = () => loadMatch(game, JSON.stringify(saveMatch(match)), { seed: seed + 1 });
      expect(snapshot(restored())).toEqual(snapshot(match));
      wander(match, seed, 30, () => expect(snapshot(restored())).toEqual(snapshot(match)));
    }));
});

describe("a saved match", () => {
  const played = async (text: string, options?: string[]) => {
    const game = await compile(text, { options });
    const match = game.start({ seed: 3 });
    wander(match, 3, 2);
    return { game, saved: saveMatch(match) };
  };

  it("knows the rules by their meaning, not their layout", async () => {
    const hashOf = async (text: string) => rulesHash(await compile(text));
    const relaid = `// A note\r\n(define "Size" 3)${NOUGHTS.replace("square 3", 'square  "Size"').replaceAll("\n", "\r\n\t")}`;
    expect(await hashOf(relaid)).toBe(await hashOf(NOUGHTS));
    expect(await hashOf(NOUGHTS.replace("Win", "Loss"))).not.toBe(await hashOf(NOUGHTS));
  });

  it("says how the game differs from the one that it was played in", async () => {
    const { saved } = await played(bundled("les-pendus"), ["Line/Five"]);
    const into = async (text: string, options?: string[]) => loadMatch(await compile(text, { options }), saved);
    await expect(into(NOUGHTS)).rejects.toThrow("a match of Les Pendus, not of Noughts");
    await expect(into(bundled("les-pendus"))).rejects.toThrow("other options: Line/Five");
    await expect(into(bundled("les-pendus").replace("Mover Win", "Mover Loss"), ["Line/Five"])).rejects.toThrow(
      "changed",
    );
  });

  it.each([
    [{ version: 3 }, "format 3"],
    [{ asLudii: undefined }, "damaged at asLudii"],
    [{ format: "other" }, "not a saved match"],
    [{ moves: [{ move: 7 }] }, "moves.0.move"],
    [{ moves: [{ move: "A1-Z9" }] }, "move 1: A1-Z9 is not a legal move"],
    [{ draws: [6, 0] }, "from 0 to 5"],
    [{ draws: [], moves: [] }, "holds 0 outcomes of chance"],
  ])("is refused with %j", async (damage, message) => {
    const { game, saved } = await played(RACE);
    expect(() => loadMatch(game, { ...saved, ...damage })).toThrow(message);
  });

  it("loads or raises SavedMatchError, however its text is cut", async () => {
    const { game, saved } = await played(RACE);
    const text = JSON.stringify(saved);
    const property = fc.property(fc.nat(text.length), fc.nat(4), fc.string({ maxLength: 2 }), (at, cut, added) => {
      try {
        expect(loadMatch(game, text.slice(0, at) + added + text.slice(at + cut)).game).toBe(game);
      } catch (error) {
        expect(error).toBeInstanceOf(SavedMatchError);
      }
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });
});
