/** Counts and seeds as people type them, on a command line or in a file. A wrong one is a `ValueError`. */
import { randomInt } from "node:crypto";
import { ValueError } from "../catalogue/index.js";

/** Accepts `10000`, `10,000`, `10_000` and `1e4` alike. */
export function wholeNumberIn(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+(e\d+)?|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/[,_]/g, "")) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new ValueError(`Give a whole number from ${least} to ${most}.`);
  };
}

const LARGEST_SEED = 2 ** 32 - 1;

export const parseSeed = wholeNumberIn(0, LARGEST_SEED);
export const freshSeed = (): number => randomInt(LARGEST_SEED);
