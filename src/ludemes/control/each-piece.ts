import type { SiteUse } from "../../board/graph.js";
import { type Expr, ir, Lists, Table } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { IntCode, MovesCode } from "../../runtime/code.js";
import type { PieceKind } from "../../runtime/equipment.js";
import { LevelLeak } from "../../runtime/level-leak.js";
import { type Entrant, LOTTERY, Lottery } from "../../runtime/moves/lottery.js";
import { SIMULTANEOUS } from "../../runtime/moves/makers.js";
import { SITE_TYPES } from "../../runtime/moves/record.js";
import type { Sink } from "../../runtime/moves/sink.js";
import type { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { Ghosts } from "../../runtime/state/ghosts.js";
import { PieceOrder } from "../../runtime/state/piece-order.js";
import type { Place } from "../../runtime/state/place.js";
import { aimOf } from "../movement/common.js";
import { approachesOf, BITBOARDS, mobilityOf } from "../movement/origins.js";
import { movesLudeme } from "../moves.js";
import { roleOrPlayer } from "../roles.js";
import { shareMoves } from "../sharing.js";
import { named, oneOrMore, opt } from "../signature.js";
import * as t from "../types.js";
import { entrantsOf, mayEnter } from "./piece-lottery.js";

/** The sites of a container, and their type. */
function areaOf(
  g: Scope,
  on: SiteUse | undefined,
  container: IntCode | undefined,
  name: string | undefined,
): { type: SiteUse; sites: Region } {
  const { containers, use } = g.equipment;
  const byName = name === undefined ? 0 : containers.findIndex((one) => one.name === name);
  if (byName < 0) throw new Fault("unknown-container", `there is no container "${name}"`);
  const index = container?.(g) ?? ir.int(byName);
  const type = index.constant === 0 ? (on ?? use) : use;
  const sitesOf = (i: number) =>
    Array.from({ length: i === 0 ? g.board.count(type) : containers[i].size }, (_, n) => containers[i].first + n);
  return { type, sites: g.regions.lookup(`containers ${type}`, containers.length, sitesOf, index) };
}

/** The kinds of piece that share a rule, in the order of the first of each. */
function byRule(kinds: readonly PieceKind[], common: MovesCode | undefined): { rule: MovesCode; kinds: PieceKind[] }[] {
  const groups = new Map<unknown, { rule: MovesCode; kinds: PieceKind[] }>();
  for (const kind of kinds) {
    const rule = common ?? kind.moves;
    if (!rule) continue;
    const group = groups.get(rule.shape ?? rule) ?? { rule, kinds: [] };
    group.kinds.push(kind);
    groups.set(rule.shape ?? rule, group);
  }
  return [...groups.values()];
}

function forEachKind(g: Scope, kinds: readonly PieceKind[], owner: Expr | undefined, body: (kind: Expr) => void): void {
  const ownedBy = (player: number) => kinds.filter((kind) => !owner || kind.owner === player).map((kind) => kind.index);
  const lists = Array.from({ length: g.turn.players + 2 }, (_, player) => ownedBy(player));
  const player = owner ?? ir.int(0);
  if (player.constant !== undefined && (lists[player.constant] ?? []).length === 0) return;
  if (lists.every((list) => list.length <= 1)) body(new Table(lists.map(([kind = -1]) => kind)).get(player));
  else new Lists(lists).get(player).forEach(body);
}

/** Piece rules can lead back to themselves, and only a function can call itself. */
function lowerPieceRule(g: Scope, rule: MovesCode, out: Sink): void {
  if (out.probe) return out.probe.refuse();
  const open = g.rt.memo(lowerPieceRule, () => new Set<MovesCode>());
  if (open.has(rule)) return shareMoves(`piece rule ${rule.shape}`, rule, g, out);
  open.add(rule);
  rule(g, out);
  open.delete(rule);
}

export const forEachPiece = movesLudeme({
  name: "forEach Piece",
  doc: "The moves of each piece that a player, by default the mover, has on the board or in a `container`: by the piece's own rule unless `moves` is given. Its site is `(from)` and its level `(level)`.",
  params: {
    on: opt(named(t.siteType)),
    names: opt(oneOrMore(t.string)),
    container: opt(named(t.int)),
    containerName: opt(t.string),
    moves: opt(t.moves),
    who: opt(roleOrPlayer),
    top: opt(named(t.bool)),
  },
  features: ({ top }) => [top && "stacks"],
  examples: [
    {
      lud: "(forEach Piece (move (from) (to (+ 4 (from)))))",
      given: { start: '(place "Disc1" {0 1}) (place "Disc2" 2)' },
      gives: "A1-A2 B1-B2",
    },
  ],
  lower(g, { on, names, container, containerName, moves, who, top }, out) {
    const { turn, pieces } = g;
    const isEveryone = who?.role === "All" || who?.role === "Each";
    const owner = isEveryone ? undefined : ir.hold(who?.number(g) ?? g.mover);
    const { type, sites } = areaOf(g, on, container, containerName);
    const onlyTop = ir.hold(top?.(g) ?? 0);
    const wanted = g.equipment.pieces.filter(
      (kind) => kind.index > 0 && (!names?.length || names.includes(kind.baseName)),
    );

    // Without `on`, a piece on any type of site counts, so long as its number is one of the board's own type.
    const types = on || container || containerName ? [type] : SITE_TYPES.filter((one) => one in pieces.firstSlot);
    const ghosts = g.use(Ghosts);
    const isPlain = types.length === 1 && types[0] === g.board.use && !g.rt.has("chance") && !g.rt.has(SIMULTANEOUS);
    const listed = (kind: Expr, ofType: SiteUse) =>
      pieces.holding("what", ofType, kind).union(ofType === g.board.use ? ghosts.of(kind) : g.regions.fixed([]));
    /** The sites without those from which the rule cannot have a move that is of interest. */
    const promising = (kind: Expr, rule: MovesCode) => {
      if (!isPlain || !g.rt.options.optimize) return sites;
      const target = aimOf(out);
      const hopeful = target
        ? approachesOf(g, rule, target)
        : mobilityOf(g, rule)?.(pieces.stacked || ghosts.possible ? undefined : kind);
      return hopeful && (target || g.rt.fast(BITBOARDS)) ? hopeful.intersection(sites) : sites;
    };
    const visitStacks = (kind: Expr, rule: MovesCode, ofType: SiteUse) => {
      const haunted = ofType === g.board.use ? ghosts.of(kind) : g.regions.fixed([]);
      listed(kind, ofType)
        .intersection(promising(kind, rule))
        .forEach((from) => {
          const place = pieces.at(ofType, from);
          const hasGhost = haunted.has(from).and(onlyTop.not().or(place.height().eq(1)));
          // A ghost lies at level 0, and is visited in an extra round.
          ir.range(hasGhost.select(-1, onlyTop.select(place.topLevel(), 0)), place.height(), (level) =>
            ir.when(level.lt(0).or(place.what(level).eq(kind)), () =>
              g.use(LevelLeak).confined(() => lowerPieceRule(g.with({ from, level: level.atLeast(0) }), rule, out)),
            ),
          );
        });
    };
    const visit = (kind: Expr, rule: MovesCode) => {
      if (pieces.stacked) for (const one of types) visitStacks(kind, rule, one);
      else {
        const all = types.reduce((sofar, one) => sofar.union(pieces.holding("what", one, kind)), ghosts.of(kind));
        g.use(PieceOrder).forEach(all.intersection(promising(kind, rule)), (from) =>
          lowerPieceRule(g.with({ from, level: 0 }), rule, out),
        );
      }
    };
    const enter = (kind: Expr, rule: MovesCode, entrant: Entrant) => {
      const [lottery, hopeful] = [g.use(Lottery), promising(kind, rule)];
      if (!pieces.stacked) return lottery.enter(entrant, listed(kind, type).intersection(hopeful));
      const where = (among: Region, test: (place: Place) => Expr) =>
        lottery.enter(
          entrant,
          among.intersection(hopeful).filter((site) => test(pieces.at(type, site))),
        );
      where(pieces.holding("what", type, kind), (place) => place.what().eq(kind));
      if (ghosts.possible) where(ghosts.of(kind), (place) => place.height().eq(1));
    };
    const isMovers = !who || who.role === "Mover";
    const isPooled = mayEnter(g, out) && isPlain && isMovers && (!pieces.stacked || onlyTop.min > 0);
    const visitAll = () => {
      for (const { rule, kinds } of byRule(wanted, moves)) {
        const parts = isPooled ? entrantsOf(g, rule, out) : undefined;
        forEachKind(g, kinds, owner, (kind) =>
          ir.when(
            parts && g.rt.fast(LOTTERY) ? g.use(Lottery).open : false,
            () => parts?.forEach((part) => enter(kind, part.rule, part.entrant)),
            () => visit(kind, rule),
          ),
        );
      }
    };

    const isOther =
      owner && who && who.role !== "Mover" ? owner.sub(1).below(turn.players).and(owner.ne(g.mover)) : undefined;
    if (!owner || !isOther || isOther.constant === 0) return visitAll();
    const { mover } = g;
    const [next, prev] = [turn.player("next"), turn.player("prev")].map((usual) => isOther.select(mover, usual));
    turn.as({ mover: isOther.select(owner, mover), next, prev }, visitAll);
  },
});
