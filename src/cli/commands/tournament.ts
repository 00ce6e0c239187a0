import { availableParallelism } from "node:os";
import type { Command } from "commander";
import { type Fixture, type Plan, schedule } from "../../analysis/tournament/schedule.js";
import { rulesHash } from "../../index.js";
import { locateGames } from "../collection/shelf.js";
import {
  collect,
  freshSeed,
  seed,
  wholeNumber,
  withBudgetFlags,
  withChoiceFlags,
  withExamples,
  withGamesFlag,
} from "../flags.js";
import { type ChoiceFlags, choiceOf, type Recipe, withGame } from "../load.js";
import { type Allowance, timeoutOf } from "../players/seat.js";
import { type AgentSpec, parsePlayers } from "../players/spec.js";
import { InputError, UsageError } from "../problems.js";
import { type Progress, withProgress } from "../progress.js";
import { report, type Terminal } from "../terminal.js";
import { addFile, claimFolder, folderOfGame, rulesFiles } from "../tournament/folder.js";
import { playJobs } from "../tournament/pool.js";
import { type GameEntry, inWords, type MatchEntry, resultsOf } from "../tournament/results.js";

interface Flags extends ChoiceFlags, Allowance {
  readonly agents: readonly string[];
  readonly rounds: number;
  readonly seed?: number;
  readonly threads?: number;
  readonly out?: string;
  readonly json?: boolean;
}

interface Entered {
  readonly entry: GameEntry;
  readonly recipe: Recipe;
  readonly folder: string;
  readonly files: ReadonlyMap<string, string>;
}

const USUAL_SECONDS = 0.1;
const MOST_AGENTS = 32;

export function addTournament(program: Command, terminal: Terminal): void {
  const command = program
    .command("tournament")
    .description("play agents against each other, rate them, and save every match")
    .argument("<game...>", ".lud files, folders of them, or ids of bundled games")
    .requiredOption("-a, --agents <list>", "agents, JavaScript files or programs; may be given several times", collect)
    .option("-n, --rounds <n>", "how often each agent has each seat in each pairing", wholeNumber(1, 100_000), 10)
    .option("--seed <n>", "the seed of the dice and the agents (default: a new one)", seed)
    .option("-t, --threads <n>", "how many matches at once (default: one for each core)", wholeNumber(1, 256))
    .option("--out <folder>", "a new or empty folder for the matches (default: the first free tournament-N)");
  withGamesFlag(withChoiceFlags(withBudgetFlags(command, USUAL_SECONDS))).option("--json", "report as JSON");
  withExamples(
    command,
    "astragal tournament tapatan oware --agents random,mcts,auto:level=3",
    'astragal tournament tablut -a ./my-agent.mjs -a "python3 agent.py" -a mcts --iterations 500 --seed 7',
  );
  command.action(async (names: string[], flags: Flags) => {
    const results = await withProgress(terminal, (progress) => hold(names, flags, progress));
    report(terminal, flags, results, inWords);
    if (results.matches.some(({ fault }) => fault !== undefined)) throw new InputError([]);
  });
}

async function hold(names: readonly string[], flags: Flags, progress: Progress) {
  const { rounds, iterations, seed = freshSeed(), threads = availableParallelism() } = flags;
  const budget = iterations === undefined ? { seconds: flags.seconds ?? USUAL_SECONDS } : { iterations };
  const allowance = { ...budget, timeout: timeoutOf({ ...budget, timeout: flags.timeout }) };
  const agents = agentsOf(flags.agents);
  const games = await enter(names, flags, progress);
  const fixtures = fixturesOf({
    agents: agents.length,
    players: games.map(({ entry }) => entry.players),
    rounds,
    seed,
  });

  const folder = claimFolder(flags.out);
  for (const game of games) for (const [name, text] of game.files) addFile(folder, `${game.folder}/${name}`, text);
  const matches: MatchEntry[] = [];
  const jobs = fixtures.map((fixture) => ({ fixture, recipe: games[fixture.game].recipe, agents, allowance }));
  await playJobs(jobs, threads, (fixture, { outcome, saved }) => {
    const file = `${games[fixture.game].folder}/${String(fixture.number).padStart(String(jobs.length).length, "0")}.json`;
    if (saved) addFile(folder, file, `${JSON.stringify(saved, null, 2)}\n`);
    matches.push({ ...fixture, ...outcome, ...(saved ? { file } : {}) });
    progress.update(matches.length / jobs.length, () => `${matches.length} of ${jobs.length} matches`);
  });

  const field = agents.map(({ name, text }) => ({ name, player: text }));
  const results = resultsOf(
    { seed, rounds, ...allowance, agents: field, games: games.map(({ entry }) => entry) },
    matches,
  );
  addFile(folder, "results.json", `${JSON.stringify(results, null, 2)}\n`);
  return { folder, ...results };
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
async function enter(names: readonly string[], flags: Flags, progress: Progress): Promise<Entered[]> {
  const games: Entered[] = [];
  for (const file of new Set(names.flatMap((name) => locateGames(name, flags.games))))
    await withGame(file, choiceOf(flags), (game, recipe) => {
      const { name, players, source } = game;
      if (players === 0) throw InputError.of("no-players", "This is a simulation, which nobody plays.", { file });
      progress.update(0, () => `Compiled ${name}`);
      const entry = { name, players, options: source.chosen, rules: rulesHash(game) };
      games.push({ entry, recipe, folder: folderOfGame(games.length, name), files: rulesFiles(game) });
    });
  return games;
}

function fixturesOf(plan: Plan): Fixture[] {
  try {
    return schedule(plan);
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(`Name fewer rounds, agents or games: ${error.message}.`) : error;
  }
}
