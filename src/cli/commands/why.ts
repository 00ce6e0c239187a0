import type { Command } from "commander";
import { evaluate, explainMove, isExpression } from "../../driver/index.js";
import { LudError } from "../../language/index.js";
import { withGame } from "../../node/index.js";
import { findMove } from "../../session/index.js";
import { InputError } from "../../tooling/index.js";
import { type ChoiceFlags, choiceOf, gameCommand, seed, withExamples } from "../flags.js";
import { linesOfSteps } from "../steps.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends ChoiceFlags {
  readonly after?: string;
  readonly seed: number;
  readonly json?: boolean;
}

/** The expression is in no file, so its fault has no line. */
function blameExpression(error: unknown): never {
  if (!(error instanceof LudError)) throw error;
  const [{ code, message, suggestion }] = error.diagnostics;
  throw InputError.of(code, message, { suggestion });
}

export function addWhy(program: Command, terminal: Terminal): void {
  const command = gameCommand(program, "why", "say which test makes a move illegal, or what an expression comes to")
    .argument("<question>", "a move, a site, or an expression in brackets")
    .option("-a, --after <moves>", "the moves to play first, separated by spaces")
    .option("--seed <n>", "the seed of the dice", seed, 0);
  withExamples(
    command,
    'astragal why chess --after "E2-E4 E7-E5" F1-H3',
    'astragal why tablut --after "D1-D4" "(sites Occupied by:Mover)"',
  );
  command.action(async (name: string, question: string, flags: Flags) => {
    await withGame(name, choiceOf(flags), async (game) => {
      const match = game.start({ seed: flags.seed });
      for (const typed of flags.after?.match(/\S+/g) ?? []) match.play(findMove(match, typed));
      if (isExpression(question)) {
        const value = await evaluate(match, question).catch(blameExpression);
        return report(terminal, flags, { game: game.name, ...value }, ({ text }) => text);
      }
      report(terminal, flags, { game: game.name, ...(await explainMove(match, question)) }, ({ summary, reasons }) =>
        [summary, ...reasons.flatMap(({ text, steps }) => ["", text, ...linesOfSteps(steps)])].join("\n"),
      );
    });
  });
}
