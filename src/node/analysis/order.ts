/** From the games and settings of an analysis to the order for its run. */

import { compileTexts, planFor } from "../../analysis/index.js";
import { InputError, UsageError } from "../../tooling/problems/index.js";
import { textsOf } from "../load.js";
import { isSameGame, specToRun, withoutModes } from "../runs/begun.js";
import { type Order, placeOf } from "../runs/place.js";
import type { RunSettings } from "../runs/settings.js";
import type { Entrant, Spec } from "./job.js";
import { type AnalysisSettings, agentsOf } from "./settings.js";
import type { Contender } from "./variants.js";

async function plansFor(contenders: readonly Contender[], settings: AnalysisSettings) {
  for (const { game, file } of contenders)
    if (game.players === 0) throw InputError.of("no-players", "This is a simulation, which nobody plays.", { file });
  const games = contenders.map(({ game }) => game);
  try {
    return await planFor(games, { ...settings, agents: settings.agents && agentsOf(settings.agents) });
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(`This cannot be run: ${error.message}.`) : error;
  }
}

/** Plans follow from how the rules play, so they are made again under those of the run that was begun. */
async function asThen(
  asked: Spec,
  { variants: begun }: Spec,
  contenders: readonly Contender[],
  settings: AnalysisSettings,
) {
  const fits = ({ texts, options }: Entrant, i: number) => isSameGame(asked.variants[i].texts, texts, options);
  if (begun.length !== asked.variants.length || !begun.every(fits)) return undefined;
  const games = await Promise.all(begun.map(({ texts, options }) => compileTexts(texts, options, true)));
  const plans = await plansFor(
    contenders.map((one, i) => ({ ...one, game: games[i] })),
    settings,
  );
  const variants = asked.variants.map((one, i) => ({ ...one, plan: plans[i], texts: begun[i].texts }));
  return withoutModes({ ...asked, variants });
}

export async function analysisOrder(
  contenders: readonly Contender[],
  settings: AnalysisSettings & RunSettings,
  title?: string,
): Promise<Order> {
  const plans = await plansFor(contenders, settings);
  const variants = contenders.map(({ game, label }, i) => ({
    label,
    plan: plans[i],
    texts: textsOf(game),
    options: game.source.chosen,
    asLudii: game.asLudii,
  }));
  const spec: Spec = { variants, ...(title !== undefined && { title }) };
  const asked = { kind: "analysis", title: contenders[0].game.name, spec };
  const { path } = placeOf({ ...asked, spec: withoutModes(spec) }, settings);
  const toRun = await specToRun(asked, [path], settings.seed, (begun) => asThen(spec, begun, contenders, settings));
  // A run that an earlier Astragal began goes by other rules than were compiled here.
  return { ...asked, spec: toRun, packed: toRun === spec ? contenders.map(({ game }) => game.pack()) : [] };
}
