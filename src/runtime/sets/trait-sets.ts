/** In a flat game, the sites that have each small state, or are hidden from each player, kept as sets. */
import type { SiteUse } from "../../board/graph.js";
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Field } from "../state/layout.js";
import type { Mirror } from "../state/mirrors.js";
import type { Pieces } from "../state/pieces.js";
import type { Place } from "../state/place.js";
import type { HIDINGS, Trait } from "../state/traits.js";
import type { Region } from "./region.js";
import { Regions } from "./regions.js";

const FEW_STATES = 6;

/** Sets of slots. Each starts empty, and a slot enters or leaves by turning over its bit. */
class TraitSets implements Mirror {
  private readonly bits: Field;

  constructor(
    private readonly pieces: Pieces,
    private readonly trait: Trait,
    sets: number,
    private readonly follow: (old: Expr, value: Expr, toggle: (set: Expr) => void) => void,
  ) {
    const length = sets * pieces.slotWords;
    this.bits = pieces.rt.layout.field(`sites by ${trait}`, { role: "derived", width: "i64", length }).keep();
    pieces.fields[trait].keep();
    pieces.mirrors.add(this);
  }

  region(type: SiteUse, set: Int): Region {
    return this.pieces.view(this.bits, type, ir.int(set));
  }

  marking({ slot }: Place, trait: Trait, value: Expr): void {
    if (trait !== this.trait) return;
    const { slotWords, fields } = this.pieces;
    this.follow(fields[trait].get(slot), value, (set) =>
      this.bits.update(
        (word) => word.xor(ir.i64(1).shl(slot)),
        set.mul(slotWords).add(slotWords > 1 ? slot.shrU(6) : 0),
      ),
    );
  }
}

/** The sites among some that have a state. */
export function withState(pieces: Pieces, type: SiteUse, among: Region, state: Expr): Region {
  const { rt } = pieces;
  const tested = () => among.filter((site) => pieces.at(type, site).get("state").eq(state));
  if (pieces.stacked || !rt.fast("the sites of each state are kept as sets")) return tested();
  const others = Math.max(FEW_STATES, rt.equipment.players + 1) + 1;
  const sets = rt.memo(
    withState,
    () =>
      new TraitSets(pieces, "state", others + 1, (old, value, toggle) => {
        for (const one of [old, value]) toggle(one.below(others).select(one, others));
      }),
  );
  // Every site starts with the state 0, so the first set holds those that do not have it.
  if (state.constant === 0) return among.difference(sets.region(type, 0));
  return rt
    .use(Regions)
    .choose(state.sub(1).below(others - 1), () => sets.region(type, state).intersection(among), tested);
}

/** The sites among some of which something is hidden from any player of a mask. */
export function hiddenFrom(
  pieces: Pieces,
  type: SiteUse,
  among: Region,
  hiding: (typeof HIDINGS)[number],
  players: Expr,
): Region {
  const { rt } = pieces;
  if (pieces.stacked || !rt.fast("the sites hidden from each player are kept as sets"))
    return among.filter((site) => pieces.at(type, site).get(hiding, 0).and(players));
  const everyone = 2 ** (rt.equipment.players + 1) - 2;
  const sets = rt.memo(
    `sites by ${hiding}`,
    () =>
      new TraitSets(pieces, hiding, rt.equipment.players + 1, (old, value, toggle) =>
        ir.eachBit(old.xor(value).and(everyone), toggle),
      ),
  );
  return rt
    .use(Regions)
    .build(
      (found) => ir.eachBit(players.and(everyone), (player) => found.addAll(sets.region(type, player))),
      among.limit,
    )
    .intersection(among);
}
