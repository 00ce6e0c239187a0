/** The words and advice with which a failure to resolve is told. */

import { didYouMean, Fault, type Form, nearest, numberOf, STANDARD_DEFINES, type Syntax } from "../language/index.js";
import type { Type } from "../ludemes/index.js";
import { formatSignature, formatType, ludemesMeaning } from "../ludemes/index.js";
import { CONSTANTS, type Matcher, type Pattern } from "./resolve-match.js";
import { leavesOf, type Signature, type Slot, type Vocabulary } from "./resolve-vocabulary.js";

const DEFINES = STANDARD_DEFINES.map(({ name }) => name);

const similarDefine = (name: string) => didYouMean(name, DEFINES, (closest) => `"${closest}"`);

export function unknownHead(vocabulary: Vocabulary, form: Form, types: readonly Type[]): Fault {
  const { head } = form;
  if (head.startsWith('"')) {
    return fault("unknown-define", `There is no define named ${clip(head)}.`, form, similarDefine(head.slice(1, -1)));
  }
  const heads = [...vocabulary.byHead.keys()];
  const apt = heads.filter((other) => vocabulary.signatures(other, types).length > 0);
  const unquoted = DEFINES.includes(head) ? `Did you mean "${head}", in quotes?` : undefined;
  const meant = ludemesMeaning(head.toLowerCase())
    .slice(0, 4)
    .map((name) => `(${name} ...)`);
  const synonym = meant.length > 0 ? `Did you mean ${alternatives(meant)}?` : undefined;
  const hint = unquoted ?? synonym ?? didYouMean(head, types.length > 0 ? apt : heads);
  return leftover(form) ?? fault("unknown-ludeme", `There is no ludeme named ${clip(head)}.`, form, hint);
}

/** What was probably meant by a node that is none of `types`. */
export function mismatchAdvice(
  matcher: Matcher,
  syntax: Syntax,
  pattern: Pattern,
  types: readonly Type[],
): { readonly code: string; readonly hint?: string } {
  const leaves = leavesOf(types);
  const wrongType = (hint?: string) => ({ code: "wrong-type", hint });
  if (leaves.some((leaf) => leaf.kind === "list" && matcher.fit(pattern, leaf.of)))
    return wrongType("Put it in {braces}.");
  if (syntax.kind === "form" || syntax.kind === "list") return wrongType();

  const { text } = syntax;
  const takes = (name: string) => leaves.some((leaf) => leaf.kind === "literal" && leaf.name === name);
  const words = [
    ...wordsOf(types),
    ...(takes("integer") ? CONSTANTS.keys() : []),
    ...(takes("boolean") ? ["True", "False"] : []),
  ];
  if (syntax.kind === "string") {
    if (words.includes(text) || /^\d+$/.test(text)) return wrongType(`Write ${text} without quotes.`);
    return { code: "unknown-define", hint: similarDefine(text) ?? "No define has this name." };
  }
  if (numberOf(syntax) !== undefined) {
    return wrongType(takes("integer") ? "A whole number has no decimals, and fits in 32 bits." : undefined);
  }
  if (matcher.vocabulary.signatures(text, types).length > 0) return wrongType(`Did you mean (${text}), in brackets?`);
  const unquoted = takes("string") || DEFINES.includes(text) ? `Did you mean "${clip(text)}", in quotes?` : undefined;
  const alike = words.length > MOST_LISTED && !words.includes(text) ? nearestWords(text, words, "") : undefined;
  return { code: "unknown-word", hint: didYouMean(text, words) ?? unquoted ?? alike };
}

/** A marker that expansion should have replaced. */
export function leftover(syntax: Syntax): Fault | undefined {
  const text = syntax.kind === "form" ? syntax.head : textOf(syntax);
  const option = /<\w+/.exec(syntax.label ?? "") ?? /<\w+/.exec(text);
  if (option) {
    const marker = syntax.label === undefined || !syntax.label.includes("<") ? text : `${syntax.label}:${text}`;
    const hint = "Check the option's tag and args, and that each item has a value for every one.";
    return fault("unknown-option-tag", `No option gives a value for ${clip(marker)}.`, syntax, hint);
  }
  if (!/#\d/.test(text)) return undefined;
  const hint = "Parameters belong in a define, and are numbered from #1 without gaps.";
  return fault("unfilled-parameter", `Nothing is pasted in for ${clip(text)}.`, syntax, hint);
}

export function fault(code: string, message: string, span: Syntax, hint?: string, signature?: Signature): Fault {
  const usage = signature && `The signature is ${formatSignature(signature.ludeme)}.`;
  return new Fault(code, message, { span, suggestion: [hint, usage].filter(Boolean).join(" ") || undefined });
}

export const MOST_LISTED = 12;

/** For a word after `begun` that is no slip of the fingers: those that mean the same, then those that look alike. */
export function nearestWords(word: string, choices: readonly string[], begun: string): string {
  const meant = ludemesMeaning(word.toLowerCase());
  const alike = choices.filter((choice) => meant.includes(`${begun} ${choice}`));
  return `The nearest words are ${alternatives([...new Set([...alike, ...nearest(word, choices, 3)])].slice(0, 3))}.`.replace(
    / or (?=\S+$)/,
    " and ",
  );
}

export function alternatives(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  if (distinct.length > MOST_LISTED) {
    return `${distinct.slice(0, MOST_LISTED).join(", ")} or one of ${distinct.length - MOST_LISTED} more`;
  }
  return [distinct.slice(0, -1).join(", "), distinct.at(-1)].filter(Boolean).join(" or ");
}

export const wordsOf = (types: readonly Type[]) =>
  leavesOf(types).flatMap((leaf) => (leaf.kind === "words" ? leaf.words : []));
export const textOf = (syntax: Syntax | undefined) => (syntax?.kind === "word" ? syntax.text : "");
export const title = ({ ludeme }: Signature) => `(${ludeme.name} ...)`;
export const slotText = ({ label, param }: Slot) =>
  `${label === undefined ? "" : `${label}:`}${formatType(param.type)}`;
export const clip = (text: string) => (text.length > 60 ? `${text.slice(0, 57)}...` : text);
