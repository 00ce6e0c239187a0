/** Compiles the loops of a search for a game, once for each style. */
import type { Game } from "../../engine/index.js";
import { LudError } from "../../language/index.js";
import { Simulator } from "../simulator.js";
import { SplitMix32 } from "../splitmix.js";
import { Searcher } from "./live.js";
import { payoffsIn, Results } from "./results.js";

const STAKE_PLAYOUTS = 64;
const STAKE_PLIES = 500;

const modules = new WeakMap<Game, Map<string, WebAssembly.Module>>();

/** `style` is plain data, whose fields tell the searches apart. */
export function compileLoops<Style>(
  game: Game,
  Loops: new (live: Searcher, results: Results, style: Style) => object,
  style: Style,
): WebAssembly.Module {
  const known = modules.get(game) ?? new Map<string, WebAssembly.Module>();
  const key = JSON.stringify(style);
  let module = known.get(key);
  if (!module) {
    const live = new Searcher(game.manifest, game.players);
    new Loops(live, new Results(live, stakeOf(game)), style);
    module = live.compile();
    modules.set(game, known.set(key, module));
  }
  return module;
}

/** The largest payoff, won or lost, in some random playouts. */
function stakeOf(game: Game): number {
  const payoffs = payoffsIn(game.manifest);
  if (!payoffs) return 1;
  const sim = new Simulator(game);
  const random = new SplitMix32(1);
  let stake = 0;
  const playOut = () => {
    sim.start();
    sim.seed(random.below(2 ** 31), 0);
    sim.playOut(sim.base, STAKE_PLIES);
    for (let side = 1; side <= game.players; side++)
      stake = Math.max(stake, Math.abs(sim.reals[(payoffs.address >> 3) + side]));
  };
  for (let i = 0; i < STAKE_PLAYOUTS; i++) {
    try {
      sim.run(undefined, playOut, (_, count) => random.below(count));
    } catch (error) {
      if (!(error instanceof LudError)) throw error;
    }
  }
  sim.release();
  return stake || 1;
}
