/**
 * Where a track passes a site twice, the site does not say how far a piece has come. The state then counts the pieces
 * of each kind at each stop. As in Ludii, the counts follow the actions and can drift from the board.
 */
import { type Expr, type Int, ir, Table } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import { Tracks } from "../tracks.js";
import type { Field } from "./layout.js";
import type { Place } from "./place.js";

export class TrackPlaces {
  /** Whether the game keeps these counts. */
  readonly matter: boolean;
  readonly counts: Field;
  /** Where the counts of each kind of piece begin; -1 for what never travels. */
  private readonly rows: Table;

  constructor(private readonly rt: Runtime) {
    const { tracks, pieces } = rt.equipment;
    const stops = tracks.reduce((sum, track) => sum + track.elements.length, 0);
    const travelling = pieces.filter(({ form }) => form !== "none" && form !== "die");
    this.matter = tracks.some((track) => track.hasInternalLoop);
    this.rows = new Table(this.matter ? pieces.map((kind) => Math.max(-1, travelling.indexOf(kind) * stops)) : []);
    this.counts = rt.layout.field("pieces by stop", { role: "rules", width: "i16", length: travelling.length * stops });
  }

  /** The first stop of a track on a site that has such a piece, or -1. */
  stopOf(track: Int, site: Int, what: Int): Expr {
    const row = this.rows.get(what);
    return ir.search(-1, (answer) =>
      ir.when(row.ge(0), () =>
        this.rt
          .use(Tracks)
          .stopsAt(track, site)
          .forEach((stop) => ir.when(this.counts.get(row.add(stop)).gt(0), () => answer(stop))),
      ),
    );
  }

  /** A piece goes to the next stop on its target, or failing that to the first. In Ludii a pile that enters counts as one. */
  moved(what: Int, from: Int, to: Int, count: Int = 1): void {
    this.onEachTrack(
      "move along tracks",
      [what, from, to, count],
      (tracks, track, change, [kind, origin, target, many]) => {
        const left = this.stopOf(track, origin, kind);
        ir.when(left.ge(0).or(tracks.firstStop(track, origin).lt(0)), () => {
          const reached = ir.search(tracks.firstStop(track, target), (answer) =>
            tracks.stopsAt(track, target).forEach((stop) => ir.when(stop.gt(left), () => answer(stop))),
          );
          change(left, many.negate());
          change(reached, this.rt.options.asLudii ? left.ge(0).select(many, 1) : many);
        });
      },
    );
  }

  added(what: Int, to: Int, count: Int = 1): void {
    this.onEachTrack("add to tracks", [what, to, count], (tracks, track, change, [, site, many]) =>
      change(tracks.firstStop(track, site), many),
    );
  }

  /** To be called before a piece is removed. Every stop on its site loses one, whether it had any or not. */
  removing(place: Place, from: Int, level?: Expr): void {
    if (!this.matter) return;
    const what = place.what(level?.below(place.height()).select(level, place.topLevel()));
    this.onEachTrack("remove from tracks", [what, from], (tracks, track, change, [, site]) =>
      tracks.stopsAt(track, site).forEach((stop) => change(stop, -1)),
    );
  }

  /** The first of `args` is the kind of piece. */
  private onEachTrack(
    name: string,
    args: readonly Int[],
    body: (tracks: Tracks, track: Expr, change: (stop: Expr, by: Int) => void, args: Expr[]) => void,
  ): void {
    if (!this.matter) return;
    const held = args.map(ir.hold);
    this.counts.maintain(() => {
      const tracks = this.rt.use(Tracks);
      const func = this.rt.func(name, { params: args.length }, (...params) => {
        const row = this.rows.get(params[0]);
        const change = (stop: Expr, by: Int) =>
          ir.when(stop.ge(0), () => this.counts.update((count) => count.add(by), row.add(stop)));
        ir.when(row.ge(0), () => ir.range(0, tracks.all.length, (track) => body(tracks, track, change, params)));
      });
      ir.call(func, ...held);
    });
  }
}
