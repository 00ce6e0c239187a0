/**
 * Local search among worlds: one unseen move or draw is chosen anew, and the rest is replayed. A replay is dear, so
 * changes are first judged by the slots that they alter: those that caused a misfit should change, and those that the
 * player has since probed and found right should not.
 */
import type { Move } from "../engine/index.js";
import { pieceIn, type Sight } from "../engine/index.js";
import { isLate } from "./deadline.js";
import { type Draw, type Guess, MOVES_PER_STEP, oddMoves, type Replayer, type Sketch, type World } from "./world.js";

/** How many changes to one step are compared, and how many of the best are replayed. */
const SCANNED = 250;
const REPLAYED = 3;
/** How many changes to each step a perturbation tries. */
const PERTURBATIONS = 8;
/** A perturbation goes back only as far as this many steps of replay. */
const PERTURBATION_REACH = 600;
/** How many moves are tried for a later step that a change has spoilt. */
const RETRIES = 6;
/** One change in this many may make things worse, which lets two hidden things move in turn. */
const UPHILL = 3;
/** How much worse than the best so far a world may become. */
const LEEWAY = 3;
/** After this many changes without progress, the search starts again from a shaken world. */
const PATIENCE = 15;

/** Another world that fits better, and exactly if one is found within so many steps. */
export function repair(replayer: Replayer, world: World, steps: number): World {
  const end = replayer.spent + steps;
  let [around, best, base] = [new Neighbourhood(replayer, world), world, world];
  for (let idle = 0; best.total > 0 && around.open.length > 0 && replayer.spent < end && !isLate(); idle++) {
    const isStuck = idle >= PATIENCE;
    const next = isStuck ? new Neighbourhood(replayer, best).shaken() : around.improved();
    if (!next) continue;
    if (isStuck || next.total < base.total) idle = 0;
    if (isStuck || next.total <= base.total) base = next;
    if (next.total <= best.total) best = next;
    around = new Neighbourhood(replayer, next.total > base.total + LEEWAY ? base : next);
  }
  return best;
}

/** Another world that fits as well, or the same one if none is found within about so many steps. */
export function perturb(replayer: Replayer, world: World, steps: number): World {
  const end = replayer.spent + steps;
  const around = new Neighbourhood(replayer, world, PERTURBATION_REACH);
  for (let count = around.open.length; count > 0 && !isLate(); count >>= 2) {
    const next = around.perturbed(around.open[around.open.length - count]) ?? around.nudged();
    if (next) return next;
    // The last few steps are cheap to choose anew, and matter most.
    if (replayer.spent >= end) count = Math.min(count, 7);
  }
  return world;
}

/**
 * Draws whose counts fall by one take from a list without putting back. Changing one would shift all that follow, so
 * this exchanges two items of the list.
 */
function redrawn(replayer: Replayer, draws: readonly Draw[]): Draw[] {
  const chosen = replayer.below(draws.length);
  let [first, end] = [chosen, chosen + 1];
  while (first > 0 && draws[first - 1].count === draws[first].count + 1) first--;
  while (end < draws.length && draws[end].count === draws[end - 1].count - 1) end++;
  const items: number[] = [];
  for (const { outcome } of draws.slice(first, end))
    items.push(items.toSorted((x, y) => x - y).reduce((item, gone) => item + Number(gone <= item), outcome));
  const [a, b] = [items[chosen - first], replayer.below(draws[first].count)];
  const swapped = items.map((item) => (item === a ? b : item === b ? a : item));
  const outcomes = swapped.map((item, i) => item - swapped.slice(0, i).filter((gone) => gone < item).length);
  return draws.map(({ outcome, count }, i) => ({ outcome: outcomes[i - first] ?? outcome, count }));
}

/** The worlds that differ from one in an unseen choice, as far back as it can still be changed. */
class Neighbourhood {
  /** The steps in which something unseen was chosen. */
  readonly open: World[];
  private readonly steps: World[] = [];
  private readonly sight: Sight;
  private probes: Map<number, number> | undefined;

  constructor(
    private readonly replayer: Replayer,
    private readonly last: World,
    reach = Number.POSITIVE_INFINITY,
  ) {
    let left = reach;
    for (let at: World | undefined = last; at && at.seen.ply > last.mendedAt && left > 0; at = at.before) {
      this.steps.push(at);
      left -= 1 + at.choices.moves.length / MOVES_PER_STEP;
    }
    this.steps.reverse();
    this.open = this.steps.filter((step) => step.wasOpen || step.draws.length > 0);
    this.sight = last.position.game.sight;
  }

  /** Aims a change at one misfit, mostly the first since later ones may follow from it. */
  improved(): World | undefined {
    const { replayer } = this;
    replayer.spent += 1 + this.steps.length / 50;
    const faults = this.steps.filter((step) => step.misfit > 0);
    const fault = replayer.below(2) ? faults[0] : replayer.pick(faults);
    const open = this.open.filter((step) => step.seen.ply <= fault.seen.ply);
    if (open.length === 0) return undefined;
    const suspects = this.suspects(fault);
    const culprits = open.filter((step) => step.touched.some((slot) => suspects.has(slot)));
    const way = replayer.below(4);
    const step = replayer.pick(way < 2 && culprits.length > 0 ? culprits : way === 2 ? open.slice(-4) : open);
    let limit = this.last.total;
    while (replayer.below(UPHILL) === 0) limit++;
    if (culprits.includes(step) && replayer.below(2)) {
      const wanted = fault.wrong.map((slot) => pieceIn(fault.seen.looks[slot]));
      const bringing = open.filter((other) => wanted.includes(this.arrival(other)));
      const swap = this.swap(step, replayer.pick(bringing.length > 0 && replayer.below(4) ? bringing : open));
      if (swap) return this.replay(swap, limit);
    }
    for (const change of this.promising(step, suspects, fault)) {
      const next = this.replay(new Map([[step, change]]), limit);
      if (next) return next;
    }
    return undefined;
  }

  /** Chooses every open step from one on anew, as far as that leaves the probed slots alone. */
  perturbed(from: World): World | undefined {
    return this.replay(new Map([[from, from]]), this.last.total, (step) => {
      const tries = step.draws.length > 0 ? PERTURBATIONS + 2 * step.draws.length : step.wasOpen ? PERTURBATIONS : 0;
      const isProbed = this.isProbedAfter(step);
      const near = tries > 0 ? this.neighbours(step) : [];
      let current: Sketch = step;
      for (let i = 0; i < tries && (current === step || step.draws.length > 0); i++) {
        const other = this.varied(current, near);
        if (other && other.misfit <= step.misfit && !this.altered(current, other).some(isProbed)) current = other;
      }
      const world = current === step ? step : this.replayer.judge(current);
      return world && world.misfit <= step.misfit ? world : step;
    });
  }

  /** Chooses anew the steps that are to blame and about two more, whatever comes of it. */
  shaken(): World | undefined {
    const { replayer, open } = this;
    const suspects = this.suspects(this.steps.find((step) => step.misfit > 0) ?? this.last);
    const isBlamed = (step: World) => step.touched.some((slot) => suspects.has(slot));
    const chosen = [replayer.pick(open), ...open.filter((step) => isBlamed(step) || replayer.below(open.length) === 0)];
    const changes = chosen.map((step) => [step, this.varied(step, this.neighbours(step)) ?? step] as const);
    return this.replay(new Map(changes), Number.POSITIVE_INFINITY);
  }

  /** Makes one change blindly. */
  nudged(): World | undefined {
    const step = this.replayer.pick(this.open);
    const change =
      this.swap(step, this.replayer.pick(this.open)) ??
      new Map([[step, this.varied(step, this.neighbours(step)) ?? step]]);
    return this.replay(change, this.last.total);
  }

  /** Gives up once the misfit passes the limit. */
  private replay(changes: ReadonlyMap<World, Guess>, limit: number, vary = (step: World) => step): World | undefined {
    const start = this.steps.findIndex((step) => changes.has(step));
    let world = this.steps[start].before;
    for (const step of this.steps.slice(start)) {
      const change = changes.get(step);
      const next = this.replayer.advance(world, step.seen, change ?? step, change ? 1 : RETRIES, step.misfit);
      if (!next || next.total > limit || isLate()) return undefined;
      world = vary(next);
    }
    return world;
  }

  /** The moves that could take a step's place. A piece from a hand mostly stays the same, or later steps would lack it. */
  private neighbours({ before, seen, move }: World): readonly number[] {
    if (!before) return [0];
    const all = this.replayer.candidates(before, seen);
    const isKept = move?.from?.type === "Hand" && this.replayer.below(4) > 0;
    const near = isKept ? all.filter((index) => before.choices.moves[index].from === move.from) : all;
    return near.length > 0 ? near : all;
  }

  /** The step with another of these moves, or with other draws. */
  private varied({ before, seen, move, draws }: Sketch, indices: readonly number[]): Sketch | undefined {
    const { replayer } = this;
    if (draws.length > 0 && (indices.length < 2 || replayer.below(2))) {
      const index = before?.choices.moves.findIndex(({ notation }) => notation === move?.notation) ?? 0;
      return replayer.step(before, seen, index, redrawn(replayer, draws));
    }
    return indices.length > 0 ? replayer.step(before, seen, replayer.pick(indices), draws) : undefined;
  }

  private promising(step: World, suspects: ReadonlySet<number>, fault: World): Sketch[] {
    const { replayer } = this;
    const near = this.neighbours(step);
    const trials =
      step.draws.length === 0
        ? replayer
            .shuffled(near)
            .slice(0, SCANNED)
            .map((index) => [index])
        : new Array<readonly number[]>(Math.min(SCANNED, step.draws.length * 10)).fill(near);
    const isProbed = this.isProbedAfter(step);
    const wanted = (other: Sketch, slot: number) =>
      this.sight.top(other.position.state, "what", slot) === pieceIn(fault.seen.looks[slot] ?? 0);
    const scored: { other: Sketch; score: number }[] = [];
    for (const indices of trials) {
      if (isLate()) break;
      const other = this.varied(step, indices);
      if (!other) continue;
      if (other.wrong.length < step.wrong.length) return [other];
      const altered = this.altered(step, other);
      if (altered.length === 0 && other.move === step.move) continue;
      const aimed = altered.filter((slot) => suspects.has(slot));
      const probed = altered.filter((slot) => !suspects.has(slot) && isProbed(slot));
      const harm = probed.reduce((sum, slot) => sum + (this.last.wrong.includes(slot) ? -1 : 1), 0);
      const gain = aimed.length === 0 ? 0 : aimed.some((slot) => wanted(other, slot)) ? 3 : 2.5;
      scored.push({ other, score: gain - harm - 4 * other.misfit + replayer.below(100) / 80 });
    }
    return scored
      .sort((a, b) => b.score - a.score)
      .slice(0, REPLAYED)
      .map(({ other }) => other);
  }

  /** Two unseen moves by one player exchange their destinations, as when two pieces of a set-up change places. */
  private swap(a: World, b: World): Map<World, Guess> | undefined {
    if (a === b || !a.wasOpen || !b.wasOpen || a.before?.seen.mover !== b.before?.seen.mover) return undefined;
    const sent = ({ move, draws }: World, to: Move["to"]) => ({ move: { ...move, notation: undefined, to }, draws });
    return new Map([
      [a, sent(a, b.move?.to)],
      [b, sent(b, a.move?.to)],
    ]);
  }

  /** The piece that a step brought to its destination, or -1. */
  private arrival({ move, position }: World): number {
    const isHere = move?.to && position.game === this.last.position.game;
    return isHere ? this.sight.top(position.state, "what", this.sight.slotOf(move.to)) : -1;
  }

  /** The slots that may be to blame for a misfit, and those from which their pieces came. */
  private suspects({ seen, wrong, choices }: World): Set<number> {
    const odd = seen.legal ? oddMoves(choices.moves, seen.legal) : [];
    const slots = new Set([...wrong, ...[seen.move, ...odd].flatMap((move) => this.slotsOf(move))]);
    const traced = new Set(slots);
    for (let i = seen.ply - this.steps[0].seen.ply - 1; i >= 0; i--) {
      const { from, to } = this.steps[i].move ?? {};
      if (!from || !to || !traced.delete(this.sight.slotOf(to)) || from.type === "Hand") continue;
      for (const set of [traced, slots]) set.add(this.sight.slotOf(from));
    }
    return slots;
  }

  private slotsOf(move: Move | undefined): number[] {
    return [move?.from, move?.to].flatMap((site) => (site ? this.sight.slotOf(site) : []));
  }

  /** The slots that hold another piece in one world than in the other. */
  private altered({ position: a }: Sketch, { position: b }: Sketch): number[] {
    const { sight } = this;
    if (a.game !== this.last.position.game || a.game !== b.game) return [];
    const isOther = (slot: number) => sight.top(a.state, "what", slot) !== sight.top(b.state, "what", slot);
    return sight.differences(a.state, b.state).filter(isOther);
  }

  /** A hidden slot is probed when it comes into view, or when a move that was seen names it. */
  private isProbedAfter(step: World): (slot: number) => boolean {
    const { sight } = this;
    const { player } = this.replayer;
    if (!this.probes) {
      this.probes = new Map();
      for (const { before, seen, position } of this.steps) {
        if (before?.position.game !== this.last.position.game) continue;
        const shown = seen.changed.filter((slot) => !sight.hides(position.state, player, slot, "hiddenWhat"));
        for (const slot of [...shown, ...this.slotsOf(seen.move)])
          if (sight.hides(before.position.state, player, slot, "hidden", "hiddenWhat")) this.probes.set(slot, seen.ply);
      }
    }
    const { probes } = this;
    return (slot) => (probes.get(slot) ?? -1) > step.seen.ply;
  }
}
