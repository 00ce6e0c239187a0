import type { Command } from "commander";
import { useModel, useModelCache } from "../../ai/index.js";
import type { Game } from "../../engine/index.js";
import { loadMatch } from "../../engine/index.js";
import { locateGame } from "../../node/collection/index.js";
import { withGame } from "../../node/index.js";
import type { Permission } from "../../node/outputs/index.js";
import {
  blamingSave,
  layTable,
  readSave,
  USUAL_LEVEL,
  USUAL_SECONDS,
  withRecordedGame,
} from "../../node/play/index.js";
import type { Allowance } from "../../node/players/index.js";
import { parsePlayers, seedOrSecret } from "../../node/players/index.js";
import { DISK_CACHE, readModel } from "../../node/training/index.js";
import { harmless } from "../../render/words/index.js";
import { InputError } from "../../tooling/problems/index.js";
import {
  argument,
  type ChoiceFlags,
  choiceOf,
  collect,
  gameCommand,
  wholeNumber,
  withBudgetFlags,
  withExamples,
  withForceFlag,
} from "../flags.js";
import { Sitting } from "../play/sitting.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends ChoiceFlags, Allowance, Permission {
  readonly players?: readonly string[];
  readonly seed?: number | string;
  readonly model?: string;
  readonly save?: string;
  readonly load?: string;
  readonly json?: boolean;
}

export function addPlay(program: Command, terminal: Terminal): void {
  const command = gameCommand(program, "play", "play in the terminal")
    .option(
      "-p, --players <list>",
      `human, an agent, a JavaScript file or a program for each seat (default: human,auto:level=${USUAL_LEVEL})`,
      collect,
    )
    .option("-l, --level <n>", "how well the computer plays, from 1, a beginner, to 8", wholeNumber(1, 8))
    .option("--seed <n>", "the seed of the dice and the agents (default: a new one)", argument(seedOrSecret))
    .option("--model <file>", "what the computer plays by, from astragal train (default: the cached one, if any)")
    .option("--save <file>", "keep the match in this file as it goes on")
    .option("--load <file>", "go on with a saved match, under the options that it was played with");
  withExamples(
    withBudgetFlags(withForceFlag(command), USUAL_SECONDS),
    "astragal play tablut --level 2",
    'astragal play tablut --players "mcts:seconds=0.5,python3 agent.py"',
    "astragal play tablut --players random,human --save match.json",
    "astragal play tablut --players random,human --load match.json",
  );
  command.action(async (name: string, flags: Flags) => {
    const { load, save } = flags;
    const named = flags.players && parsePlayers(flags.players);
    const saved = load === undefined ? undefined : { file: load, content: readSave(load) };
    if (saved && flags.asLudii && !saved.content.asLudii)
      throw InputError.of("other-rules", "This match was played as its rules are written.", {
        file: load,
        suggestion: "Load it without --as-ludii.",
      });
    const file = locateGame(name, flags.games);
    const play = async (game: Game) => {
      useModelCache(game, DISK_CACHE);
      if (flags.model !== undefined) useModel(game, readModel(flags.model, game));
      const table = layTable(game, named, flags, (text) => terminal.errors.write(harmless(text)));
      const { seed, chance } = table;
      const match = saved ? blamingSave(saved.file, () => loadMatch(game, saved.content, chance)) : game.start(chance);
      // With --json, standard output holds nothing else.
      const screen = flags.json
        ? { input: terminal.input, output: terminal.errors, errors: terminal.errors }
        : terminal;
      const saving = {
        save,
        force: flags.force,
        inputs: [file, ...(flags.model === undefined ? [] : [flags.model])],
        loaded: saved?.content,
      };
      const sitting = new Sitting(match, { ...table, ...saving }, screen);
      await sitting.run();
      const { forfeit } = sitting;
      const { isOver, ranking, scores, history } = match;
      const moves = history.map(({ move }) => move.notation);
      if (flags.json)
        report(
          terminal,
          flags,
          { game: game.name, asLudii: game.asLudii, seed, isOver, ranking, scores, moves, forfeit },
          String,
        );
    };
    if (saved)
      await withRecordedGame({ path: saved.file, record: saved.content, file, isNamed: true }, choiceOf(flags), play);
    else await withGame(file, choiceOf(flags), play);
  });
}
