/** Counting steps along a track. */

import type { Track } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { overridable, type Route, TrackPlaces, Tracks } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { roleOrPlayer } from "../roles.js";
import { either, named, opt } from "../signature.js";
import * as t from "../types.js";
import { RING, THERE_AND_BACK, TWO_LANES } from "./scenes.js";

const WHICH_TRACK = opt(either({ who: roleOrPlayer, name: t.string }), {});

const isNamed = (name: string | undefined) => (track: Track) => name !== undefined && track.name.includes(name);

/** A player's track of this name; then, with `anyOwner`, anyone's; then the player's first; then a shared one. */
const trackOf = (g: Scope, name: string | undefined, anyOwner: boolean) => (number: number) =>
  g.use(Tracks).find(
    (track) => isNamed(name)(track) && track.owner === number,
    (track) => anyOwner && isNamed(name)(track),
    (track) => track.owner === number && number <= g.equipment.players,
    (track) => track.owner === 0,
  );

/** Whether the state says at which stop of this track a piece is. */
const isFollowed = (g: Scope, route: Route): Expr => route.looped.not().and(Number(g.use(TrackPlaces).matter));

/** The player's lowest piece on a site, or else the top one. */
function travellerAt(g: Scope, site: Expr, player: Expr): Expr {
  const place = g.pieces.at(undefined, site);
  if (!g.pieces.stacked) return place.what();
  return ir.search(place.what(), (answer) =>
    ir.range(0, place.height(), (level) => ir.when(place.who(level).eq(player), () => answer(place.what(level)))),
  );
}

/** The stop from which the piece on a site sets out, or the end of the track if there is none. */
function departure(g: Scope, route: Route, site: Expr, player: Expr): Expr {
  const first = () => g.use(Tracks).firstStop(route.number, site);
  const followed = () => {
    const func = g.rt.func("stop of a piece", { params: 3, result: "i32" }, (track, at, owner) => {
      const what = travellerAt(g, at, owner);
      return ir.choose(
        what,
        () => g.use(TrackPlaces).stopOf(track, at, what),
        () => g.use(Tracks).firstStop(track, at),
      );
    });
    return ir.choose(
      site.ge(0),
      () => ir.call(func, route.number, site, player),
      () => -1,
    );
  };
  const stop = ir.choose(isFollowed(g, route), followed, first);
  return stop.lt(0).select(route.end, stop);
}

/** The site some steps along the track that `pick` gives a player, or -1. */
export const siteOnTrack = overridable(
  (g: Scope, pick: (player: number) => number, player: Expr, from: Expr, steps: Expr) => {
    const route = g.use(Tracks).ofPlayer(player, pick);
    const stop = ir.pin(departure(g, route, from, player).add(steps.atLeast(0)));
    const { site } = g.use(Tracks);
    const length = route.end.sub(route.first);
    const beyond = () =>
      ir.choose(
        route.looped.and(length.gt(0)),
        () => site.get(stop.sub(route.first).rem(length).add(route.first)),
        () => -1,
      );
    return ir.choose(stop.below(route.end), () => site.at(stop), beyond);
  },
);

export const trackSiteMove = ludeme({
  name: "trackSite Move",
  returns: t.int,
  doc: "The site that lies a number of `steps` along a track from a site, by default `(from)`, or -1 beyond its end. The track is the mover's, unless a player or part of a name is given.",
  params: { from: opt(named(t.int)), track: WHICH_TRACK, steps: named(t.int) },
  concepts: ["Track"],
  examples: [
    { lud: "(trackSite Move from:7 P2 steps:2)", given: TWO_LANES, gives: "5" },
    { lud: "(trackSite Move from:5 steps:3)", given: RING, gives: "1" },
    {
      lud: "(trackSite Move from:1 steps:1)",
      given: { ...THERE_AND_BACK, play: "(move (from (where 1)) (to (sites Empty)))" },
      after: "A1-C1 C1-B1",
      gives: "5",
    },
  ],
  lower(g, a) {
    const player = ir.hold(a.track.who?.number(g) ?? g.mover);
    const pick = trackOf(g, a.track.name, true);
    const [from, steps] = [ir.hold(a.from?.(g) ?? g.from), ir.hold(a.steps(g))];
    return siteOnTrack(g, pick, player, from, steps);
  },
});

export const countStepsOnTrack = ludeme({
  name: "count StepsOnTrack",
  returns: t.int,
  doc: "How many steps lead along a track from one site to another, or -1. The count goes on from the start once it reaches the end.",
  params: { track: WHICH_TRACK, from: t.int, to: t.int },
  concepts: ["Track"],
  examples: [
    { lud: "(count StepsOnTrack 2 6)", given: RING, gives: "3" },
    { lud: "(count StepsOnTrack 2 1)", given: RING, gives: "7" },
  ],
  lower(g, a) {
    const tracks = g.use(Tracks);
    const player = ir.hold(a.track.who?.number(g) ?? g.mover);
    const route = tracks.ofPlayer(player, trackOf(g, a.track.name, false));
    const [from, to] = [ir.hold(a.from(g)), ir.hold(a.to(g))];
    const start = departure(g, route, from, player);
    return ir.search(-1, (answer) => {
      tracks.stopsAt(route.number, to).forEach((stop) => ir.when(stop.ge(start), () => answer(stop.sub(start))));
      const behind = tracks.firstStop(route.number, to);
      ir.when(behind.ge(0).and(isFollowed(g, route).not()), () =>
        answer(route.end.sub(start).add(behind.sub(route.first))),
      );
    });
  },
});
