/** The tracks as tables. A stop is one element of one track; stops are numbered through all the tracks in turn. */
import { TRACK_END, type Track } from "../board/index.js";
import { type Expr, type Int, ir, Lists, type Row, Table } from "../ir/index.js";
import type { Runtime } from "./runtime.js";

/** One track, which may be known only in play. Number -1 stands for none, and has no stops. */
export interface Route {
  readonly number: Expr;
  readonly first: Expr;
  /** One past its last stop. */
  readonly end: Expr;
  readonly looped: Expr;
}

export class Tracks {
  readonly all: readonly Track[];
  /** By stop. Each gives -1 beyond the end of a track, and for stop -1. */
  readonly site: Table;
  readonly next: Table;
  readonly previous: Table;
  private readonly starts: Table;
  private readonly looped: Table;
  /** How many numbers can be the site of a stop, from `TRACK_END` up. */
  private readonly span: number;

  constructor(private readonly rt: Runtime) {
    this.all = rt.equipment.tracks;
    const starts = [0];
    for (const [i, track] of this.all.entries()) starts.push(starts[i] + track.elements.length);
    const linked = (link: "nextIndex" | "previousIndex") =>
      new Table(
        this.all.flatMap(({ elements }, i) => elements.map((one) => (one[link] < 0 ? -1 : starts[i] + one[link]))),
      );
    this.starts = new Table(starts, 0);
    this.looped = new Table(
      this.all.map((track) => Number(track.looped)),
      Number(this.all[0]?.looped ?? false),
    );
    this.site = new Table(this.all.flatMap((track) => track.elements.map((one) => one.site)));
    this.next = linked("nextIndex");
    this.previous = linked("previousIndex");
    this.span = rt.equipment.allSites - TRACK_END;
  }

  /** The number of the first track that passes the first of the tests that any passes, or -1. */
  find(...tests: readonly ((track: Track) => boolean)[]): number {
    return tests.map((test) => this.all.findIndex(test)).find((number) => number >= 0) ?? -1;
  }

  /** The track that `pick` gives for a player, who may also be -1 or no player at all. */
  ofPlayer(player: Int, pick: (player: number) => number): Route {
    const { numbers, otherwise } = this.byPlayer(pick);
    const table = this.rt.memo(`tracks by player ${numbers} ${otherwise}`, () => new Table(numbers, otherwise));
    return this.route(table.get(ir.int(player).add(1)));
  }

  /** The track of exactly this name, or with an owner other than -1 theirs whose name contains it. No name means the first. */
  byName(name: string | undefined, owner: Int): Route {
    const fits = (track: Track, player: number) =>
      name === undefined || (player === -1 ? track.name === name : track.owner === player && track.name.includes(name));
    return this.ofPlayer(owner, (player) => this.find((track) => fits(track, player)));
  }

  route(track: Expr): Route {
    const number = track.constant === undefined ? ir.pin(track) : track;
    return {
      number,
      first: this.starts.get(number),
      end: this.starts.get(number.add(1)),
      looped: this.looped.get(number),
    };
  }

  /** The stops of a track that lie on a site, in order. */
  stopsAt(track: Int, site: Int): Row {
    return this.rt.memo(this, () => new Lists(this.stopsBySite())).get(this.key(track, site));
  }

  /** The first of them, or -1. */
  firstStop(track: Int, site: Int): Expr {
    const firsts = this.rt.memo("first stops", () => new Table(this.stopsBySite().map((stops) => stops[0] ?? -1)));
    return firsts.get(this.key(track, site));
  }

  /** The numbers that `pick` gives for the players from -1 up, and for what is no player. */
  byPlayer(pick: (player: number) => number): { numbers: number[]; otherwise: number } {
    const numbers = Array.from({ length: this.rt.equipment.players + 3 }, (_, i) => pick(i - 1));
    return { numbers, otherwise: pick(Number.NaN) };
  }

  private key(track: Int, site: Int): Expr {
    const place = ir.int(site).sub(TRACK_END);
    return place.below(this.span).select(place.add(ir.int(track).mul(this.span)), -1);
  }

  private stopsBySite(): number[][] {
    let stop = 0;
    return this.all.flatMap(({ elements }) => {
      const stops = Array.from({ length: this.span }, (): number[] => []);
      for (const { site } of elements) {
        stops[site - TRACK_END]?.push(stop);
        stop++;
      }
      return stops;
    });
  }
}
