import { expect, test } from "vitest";
import { compile } from "../driver/compile.js";
import { bundled, wander } from "../engine/games.test-support.js";
import { AT_ONCE, FOG, RANKS } from "../engine/views/games.test-support.js";
import { createAgent } from "./agent.js";

const SLOW = 120_000;

test.each([
  ["a secret set-up", RANKS, 12],
  ["unseen moves", FOG, 6],
  ["a pending choice", AT_ONCE, 1],
  ["Battleships", bundled("battleships"), 30],
])(
  "two matches that look the same get the same move, with %s",
  async (_, text, moves) => {
    const match = (await compile(text)).start({ seed: 1 });
    wander(match, 1, moves);
    const view = match.view(match.mover);
    const twin = Array.from({ length: 8 }, (_, seed) => view.sample(seed)).find(({ hash }) => hash !== match.hash);
    expect(twin).toBeDefined();
    for (const name of ["auto", "alphabeta"] as const) {
      const [one, other] = [0, 1].map(() => createAgent(name, { iterations: 60, seed: 3 }));
      expect(await other.choose(twin ?? match)).toEqual(await one.choose(match));
      expect(other.report).toEqual(one.report);
    }
  },
  SLOW,
);

test(
  "auto sinks a random fleet in under 70 shots",
  async () => {
    const match = (await compile(bundled("battleships"))).start({ seed: 1 });
    const agents = [createAgent("auto", { iterations: 150, seed: 1 }), createAgent("random", { seed: 2 })];
    wander(match, 1, 10);
    while (!match.isOver) match.play(await agents[match.mover - 1].choose(match));
    expect(match.scores[0]).toBe(17);
    expect(match.history.slice(10).filter(({ mover }) => mover === 1).length).toBeLessThan(70);
  },
  SLOW,
);
