/**
 * `(max Distance ...)`: a depth-first search of the rest of the turn, up to the next roll. It stops at the first line
 * that plays every die in full, since a double has thousands of lines and nearly all of them do.
 */

import { TRACK_END } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { MovesCode, Runtime, Scope, Sink } from "../../runtime/index.js";
import {
  Actions,
  Dice,
  listLegal,
  type MoveList,
  MoveRecord,
  overridable,
  playMove,
  Random,
  Streams,
  Tracks,
  Turn,
  trial,
  withMoves,
} from "../../runtime/index.js";
import { movesLudeme } from "../moves.js";
import { numberOf, type Role, role } from "../roles.js";
import { opt } from "../signature.js";
import { RING } from "../tracks/scenes.js";
import * as t from "../types.js";

/** A score is a distance, above two flags: some line of play ends the game, or spends every die. Either keeps a move. */
const ENDS_GAME = 1;
const SPENDS_ALL = 2;
const FLAGS = ENDS_GAME | SPENDS_ALL;
const UNIT = FLAGS + 1;

/** Set during the search, in which the rule keeps every move. */
const searchingOf = (rt: Runtime) => rt.memo(searchingOf, () => rt.module.global("measuring distance"));

function hasAction(rt: Runtime, move: MoveRecord, name: string): Expr {
  const actions = rt.use(Actions);
  return ir.search(false, (answer) =>
    actions.forEachItem(move.actions, move.consequences, (item) => ir.when(actions.is(item, name), () => answer(true))),
  );
}

function pipsSpentBy(rt: Runtime, move: MoveRecord): Expr {
  const actions = rt.use(Actions);
  const func = rt.func("pips spent", { params: 1, result: "i32" }, (address) => {
    const [record, pips] = [new MoveRecord(address), ir.variable(0)];
    actions.forEachItem(record.actions, record.consequences, (item) =>
      ir.when(actions.is(item, "spend dice"), () => {
        const first = ir.hold(actions.operand(item, "first"));
        ir.eachBit(actions.operand(item, "which"), (bit) => pips.increment(rt.use(Dice).unspent.get(first.add(bit))));
      }),
    );
    return pips;
  });
  return ir.call(func, move.address);
}

/** A move onto or off the track counts the pips that it spends, so bearing off with a high die wastes none. */
function distanceOf(rt: Runtime, move: MoveRecord, onTrack: Expr): Expr {
  const func = rt.func("distance of move", { params: 2, result: "i32" }, (address, track) => {
    const [record, tracks] = [new MoveRecord(address), rt.use(Tracks)];
    const [from, to] = [ir.hold(record.get("from")), ir.hold(record.get("to"))];
    const { first, end, looped } = tracks.route(track);
    const left = ir.hold(tracks.firstStop(track, from));
    const reached = ir.search(tracks.firstStop(track, to), (answer) =>
      tracks.stopsAt(track, to).forEach((stop) => ir.when(stop.gt(left), () => answer(stop))),
    );
    return ir.search(0, (answer) => {
      const steps = reached.sub(left);
      ir.when(from.ne(to).and(left.ge(0)).and(reached.ge(0)), () =>
        answer(steps.gt(0).select(steps, looped.select(steps.add(end).sub(first), steps.negate()))),
      );
      const pips = ir.hold(pipsSpentBy(rt, record));
      ir.when(pips, () => answer(pips));
      ir.when(left.lt(0).and(reached.ge(0)), () => answer(reached.sub(first).add(1)));
      const leaves = () => ir.any(from.ne(to), () => hasAction(rt, record, "remove"));
      ir.when(ir.all(left.ge(0), leaves), () => answer(end.sub(left).sub(tracks.site.get(end.sub(1)).eq(TRACK_END))));
    });
  });
  return ir.call(func, move.address, onTrack);
}

/** The flags that count among these moves. Spending every die proves nothing if some move does not go by its pips. */
function flagsAmong(rt: Runtime, moves: MoveList, track: Expr): Expr {
  return ir.search(FLAGS, (answer) =>
    moves.forEach((move) => ir.when(distanceOf(rt, move, track).ne(pipsSpentBy(rt, move)), () => answer(ENDS_GAME))),
  );
}

/** The best score of the rest of the turn from the present position. */
function bestAhead(rt: Runtime, track: Expr): Expr {
  const { prev, mover, active } = rt.use(Turn);
  const { top } = rt.use(Streams);
  const { sites, unspent, thrown } = rt.use(Dice);
  const areSpent = sites.reduce((all, _, die) => all.and(unspent.get(die).not()), ir.int(sites.length > 0));
  const best = ir.variable(active.get().select(areSpent.mul(SPENDS_ALL), ENDS_GAME));
  const goesOn = active.get().ne(0).and(prev.get().eq(mover.get())).and(thrown.get().not());
  ir.when(goesOn, () =>
    ir.withValue(top, top, () => {
      const moves = listLegal(rt);
      const flags = ir.hold(flagsAmong(rt, moves, track));
      const found = ir.variable(0);
      moves.forEach((next, loop) => {
        ir.when(
          ir.any(next.isPass, () => hasAction(rt, next, "roll")),
          loop.continue,
        );
        const score = ir.hold(scoreOf(rt, next, track, flags));
        found.set(found.atLeast(score.and(~FLAGS)).or(score.and(FLAGS)));
        best.set(found);
        ir.when(found.and(FLAGS), loop.break);
      });
    }),
  );
  return best;
}

function scoreOf(rt: Runtime, move: MoveRecord, onTrack: Expr, flags: Expr): Expr {
  const func = rt.func("score of distance", { params: 2, result: "i32" }, (address, track) => {
    const record = new MoveRecord(address);
    const score = ir.variable(distanceOf(rt, record, track).mul(UNIT));
    ir.unless(record.isPass, () =>
      trial(rt, () => {
        rt.use(Dice).thrown.set(0);
        playMove(rt, record);
        score.increment(bestAhead(rt, track));
      }),
    );
    return score;
  });
  return ir.call(func, move.address, onTrack).and(flags.or(~FLAGS));
}

/** The moves of the rule. They are measured only if there is a choice, and otherwise all are kept. */
export interface Rivals {
  readonly all: MoveList;
  readonly count: Expr;
  readonly isChoice: Expr;
  measure(move: MoveRecord): Expr;
}

/** Whether a move with this score is kept, whatever the others score. */
export const isAlwaysKept = (score: Expr): Expr => score.and(FLAGS).ne(0);

/** Measures the moves, and gives the way to go through those that are kept. The scores lie on the spare stack. */
export function farthestOf(g: Scope, { all, isChoice, measure }: Rivals): (body: (move: MoveRecord) => void) => void {
  const streams = g.use(Streams);
  const scores = ir.hold(streams.spare);
  const best = ir.variable(0);
  ir.when(isChoice, () =>
    all.forEach((move) => {
      const score = measure(move);
      ir.store("i32", streams.takeSpare(4), score);
      best.set(best.atLeast(score.and(~FLAGS)));
    }),
  );
  const isKept = (score: Expr) => isAlwaysKept(score).or(score.eq(best));
  return (body) => {
    const place = ir.variable(scores);
    all.forEach((move) => {
      ir.when(
        ir.any(isChoice.not(), () => isKept(ir.load("i32", place))),
        () => body(move),
      );
      place.increment(4);
    });
  };
}

export const offerFarthest = overridable((g: Scope, rivals: Rivals, out: Sink): void =>
  farthestOf(g, rivals)((move) => out.forward(move)),
);

function keepFarthest(g: Scope, moves: MovesCode, track: Expr, given: Sink): void {
  const { rt } = g;
  const searching = searchingOf(rt);
  // The consequences of the rules around this one may be what keeps the turn going, so they are searched too.
  const whole: MovesCode = (inner, sink) => moves(inner, sink.with({ thens: given.mode.thens }));
  const out = given.with({ thens: undefined });
  withMoves(g, whole, (all) => {
    const count = all.count();
    const isChoice = ir.pin(searching.not().and(count.gt(1)));
    const flags = ir.variable(0);
    ir.when(isChoice, () => flags.set(flagsAmong(rt, all, track)));
    const measure = (move: MoveRecord) =>
      ir.withValue(searching, 1, () =>
        g.use(Random).supposing(() => ir.hold(g.spill(() => scoreOf(rt, move, track, flags)))),
      );
    offerFarthest(g, { all, count, isChoice, measure }, out);
  });
}

/** The track of this name, or else the owner's whose name contains it, or a shared one. */
function trackOf(g: Scope, name = "", owner: Role = "Mover"): Expr {
  const tracks = g.use(Tracks);
  const isNamed = (track: { name: string }) => track.name.includes(name);
  if (name && !tracks.all.some(isNamed)) g.rt.slip("unknown-track", `There is no track "${name}".`);
  const pick = (player: number) =>
    tracks.find(
      (track) => name !== "" && track.name === name,
      (track) => track.owner === player && isNamed(track),
      (track) => track.owner === 0 && isNamed(track),
      isNamed,
    );
  return ir.hold(tracks.ofPlayer(numberOf(g, owner), pick).number);
}

export const maxDistance = movesLudeme({
  name: "max Distance",
  doc: "Only the moves that let the turn go farthest along a track, by default the mover's, before the next roll. So every die is played if that can be done, and otherwise the most pips. A move onto or off the track counts the pips that it spends, and one that can end the game is kept.",
  dropsThen: true,
  params: { track: opt(t.string), owner: opt(role), moves: t.moves },
  examples: [
    {
      lud: '(max Distance "Ring" (move (from 0) (to (sites {1 2}))))',
      given: { ...RING, start: '(place "Disc1" 0)' },
      gives: "A1-C1",
    },
  ],
  lower(g, { track, owner, moves }, out) {
    const keepsAll = g.rt.followsBug("max-distance", "in Ludii (max Distance ...) keeps every move, however short");
    if (keepsAll || out.search) moves(g, out.delegated());
    else keepFarthest(g, moves, trackOf(g, track, owner), out);
  },
});
