/** From a player's name to the occupant of a seat. */
import { join } from "node:path";
import { createAgent } from "../../ai/index.js";
import { type Player, stacker } from "../../analysis/index.js";
import { seededOutcome } from "../../engine/index.js";
import { PACKAGE_ROOT } from "../files.js";
import { Guest, type Terms } from "./guest.js";
import { keyedOutcome, reseeding } from "./secret.js";
import type { AgentSpec, Spec } from "./spec.js";

/** What holds for the players that set nothing else. */
export interface Allowance {
  readonly seconds?: number;
  /** Whether `seconds` also holds for an agent with a level, which otherwise goes by its work. */
  readonly timesLevels?: boolean;
  readonly iterations?: number;
  readonly level?: number;
  /** After this many seconds without a move, someone else's agent forfeits. */
  readonly timeout?: number;
}

const HOST = join(PACKAGE_ROOT, "dist/node/players/host.js");

export const isGuest = ({ kind }: Spec): boolean => kind === "module" || kind === "program";

export const timeoutOf = ({ timeout, seconds = 0 }: Allowance): number => timeout ?? 10 + 2 * seconds;

/** `secret` is the match's, if it has one. */
export function seatPlayer(
  spec: AgentSpec,
  allowance: Allowance,
  place: Pick<Terms, "seat" | "seed" | "onLog">,
  secret?: string,
): Player {
  const { seconds, iterations, level } = allowance;
  if (spec.kind === "built-in") {
    const { agent, options } = spec;
    const hasBudget = options.seconds !== undefined || options.iterations !== undefined;
    const isTimed = (options.level ?? level) === undefined || allowance.timesLevels;
    const player = createAgent(agent, {
      ...(hasBudget ? {} : { seconds: isTimed ? seconds : undefined, iterations }),
      level,
      ...options,
      seed: place.seed,
    });
    return secret === undefined ? player : reseeding(player, secret, place.seat);
  }
  if (spec.kind === "stacker")
    return stacker((ply, count) =>
      secret === undefined
        ? seededOutcome(place.seed, ply, count)
        : keyedOutcome(secret, `seat ${place.seat}`, ply, count),
    );
  const terms = { ...place, seconds, iterations, timeout: timeoutOf(allowance) };
  return spec.kind === "module"
    ? new Guest(process.execPath, [HOST, spec.file, ...spec.args], terms)
    : new Guest(spec.file, spec.args, terms);
}
