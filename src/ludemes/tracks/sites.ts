/** The sites of a track. */
import { type Expr, type Int, ir, type Loop } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { type Route, Tracks } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { movesLudeme } from "../moves.js";
import { numberOf, role, roleOrPlayer, type Who } from "../roles.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { RING, TWO_LANES } from "./scenes.js";

const WHICH_TRACK = { who: opt(roleOrPlayer), name: opt(t.string) };

/** The player's track of this name, or without a name theirs or a shared one. Failing that, the first of all. */
function routeOf(g: Scope, { who, name }: { who?: Who; name?: string }): Route {
  const tracks = g.use(Tracks);
  return tracks.ofPlayer(who?.number(g) ?? 0, (player) =>
    tracks.find(
      ({ name: own, owner }) =>
        name === undefined ? owner === player || owner === 0 : own.includes(name) && (player === 0 || owner === player),
      () => true,
    ),
  );
}

/** Visits every site of a track once, from `from` or else from its start, going on at the start after the end. */
function goRound(g: Scope, route: Route, from: Int, body: (site: Expr, loop: Loop) => void): void {
  const tracks = g.use(Tracks);
  const origin = ir.hold(from);
  const start = ir.choose(
    origin.eq(-1),
    () => route.first,
    () => tracks.firstStop(route.number, origin),
  );
  const length = route.end.sub(route.first);
  ir.when(start.ge(0), () =>
    ir.range(start, start.add(length), (stop, loop) =>
      body(tracks.site.get(stop.lt(route.end).select(stop, stop.sub(length))), loop),
    ),
  );
}

export const endSite = ludeme({
  name: "trackSite EndSite",
  returns: t.int,
  doc: "The last site of a track, which is -2 if it finishes with End.",
  params: WHICH_TRACK,
  concepts: ["Track"],
  examples: [{ lud: '(trackSite EndSite "Ring")', given: RING, gives: "4" }],
  lower: (g, a) => g.use(Tracks).site.get(routeOf(g, a).end.sub(1)),
});

export const firstSite = ludeme({
  name: "trackSite FirstSite",
  returns: t.int,
  doc: "The first site of a track, counting `from` a site if one is given, that meets a condition on `(to)`; or -1.",
  params: { ...WHICH_TRACK, from: opt(named(t.int)), if: opt(named(t.bool)) },
  concepts: ["Track"],
  examples: [{ lud: "(trackSite FirstSite from:6 if:(< (to) 3))", given: RING, gives: "0" }],
  lower: (g, a) =>
    ir.search(-1, (answer) =>
      goRound(g, routeOf(g, a), a.from?.(g) ?? -1, (to) => ir.when(a.if?.(g.with({ to })) ?? true, () => answer(to))),
    ),
});

export const sitesTrack = ludeme({
  name: "sites Track",
  returns: t.region,
  doc: "The sites of a track, or of the stretch `from` one site `to` another. Under `(forEach Track ...)` it is the track at hand.",
  params: { ...WHICH_TRACK, from: opt(named(t.int)), to: opt(named(t.int)) },
  concepts: ["Track"],
  examples: [
    { lud: '(sites Track P2 "Track")', given: TWO_LANES, gives: "{4 5 6 7}" },
    { lud: "(sites Track from:5 to:1)", given: RING, gives: "{0 1 4 5}" },
  ],
  lower(g, { who, name = "", from, to }) {
    const tracks = g.use(Tracks);
    const player = ir.hold(who?.number(g) ?? 0);
    const own = tracks.ofPlayer(player, (number) =>
      tracks.find(
        (track) => track.name === name || (track.name.includes(name) && (track.owner === number || track.owner === 0)),
      ),
    );
    const atHand = g.rt.has("each track") && !(who && player.constant !== undefined) ? g.get("track") : ir.int(-1);
    const route = tracks.route(atHand.eq(-1).select(own.number, atHand));
    if (!from && !to) {
      const sites = (track: number) => tracks.all[track].elements.map(({ site }) => site);
      return g.regions.lookup("sites of tracks", tracks.all.length, sites, route.number);
    }
    const [start, last] = [ir.hold(from?.(g) ?? -1), ir.hold(to?.(g) ?? -1)];
    return g.regions.build((sites) =>
      goRound(g, route, start, (site, loop) => {
        sites.add(site);
        ir.when(site.eq(last), loop.break);
      }),
    );
  },
});

export const firstMoveOnTrack = movesLudeme({
  name: "firstMoveOnTrack",
  dropsThen: true,
  doc: "The moves of a rule for the first `(site)` along a track at which it has any.",
  params: { name: opt(t.string), owner: opt(role), moves: t.moves },
  concepts: ["Track"],
  examples: [
    {
      lud: '(firstMoveOnTrack "Track" P2 (move Add (to (site) if:(is Empty (to)))))',
      given: { ...TWO_LANES, start: '(place "Disc2" 7)', play: "#" },
      shows: "legal",
      gives: "Disc1@C2",
    },
  ],
  lower(g, { name, owner, moves }, out) {
    const tracks = g.use(Tracks);
    const route = tracks.byName(name, owner ? numberOf(g, owner) : -1);
    ir.range(route.first, route.end, (stop, loop) => {
      const site = tracks.site.at(stop);
      ir.when(site.ge(0), () =>
        ir.when(
          out.offersAny((inner) => moves(g.with({ site }), inner)),
          loop.break,
        ),
      );
    });
  },
});
