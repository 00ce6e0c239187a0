import type { Command } from "commander";
import { type Solution, solve, UnsolvableError } from "../../ai/index.js";
import type { Move } from "../../engine/index.js";
import { withGame } from "../../node/index.js";
import { counted, number, wrap } from "../../render/words/index.js";
import { findMove } from "../../session/index.js";
import { InputError } from "../../tooling/problems/index.js";
import { type ChoiceFlags, choiceOf, gameCommand, seconds, wholeNumber, withExamples } from "../flags.js";
import { withProgress } from "../progress.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends ChoiceFlags {
  readonly after?: string;
  readonly seconds: number;
  readonly memory: number;
  readonly json?: boolean;
}

const notations = (moves: readonly Move[]) => moves.map((move) => move.notation);

export function addSolve(program: Command, terminal: Terminal): void {
  const command = gameCommand(
    program,
    "solve",
    "find the exact value and best moves of a small game, or solve a puzzle",
  )
    .option("-a, --after <moves>", "play these first, separated by spaces")
    .option("-s, --seconds <s>", "give up after this long", seconds, 600)
    .option("-m, --memory <mb>", "give up at this many megabytes of positions", wholeNumber(1, 8000), 1024);
  withExamples(command, "astragal solve les-pendus");
  command.action(async (name: string, flags: Flags) => {
    await withGame(name, choiceOf(flags), async (game) => {
      const match = game.start({ seed: 0 });
      for (const typed of flags.after?.match(/\S+/g) ?? []) match.play(findMove(match, typed));
      const began = performance.now();
      const solution = await withProgress(terminal, (progress) => {
        const onProgress = (positions: number) =>
          progress.update((performance.now() - began) / 1000 / flags.seconds, () => `${number(positions)} positions`);
        try {
          return solve(match, { seconds: flags.seconds, memory: flags.memory, onProgress });
        } catch (error) {
          throw error instanceof UnsolvableError ? InputError.of("unsolvable", error.message) : error;
        }
      });
      const { value = null, best, line, ...rest } = solution;
      const data = {
        game: game.name,
        asLudii: game.asLudii,
        value,
        ...rest,
        best: notations(best),
        line: line && notations(line),
      };
      report(terminal, flags, data, () => inWords(solution, game.players));
    });
  });
}

function inWords({ value, stopped, positions, best, line }: Solution, players: number): string {
  const alone = value === "draw" ? "It cannot be won." : "It can be won.";
  const verdict =
    players === 1 ? alone : value === "draw" ? "With best play it is a draw." : `With best play, player ${value} wins.`;
  const moves = line
    ? `Solution: ${notations(line).join(" ")}`
    : `Best moves${stopped ? " found so far" : ""}: ${notations(best).join(" ")}`;
  return [
    value === undefined ? "The value is not known." : verdict,
    best.length > 0 && (line || players > 1) && wrap(moves),
    `${counted(positions, "position")} examined${stopped ? `, when the limit of ${stopped} was reached` : ""}.`,
  ]
    .filter(Boolean)
    .join("\n");
}
