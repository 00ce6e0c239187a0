import type { SiteUse } from "../../board/index.js";
import { type Expr, ir, Lists, Table } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { IntCode, MovesCode, PieceKind, Region, Scope, Sink } from "../../runtime/index.js";
import { overridable, SITE_TYPES, Strays } from "../../runtime/index.js";
import { movesLudeme } from "../moves.js";
import { roleOrPlayer } from "../roles.js";
import { named, oneOrMore, opt } from "../signature.js";
import * as t from "../types.js";
import type { Area } from "./piece-visitor.js";
import { PieceVisitor } from "./piece-visitor.js";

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

/** Visits those of some kinds that belong to an `owner`, or all. */
export function forEachKind(
  g: Scope,
  kinds: readonly PieceKind[],
  owner: Expr | undefined,
  body: (kind: Expr) => void,
): void {
  const ownedBy = (player: number) => kinds.filter((kind) => !owner || kind.owner === player).map((kind) => kind.index);
  const lists = Array.from({ length: g.turn.players + 2 }, (_, player) => ownedBy(player));
  const player = owner ?? ir.int(0);
  if (player.constant !== undefined && (lists[player.constant] ?? []).length === 0) return;
  if (lists.some((list) => list.length > 1)) return new Lists(lists).get(player).forEach(body);
  const kind = ir.hold(
    new Table(
      lists.map(([only = 0]) => only),
      0,
    ).get(player),
  );
  const once = kind.constant === undefined ? ir.pin(kind) : kind;
  ir.when(once, () => body(once));
}

/** The kinds of piece in an area that share a rule. */
export interface PieceGroup {
  readonly area: Area;
  readonly rule: MovesCode;
  readonly areMovers: boolean;
  readonly kinds: readonly PieceKind[];
  forEachKind(body: (kind: Expr) => void): void;
}

export const offerOfGroup = overridable((g: Scope, { area, rule, forEachKind }: PieceGroup, out: Sink): void =>
  forEachKind((kind) => new PieceVisitor(g, area, out).visit(kind, rule)),
);

export const offerOfGroups = overridable((g: Scope, groups: readonly PieceGroup[], out: Sink): void => {
  for (const group of groups) offerOfGroup(g, group, out);
});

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
    const area = { type, types, sites, onlyTop };
    const areMovers = !who || who.role === "Mover";
    const mayBeNeutral = type === g.board.use && who && (!who.role || isEveryone || who.role === "Neutral");
    const visitAll = () => {
      const groups = byRule(wanted, moves).map(({ rule, kinds }): PieceGroup => {
        return { area, rule, areMovers, kinds, forEachKind: (body) => forEachKind(g, kinds, owner, body) };
      });
      if (!mayBeNeutral) return offerOfGroups(g, groups, out);
      for (const group of groups)
        if (g.use(Strays).misleads(group.kinds))
          group.forEachKind((kind) => new PieceVisitor(g, area, out).visitListed(kind, group.rule));
        else offerOfGroup(g, group, out);
    };

    const isOther =
      owner && who && who.role !== "Mover" ? owner.sub(1).below(turn.players).and(owner.ne(g.mover)) : undefined;
    if (!owner || !isOther || isOther.constant === 0) return visitAll();
    const { mover } = g;
    const [next, prev] = [turn.player("next"), turn.player("prev")].map((usual) => isOther.select(mover, usual));
    turn.as({ mover: isOther.select(owner, mover), next, prev }, visitAll);
  },
});
