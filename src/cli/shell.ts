/** Runs a command line, and turns whatever goes wrong into a message and an exit code. */
import { Command, CommanderError } from "commander";
import { bug, formatProblem, InputError, UsageError } from "../tooling/problems/index.js";
import { report, say, type Terminal } from "./terminal.js";

export const EXIT = { fine: 0, input: 1, call: 2, bug: 70 } as const;

export function newProgram(name: string, terminal: Terminal): Command {
  return new Command(name)
    .exitOverride()
    .showHelpAfterError("Add --help to see how it is called.")
    .configureOutput({
      writeOut: (text) => terminal.output.write(text),
      writeErr: (text) => terminal.errors.write(text),
    });
}

export async function execute(program: Command, args: readonly string[], terminal: Terminal): Promise<number> {
  try {
    await program.parseAsync(args, { from: "user" });
    return EXIT.fine;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.fine : EXIT.call;
    if (error instanceof UsageError) {
      say(terminal.errors, `error: ${error.message}`);
      return EXIT.call;
    }
    if (error instanceof InputError) {
      for (const problem of error.problems) say(terminal.errors, formatProblem(problem));
      if (args.includes("--json") && error.problems.length > 0)
        report(terminal, { json: true }, { ok: false, problems: error.problems }, String);
      return EXIT.input;
    }
    say(terminal.errors, formatProblem(bug(error)));
    return EXIT.bug;
  }
}
