/** The numbers that a host knows sites and kinds of move by, and the writing of text. */

import { type Expr, type Int, ir, Table } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import { inNotation, letterOf, type Site, Sites } from "../../manifest/index.js";
import type { Runtime } from "../../runtime/index.js";
import { Dice, Pieces, SITE_TYPES } from "../../runtime/index.js";
import { ABSENT, BUFFER_BYTES, KINDS } from "./contract.js";

/** A move's notation has a few texts, and two notations are in the buffer at once. */
const LONGEST_TEXT = BUFFER_BYTES / 16;

/** With a zero at its end, as C wants it. */
export function utf8(text: string, most = LONGEST_TEXT): Uint8Array {
  const bytes = new TextEncoder().encode(`${text.replaceAll("\0", " ")}\0`);
  if (bytes.length <= most) return bytes;
  throw new Fault("limit/standalone", `a text in a standalone module may have ${most} bytes at most`);
}

/** The place of an item in a list, to which it is added if it is new. */
export const enrol = <T>(list: T[], item: T): number =>
  list.includes(item) ? list.indexOf(item) : list.push(item) - 1;

export const sitesOf = (rt: Runtime): Sites => rt.memo(Sites, () => new Sites(rt.equipment, rt.use(Pieces).firstSlot));

export class Names {
  /** Each with its slot: those that can hold pieces, and then the dice. */
  readonly sites: readonly (readonly [Site, number])[];
  readonly kinds: string[] = [...KINDS];
  /** What a move may choose beside sites and pieces, such as the subject of a vote. */
  readonly texts: string[] = [];
  readonly tracks: readonly string[];
  private readonly siteOfSlot: Table;

  constructor(private readonly rt: Runtime) {
    const sites = sitesOf(rt);
    const dice = rt.use(Dice).sites.map((site) => [sites.get(rt.equipment.use, site), site] as const);
    this.sites = [...sites.slots(), ...dice];
    this.tracks = [...new Set(Object.values(rt.rules.sownTracks))];
    const numbers = new Array<number>(rt.use(Pieces).nowhere).fill(ABSENT);
    for (const [number, [, slot]] of this.sites.entries()) numbers[slot] = number;
    this.siteOfSlot = new Table(numbers, ABSENT);
  }

  /** The address of a text. */
  text(text: string): number {
    return this.rt.memo(`standalone text ${text}`, () => this.rt.module.data(utf8(text)));
  }

  /** `type` is a place in `SITE_TYPES`. */
  site(type: Expr, index: Expr): Expr {
    const { rt } = this;
    const func = rt.func("number of site", { params: 2, result: "i32" }, (kind, site) => {
      const slots = SITE_TYPES.map((use) => rt.use(Pieces).at(use, site).slot);
      return this.siteOfSlot.get(slots.reduce((chosen, slot, i) => kind.eq(i).select(slot, chosen)));
    });
    return ir.call(func, type, index);
  }

  /** Each `write` gives the address of the zero that ends what it wrote at `pen`. */
  write(pen: Int, text: Int): Expr {
    const func = this.rt.func("write text", { params: 2, result: "i32" }, (to, from) => {
      const length = ir.variable(0);
      ir.loop((loop) => {
        const byte = ir.load("u8", from.add(length));
        ir.store("u8", to.add(length), byte);
        ir.unless(byte, loop.break);
        length.increment();
      });
      return to.add(length);
    });
    return ir.call(func, pen, text);
  }

  writeNumber(pen: Int, value: Int): Expr {
    const func = this.rt.func("write number", { params: 2, result: "i32" }, (to, number) => {
      const at = ir.variable(to);
      ir.when(number.lt(0), () => at.set(this.write(at, this.text("-"))));
      const [size, unit] = [ir.pin(number.abs().wide()), ir.variable(ir.i64(1))];
      ir.loopWhile(
        () => unit.mul(10).le(size),
        () => unit.set(unit.mul(10)),
      );
      ir.loopWhile(
        () => unit.gt(0),
        () => {
          ir.store("u8", at, size.div(unit).rem(10).narrow().add("0".charCodeAt(0)));
          at.increment();
          unit.set(unit.div(10));
        },
      );
      ir.store("u8", at, 0);
      return at;
    });
    return ir.call(func, pen, value);
  }

  /** Rules may name a site that does not exist, which `Sites` labels all the same. */
  writeSite(pen: Int, type: Expr, index: Expr): Expr {
    const { use, boardSites } = this.rt.equipment;
    const func = this.rt.func("write site", { params: 3, result: "i32" }, (to, kind, site) => {
      const number = this.site(kind, site);
      const letters = this.table(SITE_TYPES.map(letterOf));
      const mayBeHand = kind.eq(SITE_TYPES.indexOf(use)).or(kind.eq(SITE_TYPES.indexOf("Cell")));
      const letter = mayBeHand.and(site.ge(boardSites)).select(this.text(letterOf("Hand")), letters.get(kind));
      return ir.choose(
        number.ge(0),
        () => this.write(to, this.table(this.sites.map(([{ label }]) => label)).get(number)),
        () => this.writeNumber(this.write(to, letter), site),
      );
    });
    return ir.call(func, pen, type, index);
  }

  writePiece(pen: Int, piece: Expr): Expr {
    const { pieces } = this.rt.equipment;
    const to = ir.hold(pen);
    return ir.choose(
      piece.below(pieces.length),
      () => this.write(to, this.table(pieces.map(({ name }) => name)).get(piece)),
      () => this.writeNumber(to, piece),
    );
  }

  private table(texts: readonly string[]): Table {
    return new Table(texts.map((text) => this.text(inNotation(text))));
  }
}
