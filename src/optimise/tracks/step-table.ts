/** Lookup tables for steps along a track: where a player sets out from a site, and what lies beyond that. */

import { TRACK_END } from "../../board/index.js";
import { type Expr, ir, Table } from "../../ir/index.js";
import { siteOnTrack } from "../../ludemes/index.js";
import type { Runtime } from "../../runtime/index.js";
import { TrackPlaces, Tracks } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";

export const STEP_TABLE = new FastPath("steps along a track are looked up");

export const lookedUp = override(siteOnTrack, (plain, g, pick, player, from, steps) => {
  const counted = () => plain(g, pick, player, from, steps);
  const isLookedUp = g.use(TrackPlaces).matter
    ? STEP_TABLE.decline(g.rt, "a track passes a site twice, so the state says where a piece is")
    : STEP_TABLE.take(g.rt);
  return isLookedUp ? g.use(StepTable).site(pick, player, from, steps, counted) : counted();
});

class StepTable {
  private readonly tracks: Tracks;
  /** The most steps that `ahead` answers for. More lead off a track that ends. */
  private readonly reach: number;
  /** Where each track begins in `ahead`. What comes before the first is for no track. */
  private readonly starts: number[] = [];
  /** Each track's sites, and then what lies beyond its end. */
  private readonly ahead: Table;

  constructor(private readonly rt: Runtime) {
    this.tracks = rt.use(Tracks);
    this.reach = Math.max(0, ...this.tracks.all.map(({ elements }) => elements.length));
    const sites = new Array<number>(this.reach + 1).fill(-1);
    for (const { elements, looped } of this.tracks.all) {
      const { length } = elements;
      this.starts.push(sites.length);
      for (let i = 0; i <= length + this.reach; i++) sites.push(elements[looped ? i % length : i]?.site ?? -1);
    }
    this.ahead = new Table(sites);
  }

  /** From the first stop on a site of the track that `pick` gives a player. `far` answers for many steps round a loop. */
  site(pick: (player: number) => number, player: Expr, from: Expr, steps: Expr, far: () => Expr): Expr {
    const { numbers, otherwise } = this.tracks.byPlayer(pick);
    const known = (number: number) => numbers[number + 1] ?? otherwise;
    const isBounded = player.min >= -1 && player.max < numbers.length - 1;
    const possible = isBounded ? numbers.slice(player.min + 1, player.max + 2) : [...numbers, otherwise];
    const rows = new Set(possible).size === 1 ? [known(player.min)] : possible;
    const row = isBounded
      ? player.sub(player.min)
      : player.add(1).below(numbers.length).select(player.add(1), numbers.length);
    const width = this.rt.equipment.allSites - TRACK_END + 1;
    const origin = from.sub(TRACK_END);
    const column = origin.min >= 0 && origin.max < width ? origin : origin.below(width).select(origin, width - 1);
    const departures = this.rt.memo(
      `departures ${rows}`,
      () => new Table(rows.flatMap((one) => this.departures(one, width))),
    );
    const start = departures.at(rows.length === 1 ? column : column.add(row.mul(width)));
    const count = ir.pin(steps.atLeast(0).within(0, Math.max(0, steps.max)));
    const near = () => this.ahead.at(start.add(count.atMost(this.reach)));
    if (rows.some((number) => this.tracks.all[number]?.looped)) return ir.choose(count.le(this.reach), near, far);
    return ir.pin(near());
  }

  /** By site from `TRACK_END` up. One that is not on the track sets out from its end. */
  private departures(number: number, width: number): number[] {
    if (number < 0) return new Array<number>(width).fill(0);
    const { elements } = this.tracks.all[number];
    const places = new Array<number>(width).fill(this.starts[number] + elements.length);
    for (let i = elements.length - 1; i >= 0; i--)
      if (elements[i].site - TRACK_END < width - 1) places[elements[i].site - TRACK_END] = this.starts[number] + i;
    return places;
  }
}
