/** The steps from a file to the text that is parsed, in the order that the language sets. */

import { imbalance } from "./balance.js";
import { type Choice, choose, type Outline } from "./choice.js";
import { cutDefines, type Define, Expansion } from "./defines.js";
import { applyOptions, cutOptions, cutRulesets } from "./options.js";
import { expandRanges } from "./ranges.js";
import { cutBlocks, stripComments } from "./scan.js";
import { Splice, type Text } from "./text.js";

export interface Expanded {
  readonly outline: Outline;
  readonly rules: Text;
  readonly defines: readonly Define[];
  /** The defines that the rules call. */
  readonly used: ReadonlySet<Define>;
  /** The `(metadata ...)` block with its options applied, but not its defines. */
  readonly metadata: Text | undefined;
}

/** Everything up to the defines. */
export function applyChoice(file: Text, choice: Choice) {
  const { rest: sound, broken } = setAsideBrokenMetadata(stripComments(file));
  const { rest: withoutOptions, options } = cutOptions(sound);
  const { rest, rulesets } = cutRulesets(withoutOptions);
  const { outline, items } = choose(options, rulesets, choice);
  return { outline, text: applyOptions(rest, options, items), broken };
}

export function expand(file: Text, choice: Choice): Expanded {
  const { outline, text, broken } = applyChoice(file, choice);
  const { rest: withoutDefines, defines } = cutDefines(text);
  const { rest, blocks } = cutBlocks(withoutDefines, METADATA);
  const expansion = new Expansion(defines);
  const rules = expandRanges(expansion.all(rest));
  return { outline, rules, defines, used: expansion.used, metadata: blocks.at(0) ?? broken };
}

/** Standard defines have no meaning in the metadata. */
export function expandMetadata({ metadata, defines }: Expanded): Text | undefined {
  const fault = metadata && imbalance(metadata);
  if (fault) throw fault;
  return metadata && expandRanges(new Expansion(defines).local(metadata), true);
}

const METADATA = /\(metadata\b/g;

/** Refuses unmatched brackets and quotes, unless they lie in the metadata alone. */
function setAsideBrokenMetadata(text: Text): { readonly rest: Text; readonly broken?: Text } {
  const fault = imbalance(text);
  if (!fault) return { rest: text };
  const start = text.value.search(METADATA);
  if (start < 0) throw fault;
  const length = text.value.slice(start).search(/^ *\((?:game|match|define|option|rulesets)\s/m);
  const end = length < 0 ? text.value.length : start + length;
  const splice = new Splice(text);
  splice.replace(start, end);
  const rest = splice.rest();
  const remaining = imbalance(rest);
  if (remaining) throw remaining;
  return { rest, broken: text.slice(start, end) };
}
