/** The order of the cards in a game's decks, as a thing to guess. A place is a position in the shuffled decks. */
import type { Container } from "../manifest/index.js";
import type { Draw, Replayer } from "./world.js";

/** Exchanges that are tried for each free place. A few times the logarithm of their number would mix them. */
const MIXING = 24;

export class Shuffle {
  /** The places whose cards the player has seen. */
  readonly pinned = new Set<number>();
  /** The card at each place. The decks' cards are numbered from 1, so place `p` is in the deck of card `p + 1`. */
  private readonly order: number[] = [];
  private readonly barred: Set<number>[];
  private readonly decks: readonly (readonly number[])[];
  /** The draws of the set-up that follow the shuffle. */
  private readonly laterDraws: readonly Draw[];

  constructor(decks: readonly Container[], draws: readonly Draw[]) {
    this.decks = decks.map(({ cards = [] }) => cards);
    for (const cards of this.decks)
      for (const left = [...cards]; left.length > 0; )
        this.order.push(...left.splice(draws[this.order.length].outcome, 1));
    this.barred = this.order.map(() => new Set());
    this.laterDraws = draws.slice(this.order.length);
  }

  /** The draws of a set-up that has this order: its Lehmer code. */
  draws(): Draw[] {
    const draws: Draw[] = [];
    for (const cards of this.decks)
      for (const left = [...cards]; left.length > 0; ) {
        const outcome = left.indexOf(this.order[draws.length]);
        draws.push({ outcome, count: left.length });
        left.splice(outcome, 1);
      }
    return [...draws, ...this.laterDraws];
  }

  /** -1 for a piece that is in no deck. */
  placeOf(card: number): number {
    return this.order.indexOf(card);
  }

  bar(place: number, card: number): void {
    this.barred[place]?.add(card);
  }

  allows(place: number, card: number): boolean {
    return !this.barred[place]?.has(card);
  }

  /** Brings a card to a place and pins it, unless either is pinned already or they are of different decks. */
  pin(place: number, card: number): boolean {
    const old = this.placeOf(card);
    const isOneDeck = this.decks.some((cards) => cards.includes(card) && cards.includes(place + 1));
    if (!isOneDeck || this.pinned.has(place) || this.pinned.has(old)) return false;
    [this.order[old], this.order[place]] = [this.order[place], card];
    this.pinned.add(place);
    return true;
  }

  /**
   * Shuffles the cards that are not pinned, by a random walk that never adds to the cards at barred places. It also
   * rotates three, since exchanges alone cannot pass cards around three hands that each lack another suit.
   */
  mix(replayer: Replayer): void {
    const { order } = this;
    const faults = (places: readonly number[], shift: number) =>
      places.reduce(
        (sum, place, i) => sum + Number(!this.allows(place, order[places[(i + shift) % places.length]])),
        0,
      );
    for (const cards of this.decks) {
      const free = cards.map((card) => card - 1).filter((place) => !this.pinned.has(place));
      for (let i = 0; i < MIXING * free.length; i++) {
        const [a, b, c] = [replayer.pick(free), replayer.pick(free), replayer.pick(free)];
        const cycle = i % 2 || c === a || c === b ? [a, b] : [a, b, c];
        if (a === b || faults(cycle, 1) > faults(cycle, 0)) continue;
        const first = order[a];
        for (const [at, place] of cycle.entries()) order[place] = at + 1 < cycle.length ? order[cycle[at + 1]] : first;
      }
    }
  }
}
