/** The units that a run lacks, in words. */
import { counted, number } from "../../render/words/index.js";
import type { Ledger } from "./ledger.js";
import { shardOf } from "./settings.js";

const RANGES_SHOWN = 12;

/** As in `0-3, 7, 9-11`. The numbers are in rising order. */
export function ranges(numbers: readonly number[]): string {
  const spans: [number, number][] = [];
  for (const number of numbers) {
    const last = spans.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else if (spans.push([number, number]) > RANGES_SHOWN) break;
  }
  const shown = spans.slice(0, RANGES_SHOWN).map(([from, to]) => (from === to ? from : `${from}-${to}`));
  return `${shown.join(", ")}${spans.length > RANGES_SHOWN ? " and more" : ""}`;
}

export function whatIsMissing(ledger: Ledger): string | undefined {
  const missing = ledger.unitsWhere((unit) => !ledger.has(unit) && !ledger.hasFailed(unit) && !ledger.spared.has(unit));
  if (missing.length === 0) return undefined;
  const lack = `The files lack ${number(missing.length)} of ${counted(ledger.header.units, "unit")}: ${ranges(missing)}.`;
  const count = ledger.files.find(({ header }) => header.shard)?.header.shard?.count;
  if (count === undefined) return lack;
  const shards = [...new Set(missing.map((unit) => shardOf(unit, count)))].sort((a, b) => a - b);
  return shards.length === 1
    ? `${lack} Shard ${shards[0]}/${count} is missing or unfinished.`
    : `${lack} Shards ${ranges(shards)} of ${count} are missing or unfinished.`;
}
