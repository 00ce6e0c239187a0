/** The steps of a measurement, each of which may run in another worker. */

import type { Analysis } from "../../../src/analysis/index.js";
import { experimentKind, type Plan, planFor, runHere } from "../../../src/analysis/index.js";
import { rulesHash } from "../../../src/engine/index.js";
import type { Variant } from "../keeping/drafts.js";
import { compileVariant } from "./rules.js";

/** Always the same, so that running again is no way to fish for a difference. */
const SEED = 1;

/** Like plans for the variants, or one plan if they all come to the same rules. */
export async function plan(variants: readonly Variant[], effort: number): Promise<Plan[]> {
  const games = await Promise.all(variants.map(compileVariant));
  return planFor(
    new Set(games.map((game) => `${rulesHash(game)} ${game.asLudii}`)).size > 1 ? games : games.slice(-1),
    { effort },
  );
}

export async function measure(
  variant: Variant,
  label: string,
  plan: Plan,
  onProgress: (done: number) => void,
): Promise<Analysis> {
  const game = await compileVariant(variant);
  const job = { kind: "analysis", seed: SEED, spec: { variants: [{ label, plan }] } };
  const [analysis] = await runHere(
    experimentKind(() => game),
    job,
    { onProgress },
  );
  return analysis;
}
