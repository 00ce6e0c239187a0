/** Loop fusion: a loop over `(results ...)` takes each value as it is made, so that no list is stored. */
import { argsOf, eachResult, eachValue, results } from "../../ludemes/index.js";
import { FastPath, override } from "../fast-path.js";

export const FUSION = new FastPath("results are used as they come, without a list");

export const fusedResults = override(eachValue, (plain, g, code, body) => {
  const args = argsOf(code, results);
  if (!args) return plain(g, code, body);
  FUSION.take(g.rt);
  eachResult(g, args, body);
  return undefined;
});
