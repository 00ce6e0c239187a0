import { type Command, Option } from "commander";
import { cacheModel, type Model, partsOf, type Stage, saveModel, train, useModelCache } from "../../ai/index.js";
import type { Game } from "../../engine/index.js";
import { freshSeed, stem, usableCores, withGame } from "../../node/index.js";
import { checkTargets, type Permission, writeOutputs } from "../../node/outputs/index.js";
import { blamingModel, DISK_CACHE, modelKind, readModel, withCrew } from "../../node/training/index.js";
import { counted, number, table } from "../../render/words/index.js";
import { InputError } from "../../tooling/problems/index.js";
import {
  type ChoiceFlags,
  choiceOf,
  gameCommand,
  seconds,
  seed,
  wholeNumber,
  withExamples,
  withForceFlag,
} from "../flags.js";
import { withProgress } from "../progress.js";
import { report, type Terminal } from "../terminal.js";

interface Flags extends ChoiceFlags, Permission {
  readonly seconds?: number;
  readonly positions?: number;
  readonly seed?: number;
  readonly threads?: number;
  readonly out?: string;
  readonly resume?: boolean;
  readonly json?: boolean;
}

interface Part {
  readonly game: string;
  /** How `auto` searches with it. */
  readonly method: "alphabeta" | "mcts" | "playouts";
  readonly curve: readonly Stage[];
}

const USUAL_SECONDS = 60;
const MOST_THREADS = 64;

export function addTrain(program: Command, terminal: Terminal): void {
  const positions = new Option(
    "--positions <n>",
    "look at this many positions instead, so that one seed gives one model",
  );
  const command = gameCommand(program, "train", "learn a game by self-play, and write the model for agents to use")
    .option("-s, --seconds <s>", `how long to train (default: ${USUAL_SECONDS})`, seconds)
    .addOption(positions.argParser(wholeNumber(1, Number.MAX_SAFE_INTEGER)).conflicts("seconds"))
    .option("--seed <n>", "the seed of self-play (default: a new one, or that of the model that is resumed)", seed)
    .option("-t, --threads <n>", "how many threads (default: all cores)", wholeNumber(1, MOST_THREADS))
    .option("--out <file>", "where it goes (default: the name of the game's file, ending in .model)")
    .option("--resume", "go on from the model that is there");
  withExamples(
    withForceFlag(command),
    "astragal train oware --seconds 20",
    "astragal train tablut --positions 50000000 --seed 7 --out tablut.model",
    "astragal play oware --model oware.model",
  );
  command.action(async (name: string, flags: Flags) => {
    await withGame(name, choiceOf(flags), async (game, recipe) => {
      if (game.players === 0)
        throw InputError.of("no-players", "This is a simulation, which nobody plays.", { file: recipe.file });
      const { positions, threads = Math.min(MOST_THREADS, usableCores()) } = flags;
      const target = { file: flags.out ?? `${stem(recipe.file)}.model`, kind: modelKind(game) };
      const permission = { ...flags, inputs: [recipe.file] };
      const from = flags.resume ? readModel(target.file, game) : undefined;
      checkTargets([target], permission);
      // It is written after each stage, so an interruption loses only the one at hand.
      const write = (model: Model) =>
        void writeOutputs([{ ...target, content: blamingModel(target.file, () => saveModel(model)) }], permission);
      const budget = positions === undefined ? { seconds: flags.seconds ?? USUAL_SECONDS } : { positions };
      const options = { ...budget, from, seed: flags.seed ?? from?.seed ?? freshSeed(), onStage: write };
      const model = await withProgress(terminal, (progress) =>
        withCrew(game, threads, (crew) =>
          train(game, {
            ...options,
            crew,
            onProgress: (done, positions) => progress.update(done, () => counted(positions, "position")),
          }),
        ),
      );
      write(model);
      useModelCache(game, DISK_CACHE);
      await cacheModel(game, model);
      const { rules, asLudii, seed } = model;
      const result = { game: game.name, options: game.source.chosen, asLudii, rules, seed, threads };
      const parts = describe(game, model);
      report(terminal, flags, { ...result, positions: model.positions, file: target.file, parts }, () =>
        [
          `${game.name}: ${counted(model.positions, "position")}, seed ${seed}${asLudii ? ", with Ludii's bugs" : ""}`,
          ...parts.map((part) => inWords(part, parts.length > 1)),
          `Wrote ${target.file}.`,
        ].join("\n\n"),
      );
    });
  });
}

function describe(game: Game, model: Model): Part[] {
  return model.lessonsFor(game).map((lesson, i) => ({
    game: partsOf(game)[i].name,
    method: lesson?.weights ? lesson.method : "playouts",
    curve: model.curves[i],
  }));
}

function inWords({ game, method, curve }: Part, isNamed: boolean): string {
  const percent = (share: number) => `${number(100 * share)}%`;
  const rows = curve.map((stage) => [
    number(stage.positions),
    number(stage.games),
    percent(stage.againstRandom),
    percent(stage.againstPrevious),
    stage.usesNetwork ? "with a network" : "linear",
    stage.isKept ? "yes" : "no",
  ]);
  const head = ["Positions", "Games", "Against random", "Against the last kept", "Evaluation", "Kept"];
  const stages = curve.length > 0 ? [table([head, ...rows], "rrrrll"), ""] : [];
  return [...(isNamed ? [`${game}:`] : []), ...stages, verdictOn(method, curve.length > 0)].join("\n");
}

function verdictOn(method: Part["method"], hasStages: boolean): string {
  if (method === "playouts")
    return hasStages
      ? "No evaluation passed the trial against random play, so agents use plain playouts."
      : "A game of cards is played out, so there is nothing to learn.";
  const early = hasStages ? "" : "The time ran out before the first stage ended, so agents use the first guess. ";
  return `${early}The agent auto searches by ${method}.`;
}
