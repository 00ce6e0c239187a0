/** Finds worlds that fit what a player has observed. */
import type { Game } from "./game.js";
import type { Observation } from "./observation.js";
import { Replayer, type World } from "./world.js";

const TRIES = 60;
const STEPS = 5000;

export function sampleWorld(game: Game, player: number, last: Observation, seed: number): World {
  const replayer = new Replayer(game, player, seed);
  const chain: Observation[] = [];
  for (let seen: Observation | undefined = last; seen; seen = seen.before) chain.unshift(seen);
  let best: World | undefined;
  while (!best || (best.total > 0 && replayer.spent < STEPS)) {
    let world: World | undefined;
    for (const seen of chain)
      world = replayer.advance(world, seen, {}, TRIES) ?? (world && replayer.stall(world, seen));
    if (world && !(best && best.total <= world.total)) best = world;
  }
  return best;
}
