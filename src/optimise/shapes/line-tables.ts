/** Lookup tables over the lines of a board: the sites nearest to a pivot, and each run through it as a bit mask. */
import { siteAt, sitesOf } from "../../board/index.js";
import { type Expr, ir, Table } from "../../ir/index.js";
import type { Arms, Lines, Region, Scope } from "../../runtime/index.js";
import { Place } from "../../runtime/index.js";

/** With more runs than this through one site, comparing them all is slower than keeping the lines as bits. */
const MOST_RUNS = 8;

export class LineTables {
  private readonly nearestByDepth = new Map<number, Table>();
  private runs: { readonly address: number; readonly each: number } | undefined;

  static of({ rt }: Scope, lines: Lines): LineTables {
    return rt.memo(lines, () => new LineTables(lines));
  }

  private constructor(private readonly lines: Lines) {}

  /** Whether the nearest `depth` sites of either arm all pass a test. It is branchless. */
  begins(g: Scope, line: Expr, depth: number, test: (place: Place) => Expr): Expr {
    const arm = (side: number) =>
      this.nearest(g, line, side, depth).reduce(
        (passes, slot) => passes.and(test(new Place(g.pieces, slot))),
        ir.int(1),
      );
    return arm(0).or(arm(1));
  }

  /** The slots of the nearest `depth` sites of an arm. Beyond its end lies the slot that is always empty. */
  nearest({ pieces }: Scope, line: Expr, side: number, depth: number): Expr[] {
    const first = pieces.firstSlot[this.lines.type];
    const slot = (site: number | undefined) =>
      site === undefined || first === undefined ? pieces.nowhere : first + site;
    const slots =
      this.nearestByDepth.get(depth) ??
      new Table(this.lines.perArm((arm) => Array.from({ length: depth }, (_, i) => slot(siteAt(arm, i)))));
    this.nearestByDepth.set(depth, slots);
    return slots.row(line.shl(1).add(side), depth);
  }

  /** Whether some line is longer than the `length` that they were made for. */
  get canExceed(): boolean {
    const most = this.lines.length ?? 0;
    return this.lines.bySite.some((lines) => lines.some(([ahead, behind]) => ahead.length + behind.length >= most));
  }

  /** Whether `members` fill a whole run through a site of theirs; undefined if the board is too large to ask this way. */
  filled(g: Scope, site: Expr, members: () => Region): Expr | undefined {
    const { length } = this.lines;
    if (length === undefined || this.lines.bySite.length >= 64) return undefined;
    const runsOf = ([ahead, behind]: Arms) =>
      Math.min(ahead.length, length - 1) + Math.min(behind.length, length - 1) + 2 - length;
    if (this.lines.bySite.some((lines) => lines.reduce((sum, arms) => sum + runsOf(arms), 0) > MOST_RUNS))
      return undefined;
    this.runs ??= this.placeRuns(g, length);
    const { address, each } = this.runs;
    // No board site has the top bit, so the padding, which has it, is never filled.
    const missing = ir.pin(
      members()
        .word(0)
        .invert()
        .or(ir.i64(1n << 63n)),
    );
    const row = ir.pin(site.mul(8 * each));
    let found = ir.int(0);
    for (let i = 0; i < each; i++)
      found = found.or(
        ir
          .loadFixed("i64", row, address + 8 * i)
          .and(missing)
          .not(),
      );
    return found;
  }

  private placeRuns(g: Scope, length: number) {
    const masks = this.lines.bySite.map((lines) =>
      lines.flatMap(([ahead, behind]) =>
        Array.from({ length }, (_, taken) => [...sitesOf(ahead, taken), ...sitesOf(behind, length - 1 - taken)])
          .filter((run) => run.length === length - 1)
          .map((run) => run.reduce((mask, site) => mask | (1n << BigInt(site)), 0n)),
      ),
    );
    const each = Math.max(0, ...masks.map((list) => list.length));
    const words = new BigInt64Array(each * masks.length).fill(-1n);
    for (const [site, list] of masks.entries()) words.set(list, site * each);
    return { each, address: g.rt.module.data(new Uint8Array(words.buffer)) };
  }
}
