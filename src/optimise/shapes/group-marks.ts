/**
 * Incremental label propagation, for games in which pieces mostly just arrive: each piece is marked with the goals that
 * its group reaches. A newcomer gathers the marks of its neighbours, and hands them on to those that lack any. The record
 * lies outside the state and checks itself against the position at each use, so no action keeps it up and nothing copies it.
 */
import { type Expr, ir, type Table } from "../../ir/index.js";
import type { Links } from "../../runtime/index.js";
import { SiteSet } from "../../runtime/index.js";
import { Neighbours } from "./neighbours.js";

/** A piece's entry has the marks that it has in its lower half, and those that it lacks in the upper. */
export const MOST_MARKS = 16;
/** Starting afresh costs more than a flood. Where pieces leave twice running, it is not tried for this many uses. */
const REST = 16;

const entryOf = (marks: Expr) => marks.or(marks.invert().shl(MOST_MARKS));

/**
 * The union of `marks` over the group at `site`, whose piece belongs to `owner`; or -1 if pieces have lately left, and
 * the caller must flood. `marks` holds a mask for each owner and site, and `name` must tell it from all others.
 */
export function marksOfGroup(links: Links, name: string, marks: Table, owner: Expr, site: Expr): Expr {
  const { g, type, count } = links;
  const { rt, regions } = g;
  const key = `${type} ${links.fixed} ${name}`;
  const neighbours = Neighbours.of(links);
  // Each owner has the pieces that have joined, two counters, and an entry for each site.
  const [resting, unsettled, entries] = [regions.bytes, regions.bytes + 4, regions.bytes + 8];
  const stride = entries + 8 * Math.ceil(count / 2);
  const [start, stack] = rt.memo(`room for groups ${key}`, () =>
    [stride * (g.equipment.players + 2), 2 * count + 2].map((bytes) => rt.module.data(new Uint8Array(bytes))),
  );
  const partsOf = (who: Expr) => {
    const base = ir.pin(who.mul(stride).add(start));
    return {
      base,
      joined: new SiteSet(regions, base, count),
      pieces: g.pieces.holding("who", type, who).intersection(links.sites),
      read: (one: Expr) => ir.load("i32", base.add(one.shl(2)), entries),
      write: (one: Expr, entry: Expr) => ir.store("i32", base.add(one.shl(2)), entry, entries),
    };
  };

  const handOn = rt.func(`hand on marks ${key}`, { params: 3 }, (who, first, found) => {
    const { read, write } = partsOf(who.within(0, g.equipment.players + 1));
    const [member, height, entry] = [ir.variable(first), ir.variable(0), ir.pin(entryOf(found))];
    ir.loop((loop) => {
      for (const near of neighbours.around(member.within(0, count - 1))) {
        const old = read(near);
        const lacks = ir.pin(old.shrU(MOST_MARKS).and(found).ne(0));
        write(near, old.xor(old.xor(entry).and(lacks.negate())));
        ir.store("u16", height, near, stack);
        height.increment(lacks.shl(1));
      }
      ir.unless(height, loop.break);
      height.increment(-2);
      member.set(ir.load("u16", height, stack));
    });
  });

  const join = (who: Expr, newcomer: Expr): Expr => {
    const { joined, read, write } = partsOf(who);
    const own = marks.at(who.mul(count).add(newcomer));
    const near = ir.pin(neighbours.around(newcomer).reduce((all, one) => all.or(read(one)), ir.int(0)));
    const found = ir.pin(near.or(own).and(2 ** MOST_MARKS - 1));
    write(newcomer, entryOf(found));
    joined.add(newcomer);
    ir.when(near.shrU(MOST_MARKS).and(found), () => ir.call(handOn, who, newcomer, found));
    return found;
  };

  const catchUp = rt.func(`catch up with groups ${key}`, { params: 2, result: "i32" }, (given, asked) => {
    const who = given.within(0, g.equipment.players + 1);
    const { base, joined, pieces, read } = partsOf(who);
    const hasLost = joined.region.difference(pieces).isEmpty().not();
    const isRestless = hasLost.and(ir.load("i32", base, unsettled));
    const rest = ir.pin(isRestless.select(REST, ir.load("i32", base, resting).sub(1).atLeast(0)));
    ir.when(hasLost, () => ir.fill(base, 0, stride));
    ir.store("i32", base, rest, resting);
    ir.store("i32", base, hasLost, unsettled);
    return ir.choose(
      rest,
      () => -1,
      () => {
        pieces.difference(joined.region).forEach((newcomer) => join(who, newcomer));
        return read(asked).and(2 ** MOST_MARKS - 1);
      },
    );
  });

  const { base, joined, pieces } = partsOf(owner);
  return ir.choose(
    pieces.equals(joined.region.toggled(regions.single(site))),
    () => {
      ir.store("i32", base, 0, unsettled);
      return join(owner, site);
    },
    () => ir.call(catchUp, owner, site),
  );
}
