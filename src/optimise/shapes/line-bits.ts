/**
 * Rotated bitboards: in a flat game, each kind of piece as bits that lie line by line, with a gap after each line. The
 * lines through a site are cut out into lanes of one word, and a few shifts then find a run in any of them.
 */
import type { AbsoluteDirection, SiteUse } from "../../board/index.js";
import { type Expr, ir, Table } from "../../ir/index.js";
import type { Field, PieceObserver, Place, Runtime } from "../../runtime/index.js";
import { FastPath } from "../fast-path.js";
import { Mirrors } from "../state/mirrors.js";

export const LINE_BITS = new FastPath("each line is kept as bits");

const MOST_WORDS = 256;
const MOST_LINES = 8;
const LONGEST_RUN = 15;
const TOO_MANY = "there are too many lines or kinds of piece";

/** The bit of each site in each line through it, or the reason why there is no such thing. Bit 0 is in no line. */
function layLines(rt: Runtime, type: SiteUse, direction: AbsoluteDirection): number[][] | string {
  const { topology } = rt.equipment;
  if ((topology.count(type) >> 6) * rt.equipment.pieces.length > MOST_WORDS) return TOO_MANY;
  const bits = Array.from({ length: topology.count(type) }, (): number[] => []);
  const laid = new Set<string>();
  let next = 2;
  const counts = bits.map((_, site) => {
    const own = new Set<string>();
    for (const { radial, opposite = [] } of topology.lines(type, site, direction, 64)) {
      const line = [...opposite.slice(1).reverse(), ...radial];
      const key = (line[0] < line[line.length - 1] ? line : line.reverse()).join();
      own.add(key);
      if (laid.has(key)) continue;
      if (line.length > 63 || new Set(line).size < line.length) return -1;
      laid.add(key);
      if ((next & 63) + line.length > 63) next = (next | 63) + 1;
      for (const one of line) bits[one].push(next++);
      next++;
    }
    return own.size;
  });
  if (counts.some((count, site) => count !== bits[site].length)) return "some lines branch, close up or are too long";
  const isLarge = (next >> 6) * rt.equipment.pieces.length > MOST_WORDS || counts.some((count) => count > MOST_LINES);
  return isLarge ? TOO_MANY : bits;
}

export class LineBits implements PieceObserver {
  private readonly each: number;
  private readonly words: number;
  private readonly bits: Table;
  private readonly field: Field;

  static of(rt: Runtime, type: SiteUse, direction: AbsoluteDirection, length: number): LineBits | undefined {
    if (type !== rt.equipment.use || length > LONGEST_RUN) return undefined;
    const made = rt.memo(`line bits ${direction}`, () => {
      const bySite = layLines(rt, type, direction);
      return typeof bySite === "string" ? bySite : new LineBits(rt, direction, bySite);
    });
    if (typeof made === "string") return void LINE_BITS.decline(rt, made);
    LINE_BITS.take(rt);
    return made;
  }

  private constructor(
    private readonly rt: Runtime,
    direction: AbsoluteDirection,
    private readonly bySite: readonly (readonly number[])[],
  ) {
    this.each = bySite.reduce((most, bits) => Math.max(most, bits.length), 1);
    const all = bySite.flatMap((bits) => Array.from({ length: this.each }, (_, i) => bits[i] ?? 0));
    this.words = (all.reduce((a, b) => Math.max(a, b), 0) >> 6) + 1;
    this.bits = new Table(all, 0);
    const length = this.words * rt.equipment.pieces.length;
    this.field = rt.layout.field(`${direction} lines`, { role: "derived", width: "i64", length }).keep();
    rt.use(Mirrors).add(this);
  }

  replacing(place: Place, what: Expr): void {
    const toggle = (kind: Expr) => {
      const row = ir.pin(kind.mul(8 * this.words));
      for (const bit of this.bits.row(place.slot, this.each))
        this.field.set(this.field.get(bit.shrU(6), row).xor(ir.i64(1).shl(bit)), bit.shrU(6), row);
    };
    ir.when(place.slot.below(this.bySite.length), () => {
      for (const kind of [place.what(), what]) ir.when(kind, () => toggle(kind));
    });
  }

  /** Whether pieces of these kinds run through a site of theirs for `length` sites, or more unless it is `exact`. */
  runs(site: Expr, kinds: readonly Expr[], length: number, exact: boolean): Expr {
    const { length: count } = this.rt.equipment.pieces;
    const rows = kinds.map((kind) =>
      ir.pin(
        kind
          .below(count)
          .select(kind, 0)
          .mul(8 * this.words),
      ),
    );
    // A lane has the site in its middle, and on each side one site more than a run through it can take.
    const width = 2 * length + 1;
    const lanes = Math.floor(64 / width);
    const ones = (many: number, from: number) => ((1n << BigInt(many)) - 1n) << BigInt(from);
    const bits = this.bits.row(site, this.each);
    let found = ir.i64(0);
    for (let first = 0; first < bits.length; first += lanes) {
      let [gathered, starts] = [ir.i64(0), 0n];
      for (const [lane, bit] of bits.slice(first, first + lanes).entries()) {
        const word = rows.reduce((all, row) => all.or(this.field.get(bit.shrU(6), row)), ir.i64(0));
        const turned = word.rotl(ir.int(lane * width + length).sub(bit));
        gathered = ir.pin(gathered.or(turned.and(ir.i64(ones(width, lane * width)))));
        starts |= ones(length, lane * width + 1);
      }
      let run = gathered;
      for (let long = 1; long < length; long *= 2) run = ir.pin(run.and(run.shrU(Math.min(long, length - long))));
      if (exact) run = run.and(gathered.shl(1).or(gathered.shrU(length)).invert());
      found = found.or(run.and(ir.i64(starts)));
    }
    return found.ne(0);
  }
}
