import type { Command } from "commander";
import { type TracedMove, type TraceEvent, traceMatch } from "../../driver/index.js";
import { withGame } from "../../node/index.js";
import { outcomeOf } from "../../render/index.js";
import { findMove } from "../../session/index.js";
import { type ChoiceFlags, choiceOf, gameCommand, seed, withExamples } from "../flags.js";
import { linesOfSteps, marginOf } from "../steps.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends ChoiceFlags {
  readonly after: string;
  readonly seed: number;
  readonly json?: boolean;
}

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

function linesOfEvent({ kind, text, place, changes, steps }: TraceEvent): string[] {
  if (kind === "consequence" && steps.length > 0) return [`  ${marginOf(place)}${text}:`, ...linesOfSteps(steps, "  ")];
  return [
    `  ${marginOf(place)}${text}`,
    ...changes.map(({ of, from, to }) => `  ${marginOf(undefined)}  ${of}: ${from} → ${to}`),
  ];
}

function linesOf({ move, mover, origin, events, checks }: TracedMove, index: number): string[] {
  const isLate = ({ kind }: TraceEvent) => kind === "end" || kind === "phase";
  return [
    `${index + 1}. Player ${mover} plays ${move.notation}`,
    ...linesOfSteps(origin),
    ...events.filter((event) => !isLate(event)).flatMap(linesOfEvent),
    ...linesOfSteps(checks),
    ...events.filter(isLate).flatMap(linesOfEvent),
  ];
}
