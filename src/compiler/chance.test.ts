import { expect, test } from "vitest";
import { createAgent } from "../ai/index.js";
import { compile } from "../driver/compile.js";

const game = ({ start = "0", to = "(sites Empty)", goal = "3", piece = "" }) => `
  (define "Anywhere" (sites Random (sites Empty)))
  (game "Row" (players 2)
    (equipment { (board (square 3)) (piece "Disc" Each ${piece}) (piece "Dot" Neutral) })
    (rules
      (start (place "Dot0" ${start}))
      (play (move Add (to ${to})))
      (end (if (is Line ${goal}) (result Mover Win)))))`;

test.each([
  ["nowhere", {}, false, false],
  ["the start", { start: '"Anywhere"' }, true, false],
  ["the play rule", { to: '"Anywhere"' }, true, true],
  ["both, by one define", { start: '"Anywhere"', to: '"Anywhere"' }, true, true],
  ["the start and the end rule", { start: '"Anywhere"', goal: "(value Random (range 2 3))" }, true, true],
  ["the start and a piece's rule", { start: '"Anywhere"', piece: '(move Add (to "Anywhere"))' }, true, true],
])("chance in %s", async (_, parts, chance, chanceInPlay) => {
  const { manifest } = await compile(game(parts));
  expect(manifest.features).toMatchObject({ chance, chanceInPlay });
});

test("after a shuffled start, a search stops once it has proven the result", async () => {
  const match = (await compile(game({ start: '"Anywhere"', goal: "2" }))).start({ seed: 1 });
  const agent = createAgent("mcts", { iterations: 20_000, seed: 1 });
  await agent.choose(match);
  expect(agent.report.moves[0].value).toBe(1);
  expect(agent.report.iterations).toBeLessThan(2000);
});
