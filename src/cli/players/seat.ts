/** From a player's name to the occupant of a seat. */
import { join } from "node:path";
import { createAgent } from "../../ai/agent.js";
import type { Player } from "../../analysis/tournament/referee.js";
import { PACKAGE_ROOT } from "../files.js";
import { Guest, type Terms } from "./guest.js";
import type { AgentSpec } from "./spec.js";

/** What holds for the players that set nothing else. */
export interface Allowance {
  readonly seconds?: number;
  readonly iterations?: number;
  readonly level?: number;
  /** After this many seconds without a move, someone else's agent forfeits. */
  readonly timeout?: number;
}

const HOST = join(PACKAGE_ROOT, "dist/cli/players/host.js");

export const timeoutOf = ({ timeout, seconds = 0 }: Allowance): number => timeout ?? 10 + 2 * seconds;

export function seatPlayer(
  spec: AgentSpec,
  allowance: Allowance,
  place: Pick<Terms, "seat" | "seed" | "onLog">,
): Player {
  const { seconds, iterations, level } = allowance;
  if (spec.kind === "built-in") {
    const { agent, options } = spec;
    const hasBudget = options.seconds !== undefined || options.iterations !== undefined;
    return createAgent(agent, { ...(hasBudget ? {} : { seconds, iterations }), level, ...options, seed: place.seed });
  }
  const terms = { ...place, seconds, iterations, timeout: timeoutOf(allowance) };
  return spec.kind === "module"
    ? new Guest(process.execPath, [HOST, spec.file, ...spec.args], terms)
    : new Guest(spec.file, spec.args, terms);
}
