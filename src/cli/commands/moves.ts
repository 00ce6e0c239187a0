import type { Command } from "commander";
import type { Match } from "../../engine/index.js";
import { withGame } from "../../node/index.js";
import { outcomeOf } from "../../render/index.js";
import { number, table } from "../../render/words/index.js";
import { findMove } from "../../session/index.js";
import { type ChoiceFlags, choiceOf, gameCommand, seed, wholeNumber, withExamples } from "../flags.js";
import { type Progress, withProgress } from "../progress.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends ChoiceFlags {
  readonly after?: string;
  readonly depth?: number;
  readonly seed: number;
  readonly json?: boolean;
}

const DEEPEST = 1000;

export function addMoves(program: Command, terminal: Terminal): void {
  const command = gameCommand(program, "moves", "list the legal moves, or count sequences of moves by depth")
    .option("-a, --after <moves>", "play these first, separated by spaces")
    .option("-d, --depth <n>", "count the sequences of 1 to n moves", wholeNumber(1, DEEPEST))
    .option("--seed <n>", "the seed of the dice", seed, 0);
  withExamples(command, 'astragal moves tablut --after "D1-D4 E4-F4"', "astragal moves tablut --depth 3");
  command.action(async (name: string, flags: Flags) => {
    await withGame(name, choiceOf(flags), async (game) => {
      const match = game.start({ seed: flags.seed });
      for (const typed of flags.after?.match(/\S+/g) ?? []) match.play(findMove(match, typed));
      const { depth } = flags;
      if (depth === undefined) listMoves(match, flags, terminal);
      else {
        const counts = await withProgress(terminal, (progress) => countSequences(match, depth, progress));
        const rows = counts.map((count, i) => [String(i + 1), number(count)]);
        report(terminal, flags, { game: game.name, depth, counts }, () =>
          table([["Depth", "Sequences"], ...rows], "rr"),
        );
      }
    });
  });
}

function listMoves(match: Match, flags: Flags, terminal: Terminal): void {
  const { isOver, mover, ranking } = match;
  const moves = match.legalMoves();
  report(terminal, flags, { game: match.game.name, isOver, ...(isOver ? { ranking } : { mover }), moves }, () =>
    isOver ? outcomeOf(match) : moves.map(({ notation }) => notation).join("\n"),
  );
}

/** Item `i` counts the sequences of `i + 1` moves. */
function countSequences(match: Match, depth: number, progress: Progress): number[] {
  const counts = new Array<number>(depth).fill(0);
  const visit = (level: number, done: number, share: number): void => {
    const moves = match.legalMoves();
    counts[level] += moves.length;
    if (level + 1 === depth) return;
    progress.update(done, () => `${number(counts[depth - 1])} sequences`);
    for (const [i, move] of moves.entries()) {
      match.play(move);
      visit(level + 1, done + (share * i) / moves.length, share / moves.length);
      match.undo();
    }
  };
  visit(0, 0, 1);
  return counts;
}
