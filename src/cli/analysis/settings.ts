/** The flags that say who plays how many matches, and the way from them to a run. */
import { type Command, InvalidArgumentError } from "commander";
import { AGENT_NAMES } from "../../ai/agent.js";
import type { AgentChoice } from "../../analysis/experiment/agents.js";
import { MOST_MATCHES, planFor, type Settings } from "../../analysis/experiment/plan.js";
import { compileTexts } from "../../analysis/texts.js";
import { didYouMean } from "../../language/suggest.js";
import type { Entrant, Spec } from "../../node/analysis/job.js";
import { matchTargets } from "../../node/analysis/matches.js";
import type { Contender } from "../../node/analysis/variants.js";
import { textsOf } from "../../node/load.js";
import { clearResults } from "../../node/outputs/results.js";
import { parsePlayer } from "../../node/players/spec.js";
import { isSameGame, specToRun, withoutModes } from "../../node/runs/begun.js";
import { placeOf } from "../../node/runs/place.js";
import { InputError, UsageError } from "../../tooling/problems.js";
import { collect, wholeNumber } from "../flags.js";
import { type RunFlags, runJob, withRunFlags } from "../runs/index.js";
import type { Terminal } from "../terminal.js";
import { checkOutput, type OutputFlags, output } from "./output.js";

export interface SettingFlags extends Omit<Settings, "agents"> {
  readonly agents?: readonly string[];
}

export type AnalysisFlags = SettingFlags & RunFlags & OutputFlags;

const NAMES = [...AGENT_NAMES, "stacker"];

export const amount = wholeNumber(1, MOST_MATCHES);

export function effort(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= 10_000) return value;
  throw new InvalidArgumentError("Give a number above 0 and up to 10000, such as 0.2 or 4.");
}

export function withAnalysisFlags(command: Command): Command {
  command
    .option("-a, --agents <list>", "the agents, weakest first (default: random, then ever deeper searches)", collect)
    .option("-i, --iterations <n>", "a move's work for the strongest default agent, or for each that sets none", amount)
    .option("-n, --count <n>", "the matches of each agent and each pairing (default: what --effort allows)", amount)
    .option("-e, --effort <x>", "scale the default work, about a minute of one core for each game (default: 1)", effort)
    .option("--max-moves <n>", "a match this long is a time-out (default: for a search, five random matches)", amount)
    .option("--no-ladder", "leave out the matches between different agents");
  output.addFlags(command);
  return withRunFlags(command).hook("preAction", () => checkOutput({ ...command.opts(), inputs: command.args }));
}

function agentOf(text: string): AgentChoice {
  const [name] = text.trim().toLowerCase().split(/[:,]/);
  if (text.trim().toLowerCase() === "stacker") return { agent: "stacker" };
  const spec = AGENT_NAMES.some((known) => known === name) ? parsePlayer(text) : undefined;
  if (spec?.kind !== "built-in") {
    const hint = didYouMean(name, NAMES) ?? `The agents are ${NAMES.join(", ")}. Others can play in a tournament.`;
    throw new UsageError(`An analysis has no agent "${text}". ${hint}`);
  }
  const { iterations, level, ...rest } = spec.options;
  const [other] = Object.keys(rest);
  if (other === undefined) return { agent: spec.agent, iterations, level };
  throw new UsageError(`In ${text}, ${other} cannot be set. Set iterations or level, so that a seed gives one result.`);
}

/** A comma also parts the settings of one agent. */
export const agentsOf = (lists: readonly string[]): AgentChoice[] =>
  lists.flatMap((list) => list.split(/,(?!\s*\w+\s*=)/)).map(agentOf);

async function plansFor(contenders: readonly Contender[], flags: SettingFlags) {
  for (const { game, file } of contenders)
    if (game.players === 0) throw InputError.of("no-players", "This is a simulation, which nobody plays.", { file });
  const games = contenders.map(({ game }) => game);
  try {
    return await planFor(games, { ...flags, agents: flags.agents && agentsOf(flags.agents) });
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(`This cannot be run: ${error.message}.`) : error;
  }
}

/** Plans follow from how the rules play, so they are made again under those of the run that was begun. */
async function asThen(asked: Spec, { variants: begun }: Spec, contenders: readonly Contender[], flags: SettingFlags) {
  const fits = ({ texts, options }: Entrant, i: number) => isSameGame(asked.variants[i].texts, texts, options);
  if (begun.length !== asked.variants.length || !begun.every(fits)) return undefined;
  const games = await Promise.all(begun.map(({ texts, options }) => compileTexts(texts, options, true)));
  const plans = await plansFor(
    contenders.map((one, i) => ({ ...one, game: games[i] })),
    flags,
  );
  const variants = asked.variants.map((one, i) => ({ ...one, plan: plans[i], texts: begun[i].texts }));
  return withoutModes({ ...asked, variants });
}

export async function runAnalysis(
  terminal: Terminal,
  contenders: readonly Contender[],
  given: AnalysisFlags,
  title?: string,
): Promise<void> {
  const flags = { ...given, inputs: [...(given.inputs ?? []), ...contenders.map(({ file }) => file)] };
  const subjects = contenders.map(({ game, label }) => ({ game: game.name, label, texts: textsOf(game) }));
  checkOutput(flags, flags.matches === undefined ? [] : matchTargets(flags.matches, subjects));
  const plans = await plansFor(contenders, flags);
  const variants = contenders.map(({ game, label }, i) => ({
    label,
    plan: plans[i],
    texts: textsOf(game),
    options: game.source.chosen,
    asLudii: game.asLudii,
  }));
  const spec: Spec = { variants, ...(title !== undefined && { title }) };
  const asked = { kind: "analysis", title: contenders[0].game.name, spec };
  const { path } = placeOf({ ...asked, spec: withoutModes(spec) }, flags);
  const order = {
    ...asked,
    spec: await specToRun(asked, [path], flags.seed, (begun) => asThen(spec, begun, contenders, flags)),
  };
  clearResults(order, flags);
  await runJob(terminal, flags, order);
}
