/**
 * Chance that a guest cannot foresee. The engine's own generator has 32 bits of state and can be inverted, so where a
 * guest plays, each outcome and each seed is HMAC-SHA-256 of its place under a secret.
 */

import { createHmac, randomBytes } from "node:crypto";
import type { Agent } from "../../ai/index.js";
import { ValueError } from "../../catalogue/index.js";
import type { StartOptions } from "../../engine/index.js";
import { parseSeed } from "../numbers.js";

const SECRET_BYTES = 16;
/** Shards that drew their own secrets report them joined by this. */
export const JOINT = "+";

export const freshSecret = (): string => randomBytes(SECRET_BYTES).toString("hex");

/** Reads a number, or a secret in hexadecimal digits. */
export function seedOrSecret(text: string): number | string {
  if (text.split(JOINT).every((part) => /^[0-9a-f]{32,64}$/i.test(part))) return text.toLowerCase();
  try {
    return parseSeed(text);
  } catch (error) {
    throw new ValueError(`${(error as Error).message.slice(0, -1)}, or from 32 to 64 hexadecimal digits.`);
  }
}

const keyed = (secret: string, ...place: readonly (string | number)[]): Buffer =>
  createHmac("sha256", secret).update(JSON.stringify(place)).digest();

/** Matches count from 1, and take the parts of a joined secret in turn. */
export function matchSecret(secret: string, number: number): string {
  const parts = secret.split(JOINT);
  return keyed(parts[(number - 1) % parts.length], "match", number).toString("hex", 0, SECRET_BYTES);
}

/** Reducing 48 bits is uneven by at most `count` in 2^48. */
export const keyedOutcome = (secret: string, stream: string, number: number, count: number): number =>
  keyed(secret, stream, number).readUIntBE(0, 6) % count;

export const chanceOf = (secret: string): StartOptions => ({
  stream: (number, count) => keyedOutcome(secret, "chance", number, count),
});

export const seatSeed = (secret: string, seat: number): number => keyedOutcome(secret, "seat", seat, 2 ** 32);

/** One seed for a whole match could be found by trying all, and would tell the agent's hidden and coming moves. */
export const reseeding = (agent: Agent, secret: string, seat: number): Agent => ({
  name: agent.name,
  get report() {
    return agent.report;
  },
  choose: (match, options) =>
    agent.choose(match, { ...options, seed: keyedOutcome(secret, `seat ${seat}`, match.history.length, 2 ** 32) }),
});

/** Guests inherit the environment, in which a script may keep the secret, and npm or sudo the whole command line. */
export function withholdFromEnvironment(secret: string): void {
  const isNumber = secret.length < 2 * SECRET_BYTES;
  const telling = new RegExp(isNumber ? `--seed\\W+${secret}\\b` : secret.split(JOINT).join("|"), "i");
  for (const [name, value = ""] of Object.entries(process.env)) if (telling.test(value)) delete process.env[name];
}
