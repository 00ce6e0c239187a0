/** `(add ...)` and `(claim ...)` on as few sites as possible. */
import { ir } from "../../ir/index.js";
import { countOf, forEachTarget, kindsOf } from "../../ludemes/index.js";
import { override } from "../fast-path.js";
import { sift } from "../regions/sieve.js";
import { type Candidates, candidatesOf, offerSome } from "../sampling/candidates.js";

export const prunedTargets = override(forEachTarget, (plain, g, a, supply, out, body) => {
  const { to } = a;
  if (!to.region) return plain(g, a, supply, out, body);
  const [kind, ...others] = kindsOf(a);
  const givesOneEach = !to.apply && others.length === 0;
  const all: Candidates = givesOneEach ? candidatesOf(g, to.region, out) : { sites: to.region(g) };
  const { sites, exact } = to.if ? sift(g, all.sites, to.if, "to") : { sites: all.sites, exact: true };
  if (!givesOneEach || (exact && !all.test))
    return plain(g, { ...a, to: { ...to, region: () => sites, if: exact ? undefined : to.if } }, supply, out, body);
  offerSome(g, { ...all, sites }, out, (outer, site, sink) => {
    const inner = outer.with({ to: site });
    // A proposal of rejection sampling is a function of its own, which cannot see this one's values.
    const own = () => (outer === g ? supply : { what: ir.hold(kind(outer)), count: countOf(outer, a) });
    ir.when(to.if?.(inner) ?? true, () => body(inner, own(), sink));
  });
});
