/** The straight lines through each site, as tables. */
import type { AbsoluteDirection } from "../../board/directions.js";
import type { SiteUse } from "../../board/graph.js";
import { NO_RUN, type Run, siteAt, sitesOf } from "../../board/topology/index.js";
import { type Expr, type Int, ir, type Loop, Table } from "../../ir/index.js";
import { sharing } from "../packing.js";
import type { Scope } from "../scope.js";
import type { Region } from "../sets/region.js";
import { Place } from "../state/place.js";

/** The sites on either side of the one that a line runs through, nearest first. */
type Arms = readonly [ahead: Run, behind: Run];

const END = -1;
/** With more runs than this through one site, comparing them all is slower than keeping the lines as bits. */
const MOST_RUNS = 8;

export class Lines {
  /** How many lines every site is given; where it has fewer, the rest have no arms. */
  private readonly each: number;
  private readonly starts: Table;
  private readonly sites: Table;
  private readonly probes = new Map<number, Table>();
  private runs: { readonly address: number; readonly each: number } | undefined;

  /** With a `length`, only what can be part of an unbroken line that long, or can spoil it by being one more. */
  static of(g: Scope, type: SiteUse, direction: AbsoluteDirection, length?: number): Lines {
    return g.rt.memo(`lines ${type} ${direction} ${length}`, () => {
      const arm = (run: Run | undefined): Run =>
        run ? { ...run, start: run.start + 1, length: Math.min(run.length - 1, length ?? run.length) } : NO_RUN;
      const through = (site: number) =>
        g.board.topology
          .runLines(type, site, direction)
          .map(({ radial, opposite }): Arms => [arm(radial), arm(opposite)])
          .filter(([ahead, behind]) => ahead.length + behind.length + 1 >= (length ?? 0));
      return new Lines(
        type,
        Array.from({ length: g.board.count(type) }, (_, site) => through(site)),
        length,
      );
    });
  }

  private constructor(
    private readonly type: SiteUse,
    private readonly bySite: readonly (readonly Arms[])[],
    private readonly length: number | undefined,
  ) {
    this.each = bySite.reduce((most, lines) => Math.max(most, lines.length), 0);
    const sites = [END];
    const placeOf = sharing(sites, END);
    const starts = this.perArm((arm) => {
      if (arm.length === 0) return [0];
      if (arm.start + arm.length === arm.sites.length) return [placeOf(arm)];
      return [sites.push(...sitesOf(arm), END) - arm.length - 1];
    });
    this.starts = new Table(starts);
    this.sites = new Table(sites);
  }

  /** The lines through a site of the board. With `promising`, only those for which it holds. */
  forEach(site: Expr, body: (line: Expr) => void, promising?: (line: Expr) => Expr): void {
    const first = ir.pin(site.mul(this.each));
    ir.range(0, this.each, (offset) => {
      const line = ir.pin(first.add(offset));
      ir.when(
        ir.all(promising?.(line), () => this.starts.at(line.shl(1)).ne(0)),
        () => body(line),
      );
    });
  }

  /** Goes outwards along one arm of a line: side 0 is ahead, and 1 is behind. */
  walk(line: Expr, side: Int, body: (site: Expr, loop: Loop) => void): void {
    const place = ir.variable(this.starts.at(line.shl(1).add(side)));
    ir.loop((loop) => {
      const site = this.sites.at(place);
      ir.when(site.eq(END), loop.break);
      place.increment();
      body(site.within(0, this.bySite.length - 1), loop);
    });
  }

  /** Whether the nearest `depth` sites of either arm all pass a test. It has no branch to mispredict. */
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
    const first = pieces.firstSlot[this.type];
    const slot = (site: number | undefined) =>
      site === undefined || first === undefined ? pieces.nowhere : first + site;
    const slots =
      this.probes.get(depth) ??
      new Table(this.perArm((arm) => Array.from({ length: depth }, (_, i) => slot(siteAt(arm, i)))));
    this.probes.set(depth, slots);
    return slots.row(line.shl(1).add(side), depth);
  }

  /** Whether some line is longer than the `length` that they were made for. */
  get canExceed(): boolean {
    const most = this.length ?? 0;
    return this.bySite.some((lines) => lines.some(([ahead, behind]) => ahead.length + behind.length >= most));
  }

  /** Whether `members` fill a whole run through a site of theirs; undefined if the board is too large to ask this way. */
  filled(g: Scope, site: Expr, members: () => Region): Expr | undefined {
    const { length } = this;
    if (length === undefined || this.bySite.length >= 64) return undefined;
    const runsOf = ([ahead, behind]: Arms) =>
      Math.min(ahead.length, length - 1) + Math.min(behind.length, length - 1) + 2 - length;
    if (this.bySite.some((lines) => lines.reduce((sum, arms) => sum + runsOf(arms), 0) > MOST_RUNS)) return undefined;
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
    const masks = this.bySite.map((lines) =>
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

  private perArm(values: (arm: Run) => readonly number[]): number[] {
    const all: number[] = [];
    for (const lines of this.bySite)
      for (let i = 0; i < this.each; i++) for (const arm of lines[i] ?? [NO_RUN, NO_RUN]) all.push(...values(arm));
    return all;
  }
}
