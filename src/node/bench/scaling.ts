/** Benchmarks of how speed changes: in a search, with the size of the board, and with threads. */

import { createAgent, train } from "../../ai/index.js";
import type { Game } from "../../engine/index.js";
import { usableCores } from "../cores.js";
import { playBatches, withRunners } from "../playout/batches.js";
import { measure } from "./measure.js";

/** The cells of one line of a report, by the heading of their column. */
export type Line = Readonly<Record<string, string | number>>;

const SEED = 1;
const TRAINING_POSITIONS = 1 << 18;
const SIDES = [9, 13, 19, 27, 37];

const GROWING: Readonly<Record<string, (side: number) => string>> = {
  Hex: (side) => `(game "Hex" (players 2)
    (equipment {
      (board (hex Diamond ${side}))
      (piece "Stone" Each)
      (regions P1 {(sites Side NE) (sites Side SW)})
      (regions P2 {(sites Side NW) (sites Side SE)})})
    (rules (play (move Add (to (sites Empty)))) (end (if (is Connected Mover) (result Mover Win)))))`,
  Go: (side) => `(game "Go" (players 2)
    (equipment {(board (square ${side}) use:Vertex) (piece "Stone" Each)})
    (rules
      (meta (no Repeat))
      (play (or
        (move Pass)
        (do
          (move Add (to (sites Empty))
            (then (enclose (from (last To)) Orthogonal
              (between if:(is Enemy (who at:(between))) (apply (remove (between)))))))
          ifAfterwards:(< 0 (count Liberties Orthogonal)))))
      (end (if (all Passed) (byScore {
        (score P1 (+ (count Pieces P1) (size Territory P1)))
        (score P2 (+ (count Pieces P2) (size Territory P2)))})))))`,
};

export const growthSteps = (seconds: number): (() => Promise<Line>)[] =>
  Object.entries(GROWING).flatMap(([name, textOf]) =>
    SIDES.map((side) => async () => {
      const found = await measure({ file: `${name}.lud`, text: textOf(side) }, seconds);
      return {
        Game: `${name} ${side}×${side}`,
        "Compile ms": found.compileMs,
        "Module KB": found.moduleBytes / 1024,
        "Moves/s": found.movesPerSecond,
        "Playouts/s": found.playoutsPerSecond,
      };
    }),
  );

/** The first search is left out, as the agent then studies the game and the code is still being optimised. */
export async function searchSpeed(game: Game, seconds: number): Promise<Line> {
  const match = game.start({ seed: SEED });
  while (!match.isOver && match.legalMoves().length === 1) match.play(match.legalMoves()[0]);
  if (match.isOver) return { Game: game.name, "Iterations/s": 0 };
  // An agent without a model would spend half of its time on learning.
  await train(game, { positions: TRAINING_POSITIONS, seed: SEED });
  await createAgent("mcts", { iterations: 2000, seed: SEED }).choose(match);
  let [iterations, taken] = [0, 0];
  // A search ends early once it has proven the result.
  for (let round = 0; taken < seconds; round++) {
    const agent = createAgent("mcts", { seconds, seed: SEED + round });
    const began = performance.now();
    await agent.choose(match);
    taken += (performance.now() - began) / 1000;
    iterations += agent.report?.iterations ?? 0;
  }
  return { Game: game.name, "Iterations/s": iterations / taken };
}

export async function threadSpeeds(game: Game, file: string, seconds: number): Promise<Line> {
  const line: Record<string, string | number> = { Game: game.name };
  for (let threads = 1; threads <= usableCores(); threads *= 2)
    line[`Moves/s on ${threads}`] = await withRunners(game, file, threads, async (runners) => {
      await playBatches(runners, { seconds: seconds / 2 }, SEED, () => undefined);
      const run = await playBatches(runners, { seconds }, SEED, () => undefined);
      return run.moves / run.seconds;
    });
  return line;
}
