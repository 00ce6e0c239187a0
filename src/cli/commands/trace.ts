import type { Command } from "commander";
import { type TracedMove, traceMatch } from "../../driver/index.js";
import { withGame } from "../../node/index.js";
import { outcomeOf } from "../../render/index.js";
import { findMove } from "../../session/index.js";
import { type ChoiceFlags, choiceOf, gameCommand, seed, withExamples } from "../flags.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends ChoiceFlags {
  readonly after: string;
  readonly seed: number;
  readonly json?: boolean;
}

const LONGEST_QUOTE = 60;

export function addTrace(program: Command, terminal: Terminal): void {
  const command = gameCommand(program, "trace", "show what the rules do in some moves, each step with its line")
    .requiredOption("-a, --after <moves>", "the moves to play, separated by spaces")
    .option("--seed <n>", "the seed of the dice", seed, 0);
  withExamples(command, 'astragal trace tablut --after "D1-D4 E4-F4"');
  command.action(async (name: string, flags: Flags) => {
    await withGame(name, choiceOf(flags), async (game) => {
      const match = game.start({ seed: flags.seed });
      for (const typed of flags.after.match(/\S+/g) ?? []) match.play(findMove(match, typed));
      const moves = await traceMatch(match);
      report(terminal, flags, { game: game.name, moves, ranking: match.ranking }, () =>
        [...moves.flatMap(linesOf), ...(match.isOver ? [outcomeOf(match)] : [])].join("\n"),
      );
    });
  });
}

function linesOf({ move, mover, events }: TracedMove, index: number): string[] {
  const lines = events.flatMap(({ text, place, changes }) => {
    const quote = place?.lineText.slice(place.column - 1, place.column - 1 + LONGEST_QUOTE).trim();
    return [
      place ? `  ${text.padEnd(32)} line ${place.line}: ${quote}` : `  ${text}`,
      ...changes.map(({ of, from, to }) => `      ${of}: ${from} → ${to}`),
    ];
  });
  return [`${index + 1}. Player ${mover} plays ${move.notation}`, ...lines];
}
