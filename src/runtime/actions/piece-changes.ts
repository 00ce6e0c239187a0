/** Actions that concern a single site. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import { Ghosts } from "../state/ghosts.js";
import { Pieces } from "../state/pieces.js";
import { vacate } from "../state/place.js";
import { Removals } from "../state/removals.js";
import { TrackPlaces } from "../state/track-places.js";
import type { HIDINGS } from "../state/traits.js";
import { MARKS } from "../state/traits.js";
import { playerBit } from "../state/turn.js";
import { action, type Description } from "./action.js";
import { giveMarks, layOut, type Mark, type Marks, resetMarks, takeOut } from "./handling.js";

type Site<N = Int> = { type: SiteUse; to: N };

const sites = ({ to, level }: Site<Expr> & { level?: Expr }) => ({ from: to, to, levelFrom: level, levelTo: level });
const described = (kind: string, { type, to }: Site<number>, more: Partial<Description> = {}): Description => ({
  kind,
  to: { type, index: to },
  ...more,
});

/** A number that is no piece stands for none. */
const pieceOrNone = (rt: Runtime, what: Expr) => what.below(rt.equipment.pieces.length).select(what, 0);

/**
 * On a stack it adds one piece whatever the count, on top or else at `level`. Elsewhere a piece that is there already
 * stays, and its count rises.
 */
export const addPiece = action<Site & Marks & { what: Int; count?: Int; level?: Int }>({
  name: "add",
  sites,
  describe: (operands) => described("add", operands, { piece: operands.what }),
  apply(rt, operands) {
    const pieces = rt.use(Pieces);
    const { type, to, count = ir.int(1) } = operands;
    const place = pieces.at(type, to);
    // Ludii loses a piece that is aimed above the first free level.
    const level =
      operands.level && (rt.options.asLudii ? operands.level : ir.pin(operands.level.atMost(place.height())));
    const what = pieceOrNone(rt, operands.what);
    // As in Ludii, a piece that is added on top of a stack is noted twice. Games such as Chaupar lean on the spare count.
    rt.use(TrackPlaces).added(what, to, pieces.stacked && !level ? count.mul(2) : count);
    if (pieces.stacked) {
      ir.when(level?.le(place.height()) ?? true, () => {
        place.insert(what, pieces.ownerOf(what), level);
        const isMarked = ir.any(level !== undefined, ...MARKS.map((mark) => operands[mark]?.ne(-1)));
        ir.when(isMarked, () => resetMarks(place, operands, level));
      });
      return;
    }
    giveMarks(place, operands);
    ir.when(
      place.what(),
      () => place.setCount(pieces.counted ? place.height().add(count).atLeast(0) : 1),
      () => {
        place.put(what, pieces.ownerOf(what), count.atLeast(0));
        layOut(rt, what, to, operands.state);
      },
    );
  },
});

/** Removes a whole pile, or one piece of a stack. With `later`, the piece stays until the turn ends. */
export const removePiece = action<Site & { level?: Int; later?: boolean }>({
  name: "remove",
  sites,
  describe: (operands) => described("remove", operands),
  apply(rt, { type, to, level, later }) {
    const pieces = rt.use(Pieces);
    if (later) return rt.use(Removals).add(to);
    const place = pieces.at(type, to);
    rt.use(TrackPlaces).removing(place, to, level);
    if (pieces.stacked) takeOut(rt, place, level);
    else vacate(place);
  },
});

/** Exchanges a piece for a single one of another kind, without marks. On a stack the new piece goes on top. */
export const promotePiece = action<Site & { what: Int; level?: Int }>({
  name: "promote",
  sites,
  describe: (operands) => described("promote", operands, { piece: operands.what }),
  apply(rt, operands) {
    const pieces = rt.use(Pieces);
    const place = pieces.at(operands.type, operands.to);
    const what = pieceOrNone(rt, operands.what);
    if (pieces.stacked) {
      const [old, wasAlone] = [place.what(), place.height().eq(1)];
      takeOut(rt, place, operands.level);
      ir.when(wasAlone, () => rt.use(Ghosts).note(old, place.slot));
      place.insert(what, pieces.ownerOf(what));
    } else {
      const who = place.what().select(pieces.ownerOf(what), 0);
      vacate(place);
      place.put(what, who, 1);
    }
  },
});

/** Changes nothing: it only gives the move its sites, and the levels that the rules name. */
export const selectSite = action<{
  fromType: SiteUse;
  from: Int;
  toType?: SiteUse;
  to?: Int;
  levelFrom?: Int;
  levelTo?: Int;
}>({
  name: "select",
  sites: ({ from, to }) => ({ from, to: to?.eq(-1).select(from, to) ?? from }),
  describe: ({ fromType, from, toType = fromType, to = -1 }) => ({
    kind: "select",
    from: { type: fromType, index: from },
    ...(to !== -1 && to !== from && { to: { type: toType, index: to } }),
  }),
  apply: () => undefined,
});

/** Sets a state, rotation or value. A stack without a piece at that level, by default the top, is left alone. */
export const setTrait = action<Site & { trait: Mark; value: Int; level?: Int }>({
  name: "set trait",
  sites,
  describe: (operands) => described(`set ${operands.trait}`, operands, { detail: operands.value }),
  apply(rt, { type, to, trait, value, level = ir.int(-1) }) {
    const pieces = rt.use(Pieces);
    const place = pieces.at(type, to);
    if (!pieces.stacked) return giveMarks(place, { [trait]: value });
    ir.when(
      level.eq(-1),
      () => giveMarks(place, { [trait]: value }),
      () => place.set(trait, value.eq(-1).select(0, value), level),
    );
  },
});

/** Makes a site hold `count` of `what`, and leaves its owner as it was. On a stack only 0 acts: it removes the top. */
export const setCount = action<Site & { what: Int; count: Int }>({
  name: "set count",
  sites,
  describe: (operands) => described("set count", operands, { detail: operands.count }),
  apply(rt, { type, to, what, count }) {
    const pieces = rt.use(Pieces);
    const place = pieces.at(type, to);
    ir.when(count.le(0), () => rt.use(TrackPlaces).removing(place, to));
    if (pieces.stacked) return ir.when(count.le(0), () => takeOut(rt, place));
    ir.when(
      count.gt(0),
      () => place.put(pieceOrNone(rt, what), place.who(), count),
      () => vacate(place),
    );
  },
});

/** Hides something about a site from one player, or shows it. The level is 0 by default. */
export const setHidden = action<Site & { hiding: (typeof HIDINGS)[number]; player: Int; hidden: Int; level?: Int }>({
  name: "set hidden",
  sites,
  describe: (operands) => described(operands.hidden ? "hide" : "show", operands, { detail: operands.player }),
  apply(rt, { type, to, hiding, player, hidden, level = ir.int(0) }) {
    const place = rt.use(Pieces).at(type, to);
    const [mask, bit] = [place.get(hiding, level), playerBit(player)];
    place.set(hiding, hidden.select(mask.or(bit), mask.and(bit.invert())), level);
  },
});
