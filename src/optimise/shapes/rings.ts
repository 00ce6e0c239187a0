/** Most moves close no ring. A depth-first flood on bitboards shows that by running straight to the rim. */
import { type Expr, ir, type Variable } from "../../ir/index.js";
import { findRing, Links } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { regionOfWords } from "../moving/shifts.js";
import { fitsRegisters } from "./bit-flood.js";
import { isSymmetric, neighbourSet } from "./neighbours.js";
import { unlessUnringed } from "./unringed.js";

export const WAY_TO_THE_RIM = new FastPath("a ring is sought only where a site has no way to the rim");

const anyOf = (words: readonly Expr[]) => words.reduce((all, word) => all.or(word), ir.i64(0)).ne(0);

/** Whether some site beside the piece on `start` cannot reach the rim without crossing a piece like it. */
function mayEnclose(links: Links, start: Expr): Expr {
  const { g, type, count } = links;
  const indices = Array.from({ length: g.regions.words }, (_, index) => index);
  const walls = g.pieces.holding("what", type, g.pieces.at(type, start).what());
  const rim = g.regions.fixed(g.board.topology.region(type, "Outer"));
  const free = indices.map((index) => ir.pin(walls.word(index).invert()));
  // The free sites that are known to have a way to the rim.
  const open = indices.map((index) => ir.variable(rim.word(index).and(free[index])));

  const escapes = (origin: Expr) =>
    ir.search(false, (answer) => {
      const seen = indices.map(() => ir.variable(ir.i64(0)));
      const waiting = indices.map(() => ir.variable(ir.i64(0)));
      const site = ir.variable(origin);
      ir.loop((loop) => {
        const near = neighbourSet(links, site.within(0, count - 1));
        for (const index of indices) {
          const found = ir.pin(near.word(index).and(free[index]).and(seen[index].invert()));
          seen[index].set(seen[index].or(found));
          waiting[index].set(waiting[index].or(found));
        }
        ir.when(anyOf(indices.map((index) => seen[index].and(open[index]))), () => {
          // The neighbours of a wall may lie in several areas.
          ir.unless(walls.has(origin), () => indices.forEach((index) => open[index].set(open[index].or(seen[index]))));
          answer(true);
        });
        ir.unless(anyOf(waiting), loop.break);
        site.set(takeLowest(waiting));
      });
    });

  return ir.search(false, (answer) =>
    neighbourSet(new Links(g, type), start)
      .difference(rim)
      .forEach((origin) =>
        ir.unless(
          ir.any(regionOfWords(g.regions, open).has(origin), () => escapes(origin)),
          () => answer(true),
        ),
      ),
  );
}

/** Removes the lowest site of a set that has one, without a branch. */
function takeLowest(words: readonly Variable[]): Expr {
  let [site, isTaken] = [ir.int(0), ir.int(false)];
  for (const [index, word] of words.entries()) {
    const isHere = ir.pin(word.ne(0).and(isTaken.not()));
    site = ir.pin(isHere.select(word.ctz().add(64 * index), site));
    word.set(word.and(word.sub(isHere.wide())));
    isTaken = isTaken.or(isHere);
  }
  return site;
}

export const rimFirst = override(findRing, (plain, links, query, found) => {
  const { g, type } = links;
  const sideways = new Links(g, type, "Orthogonal");
  const isFlat = !g.pieces.stacked && !g.pieces.counted && !g.pieces.covering;
  if (query.encloses || !isFlat || !fitsRegisters(sideways) || !isSymmetric(sideways))
    return plain(links, query, found);
  WAY_TO_THE_RIM.take(g.rt);
  const may = unlessUnringed(sideways, query.start, () => mayEnclose(sideways, query.start));
  ir.when(may, () => plain(links, query, found));
});
