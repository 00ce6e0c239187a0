/** A move in memory: a header of 32-bit words, its actions, then its consequences. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir, type Loop } from "../../ir/index.js";

/** Offsets in bytes. `size` and `actionsEnd` count from the start of the record. */
export const HEADER = {
  size: 0,
  actionsEnd: 4,
  from: 8,
  to: 12,
  levelFrom: 16,
  levelTo: 20,
  flags: 24,
  bytes: 28,
} as const;

/** Two bits give each site type, by its place in `SITE_TYPES`. The bits from `spare` up are 0 in a legal move. */
export const FLAGS = { pass: 1, forced: 2, fromType: 2, toType: 4, swap: 64, spare: 8 } as const;
export const SITE_TYPES: readonly SiteUse[] = ["Cell", "Vertex", "Edge"];

/** What `(last From)` and its kin will say of a move. Sites default to -1, levels to 0, types to the board's. */
export interface Header {
  readonly from?: Int;
  readonly to?: Int;
  readonly levelFrom?: Int;
  readonly levelTo?: Int;
  readonly fromType?: SiteUse;
  readonly toType?: SiteUse;
  readonly pass?: boolean;
  /** A pass for want of any other move. */
  readonly forced?: boolean;
  /** A swap of sides, after which the turn counts as new. */
  readonly swap?: boolean;
  /** The flags of another record, in place of the types and flags above. */
  readonly flags?: Expr;
}

export function flagsOf({ flags, pass, forced, swap, fromType, toType }: Header, use: SiteUse): Expr {
  const types =
    (SITE_TYPES.indexOf(fromType ?? use) << FLAGS.fromType) | (SITE_TYPES.indexOf(toType ?? use) << FLAGS.toType);
  return flags ?? ir.int(types | (pass ? FLAGS.pass : 0) | (forced ? FLAGS.forced : 0) | (swap ? FLAGS.swap : 0));
}

/** The words of a header that do not depend on the length of the move. */
export type HeaderWords = Readonly<Record<"from" | "to" | "levelFrom" | "levelTo" | "flags", Int>>;

export function headerWords(header: Header, use: SiteUse): HeaderWords {
  const { from = -1, to = -1, levelFrom = 0, levelTo = 0 } = header;
  return { from, to, levelFrom, levelTo, flags: flagsOf(header, use) };
}

export function storeHeader(address: Expr, words: HeaderWords): void {
  for (const [word, value] of Object.entries(words)) ir.store("i32", address, value, HEADER[word as keyof HeaderWords]);
}

export class MoveRecord {
  /** Carries out the actions of a move that has none in memory. */
  readonly act?: () => void;

  constructor(readonly address: Expr) {}

  get(word: Exclude<keyof typeof HEADER, "bytes">): Expr {
    return ir.load("i32", this.address, HEADER[word]);
  }

  get isPass(): Expr {
    return this.get("flags").and(FLAGS.pass);
  }

  get header(): Header {
    const [from, to, levelFrom, levelTo, flags] = (["from", "to", "levelFrom", "levelTo", "flags"] as const).map(
      (word) => this.get(word),
    );
    return { from, to, levelFrom, levelTo, flags };
  }

  get actions(): Expr {
    return this.address.add(HEADER.bytes);
  }

  get consequences(): Expr {
    return this.address.add(this.get("actionsEnd"));
  }

  get end(): Expr {
    return this.address.add(this.get("size"));
  }
}

/** Records that lie one after another. */
export class MoveList {
  constructor(
    readonly start: Expr,
    readonly end: Expr,
  ) {}

  isEmpty(): Expr {
    return this.start.eq(this.end);
  }

  forEach(body: (move: MoveRecord, loop: Loop) => void): void {
    const next = ir.variable(this.start);
    ir.loopWhile(
      () => next.lt(this.end),
      (loop) => {
        const move = new MoveRecord(ir.hold(next));
        next.set(move.end);
        body(move, loop);
      },
    );
  }

  count(): Expr {
    const count = ir.variable(0);
    this.forEach(() => {
      count.increment();
    });
    return ir.hold(count);
  }

  /** The move at a place that is known to be inside. */
  at(place: Int): MoveRecord {
    const address = ir.variable(this.start);
    ir.range(0, place, () => address.set(new MoveRecord(ir.hold(address)).end));
    return new MoveRecord(ir.hold(address));
  }
}
