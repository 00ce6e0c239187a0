import type { Command } from "commander";
import type { Allowance } from "../../node/players/index.js";
import { seedOrSecret } from "../../node/players/index.js";
import { clearResults } from "../../node/runs/index.js";
import { TOURNAMENT_SECONDS, tournamentField, tournamentOrder } from "../../node/tournament/index.js";
import {
  argument,
  type ChoiceFlags,
  choiceOf,
  collect,
  wholeNumber,
  withBudgetFlags,
  withChoiceFlags,
  withExamples,
  withGamesFlag,
} from "../flags.js";
import { withProgress } from "../progress.js";
import { type RunFlags, withRunFlags } from "../runs/flags.js";
import { runJob } from "../runs/run.js";
import type { Terminal } from "../terminal.js";
import { type OutputFlags, output } from "../tournament/output.js";

interface Flags extends ChoiceFlags, Allowance, RunFlags, OutputFlags {
  readonly agents: readonly string[];
  readonly rounds: number;
  readonly model?: readonly string[];
}

export function addTournament(program: Command, terminal: Terminal): void {
  const command = program
    .command("tournament")
    .description("play agents against each other, rate them, and save every match")
    .argument("<game...>", ".lud files, folders of them, or ids of bundled games")
    .requiredOption("-a, --agents <list>", "agents, JavaScript files or programs; may be given several times", collect)
    .option("--model <file>", "what the built-in agents play by, from astragal train; one for each game", collect)
    .option("-n, --rounds <n>", "how often each agent has each seat in each pairing", wholeNumber(1, 100_000), 10)
    .option("--no-openings", "play games without chance from their start, and not from a few random moves");
  output.addFlags(
    withRunFlags(withGamesFlag(withChoiceFlags(withBudgetFlags(command, TOURNAMENT_SECONDS))), argument(seedOrSecret)),
  );
  withExamples(
    command,
    "astragal tournament tapatan oware --agents random,mcts,auto:level=3",
    'astragal tournament tablut -a ./my-agent.mjs -a "python3 agent.py" -a mcts --iterations 500 --seed 7',
  );
  command.action(async (names: string[], flags: Flags) => {
    const settings = { ...flags, ...choiceOf(flags), inputs: [...names, ...(flags.model ?? [])] };
    const field = await withProgress(terminal, (progress) => tournamentField(names, settings, progress.update));
    const order = tournamentOrder(field, settings);
    clearResults(order, settings);
    const settled: Flags = { ...settings, out: order.folder };
    await runJob(terminal, settled, order);
  });
}
