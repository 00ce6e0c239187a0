import { OFF_TRACK } from "../../board/index.js";
import { type Expr, ir, Lists, type Row, Table } from "../../ir/index.js";
import type { Directions, DirectionsCode, Scope, Sink } from "../../runtime/index.js";
import { addPiece, overridable, Probes, STACK_MOVES } from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { choiceLudeme } from "../moves.js";
import { reads } from "../reading.js";
import { opt } from "../signature.js";
import * as t from "../types.js";
import {
  boundsOf,
  directionsParam,
  FAR,
  fromRegister,
  notePassed,
  type Start,
  stackParam,
  startingFrom,
  travel,
} from "./common.js";

interface Rules {
  readonly from?: clause.From;
  readonly directions: DirectionsCode;
  readonly between?: clause.Between;
  readonly to?: clause.To;
  readonly stack: boolean;
}

/** One slide's rules, with what they give at its origin. `g` has that as `(from)`. */
export interface Slide extends Rules {
  readonly g: Scope;
  readonly out: Sink;
  readonly start: Start;
  readonly min: Expr;
  readonly max: Expr;
}

function isFree({ g, start, between }: Slide, site: Expr): Expr {
  return between?.if?.(g.with({ to: site, between: site })) ?? isEmptyByDefault(g, start, site);
}

function isEmptyByDefault(g: Scope, { type }: Start, site: Expr): Expr {
  const isEmpty = () => g.pieces.at(type, site).isEmpty();
  if (!g.rt.options.watch) return isEmpty();
  return g.use(Probes).implied(g.with({ to: site, between: site }), "the default (is Empty (between))", isEmpty);
}

/** Looks at one site of a radial, and leaves if the piece can neither stop nor pass there. */
export function slideOnto(slide: Slide, radial: Row, distance: Expr, leave: () => void): Omit<Arrival, "level"> {
  const { g, min, to } = slide;
  const site = ir.pin(radial.at(distance));
  const previous = distance.gt(1).select(radial.at(distance.sub(1)), g.get("between"));
  // Tested even short of the range, since a test can leave `(level)` changed.
  const stops = min.le(distance).and(to?.if?.(g.with({ to: site, between: previous })) ?? 0);
  ir.unless(
    ir.any(stops, () => isFree(slide, site)),
    leave,
  );
  return { distance, site, stops, previous };
}

/** Offers the slides along every radial in some directions. */
export const slideAlongRadials = overridable(
  (g: Scope, slide: Slide, directions: Directions, level: Expr | undefined) => {
    const { start, min, max } = slide;
    const along = (radial: Row) =>
      ir.range(
        1,
        max.constant === undefined ? radial.length.sub(1).atMost(max).add(1) : radial.length,
        (distance, loop) => {
          const arrival = slideOnto(slide, radial, distance, loop.break);
          ir.when(min.le(distance), () => offerSlide(slide, radial, { ...arrival, level }));
          ir.when(arrival.stops, loop.break);
        },
      );
    g.board.forEachRadial(start.type, start.site, directions, along, { most: max.max });
  },
);

function slideStraight(slide: Slide): void {
  const { g, start, from } = slide;
  const directions = slide.directions(g, start);
  const level = from?.level && ir.hold(from.level(g));
  ir.when(
    ir.all(level?.ge(-1), () => from?.if?.(g)),
    () => slideAlongRadials(g, slide, directions, level),
  );
}

interface Arrival {
  readonly distance: Expr;
  readonly site: Expr;
  /** Whether the site meets the condition of `to`. */
  readonly stops: Expr;
  /** What `(between)` holds before the site is tested. */
  readonly previous: Expr;
  readonly level: Expr | undefined;
}

export function offerSlide(slide: Slide, radial: Row, { distance, site, stops, previous, level }: Arrival): void {
  const { g, out, start, between, to, stack } = slide;
  const atEnd = g.with({ to: site, between: stops.select(previous, site) });
  const onTheWay = clause.gated(between?.apply);
  const last = onTheWay ? atEnd.with({ between: distance.gt(1).select(previous, atEnd.get("between")) }) : atEnd;
  // A slide of a stack, or from a level, has its effect only where it is stopped, and always counts as a choice.
  const isLayered = stack ? ir.int(true) : (level?.ne(-1) ?? ir.int(false));
  ir.when(to?.apply?.if?.(last) ?? true, () => {
    const { header, action } = travel(start, site, { level, stack });
    out.add(header, (move) => {
      const passOver = (place: Expr) => move.effects(atEnd.with({ between: radial.at(place) }), onTheWay);
      if (onTheWay) ir.rangeDown(1, distance, passOver);
      ir.when(stops.or(isLayered.not()), () => move.effects(atEnd, to?.apply?.effect));
      if (stack || level) move.act(action, true);
      else move.main(action);
      const what = between?.trail && ir.hold(between.trail(atEnd));
      if (what) ir.range(0, distance, (place) => move.act(addPiece({ type: start.type, to: radial.at(place), what })));
      notePassed(out, move, radial, 1, distance);
    });
  });
}

const ALL_TRACKS = "AllTracks";

/** The elements of the tracks of one name, numbered together. */
function trackTables({ rt, equipment }: Scope, name: string) {
  return rt.memo(`tracks to slide on ${name}`, () => {
    const elements: { next: number; onward: number; bump: number; length: number }[] = [];
    const bySite = Array.from({ length: equipment.allSites }, (): number[] => []);
    for (const track of equipment.tracks.filter((one) => name === ALL_TRACKS || one.name === name)) {
      const first = elements.length;
      for (const { site, next, nextIndex, bump } of track.elements) {
        bySite[site]?.push(elements.length);
        elements.push({ next, onward: first + Math.max(nextIndex, 0), bump, length: track.elements.length });
      }
    }
    const column = (key: keyof (typeof elements)[number]) => new Table(elements.map((element) => element[key]));
    return {
      bySite: new Lists(bySite),
      next: column("next"),
      onward: column("onward"),
      bump: column("bump"),
      length: column("length"),
    };
  });
}

/** A site is offered before it is tested for being free. On all tracks together, none is until a bump has been crossed. */
function slideOnTracks(slide: Slide, name: string): void {
  const { g, out, start, from, min, max, to } = slide;
  const tracks = trackTables(g, name);
  const between = ir.variable(g.get("between"));
  const follow = (first: Expr) => {
    const element = ir.variable(first);
    const bumps = ir.variable(name !== ALL_TRACKS);
    ir.range(1, tracks.length.at(first).sub(1).atMost(max).add(1), (distance, loop) => {
      const site = ir.pin(tracks.next.at(element));
      ir.when(site.eq(OFF_TRACK), loop.break);
      bumps.increment(tracks.bump.at(element));
      const atEnd = g.with({ to: site, between });
      ir.when(bumps.gt(0).and(min.le(distance)), () => {
        const stops = ir.hold(to?.if?.(atEnd) ?? 0);
        const { header, action } = travel(start, site);
        ir.when(
          ir.any(stops, () => to?.apply?.if?.(atEnd) ?? true),
          () =>
            out.add(header, (move) => {
              ir.when(stops, () => move.effects(atEnd, to?.apply?.effect));
              move.main(action);
            }),
        );
        ir.when(stops, loop.break);
      });
      between.set(site);
      ir.unless(isFree(slide, site), loop.break);
      element.set(tracks.onward.at(element));
    });
  };
  ir.when(from?.if?.(g) ?? true, () => tracks.bySite.get(start.site).forEach(follow));
}

const given = { start: '(place "Disc1" 0) (place "Disc2" 2)' };

export const slide = choiceLudeme({
  name: "slide",
  doc: "Moves a piece any distance in a straight line, or along a `track`, over sites that meet the condition of `between`, by default empty ones. A site that meets the condition of `to` may be entered, and ends the way.",
  params: {
    from: opt(clause.from),
    track: opt(t.string),
    directions: directionsParam,
    between: opt(clause.between),
    to: opt(clause.to),
    stack: stackParam,
  },
  features: ({ stack }) => [stack && "stacks", stack && STACK_MOVES],
  concepts: ["Slide"],
  examples: [{ lud: "(slide (from 0) N (between (exact 3)))", given, shows: "(who at:12)", gives: "1" }],
  choice: {
    name: "move Slide",
    examples: [{ lud: "(move Slide (from 0) E (to if:(is Occupied (to))))", given, gives: "A1-B1 A1-C1" }],
  },
  lower(g, { track, ...rules }, out) {
    const { from, between } = rules;
    if (track !== undefined) {
      const start = { type: from?.type ?? g.board.use, site: ir.hold((from?.site ?? fromRegister)(g)) };
      const atStart = g.with({ from: start.site });
      return slideOnTracks({ ...rules, g: atStart, out, start, ...boundsOf(atStart, between, -1, FAR) }, track);
    }
    startingFrom(g, from, fromRegister, (start) => {
      const atStart = g.with({ from: start.site });
      const bounds = boundsOf(atStart, between, -1, FAR);
      // Only the upper bound sees the origin as (from).
      const seesFrom = from?.site && between?.range && reads(g, between.range, "from");
      const min = seesFrom ? boundsOf(g, between, -1, FAR).min : bounds.min;
      slideStraight({ ...rules, g: atStart, out, start, min, max: bounds.max });
    });
  },
});
