/**
 * A particle filter: a few worlds are kept for each observation. They are worked out from those of the one before, on
 * seeds that are fixed, so they follow from the observations alone, whether or not an earlier sample has cached them.
 */
import type { Game, Observation } from "../engine/index.js";
import { isLate, isTimed } from "./deadline.js";
import { Dealer, type Nogood } from "./dealer.js";
import { mend } from "./mending.js";
import { perturb, repair } from "./repair.js";
import { Replayer, type World } from "./world.js";

interface Belief {
  readonly worlds: readonly World[];
  /** The steps that repairs may still spend. */
  readonly credit: number;
  /** In a game with a deck, what has been learnt about the hands. */
  readonly nogoods: readonly Nogood[] | undefined;
}

const WORLDS = 6;
/** How many moves or draws are tried for a new step. */
const TRIES = 60;
const MOST_CREDIT = 150_000;
/** This much is kept for when no world fits. */
const RESERVE = 130_000;
const CREDIT_PER_MOVE = 400;
/** For a world that could as well be replaced by a copy of another, or that is past being exact. */
const SMALL_REPAIR = 1500;
const MENDED_REPAIR = 150;
const SAMPLE_STEPS = 150;
/** The beliefs of this many moves stay cached, for undo and for a simultaneous round. */
const KEPT = 20;

/** A world whose repair the clock has cut short waits for the next move's time, unless its misfit is above this. */
const MOST_WAITING_MISFIT = 4;

/** Beliefs that the clock may have had a part in are kept apart from those that must be repeatable. */
const [repeatable, timed] = [new WeakMap<Observation, Belief>(), new WeakMap<Observation, Belief>()];

export function sampleWorld(game: Game, player: number, last: Observation, seed: number): World {
  const replayer = new Replayer(game, player, seed);
  const { worlds, nogoods } = beliefAt(game, player, last);
  const [world, dealer] = [replayer.pick(worlds), Dealer.of(replayer, last, nogoods)];
  if (world.total > 0 && isTimed()) return mend(replayer, world);
  const perturbed = dealer && !dealer.hasOtherSecrets(world) ? world : perturb(replayer, world, SAMPLE_STEPS);
  return dealer?.redeal(perturbed) ?? perturbed;
}

function beliefAt(game: Game, player: number, last: Observation): Belief {
  const beliefs = isTimed() ? timed : repeatable;
  const pending: Observation[] = [];
  let at: Observation | undefined = last;
  for (; at && !beliefs.has(at); at = at.before) pending.push(at);
  let belief = at && beliefs.get(at);
  for (const seen of pending.reverse()) {
    belief = update(new Replayer(game, player, -1 - seen.ply), belief, seen);
    beliefs.set(seen, belief);
    let old: Observation | undefined = seen;
    for (let i = 0; i < KEPT; i++) old = old?.before;
    if (old) beliefs.delete(old);
  }
  return belief as Belief;
}

function update(replayer: Replayer, belief: Belief | undefined, seen: Observation): Belief {
  const dealer = Dealer.of(replayer, seen, belief?.nogoods);
  const advanced = Array.from({ length: WORLDS }, (_, i) => {
    const before = belief?.worlds[i];
    const world = replayer.advance(before, seen, {}, dealer && !before ? 1 : TRIES);
    if (!world) return before ? replayer.stall(before, seen) : firstWorld(replayer, seen);
    return (world.total > 0 && dealer?.redeal(world)) || world;
  });
  const credit = Math.min(MOST_CREDIT, (belief?.credit ?? MOST_CREDIT) + CREDIT_PER_MOVE);
  replayer.spent = 0;
  const fitting = advanced.filter((world) => world.total === 0);
  const misfits = advanced.filter((world) => world.total > 0).sort((a, b) => a.total - b.total);
  const unrepaired: World[] = [];
  for (const [i, world] of misfits.entries()) {
    const left = credit - replayer.spent;
    const spare = Math.min(SMALL_REPAIR, left - RESERVE);
    const steps = world.mendedAt >= 0 ? MENDED_REPAIR : fitting.length > 0 ? spare : left / (misfits.length - i);
    const repaired = repair(replayer, world, steps);
    (repaired.total === 0 ? fitting : unrepaired).push(repaired);
  }
  const left = credit - replayer.spent;
  const settle = (world: World) => (isLate() && world.total <= MOST_WAITING_MISFIT ? world : mend(replayer, world));
  const worlds = fitting.length > 0 ? fitting : unrepaired.map(settle);
  for (const originals = [...worlds]; worlds.length < WORLDS; )
    worlds.push(perturb(replayer, replayer.pick(originals), SAMPLE_STEPS));
  return { worlds, credit: left, nogoods: dealer?.nogoods };
}

/** For rules that fail on every set-up that was tried. */
function firstWorld(replayer: Replayer, seen: Observation): World {
  const position = replayer.game.begin({ seed: 0 });
  const sketch = replayer.sketch(undefined, seen, position, []);
  return { ...sketch, choices: position.choices, wasOpen: false, total: 1, mendedAt: -1 };
}
