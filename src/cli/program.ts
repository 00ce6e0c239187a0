/** The command `astragal`. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addCheck } from "./commands/check.js";
import { addExplain } from "./commands/explain.js";
import { addInfo } from "./commands/info.js";
import { addMoves } from "./commands/moves.js";
import { addPlay } from "./commands/play.js";
import { addPlayout } from "./commands/playout.js";
import { addReplay } from "./commands/replay.js";
import { addTest } from "./commands/test.js";
import { addTrace } from "./commands/trace.js";
import { bundledIds, PACKAGE_ROOT } from "./files.js";
import { withExamples } from "./flags.js";
import { execute, newProgram } from "./shell.js";
import type { Terminal } from "./terminal.js";

const COMMANDS = [addCheck, addTest, addInfo, addPlay, addMoves, addTrace, addReplay, addPlayout, addExplain];

/** Gives the exit code. */
export function run(args: readonly string[], terminal: Terminal): Promise<number> {
  const { version, description } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));
  const program = newProgram("astragal", terminal).description(`${description}.`).version(version);
  program.addHelpText("after", () => `\nBundled games: ${bundledIds().join(", ")}`);
  withExamples(program, "astragal play tablut --ruleset linnaeus", "astragal check my-game.lud");
  for (const add of COMMANDS) add(program, terminal);
  return execute(program, args, terminal);
}
