import { expect, it } from "vitest";
import { GAMES, SLIPS, trySlips } from "./slips.test-support.js";

const SMALL = GAMES.filter(({ text }) => text.length < 3000);

it("names the line of an ordinary slip in a bundled game, and its fix restores the game", async () => {
  const trials = [];
  for (const kind of Object.keys(SLIPS)) for await (const trial of trySlips(kind, 5, 18, SMALL)) trials.push(trial);
  const misses = (isRight) =>
    trials.filter((trial) => !isRight(trial)).map(({ kind, file, slipLine }) => `${kind} at ${file}:${slipLine}`);
  const atMost = (share, missed) => expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(share * trials.length);
  expect(trials.length).toBeGreaterThan(150);
  atMost(
    0.05,
    misses(({ isOnLine }) => isOnLine),
  );
  atMost(
    0.3,
    misses(({ isRestored }) => isRestored),
  );
  atMost(
    0.05,
    misses(({ diagnostics }) => diagnostics.length === 1),
  );
}, 60_000);
