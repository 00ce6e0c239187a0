/** The straight lines through each site, as tables. */
import type { AbsoluteDirection, SiteUse } from "../../board/index.js";
import { NO_RUN, type Run, sitesOf } from "../../board/index.js";
import { type Expr, type Int, ir, type Loop, Table } from "../../ir/index.js";
import { sharing } from "../packing.js";
import type { Scope } from "../scope.js";

/** The sites on either side of the one that a line runs through, nearest first. */
export type Arms = readonly [ahead: Run, behind: Run];

const END = -1;

export class Lines {
  /** How many lines every site is given; where it has fewer, the rest have no arms. */
  private readonly each: number;
  private readonly starts: Table;
  private readonly sites: Table;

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
    readonly type: SiteUse,
    readonly bySite: readonly (readonly Arms[])[],
    readonly length: number | undefined,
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

  /** The lines through a site of the board. With `where`, only those for which it holds. */
  forEach(site: Expr, body: (line: Expr) => void, where?: (line: Expr) => Expr): void {
    const first = ir.pin(site.mul(this.each));
    ir.range(0, this.each, (offset) => {
      const line = ir.pin(first.add(offset));
      ir.when(
        ir.all(where?.(line), () => this.starts.at(line.shl(1)).ne(0)),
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

  /** A table's entries, for each arm of each line in turn. */
  perArm(values: (arm: Run) => readonly number[]): number[] {
    const all: number[] = [];
    for (const lines of this.bySite)
      for (let i = 0; i < this.each; i++) for (const arm of lines[i] ?? [NO_RUN, NO_RUN]) all.push(...values(arm));
    return all;
  }
}
