/**
 * Several legal moves can make the same decision, as sowing left and sowing right do. To tell which was played, the
 * recorded actions are carried out on a rough model of the board. What the model gets wrong counts against all alike.
 */

import type { Game, Match, PlacedPiece } from "../engine/index.js";
import type { Container } from "../manifest/index.js";
import { pieceIn, type RecordedSite, siteIn } from "./decision.js";
import { numberIn, type TrialAction } from "./trial.js";

const TRAITS = ["state", "rotation", "value"] as const;
type Token = { piece: string | undefined } & Record<(typeof TRAITS)[number], number>;

/** Bounds the work that a wild count can cause. */
const TALLEST = 1000;

/** A pile of single pieces for each site, the lowest first. */
export class BoardModel {
  private readonly piles = new Map<string, Token[]>();

  /** Of these pieces, after these actions. */
  constructor(
    private readonly game: Game,
    pieces: readonly PlacedPiece[],
    actions: readonly TrialAction[],
  ) {
    for (const { site, count, piece, state, rotation, value } of pieces)
      this.pileAt(site).push(...copies(count, { piece, state, rotation, value }));
    for (const action of actions) this.apply(action);
  }

  static of(match: Match, actions: readonly TrialAction[] = []): BoardModel {
    return new BoardModel(match.subgame, match.pieces(), actions);
  }

  private apply(action: TrialAction): void {
    const [from, to] = [siteIn(action, "from"), siteIn(action, "to")];
    if (!to || this.isDie(to)) return;
    const { name, fields } = action;
    const pile = this.pileAt(to);
    const count = numberIn(action, "count") ?? numberIn(action, "numLevel") ?? 1;
    const piece = pieceIn(this.game, action);
    const blank = { piece, state: 0, rotation: 0, value: 0 };
    if (from && ["Move", "StackMove", "Copy"].includes(name)) {
      const source = name === "Copy" ? this.pileAt(from).map((token) => ({ ...token })) : this.pileAt(from);
      const size = fields.get("stack") === "true" ? source.length : count;
      const lowest = size === 1 ? numberIn(action, "levelFrom") : undefined;
      this.land(pile, source.splice(lowest ?? -size, size));
    } else if (name === "Add") this.land(pile, copies(count, blank));
    else if (name === "Insert") pile.splice(numberIn(action, "level") ?? 0, 0, blank);
    else if (name === "Remove") pile.splice(numberIn(action, "level") ?? -1, 1);
    const token = (name.startsWith("Set") ? pile[numberIn(action, "level") ?? -1] : undefined) ?? pile.at(-1);
    if (!token) return;
    if (name === "Promote") token.piece = piece;
    for (const trait of TRAITS) token[trait] = numberIn(action, trait) ?? token[trait];
  }

  /** Without stacks, a piece joins its like only in a game with counts, and otherwise replaces what is there. */
  private land(pile: Token[], tokens: readonly Token[]): void {
    const { stacks, counts } = this.game.manifest.features;
    if (!stacks && !(counts && pile[0]?.piece === tokens[0]?.piece)) pile.length = 0;
    pile.push(...tokens);
  }

  private isDie({ type, index }: RecordedSite): boolean {
    const holds = ({ form, first, size }: Container) => form === "dice" && index >= first && index < first + size;
    return type === "Cell" && this.game.equipment.containers.some(holds);
  }

  /** How many pieces and traits differ. */
  distance(other: BoardModel): number {
    let sum = 0;
    for (const key of new Set([...this.piles.keys(), ...other.piles.keys()])) {
      const [ours, theirs] = [this.piles.get(key) ?? [], other.piles.get(key) ?? []];
      sum += Math.abs(ours.length - theirs.length);
      for (let depth = 1; depth <= Math.min(ours.length, theirs.length); depth++) {
        const [a, b] = [ours[ours.length - depth], theirs[theirs.length - depth]];
        sum += Number(a.piece !== b.piece) + TRAITS.filter((trait) => a[trait] !== b[trait]).length;
      }
    }
    return sum;
  }

  private pileAt({ type, index }: RecordedSite): Token[] {
    const { use, boardSites } = this.game.equipment;
    const isHand = type === "Hand" || (type === "Cell" && index >= boardSites);
    const key = `${isHand ? use : (type ?? use)}${index}`;
    const pile = this.piles.get(key) ?? [];
    this.piles.set(key, pile);
    return pile;
  }
}

const copies = (count: number, token: Token) => Array.from({ length: Math.min(count, TALLEST) }, () => ({ ...token }));
