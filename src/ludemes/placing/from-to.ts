import type { SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { BoolCode, Header, IntCode, MoveWriter, Region, Scope, Sink } from "../../runtime/index.js";
import {
  copyPiece,
  Dominoes,
  Footprints,
  moveCount,
  movePiece,
  moveStack,
  overridable,
  PILE_MOVES,
  STACK_MOVES,
  setTrait,
} from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { useOf } from "../code.js";
import type { Use } from "../declaration.js";
import { choiceLudeme } from "../moves.js";
import { byRole } from "../roles.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { lacksLineOfPlay, lineOfPlay } from "./dominoes.js";
import { ONE_DISC } from "./offer.js";
import { playable } from "./playable.js";

export interface Transfer {
  readonly from: clause.From;
  readonly to: clause.To;
  readonly count?: IntCode;
  readonly copy?: BoolCode;
  readonly stack?: boolean;
}

type Ends = { fromType: SiteUse; from: Expr; toType: SiteUse; to: Expr };

/** What is settled once for each origin. */
interface Load {
  readonly count?: Expr;
  readonly copy?: Expr;
}

/** The main action of a move. A level overrides a count, and either overrides copying. */
function carrying(g: Scope, a: Transfer, ends: Ends, { count, copy }: Load) {
  const plan = (levels: Header, write: (move: MoveWriter) => void) => ({ header: { ...ends, ...levels }, write });
  const { stacked } = g.pieces;
  const origin = g.pieces.at(ends.fromType, ends.from);
  if (a.to.level || a.from.level) {
    const whole = a.stack && a.to.level;
    const levels = { levelFrom: whole ? undefined : a.from.level?.(g), levelTo: a.to.level?.(g) };
    const shown = { levelFrom: levels.levelFrom?.atLeast(0), levelTo: levels.levelTo?.atLeast(0) };
    return plan(shown, (move) => move.main((whole ? moveStack : movePiece)({ ...ends, ...levels })));
  }
  if (count && !stacked) return plan({}, (move) => move.main(moveCount({ ...ends, count })));
  if (count) {
    const levels = { levelFrom: origin.height().sub(count), levelTo: g.pieces.at(ends.toType, ends.to).height() };
    return plan(levels, (move) => move.main(moveStack({ ...ends, count })));
  }
  const levelFrom = copy && stacked && !a.stack ? copy.select(origin.topLevel(), 0) : ir.int(0);
  return plan({ levelFrom }, (move) =>
    ir.when(
      copy ?? false,
      () => move.main(copyPiece({ ...ends, levelFrom })),
      () => move.main((a.stack ? moveStack : movePiece)(ends)),
    ),
  );
}

/** The condition of an `apply` sees the outer `(from)`. A move with rotations has no `apply` at all. */
function offer(g: Scope, a: Transfer, ends: Ends, load: Load, out: Sink): void {
  const { header, write } = carrying(g, a, ends, load);
  const { from, to, toType } = ends;
  const { rotations, apply } = a.to;
  if (rotations)
    rotations(g.with({ to })).forEach((value) =>
      out.add(header, (move) => {
        write(move);
        move.act(setTrait({ type: toType, to, trait: "rotation", value }));
      }),
    );
  else
    out.add(header, (move) => {
      if (apply?.effect)
        ir.when(apply.if?.(g.with({ to })) ?? true, () => move.effects(g.with({ from, to }), apply.effect));
      write(move);
    });
}

/** Only the line of play limits a domino, and that only in a boardless game and after the first move. */
function roomForDominoes(g: Scope): Region {
  return g.regions.choose(
    g.equipment.boardless && g.turn.moves.get(),
    () => (lacksLineOfPlay(g) ? playable(g) : lineOfPlay(g)),
    () => g.regions.run(0, g.board.count("Cell")),
  );
}

/** A large piece that is to be moved from an anchor and a pose. */
interface Relaying {
  readonly what: Expr;
  readonly from: Expr;
  readonly pose: Expr;
  readonly room: Region;
  /** Gives the anchors to try, in one or two rounds. */
  eachRound(body: (anchors: Region) => void): void;
  offer(anchor: Expr, pose: Expr, out: Sink): void;
}

/** Offers each other anchor and pose at which all the piece's cells lie in its room. */
export const offerRelayings = overridable(
  (g: Scope, { what, from, pose, room, eachRound, offer }: Relaying, out: Sink): void => {
    const footprints = g.use(Footprints);
    eachRound((anchors) =>
      anchors.forEach((to) =>
        ir.range(0, footprints.posesOf(what), (state, poses) => {
          const cells = footprints.cells(what, to, state);
          ir.when(cells.length.not().or(to.eq(from).and(state.eq(pose))), poses.continue);
          cells.forEach((cell) => ir.unless(room.has(cell), poses.continue));
          offer(to, state, out);
        }),
      ),
    );
  },
);

/**
 * A large piece may take any pose that lies within the targets and its own cells. Conditions on the target are not
 * asked, and an anchor that is both a target and one of its own cells is offered twice.
 */
function offerLarge(g: Scope, a: Transfer, start: Omit<Ends, "to">, targets: Region, out: Sink): void {
  const footprints = g.use(Footprints);
  const { from } = start;
  const origin = g.pieces.at(start.fromType, from);
  const [what, pose] = [origin.what(), origin.get("state")];
  const own = g.regions.ofList(footprints.cells(what, from, pose)).difference(g.regions.single(from));
  const room = g.regions.choose(
    g.use(Dominoes).isDomino(what),
    () => roomForDominoes(g),
    () => targets.union(own).union(g.regions.single(from)),
  );
  const offerPose = (to: Expr, state: Expr, sink: Sink) =>
    sink.add({ ...start, to }, (move) => {
      move.effects(g, a.to.apply?.effect);
      move.main(movePiece({ ...start, to, state }));
    });
  const eachRound = (body: (anchors: Region) => void) =>
    ir.range(0, own.isEmpty().select(1, 2), (round) =>
      body(
        g.regions.choose(
          round,
          () => own,
          () => targets,
        ),
      ),
    );
  offerRelayings(g, { what, from, pose, room, eachRound, offer: offerPose }, out);
}

const namesTo = (use: Use | undefined): boolean =>
  use !== undefined && ((use.ludeme.name === "to" && use.ludeme.returns === t.int) || use.children.some(namesTo));

/** Ludii leaves `(to)` at the last target that it tried, where the next origin and the next level can read it. */
export function seesEarlierTarget({ from, to, count, copy }: Transfer): boolean {
  const perOrigin = from.region ? [from.if, to.region, to.site, count, copy] : [];
  return [...perOrigin, from.level, to.level].some((code) => namesTo(useOf(code)));
}

/** Where a piece may go, and the condition that is still to be asked there. */
interface Targets {
  readonly sites: Region;
  readonly condition?: BoolCode;
}

const asWritten = (g: Scope, to: clause.To): Targets => ({ sites: clause.regionOf(g, to), condition: to.if });

/** For the piece on `(from)`. */
export const targetsOf = overridable(asWritten);

/** Runs `offer` for each site that a piece may leave. */
export const forEachOrigin = overridable(
  (_g: Scope, _a: Transfer, origins: Region, out: Sink, offer: (from: Expr, out: Sink) => void): void =>
    origins.forEach((from) => offer(from, out)),
);

export const fromTo = choiceLudeme({
  name: "fromTo",
  doc: "Moves a piece from an occupied site to any other: `count` of them, a whole `stack`, or a `copy` that leaves the piece where it was. Without stacks, pieces join a pile of their kind as far as its `maxCount` allows, and replace any other.",
  params: {
    from: clause.from,
    to: clause.to,
    count: opt(named(t.int)),
    copy: opt(named(t.bool)),
    stack: opt(named(t.flag)),
    mover: opt(byRole),
  },
  features: ({ from, stack, count }) => [
    (from.level || stack) && "stacks",
    count && PILE_MOVES,
    stack && !count && STACK_MOVES,
  ],
  maker: (a) => a.mover,
  concepts: ["Transfer"],
  examples: [
    { lud: "(fromTo (from 0) (to 5) copy:True)", given: ONE_DISC, shows: "(sites Occupied by:P1)", gives: "{0 5}" },
  ],
  choice: {
    name: "move",
    examples: [{ lud: "(move (from 0) (to (sites {1 5})))", given: ONE_DISC, gives: "A1-B1 A1-B2" }],
  },
  lower(outer, a, out) {
    const { use } = outer.board;
    const { type: fromType = use } = a.from;
    const { type: toType = use } = a.to;
    const earlier = seesEarlierTarget(a) ? ir.variable(outer.to) : undefined;
    const current = () => (earlier ? outer.with({ to: earlier }) : outer);

    const offerAll = (from: Expr, { sites, condition }: Targets, load: Load, sink: Sink) => {
      const ends = (to: Expr) => ({ fromType, from, toType, to });
      if (a.to.region && !condition && !a.to.rotations && !earlier)
        return sink.addEach(sites, (to, each) => offer(outer, a, ends(to), load, each));
      sites.forEach((to) => {
        const g = current();
        earlier?.set(to);
        ir.when(condition?.(outer.with({ from, to })) ?? true, () => offer(g, a, ends(to), load, sink));
      });
    };
    const offerFrom = (from: Expr, sink: Sink) => {
      const g = current().with({ from });
      const what = g.pieces.at(fromType, from).what();
      ir.when(
        ir.all(what.ne(0), () => a.from.if?.(g)),
        () => {
          const targets = (earlier ? asWritten : targetsOf)(g, a.to);
          ir.when(
            g.use(Footprints).posesOf(what),
            () => offerLarge(current(), a, { fromType, from, toType }, targets.sites, sink),
            () => offerAll(from, targets, { count: a.count?.(g), copy: a.copy?.(g) }, sink),
          );
        },
      );
    };

    const origins = clause.regionOf(outer, a.from);
    forEachOrigin(outer, a, origins, out, offerFrom);
  },
});
