import { createHash } from "node:crypto";
import type { Command } from "commander";
import { rulesHash } from "../../engine/saved.js";
import { locateGames } from "../../node/collection/shelf.js";
import { readBytes, stats } from "../../node/files.js";
import { type ChoiceFlags, choiceOf, textsOf, withGame } from "../../node/load.js";
import { checkDistinct } from "../../node/outputs/overwrite.js";
import { clearResults } from "../../node/outputs/results.js";
import { type Allowance, isGuest, timeoutOf } from "../../node/players/seat.js";
import { seedOrSecret } from "../../node/players/secret.js";
import { type AgentSpec, parsePlayers } from "../../node/players/spec.js";
import { isSameGame, specToRun, withoutModes } from "../../node/runs/begun.js";
import { experimentIn, placeOf } from "../../node/runs/place.js";
import { checkFolder, newFolder, resultsIn, unfinishedFolders } from "../../node/tournament/folder.js";
import { type Entrant, type Spec, scheduleOf } from "../../node/tournament/job.js";
import type { AgentEntry } from "../../node/tournament/results.js";
import { InputError, UsageError } from "../../tooling/problems.js";
import { collect, wholeNumber, withBudgetFlags, withChoiceFlags, withExamples, withGamesFlag } from "../flags.js";
import { type Progress, withProgress } from "../progress.js";
import { type RunFlags, runJob, withRunFlags } from "../runs/index.js";
import type { Terminal } from "../terminal.js";
import { type OutputFlags, output } from "../tournament/output.js";

interface Flags extends ChoiceFlags, Allowance, RunFlags, OutputFlags {
  readonly agents: readonly string[];
  readonly rounds: number;
}

const USUAL_SECONDS = 0.1;
const MOST_AGENTS = 32;
const HASHED_BYTES = 2 ** 24;

export function addTournament(program: Command, terminal: Terminal): void {
  const command = program
    .command("tournament")
    .description("play agents against each other, rate them, and save every match")
    .argument("<game...>", ".lud files, folders of them, or ids of bundled games")
    .requiredOption("-a, --agents <list>", "agents, JavaScript files or programs; may be given several times", collect)
    .option("-n, --rounds <n>", "how often each agent has each seat in each pairing", wholeNumber(1, 100_000), 10);
  output.addFlags(withRunFlags(withGamesFlag(withChoiceFlags(withBudgetFlags(command, USUAL_SECONDS))), seedOrSecret));
  withExamples(
    command,
    "astragal tournament tapatan oware --agents random,mcts,auto:level=3",
    'astragal tournament tablut -a ./my-agent.mjs -a "python3 agent.py" -a mcts --iterations 500 --seed 7',
  );
  command.action(async (names: string[], flags: Flags) => {
    const spec = await resumed(await withProgress(terminal, (progress) => specOf(names, flags, progress)), flags);
    const order = { kind: "tournament", title: "tournament", spec, hasGuests: agentsOf(flags.agents).some(isGuest) };
    const experimentOf = (folder: string) => experimentIn(placeOf({ ...order, folder }, flags).path, order, flags.seed);
    if (flags.out !== undefined) checkFolder(flags.out, spec.games, experimentOf(flags.out), flags);
    if (flags.out !== undefined && flags.results !== undefined)
      checkDistinct([flags.out, resultsIn(flags.out), flags.results]);
    // A shard shows no report, and a named results file needs the folder only at the end.
    const needsFolder = !flags.shard && flags.results === undefined;
    const out = flags.out ?? (needsFolder ? (unfinishedFolders().find(experimentOf) ?? newFolder()) : undefined);
    const settled: Flags = { ...flags, out, inputs: names };
    clearResults({ ...order, folder: out }, settled);
    await runJob(terminal, settled, { ...order, folder: out });
  });
}

/** The tournament that an earlier Astragal left where this one would go, if it is the same but for its rules' age. */
function resumed(spec: Spec, flags: Flags): Promise<Spec> {
  const order = { kind: "tournament", title: "tournament", spec };
  const folders =
    flags.out === undefined && !flags.shard && flags.results === undefined ? unfinishedFolders() : [flags.out];
  const paths = folders.map((folder) => placeOf({ ...order, spec: withoutModes(spec), folder }, flags).path);
  return specToRun(order, paths, flags.seed, (begun) => {
    const games = spec.games.map((game, i) => {
      const { entry, texts } = begun.games.at(i) ?? game;
      return isSameGame(game.texts, texts, entry.options)
        ? { ...game, entry: { ...game.entry, rules: entry.rules }, texts }
        : game;
    });
    return withoutModes({ ...spec, games });
  });
}

async function specOf(names: readonly string[], flags: Flags, progress: Progress): Promise<Spec> {
  const { rounds, iterations } = flags;
  const budget = iterations === undefined ? { seconds: flags.seconds ?? USUAL_SECONDS } : { iterations };
  const allowance = { ...budget, timeout: timeoutOf({ ...budget, timeout: flags.timeout }) };
  const agents = agentsOf(flags.agents).map(entryOf);
  const spec = { rounds, allowance, agents, games: await enter(names, flags, progress) };
  try {
    scheduleOf({ spec, seed: 0 });
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(`Name fewer rounds, agents or games: ${error.message}.`) : error;
  }
  return spec;
}

/** The code of `python3 agent.py` is the script, and not the interpreter, which differs from machine to machine. */
function entryOf(spec: AgentSpec): AgentEntry {
  const entry = { name: spec.name, player: spec.text };
  if (spec.kind === "built-in") return entry;
  const isOwn = spec.kind === "module" || /^["']?[^\s"']*[/\\]/.test(spec.text);
  const file = (isOwn ? [spec.file] : spec.args).find((arg) => stats(arg)?.isFile());
  if (file === undefined) return entry;
  return { ...entry, code: createHash("sha256").update(readBytes(file, HASHED_BYTES)).digest("hex").slice(0, 16) };
}

/** An agent that is entered again gets a number. */
function agentsOf(lists: readonly string[]): AgentSpec[] {
  const specs = parsePlayers(lists);
  if (specs.length < 2 || specs.length > MOST_AGENTS)
    throw new UsageError(`A tournament takes from 2 to ${MOST_AGENTS} agents, and --agents names ${specs.length}.`);
  return specs.map((spec, i) => {
    if (spec.kind === "human") throw new UsageError("A human cannot enter a tournament. Use the command play.");
    const earlier = specs.slice(0, i).filter(({ name }) => name === spec.name).length;
    return earlier > 0 ? { ...spec, name: `${spec.name} (${earlier + 1})` } : spec;
  });
}

/** Compiles every game, so that a fault in one is known before any match is played. */
async function enter(names: readonly string[], flags: Flags, progress: Progress): Promise<Entrant[]> {
  const games: Entrant[] = [];
  for (const file of new Set(names.flatMap((name) => locateGames(name, flags.games))))
    await withGame(file, choiceOf(flags), (game, { ruleset, options }) => {
      const { name, players, source } = game;
      if (players === 0) throw InputError.of("no-players", "This is a simulation, which nobody plays.", { file });
      progress.update(0, () => `Compiled ${name}`);
      const entry = { name, players, options: source.chosen, asLudii: game.asLudii, rules: rulesHash(game) };
      games.push({ entry, texts: textsOf(game), choice: { ruleset, options } });
    });
  return games;
}
