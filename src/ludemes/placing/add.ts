import { type Expr, ir } from "../../ir/index.js";
import { Fitting } from "../../optimise/placing/fitting.js";
import { sift } from "../../optimise/regions/sieve.js";
import { inAnyOrder } from "../../optimise/sampling/bulk.js";
import { addPiece } from "../../runtime/actions/pieces.js";
import type { IntCode, MovesCode } from "../../runtime/code.js";
import { Footprints } from "../../runtime/footprints.js";
import type { Sink } from "../../runtime/moves/sink.js";
import type { MoveWriter } from "../../runtime/moves/writer.js";
import type { Scope } from "../../runtime/scope.js";
import * as clause from "../clauses/types.js";
import { choiceLudeme } from "../moves.js";
import { anyOf, named, opt } from "../signature.js";
import * as t from "../types.js";
import { type Candidates, candidatesOf, offerSome } from "./candidates.js";
import { atSite, moversPiece, without } from "./offer.js";

interface Addition {
  readonly piece?: clause.PieceChoice;
  readonly to: clause.To;
  readonly then?: MovesCode;
}

const kindsOf = ({ piece }: Addition): readonly IntCode[] => piece?.kinds ?? [moversPiece];

const firstKind = (g: Scope, a: Addition): Expr => ir.hold(kindsOf(a)[0](g));

const triesFirstKindOnly = (g: Scope, a: Addition): boolean =>
  a.to.site !== undefined &&
  kindsOf(a).length > 1 &&
  g.rt.followsBug("add-first-kind", "on a single site Ludii tries only the first piece of the list");

/** Runs `body` for each kind of piece that exists, from one copy of its code. */
function forEachKind(g: Scope, kinds: readonly IntCode[], body: (what: Expr, stop: () => void) => void): void {
  ir.range(0, kinds.length, (index, loop) => {
    const what =
      kinds.length === 1
        ? kinds[0](g)
        : ir.search(-1, (answer) =>
            ir.dispatch(
              index,
              kinds.map((kind, i) => ({ values: [i], body: () => answer(kind(g)) })),
            ),
          );
    ir.when(what.below(g.equipment.pieces.length), () => body(ir.hold(what), loop.break));
  });
}

interface Placing {
  readonly what: Expr;
  readonly count: Expr;
  readonly before?: (move: MoveWriter) => void;
  readonly after?: (move: MoveWriter) => void;
}

/** Offers the move that puts pieces on `(to)`. */
function offer(g: Scope, a: Addition, { what, count, before, after }: Placing, out: Sink): void {
  const { type = g.board.use } = a.to;
  const { to } = g;
  const { stacked } = g.pieces;
  const level = a.to.level?.(g);
  out.add(atSite(type, to, level ?? (stacked ? g.pieces.at(type, to).height() : 0)), (move) => {
    const operands = { type, to, what, level, state: a.piece?.state?.(g) };
    before?.(move);
    move.main(addPiece({ ...operands, count: stacked || count.constant === 1 ? undefined : count }));
    if (stacked) ir.range(1, count, () => move.act(addPiece(operands)));
    after?.(move);
  });
}

/** Ludii lists the move twice, and each rule further out then gives it its consequence twice. */
function doubled(own: MovesCode | undefined, out: Sink): Sink {
  return out.with({ thens: out.mode.thens?.flatMap((word, i) => (own && i === 0 ? [word] : [word, word])) });
}

function offerWithEffect(g: Scope, a: Addition, placing: Placing, out: Sink): void {
  const { apply, region } = a.to;
  const before = (move: MoveWriter) => move.effects(g.with({ from: g.to }), clause.gated(apply));
  const twice =
    apply &&
    region &&
    g.rt.followsBug("add-twice", "Ludii lists this move twice, and runs the (then ...) of each rule around it twice");
  ir.when(
    apply ? (apply.if?.(g) ?? true) : false,
    () => ir.range(0, twice ? 2 : 1, () => offer(g, a, { ...placing, before }, twice ? doubled(a.then, out) : out)),
    () => offer(g, a, placing, out),
  );
}

/** With one kind of piece, `body` may be built in a function of its own, whose scope is then given as `apart`. */
function forEachTarget(g: Scope, a: Addition, out: Sink, body: (g: Scope, out: Sink, apart?: Scope) => void): void {
  const { to } = a;
  const isSingle = to.region && !to.apply && kindsOf(a).length === 1;
  const all: Candidates = to.region && isSingle ? candidatesOf(g, to.region, out) : { sites: clause.regionOf(g, to) };
  const { sites, exact } = to.if ? sift(g, all.sites, to.if, "to") : { sites: all.sites, exact: true };
  const attempt = (outer: Scope, site: Expr, sink: Sink) => {
    const inner = outer.with({ to: site });
    ir.when(to.if?.(inner) ?? true, () => body(inner, sink, outer === g ? undefined : outer));
  };
  if (to.region && !to.apply && exact && !all.test)
    out.addEach(sites, (site, each) => body(g.with({ to: site }), each));
  else if (isSingle) offerSome(g, { ...all, sites }, out, attempt);
  else sites.forEach((site) => attempt(g, site, out));
}

/** A large piece goes wherever all its cells are empty, in any pose or the given one. Conditions are not asked. */
function offerLarge(g: Scope, a: Addition, what: Expr, out: Sink): void {
  const { type = g.board.use } = a.to;
  const footprints = g.use(Footprints);
  const wanted = a.piece?.state?.(g) ?? ir.int(-1);
  const dropsThen = a.then && g.rt.followsBug("large-add-then", "for a large piece Ludii never runs this (then ...)");
  const anchors = clause.regionOf(g, a.to);
  const isWanted = (state: Expr) => wanted.eq(-1).or(wanted.eq(state));
  const offerPose = (to: Expr, state: Expr, sink: Sink) =>
    sink.add(atSite(type, to), (move) => move.main(addPiece({ type, to, what, state })));
  const sink = dropsThen ? without(a.then, out) : out;
  const byPose = (fitting: Fitting) => {
    const fitted = fitting.within(g.pieces.empty(type), what);
    ir.range(0, footprints.posesOf(what), (state) =>
      ir.when(isWanted(state), () =>
        sink.addEach(fitted(state).intersection(anchors), (to, each) => offerPose(to, state, each)),
      ),
    );
  };
  const fitting = type === "Cell" ? Fitting.of(g.rt) : undefined;
  inAnyOrder(out, fitting && (() => byPose(fitting)), () =>
    anchors.forEach((to) =>
      ir.range(0, footprints.posesOf(what), (state, poses) => {
        const cells = footprints.cells(what, to, state);
        ir.unless(isWanted(state).and(cells.length.ne(0)), poses.continue);
        cells.forEach((cell) => ir.unless(g.pieces.at(type, cell).isEmpty(), poses.continue));
        offerPose(to, state, sink);
      }),
    ),
  );
}

export const add = choiceLudeme({
  name: "add",
  doc: "Puts `count` new pieces on a site, by default of the mover's own kind. Each site is a move of its own.",
  params: {
    piece: opt(clause.piece),
    to: clause.to,
    count: opt(named(anyOf(t.integer, t.int)), 1),
    stack: opt(named(t.flag)),
    then: opt(t.then),
  },
  features: ({ to, count, stack }) => [(stack || to.level) && "stacks", !stack && count !== 1 && "counts"],
  concepts: ["Placement"],
  examples: [{ lud: '(add (piece "Disc2") (to 5) count:3)', shows: "(count at:5)", gives: "3" }],
  choice: {
    name: "move Add",
    examples: [{ lud: "(move Add (to (sites {0 5})))", gives: "Disc1@A1 Disc1@B2" }],
  },
  lower(g, a, out) {
    const countIn = (scope: Scope) => (typeof a.count === "number" ? ir.int(a.count) : a.count(scope));
    const count = countIn(g);
    ir.when(count.ge(1), () =>
      forEachKind(g, kindsOf(a), (what, stop) =>
        ir.when(
          g.use(Footprints).posesOf(what),
          () => offerLarge(g, a, what, out),
          () => {
            forEachTarget(g, a, out, (inner, each, apart) =>
              offerWithEffect(
                inner,
                a,
                apart ? { what: firstKind(apart, a), count: countIn(apart) } : { what, count },
                each,
              ),
            );
            if (triesFirstKindOnly(g, a)) stop();
          },
        ),
      ),
    );
  },
});

export const claim = choiceLudeme({
  name: "claim",
  doc: "Marks a site as a player's by putting a piece on it. For a single site, its `then` is worked out before the move. `count` and `stack` have no effect.",
  params: {
    piece: opt(clause.piece),
    to: clause.to,
    count: opt(named(t.int)),
    stack: opt(named(t.bool)),
    then: opt(t.then),
  },
  concepts: ["Placement"],
  examples: [{ lud: "(claim (to 5))", shows: "(who at:5)", gives: "1" }],
  choice: { name: "move Claim", examples: [{ lud: "(move Claim (to 5))", gives: "Disc1@B2" }] },
  lower(g, given, out) {
    const a = { ...given, to: { ...given.to, level: undefined, apply: undefined } };
    const count = ir.int(1);
    forEachKind(g, kindsOf(a), (what, stop) => {
      forEachTarget(g, a, out, (inner, each, apart) => {
        const after = (move: MoveWriter) => move.effects(inner.with({ from: inner.to }), a.then);
        if (a.to.site) offer(inner, a, { what, count, after }, without(a.then, each));
        else offer(inner, a, { what: apart ? firstKind(apart, a) : what, count }, each);
      });
      if (triesFirstKindOnly(g, a)) stop();
    });
  },
});
