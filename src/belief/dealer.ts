/**
 * Determinisation for games with decks. The cards that the player has seen keep their places in the shuffle, the others
 * are dealt afresh, and the match is replayed. Where a move that was made is then illegal, as a discard is for a player
 * who could follow suit, the cards that could have been played are learnt as nogoods for that hand. Nogoods only guide
 * the deals: a world counts once its replay fits all that was seen.
 */

import type { Observation, Sight } from "../engine/index.js";
import { actionsOf } from "../engine/index.js";
import type { Container, Site } from "../manifest/index.js";
import { isLate } from "./deadline.js";
import { Shuffle } from "./shuffle.js";
import type { Replayer, World } from "./world.js";

/** A card that did not lie at a slot after so many moves. */
export interface Nogood {
  readonly ply: number;
  readonly slot: number;
  readonly card: number;
}

/** How many deals are tried to fit a new observation, and for a sample. */
const [FITTING_DEALS, SAMPLE_DEALS] = [60, 12];
/** After so many deals that fail, the cards that were last seen are given places anew. */
const PATIENCE = 10;
/** How many moves are tried for a step whose own move is not to be had. */
const TRIES = 20;

const areEqual = (a: Uint8Array, b: Uint8Array) => a.length === b.length && a.every((byte, i) => byte === b[i]);

function stepsOf(last: World): World[] {
  const steps: World[] = [];
  for (let at: World | undefined = last; at; at = at.before) steps.push(at);
  return steps.reverse();
}

/** A move's record names its card by level, which its notation need not do alike in two deals. */
const recordOf = ({ before, move }: World): Uint8Array | undefined =>
  before?.choices.records[before.choices.moves.findIndex(({ notation }) => notation === move?.notation)];

export class Dealer {
  private readonly sight: Sight;
  private readonly decks: readonly Container[];

  private constructor(
    private readonly replayer: Replayer,
    public nogoods: readonly Nogood[],
  ) {
    this.sight = replayer.game.sight;
    this.decks = replayer.game.equipment.containers.filter(({ cards }) => cards);
  }

  /** Nothing for a game without a deck, or a match of subgames. */
  static of(replayer: Replayer, { subgame }: Observation, nogoods: readonly Nogood[] = []): Dealer | undefined {
    const hasDeck = subgame === replayer.game && subgame.equipment.containers.some(({ cards }) => cards);
    return hasDeck ? new Dealer(replayer, nogoods) : undefined;
  }

  /** Whether a world has unseen moves or draws that another deal would leave as they are. */
  hasOtherSecrets(world: World): boolean {
    const shuffled = this.decks.reduce((sum, { cards = [] }) => sum + cards.length, 0);
    return stepsOf(world).some(
      ({ before, seen, wasOpen, draws }) =>
        draws.length > (before ? 0 : shuffled) || (wasOpen && this.cardsIn(seen).length === 0),
    );
  }

  /** An exact world with a fresh deal, from one that is exact, at least up to its last step. */
  redeal(world: World): World | undefined {
    if (world.mendedAt >= 0 || (world.before?.total ?? 0) > 0) return undefined;
    const { replayer } = this;
    const steps = stepsOf(world);
    // A world that began with a set-up on which the rules failed has no draws.
    if (steps[0].draws.length === 0) return undefined;
    const settled = world.total === 0 ? steps : steps.slice(0, -1);
    const shuffle = this.shuffleOf(steps, settled);
    const pinned = [...shuffle.pinned];
    const records = settled.map(recordOf);
    const learnt: Nogood[] = [];
    for (let deal = 0; deal < (world.total === 0 ? SAMPLE_DEALS : FITTING_DEALS) && (deal === 0 || !isLate()); deal++) {
      if (world.total > 0 && deal % PATIENCE === 0) {
        for (const place of shuffle.pinned) if (!pinned.includes(place)) shuffle.pinned.delete(place);
        records.length = settled.length;
        if (deal === 0) this.placePlayed(shuffle, world.before, world.seen);
      }
      shuffle.mix(replayer);
      const { reached, wasIllegal } = this.replay(shuffle, steps, records);
      if (!reached) continue;
      const { before, seen } = reached;
      if (reached.total === 0) {
        this.nogoods = [...this.nogoods, ...learnt];
        return reached;
      }
      if (seen.ply === settled.length) {
        if (this.placePlayed(shuffle, before, seen)) continue;
        if (!wasIllegal && this.placeShown(shuffle, reached)) {
          records[seen.ply] = recordOf(reached);
          continue;
        }
      }
      if (!before || !wasIllegal) continue;
      for (const nogood of this.playable(before).filter(({ card }) => !shuffle.pinned.has(shuffle.placeOf(card)))) {
        learnt.push(nogood);
        this.bar(shuffle, before, nogood);
      }
    }
    return undefined;
  }

  private shuffleOf(steps: readonly World[], settled: readonly World[]): Shuffle {
    const shuffle = new Shuffle(this.decks, steps[0].draws);
    for (const { seen } of settled) for (const card of this.cardsIn(seen)) shuffle.pinned.add(shuffle.placeOf(card));
    for (const nogood of this.nogoods) this.bar(shuffle, steps[nogood.ply], nogood);
    return shuffle;
  }

  /** Stops at the first step that misfits, and tells whether the rules forbade its move. */
  private replay(shuffle: Shuffle, steps: readonly World[], records: readonly (Uint8Array | undefined)[]) {
    const { replayer } = this;
    let reached = replayer.judge(replayer.step(undefined, steps[0].seen, 0, shuffle.draws()));
    let wasIllegal = false;
    for (let ply = 1; ply < steps.length && reached?.total === 0; ply++) {
      const [{ seen, draws }, record] = [steps[ply], records[ply]];
      const index = record ? reached.choices.records.findIndex((other) => areEqual(other, record)) : -1;
      wasIllegal = index < 0 && (record !== undefined || replayer.candidates(reached, seen).length === 0);
      reached =
        index < 0
          ? replayer.advance(reached, seen, { draws }, TRIES)
          : replayer.judge(replayer.step(reached, seen, index, draws));
    }
    return { reached, wasIllegal };
  }

  /** Puts the card that a move was seen to play among those that it was played from. */
  private placePlayed(shuffle: Shuffle, before: World | undefined, seen: Observation): boolean {
    const { from, level }: { from?: Site; level?: number } = seen.move ?? {};
    const card = this.cardNamed(seen);
    if (!before || !from || card < 0) return false;
    const held = this.stackAt(before, this.sight.slotOf(from)).filter((_, i) => i === (level ?? i));
    const places = this.replayer.shuffled(held.map((other) => shuffle.placeOf(other)));
    return [...places.filter((place) => shuffle.allows(place, card)), ...places].some((place) =>
      shuffle.pin(place, card),
    );
  }

  /** Puts each card that has come into view in the place of the one that a world shows there. */
  private placeShown(shuffle: Shuffle, { position, seen }: World): boolean {
    const wishes = seen.changed.flatMap((slot) =>
      this.sight
        .glimpses(position.state, this.replayer.player, slot)
        .map(({ what }, level) => [shuffle.placeOf(what), seen.glimpses[slot].at(level)?.what ?? 0]),
    );
    return wishes.filter(([place, card]) => shuffle.allows(place, card) && shuffle.pin(place, card)).length > 0;
  }

  private bar(shuffle: Shuffle, world: World, { slot, card }: Nogood): void {
    for (const held of this.stackAt(world, slot)) shuffle.bar(shuffle.placeOf(held), card);
  }

  /** The cards that the legal moves of a world would move. */
  private playable(world: World): Nogood[] {
    const found = new Map<number, Nogood>();
    for (const record of world.choices.records)
      for (const { description, operands } of actionsOf(this.replayer.game, record)) {
        if (description.kind !== "move" || !description.from) continue;
        const slot = this.sight.slotOf({ ...description.from, label: "" });
        const card = this.stackAt(world, slot).at(Number(operands.levelFrom ?? -1));
        if (card) found.set(card, { ply: world.seen.ply, slot, card });
      }
    return [...found.values()];
  }

  private stackAt({ position: { state } }: World, slot: number): number[] {
    const { amount, fields } = this.replayer.game.manifest.pieces;
    return Array.from({ length: state.get(amount, slot) }, (_, level) => state.get(fields.what, slot, level));
  }

  private cardNamed({ subgame, move }: Observation): number {
    return subgame.equipment.pieces.findIndex(({ card, name }) => card && name === move?.piece);
  }

  /** The cards that an observation shows where something has changed, or names in its move. */
  private cardsIn(seen: Observation): number[] {
    const shown = seen.changed.flatMap((slot) => seen.glimpses[slot].map(({ what }) => what));
    return [...shown, this.cardNamed(seen)].filter((what) => what > 0 && seen.subgame.equipment.pieces[what].card);
  }
}
