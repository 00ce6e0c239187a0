/** Reading and changing what stands on one site. These are the only writes to the piece fields. */
import { type Expr, type Int, ir, Table } from "../../ir/index.js";
import { CARDS, Cards } from "./cards.js";
import { type Field, MOST_LEVELS } from "./layout.js";
import { notify } from "./observers.js";
import { PieceOrder } from "./piece-order.js";
import type { Pieces } from "./pieces.js";
import { type Attribute, HIDINGS, MARKS, TRAITS, type Trait } from "./traits.js";

/** The traits of one piece, lifted from a place so that they can be put on another. */
export type Traits = { readonly [T in Trait]?: Expr };

/** Clearing fewer bytes costs as much, so short rows of levels are added several at a time. */
const LEAST_GROWTH = 64;

export class Place {
  /** False for a site that does not exist. */
  readonly exists: Expr;
  readonly slot: Expr;

  constructor(
    private readonly pieces: Pieces,
    slot: Expr,
  ) {
    this.slot = (slot.size > 1 ? ir.pin(slot) : slot).within(0, pieces.nowhere);
    this.exists = this.slot.ne(pieces.nowhere);
  }

  isEmpty(): Expr {
    return this.height().not();
  }

  /** How many pieces stand here: the height of the stack, or the count. */
  height(): Expr {
    const { stacked, counted, covering, amount } = this.pieces;
    if (stacked) return amount.get(this.slot).within(0, MOST_LEVELS);
    return counted || covering ? amount.get(this.slot) : this.what().ne(0);
  }

  /** Of the piece at a level, by default the top one. A level without a piece gives 0. Flat games ignore levels. */
  get(attribute: Attribute, level?: Int): Expr {
    const { stacked, fields, rt } = this.pieces;
    const field = fields[attribute];
    // Traits can linger above a stack, whereas `what` and `who` are always 0 there.
    const lingers = attribute !== "what" && attribute !== "who";
    const value = !stacked
      ? field.get(this.slot)
      : level === undefined && !lingers
        ? field.get(this.slot, this.row(this.topLevel()))
        : ir.choose(
            ir.int(level ?? 0).below(this.height()),
            () => field.get(this.slot, this.row(level ?? this.topLevel())),
            () => 0,
          );
    if (attribute === "what") return value.within(0, rt.equipment.pieces.length - 1);
    return attribute === "who" ? value.within(0, rt.equipment.players + 1) : value;
  }

  what(level?: Int): Expr {
    return this.get("what", level);
  }

  who(level?: Int): Expr {
    return this.get("who", level);
  }

  /** 0 also where there is no piece. */
  topLevel(): Expr {
    return this.pieces.stacked ? this.height().sub(1).atLeast(0) : ir.int(0);
  }

  /** Sets a trait of the piece at a level, by default the top one. Only without stacks can an empty site have traits. */
  set(trait: Trait, value: Int, level?: Int): void {
    if (ir.int(value).constant !== 0) this.pieces.fields[trait].keep();
    this.setTraits({ [trait]: ir.hold(value) }, level);
  }

  traits(level?: Int, which: readonly Trait[] = TRAITS): Traits {
    const lifted = which.map((trait) => {
      const value = ir.variable(0);
      this.pieces.fields[trait].maintain(() => value.set(this.get(trait, level)));
      return [trait, value];
    });
    return Object.fromEntries(lifted);
  }

  /** Puts back traits that were lifted. Unlike `set`, this gives the game no field that it would otherwise lack. */
  setTraits(traits: Traits, level?: Int): void {
    const { stacked, fields } = this.pieces;
    ir.when(stacked ? ir.int(level ?? 0).below(this.height()) : this.exists, () => {
      const row = stacked ? this.row(level ?? this.topLevel()) : 0;
      for (const trait of TRAITS) {
        const value = traits[trait];
        if (!value) continue;
        fields[trait].maintain(() => {
          if (!stacked) notify(this.pieces.rt, (observer) => observer.marking?.(this, trait, value));
          fields[trait].set(value, this.slot, row);
        });
      }
    });
  }

  clearTraits(level?: Int, which: readonly Trait[] = TRAITS): void {
    this.setTraits(Object.fromEntries(which.map((trait) => [trait, ir.int(0)])), level);
  }

  /** In a flat game, replaces the piece, its owner and its count. The traits stay. */
  put(what: Int, who: Int, count: Int = ir.int(what).ne(0)): void {
    const { fields, amount, bits } = this.pieces;
    const counted = this.pieces.counted || this.pieces.covering;
    const given = { what: ir.hold(what), who: ir.hold(who) };
    ir.when(this.exists, () => {
      this.pieces.rt.use(PieceOrder).replacing(this.pieces, this.slot, given.what);
      notify(this.pieces.rt, (observer) => observer.replacing?.(this, given.what, given.who));
      for (const attribute of ["who", "what"] as const) {
        bits[attribute].maintain(() => {
          this.mark(bits[attribute], this.get(attribute), 0);
          if (given.what.constant !== 0) this.mark(bits[attribute], given[attribute], given.what.ne(0));
        });
        fields[attribute].set(given[attribute], this.slot);
      }
      if (counted) amount.set(count, this.slot);
      this.checkCount();
      if (counted && given.what.constant !== 0) this.mark(bits.piles, 0, ir.int(count).ne(1));
      this.mark(bits.occupied, 0, counted ? ir.int(count).gt(0) : given.what.ne(0));
    });
  }

  /** In a game with counts, changes the size of the pile and nothing else. */
  setCount(count: Int): void {
    const { counted, covering, amount, bits } = this.pieces;
    if (!counted && !covering) return;
    const given = ir.hold(count);
    ir.when(this.exists, () => {
      amount.set(given, this.slot);
      this.checkCount();
      this.mark(bits.piles, 0, given.ne(1));
      this.mark(bits.occupied, 0, given.gt(0));
    });
  }

  /** In a game with stacks, makes room at a level, by default on top, for a piece. It finds the traits that were there. */
  insert(what: Int, who: Int, level?: Int): void {
    const { rt, fields, amount, bits } = this.pieces;
    const { layout } = rt;
    const func = rt.func("insert piece", { params: 4 }, (slot, piece, owner, wanted) => {
      const place = new Place(this.pieces, slot);
      const height = place.height();
      ir.when(height.ge(layout.levels.get()), () => {
        const most = ir.late(() => layout.mostLevels);
        rt.failIf(height.ge(most), "limit/stack", "a stack has grown too high to store");
        const levels = ir.pin(height.add(ir.late(() => Math.ceil(LEAST_GROWTH / layout.rowBytes))).atMost(most));
        ir.fill(layout.rows().add(this.row(height)), 0, this.row(levels.sub(height)));
        layout.levels.set(levels);
      });
      place.markTop(0);
      const at = wanted.below(height).select(wanted, height);
      ir.when(wanted.below(height), () => ir.rangeDown(at, height, (below) => place.moveLevel(below, below.add(1))));
      amount.set(height.add(1), slot);
      for (const [attribute, value] of [
        ["what", piece],
        ["who", owner],
      ] as const) {
        fields[attribute].set(value, slot, this.row(at));
        place.mark(bits[attribute], value, 1);
      }
      if (rt.has(CARDS)) {
        place.clearTraits(at, HIDINGS);
        place.set("hiddenWhat", rt.use(Cards).hiddenAt(slot, piece), at);
      }
      place.markTop(1);
      place.mark(bits.occupied, 0, 1);
      notify(this.pieces.rt, (observer) => observer.restacked?.(place, at, piece));
    });
    ir.when(this.exists, () => ir.call(func, this.slot, what, who, level ?? -1));
  }

  /** In a game with stacks, takes out the piece at a level, by default the top one. In Ludii the freed level keeps its traits. */
  extract(level?: Int): void {
    const { rt, fields, amount, bits } = this.pieces;
    const func = rt.func("extract piece", { params: 2 }, (slot, at) => {
      const place = new Place(this.pieces, slot);
      const top = place.height().sub(1);
      const gone = { who: ir.variable(0), what: ir.variable(0) };
      for (const attribute of ["who", "what"] as const)
        bits[attribute].maintain(() => gone[attribute].set(place.get(attribute, at)));
      place.markTop(0);
      ir.range(at, top, (below) => place.moveLevel(below.add(1), below));
      const leavesTraits = rt.options.asLudii && !rt.equipment.largeStack;
      for (const field of leavesTraits ? [fields.what, fields.who] : Object.values(fields))
        field.set(0, slot, this.row(top));
      amount.set(top, slot);
      place.markTop(top.gt(0));
      place.mark(bits.occupied, 0, top.gt(0));
      notify(this.pieces.rt, (observer) => observer.restacked?.(place, at));
      for (const attribute of ["who", "what"] as const)
        bits[attribute].maintain(() => {
          const isLeft = ir.search(false, (answer) =>
            ir.range(0, top, (other) =>
              ir.when(fields[attribute].get(slot, this.row(other)).eq(gone[attribute]), () => answer(true)),
            ),
          );
          place.mark(bits[attribute], gone[attribute], isLeft);
        });
    });
    const at = ir.hold(level ?? this.topLevel());
    ir.when(at.below(this.height()), () => ir.call(func, this.slot, at));
  }

  /** How many more pieces of a kind may join those of it that are here, if `maxCount:` limits any kind. */
  roomFor(what: Expr): Expr | undefined {
    const { rt, counted } = this.pieces;
    const { pieces } = rt.equipment;
    if (!counted || pieces.every(({ maxCount }) => maxCount === undefined)) return undefined;
    if (rt.options.asLudii) return undefined;
    const most = rt.memo("largest piles", () => new Table(pieces.map(({ maxCount = 2 ** 31 - 1 }) => maxCount)));
    return most.get(what).sub(this.what().eq(what).select(this.height(), 0));
  }

  private checkCount(): void {
    const { rt } = this.pieces;
    if (rt.equipment.pieces.every(({ maxCount }) => maxCount === undefined)) return;
    const room = this.roomFor(this.what());
    if (room) rt.failIf(room.lt(0), "rules/max-count", "a pile has grown beyond the maxCount: of its piece");
  }

  private markTop(on: Int): void {
    for (const [attribute, bits] of Object.entries(this.pieces.topBits))
      bits.maintain(() => this.mark(bits, this.get(attribute as Attribute), on));
  }

  private row(level: Int): Expr {
    return ir.int(level).mul(ir.late(() => this.pieces.rt.layout.rowBytes));
  }

  /** In Ludii what is hidden belongs to the level and does not move with the piece, except in a game with cards. */
  private moveLevel(from: Expr, to: Expr): void {
    const { fields, rt } = this.pieces;
    const { what, who, state, rotation, value } = fields;
    for (const field of rt.has(CARDS) || !rt.options.asLudii
      ? Object.values(fields)
      : [what, who, state, rotation, value])
      field.maintain(() => field.set(field.get(this.slot, this.row(from)), this.slot, this.row(to)));
  }

  private mark(bits: Field, set: Int, on: Int): void {
    const { slotWords } = this.pieces;
    bits.maintain(() => {
      if (bits === this.pieces.bits.occupied)
        notify(this.pieces.rt, (observer) => observer.occupying?.(this, ir.int(on)));
      const index = ir
        .int(set)
        .mul(slotWords)
        .add(slotWords === 1 ? 0 : this.slot.shrU(6));
      const bit = ir.i64(1).shl(this.slot);
      bits.update((word) => ir.int(on).select(word.or(bit), word.and(bit.invert())), index);
    });
  }
}

/** Empties a site in a game without stacks. What was hidden there stays hidden. */
export function vacate(place: Place): void {
  place.put(0, 0, 0);
  place.clearTraits(undefined, MARKS);
}
