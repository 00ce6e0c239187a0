/** The sites of the board at which a condition may hold, as far as its shape shows. */

import { type Expr, ir } from "../../ir/index.js";
import { useOf } from "../../ludemes/code.js";
import type { Use } from "../../ludemes/declaration.js";
import { isWritten, reads } from "../../ludemes/reading.js";
import type { Who } from "../../ludemes/roles.js";
import { emptySites, intersectionOf, type TruthSet, unionOf } from "../../ludemes/truth-sets.js";
import type { BoolCode, Code, IntCode, RegionCode } from "../../runtime/code.js";
import { SIMULTANEOUS } from "../../runtime/moves/makers.js";
import { type Register, Scope } from "../../runtime/scope.js";
import { withState } from "../../runtime/sets/trait-sets.js";

/** These cost next to nothing, cannot fail and read no register, so they can be evaluated out of their turn. */
const HARMLESS = new Set(["id", "mover", "next", "centrePoint", "value Pending", "last To", "last From"]);

function isHarmless(g: Scope, code: Code<unknown> | undefined): boolean {
  const within = (use: Use): boolean => HARMLESS.has(use.ludeme.name) && use.children.every(within);
  const use = useOf(code);
  return code !== undefined && (!use || within(use)) && !reads(g, code, "player");
}

/** For a condition that sees the site in each of `registers`. Undefined if it could hold anywhere. */
export function truthSetOf(g: Scope, condition: BoolCode | undefined, ...registers: Register[]): TruthSet | undefined {
  const { pieces, board, regions } = g;
  const { ludeme, args = {} } = useOf(condition) ?? {};
  const inner = (code: unknown) => truthSetOf(g, code as BoolCode, ...registers);
  const isSite = (code: unknown) => registers.some((name) => isWritten(code as IntCode, name));
  const isOfBoard = (type: unknown) => (type ?? board.use) === board.use;
  const looksAt = (code: unknown, attribute: "who" | "what" | "state") => {
    const use = useOf(code as IntCode);
    return use?.ludeme.name === attribute && isOfBoard(use.args.type) && isSite(use.args.at) && !use.args.level;
  };
  const complement = (part: TruthSet | undefined) =>
    part?.exact ? { sites: () => whole().difference(part.sites()), exact: true } : undefined;
  const ownedBy = (player: () => Expr) => ({ sites: () => pieces.topped("who", board.use, player()), exact: true });
  const whole = () => regions.run(0, board.count(board.use));
  const ownedAs = (owner: Expr) => {
    const owned = (player: Expr) => pieces.topped("who", board.use, player);
    const players = Array.from({ length: g.turn.players + 1 }, (_, i) => ir.int(i + 1));
    const unowned = () => players.reduce((left, player) => left.difference(owned(player)), whole());
    return regions.choose(owner, () => owned(owner), unowned);
  };
  const looksAtState = (code: unknown) => !pieces.stacked && looksAt(code, "state");
  const inState = (state: () => Expr) => ({
    sites: () => withState(pieces, board.use, whole(), ir.hold(state())),
    exact: true,
  });
  const equal = (code: unknown, value: IntCode | undefined): TruthSet | undefined => {
    const isKnown = isSite(code) || looksAt(code, "what") || looksAt(code, "who") || looksAtState(code);
    if (!value || !isKnown || !isHarmless(g, value)) return undefined;
    if (looksAtState(code)) return inState(() => value(g));
    if (looksAt(code, "who")) return { sites: () => ownedAs(ir.hold(value(g))), exact: true };
    if (isSite(code)) return { sites: () => regions.single(value(g)), exact: true };
    // An empty site holds the piece 0, and no set has those.
    const isPiece = (ir.dryRun(() => value(g)).constant ?? 0) > 0;
    return isPiece ? { sites: () => pieces.holding("what", board.use, value(g)), exact: !pieces.stacked } : undefined;
  };
  const equality = () => {
    const [a, b] = [args.a as IntCode, (args.b as Partial<Who>).number];
    return b && (equal(a, b) ?? equal(b, a));
  };
  const asksOwner = () => looksAt((args.who as Who).number, "who");

  // Where pieces are turned over, their state names their side.
  if (looksAtState((args.who as Who | undefined)?.number) && !g.rt.has("teams") && !g.rt.has(SIMULTANEOUS)) {
    const own = inState(() => g.mover);
    if (ludeme?.name === "is Mover" || ludeme?.name === "is Friend") return own;
    if (ludeme?.name === "is Enemy") return complement(unionOf([inState(() => ir.int(0)), own]));
  }

  switch (ludeme?.name) {
    case "and":
    case "or":
      return (ludeme.name === "or" ? unionOf : intersectionOf)(
        ((args.conditions as unknown[]) ?? [args.a, args.b]).map(inner),
      );
    case "not":
      return complement(inner(args.condition));
    case "is Empty":
      return isOfBoard(args.type) && isSite(args.site) ? emptySites(g) : undefined;
    case "is Occupied":
      return isOfBoard(args.type) && isSite(args.site) && !pieces.counted && !pieces.covering
        ? complement(emptySites(g))
        : undefined;
    case "is Mover":
      return asksOwner() ? ownedBy(() => g.mover) : undefined;
    case "is Friend":
      return asksOwner() && !g.rt.has("teams") ? ownedBy(() => g.mover) : undefined;
    case "is Enemy": {
      const other = (_: unknown, i: number) => ownedBy(() => g.mover.eq(i + 1).select(-1, i + 1));
      const others = asksOwner() ? unionOf(Array.from({ length: g.turn.players + 1 }, other)) : undefined;
      return others && { ...others, exact: others.exact && !g.rt.has("teams") };
    }
    case "=":
      return equality();
    case "!=":
      return complement(equality());
    case "is In": {
      const [{ region }, values] = [args.within as { region?: RegionCode }, args.values as readonly IntCode[]];
      const fixed = region && values.length === 1 && isSite(values[0]) ? fixedSites(g, region) : undefined;
      return fixed && { sites: () => regions.fixed(fixed), exact: true };
    }
    default:
      return undefined;
  }
}

function fixedSites(g: Scope, region: RegionCode): readonly number[] | undefined {
  const isSmall = (useOf(region)?.size ?? 0) <= 8;
  return isSmall ? ir.dryRun(() => region(Scope.routine(g.rt))).fixed : undefined;
}
