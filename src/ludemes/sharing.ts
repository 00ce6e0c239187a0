/** How each kind of value is passed out of a shared function. */
import { type Expr, ir } from "../ir/index.js";
import type { Region } from "../runtime/index.js";
import { outlined, Sink, SiteSet } from "../runtime/index.js";
import type { Sharing } from "./code.js";

export const shareNumber: Sharing<Expr, []> = (name, code, g) => {
  const known = g.rt.memo(`range of ${name}`, () => ({ min: -(2 ** 31), max: 2 ** 31 - 1 }));
  const result = outlined(g, name, { result: "i32" }, (inner) => {
    const value = code(inner);
    Object.assign(known, { min: value.min, max: value.max });
    return value;
  });
  return known.min === known.max ? ir.int(known.min) : result.within(known.min, known.max);
};

export const shareRegion: Sharing<Region, []> = (name, code, g) => {
  const known = g.rt.memo(
    `sites of ${name}`,
    (): { fixed?: readonly number[]; limit?: number; overflows?: boolean } => ({}),
  );
  if (known.fixed) return g.regions.fixed(known.fixed);
  const address = ir.scratch(g.regions.bytes);
  outlined(
    g,
    name,
    { params: 1 },
    (inner, to) => {
      const region = code(inner);
      Object.assign(known, { fixed: region.fixed, limit: Math.min(region.limit, g.regions.capacity) });
      known.overflows = region.overflow !== undefined;
      new SiteSet(g.regions, to).assign(region);
      return undefined;
    },
    address,
  );
  if (known.fixed) return g.regions.fixed(known.fixed);
  const sites = g.regions.at(address, known.limit);
  // Only bits come back from the function, so a rule that wants the overflow works the set out in place.
  return known.overflows ? sites.withOverflow((visit) => code(g).overflow?.(visit)) : sites;
};

export const shareMoves: Sharing<void, [Sink]> = (name, code, g, out) => {
  const variant = out.key;
  if (variant === undefined) return code(g, out);
  const key = `${name} ${variant}`;
  if (!out.search) {
    outlined(g, key, {}, (inner) => void code(inner, out));
    return;
  }
  const scope = out.mode.aimed ? g.with({ target: out.search.target() }) : g;
  const found = outlined(scope, key, { result: "i32" }, (inner) =>
    ir.search(false, (answer) =>
      code(inner, new Sink(g.rt, out.mode, { found: () => answer(true), target: () => inner.get("target") })),
    ),
  );
  ir.when(found, out.search.found);
};
