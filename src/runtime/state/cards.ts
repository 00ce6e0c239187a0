/** Playing cards: who may see them, and which suit is trumps. */
import { type Expr, type Int, Table } from "../../ir/index.js";
import type { Card, Container } from "../equipment.js";
import type { Runtime } from "../runtime.js";
import type { Field } from "./layout.js";

/** The feature of a game that has cards. */
export const CARDS = "cards";

export class Cards {
  readonly trumpSuit: Field;
  readonly decks: readonly Container[];
  /** The hands that are no decks, in the order of the equipment. */
  readonly hands: readonly Container[];

  constructor(private readonly rt: Runtime) {
    const { containers } = rt.equipment;
    this.trumpSuit = rt.layout.field("trump suit", { role: "rules", initial: -1 });
    this.decks = containers.filter(({ cards }) => cards);
    this.hands = containers.filter(({ form, cards }) => form === "hand" && !cards);
  }

  /** One of the numbers of a card, or -1 for a piece that is none. */
  fact(name: Exclude<keyof Card, "type">, what: Int): Expr {
    const { pieces } = this.rt.equipment;
    return this.rt.memo(`card ${name}`, () => new Table(pieces.map(({ card }) => card?.[name] ?? -1))).get(what);
  }

  /**
   * The mask of the players who cannot see the face of a piece that arrives at a slot. A card is hidden from all in a
   * deck, and from the others in a player's hand.
   */
  hiddenAt(slot: Int, what: Int): Expr {
    const { allSites, players, pieces } = this.rt.equipment;
    const { masks, isCard } = this.rt.memo("card hiding", () => {
      const everyone = (2 << players) - 2;
      const bySite = new Array<number>(allSites).fill(0);
      for (const { first } of this.decks) bySite[first] = everyone;
      for (const { first, size, owner } of this.hands)
        if (owner >= 1 && owner <= players) bySite.fill(everyone & ~(1 << owner), first, first + size);
      return { masks: new Table(bySite, 0), isCard: new Table(pieces.map(({ card }) => Number(card !== undefined))) };
    });
    return isCard.get(what).select(masks.get(slot), 0);
  }
}
