/** Who plays how many matches in an analysis, as people type it. */

import { AGENT_NAMES } from "../../ai/index.js";
import type { AgentChoice, Goal } from "../../analysis/index.js";
import { MOST_MATCHES, type Settings } from "../../analysis/index.js";
import { ValueError } from "../../catalogue/index.js";
import { didYouMean } from "../../language/index.js";
import { UsageError } from "../../tooling/problems/index.js";
import { wholeNumberIn } from "../numbers.js";
import { parsePlayer } from "../players/spec.js";

export interface AnalysisSettings extends Omit<Settings, "agents"> {
  readonly agents?: readonly string[];
  readonly goal?: Goal;
}

const NAMES = [...AGENT_NAMES, "stacker"];

export const parseAmount = wholeNumberIn(1, MOST_MATCHES);

export function parseEffort(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= 10_000) return value;
  throw new ValueError("Give a number above 0 and up to 10000, such as 0.2 or 4.");
}

export function parsePrecision(text: string): number {
  const value = Number(text.replace(/^±|%$/g, ""));
  if (value >= 0.1 && value <= 25) return value;
  throw new ValueError("Give percentage points from 0.1 to 25, such as 5.");
}

export function parseGoal(text: string): Goal {
  const goal = text.trim().toLowerCase();
  if (goal === "balance" || goal === "skill") return goal;
  const length = Number(/^length\s*=(.+)$/.exec(goal)?.[1]);
  if (length > 0 && Number.isFinite(length)) return { length };
  throw new ValueError("Give balance, skill, or a length in moves, as in length=40.");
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
