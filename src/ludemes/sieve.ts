/** The sites that meet a condition. The commonest conditions are sets already, and need no test of each site. */
import type { SiteUse } from "../board/graph.js";
import { type Expr, ir } from "../ir/index.js";
import type { BoolCode, Code, IntCode, RegionCode } from "../runtime/code.js";
import { Scope } from "../runtime/scope.js";
import type { Region } from "../runtime/sets/region.js";
import { useOf } from "./code.js";
import type { Who } from "./roles.js";

type Register = "to" | "site";

/** Whether evaluating `code` may read a register. */
function reads(g: Scope, code: Code<unknown>, register: Register): boolean {
  let found = false;
  const watching = new Scope(g.rt, {
    unbound: false,
    read(wanted) {
      found ||= wanted === register;
      return ir.hold(ir.variable(0));
    },
    spill() {
      found = true;
    },
  });
  ir.dryRun(() => code(watching));
  return found;
}

/** The sites of the board for which a condition holds, if its shape shows them. */
function asRegion(g: Scope, condition: BoolCode, register: Register): Region | undefined {
  const isRegister = (code: unknown) => {
    const use = useOf(code as IntCode);
    return use?.ludeme.name === register && use.form.items.length === 1;
  };
  /** For `(who at:(to))`, the sites where it equals a number. */
  const ownedBy = (code: IntCode, owner: IntCode) => {
    const use = useOf(code);
    if (use?.ludeme.name !== "who" || g.pieces.stacked || !isRegister(use.args.at) || reads(g, owner, register))
      return undefined;
    const type = (use.args.type as SiteUse | undefined) ?? g.board.use;
    const player: Expr = ir.hold(owner(g));
    const owned = () => g.pieces.holding("who", type, player);
    const unowned = () => g.regions.run(0, g.board.count(type)).filter((site) => g.pieces.at(type, site).who().not());
    return g.regions.choose(player.ne(0), owned, unowned);
  };
  const { ludeme, args = {} } = useOf(condition) ?? {};
  switch (ludeme?.name) {
    case "is Mover":
      return ownedBy((args.who as Who).number, () => g.mover);
    case "is Next":
      return ownedBy((args.who as Who).number, () => g.turn.player("next"));
    case "=": {
      const [first, second] = [args.a as IntCode, (args.b as Partial<Who>).number];
      return second && (ownedBy(first, second) ?? ownedBy(second, first));
    }
    case "is In": {
      const { region } = args.within as { region?: RegionCode };
      const values = args.values as readonly IntCode[];
      return region && values.length === 1 && isRegister(values[0]) && !reads(g, region, register)
        ? region(g)
        : undefined;
    }
    default:
      return undefined;
  }
}

/** The sites among some of the board that meet a condition, which sees each in a register. */
export function sitesMeeting(g: Scope, among: Region, condition: BoolCode, register: Register): Region {
  const direct = g.rt.options.optimize ? asRegion(g, condition, register) : undefined;
  if (direct && g.rt.fast("a condition on sites is read as a set")) return direct.intersection(among);
  return among.filter((site) => condition(g.with({ [register]: site })));
}
