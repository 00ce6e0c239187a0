import type { Command } from "commander";
import { contender, isResultFile, readResult } from "../../node/analysis/index.js";
import { locateGame } from "../../node/collection/index.js";
import { showResult } from "../analysis/output.js";
import { type AnalysisFlags, refuseOthers, runAnalysis, withAnalysisFlags } from "../analysis/settings.js";
import { type ChoiceFlags, choiceOf, withChoiceFlags, withExamples, withGamesFlag } from "../flags.js";
import type { Terminal } from "../terminal.js";

export function addAnalyse(program: Command, terminal: Terminal): void {
  const command = program
    .command("analyse")
    .alias("analyze")
    .description("measure how a game plays: balance, length, skill, tension, and signs that it is broken")
    .argument("<game>", "a .lud file, the id of a bundled game, a name among --games, or a stored .json result");
  withAnalysisFlags(withGamesFlag(withChoiceFlags(command)));
  withExamples(
    command,
    "astragal analyse tablut --ruleset linnaeus --html tablut.html",
    "astragal analyse my-game.lud --agents random --count 10000 --json",
    "astragal analyse oware --agents random,mcts:iterations=100,mcts:iterations=1000 --count 50",
  );
  command.action(async (name: string, flags: AnalysisFlags & ChoiceFlags) => {
    if (!isResultFile(name))
      return runAnalysis(terminal, [await contender(locateGame(name, flags.games), choiceOf(flags))], flags);
    refuseOthers(command);
    return showResult(readResult(name), flags, terminal);
  });
}
