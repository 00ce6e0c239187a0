/** Arguments and flags that several commands share. */

import { type Command, InvalidArgumentError, Option } from "commander";
import { ValueError } from "../catalogue/index.js";
import type { Request } from "../node/index.js";
import { parseSeed, wholeNumberIn } from "../node/index.js";

/** A parser of values as one of a flag's argument, so that its complaint names the flag. */
export function argument<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw error instanceof ValueError ? new InvalidArgumentError(error.message) : error;
    }
  };
}

export const wholeNumber = (least: number, most: number) => argument(wholeNumberIn(least, most));
export const seed = argument(parseSeed);

export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError("Give a number of seconds above 0, such as 2.5.");
}

/** For a flag that may be given several times. */
export const collect = (item: string, earlier: readonly string[] = []): string[] => [...earlier, item];

export const withGamesFlag = (command: Command): Command =>
  command.option("--games <path>", "add a folder of .lud files or a Ludii jar; may be given several times", collect);

export const withLudiiFlag = (command: Command): Command =>
  command.option("--as-ludii", "play as Ludii 1.3.13 does, with its bugs, and not as the rules are written");

export function withChoiceFlags(command: Command): Command {
  command
    .option("-r, --ruleset <name>", "a ruleset's name, or any part that no other shares")
    .option("-o, --option <category/item>", "an option; may be given several times", collect);
  return withLudiiFlag(command);
}

/** What agents may spend on a move. */
export function withBudgetFlags(command: Command, usualSeconds: number): Command {
  const iterations = new Option(
    "-i, --iterations <n>",
    "the work for a move instead, so that one seed gives one result",
  );
  return command
    .option(
      "-s, --seconds <s>",
      `the time for a move, unless an agent sets its own (default: ${usualSeconds})`,
      seconds,
    )
    .addOption(iterations.argParser(wholeNumber(1, 2 ** 31 - 1)).conflicts("seconds"))
    .option(
      "--timeout <s>",
      "a file or program forfeits after this long on a move (default: 10 + 2 × seconds)",
      seconds,
    );
}

export function withExamples(command: Command, ...examples: readonly string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}

/** A command that works on one game. */
export function gameCommand(program: Command, name: string, description: string): Command {
  const command = program.command(name).description(description);
  command.argument("<game>", "a .lud file, the id of a bundled game, or a name among --games");
  return withGamesFlag(withChoiceFlags(command)).option("--json", "report as JSON");
}

export const withForceFlag = (command: Command): Command =>
  command.option("--force", "also replace a file that is not this command's earlier output");

export interface ChoiceFlags {
  readonly ruleset?: string;
  readonly option?: readonly string[];
  readonly asLudii?: boolean;
  readonly games?: readonly string[];
}

export const choiceOf = ({ ruleset, option, games, asLudii }: ChoiceFlags): Request => ({
  ruleset,
  options: option,
  games,
  asLudii,
});
export const hasChoice = ({ ruleset, option }: ChoiceFlags): boolean => ruleset !== undefined || option !== undefined;
