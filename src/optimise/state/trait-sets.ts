/** In a flat game, the sites that have each small state, or are hidden from each player, kept as bitboards. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Field, PieceObserver, Pieces, Place, Region, Trait } from "../../runtime/index.js";
import { hiddenFrom, Regions, withState } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { Mirrors } from "./mirrors.js";

export const STATE_SETS = new FastPath("the sites of each state are kept as sets");
export const HIDDEN_SETS = new FastPath("the sites hidden from each player are kept as sets");

const FEW_STATES = 6;

/** Sets of slots. Each starts empty, and a slot enters or leaves by turning over its bit. */
class TraitSets implements PieceObserver {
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
    pieces.rt.use(Mirrors).add(this);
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

export const stateSets = override(withState, (plain, pieces, type, among, state) => {
  const { rt } = pieces;
  const tested = () => plain(pieces, type, among, state);
  if (pieces.stacked) return tested();
  STATE_SETS.take(rt);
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
});

export const hiddenSets = override(hiddenFrom, (plain, pieces, type, among, hiding, players) => {
  const { rt } = pieces;
  if (pieces.stacked) return plain(pieces, type, among, hiding, players);
  HIDDEN_SETS.take(rt);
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
});
