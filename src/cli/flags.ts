/** Arguments and flags that several commands share. */
import { randomInt } from "node:crypto";
import { type Command, InvalidArgumentError, Option } from "commander";

/** Accepts `10000`, `10,000`, `10_000` and `1e4` alike. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+(e\d+)?|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError("Give a number of seconds above 0, such as 2.5.");
}

const LARGEST_SEED = 2 ** 32 - 1;

export const seed = wholeNumber(0, LARGEST_SEED);
export const freshSeed = (): number => randomInt(LARGEST_SEED);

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
