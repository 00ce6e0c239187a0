/** The words of the language, and which of them a misspelt word may stand for. */
import { editDistance } from "../../language/index.js";
import { LUDEMES, SYNONYMS, type Type } from "../../ludemes/index.js";
import { CONSTANTS } from "../resolve-match.js";
import { leavesOf, type Signature, Vocabulary } from "../resolve-vocabulary.js";

export const vocabulary = (): Vocabulary => Vocabulary.of(LUDEMES);

/** The heads of the parts of a file, which are no ludemes. */
export const FRAME = ["define", "game", "match", "option", "rulesets", "metadata", "item", "ruleset"];

export const isHead = (word: string): boolean => vocabulary().byHead.has(word) || FRAME.includes(word);

/** What may stand in the slots of some signatures, alone or within lists. */
export function leavesIn(signatures: readonly Signature[]): Type[] {
  const leaves = new Set(leavesOf(signatures.flatMap(({ slots }) => slots.map(({ param }) => param.type))));
  for (const leaf of leaves) if (leaf.kind === "list") for (const inner of leavesOf([leaf.of])) leaves.add(inner);
  return [...leaves];
}

export const wordsIn = (signatures: readonly Signature[]): Set<string> =>
  new Set([
    ...signatures.flatMap(({ words }) => words),
    ...leavesIn(signatures).flatMap((leaf) => (leaf.kind === "words" ? leaf.words : [])),
    ...CONSTANTS.keys(),
    "True",
    "False",
  ]);

export const labelsIn = (signatures: readonly Signature[]): Set<string> =>
  new Set(signatures.flatMap(({ slots }) => slots.flatMap(({ label }) => label ?? [])));

let keywords: ReadonlySet<string> | undefined;

/** Whether some ludeme takes this word. */
export function isKeyword(word: string): boolean {
  keywords ??= wordsIn([...vocabulary().byHead.values()].flat());
  return keywords.has(word);
}

let prose: string | undefined;

/** The words of the reference, each between spaces. They stand in for a dictionary. */
export function english(): string {
  prose ??= wordsOf([...LUDEMES.map(({ name, doc }) => `${name} ${doc}`), ...Object.values(SYNONYMS)].join(" "));
  return prose;
}

/** In lower case, and each between spaces. A capital begins a new one. */
export const wordsOf = (text: string): string =>
  ` ${[...new Set(text.match(/[A-Z]?[a-z]+|[A-Z]/g)?.map(lower))].join(" ")} `;

const lower = (word: string) => word.toLowerCase();
const letters = (word: string) => [...word].sort().join("");

/** A noisy channel model: what it costs to have typed one word for another, or nothing if they lie too far apart. */
export function typoCost(typed: string, meant: string): number | undefined {
  if (typed === meant) return undefined;
  const [a, b] = [lower(typed), lower(meant)];
  if (a === b) return 0.8;
  const most = Math.min(3, Math.max(1, Math.floor((a.length + 1) / 3)));
  const edits = editDistance(a, b, most + 1);
  // An abbreviation, or a word with an ending: Diag, Diagonally.
  const isCut = Math.min(a.length, b.length) > 2 && (b.startsWith(a) || a.startsWith(b));
  if (edits > most) return isCut ? 2.6 + edits / 100 : undefined;
  const isSlipOfFingers = letters(a) === letters(b) || a.replace(/(.)\1/g, "$1") === b.replace(/(.)\1/g, "$1");
  const kind = isSlipOfFingers ? 0 : a.length < b.length ? 0.1 : a.length > b.length ? 0.15 : 0.2;
  const changesCase = editDistance(typed, meant, edits + 1) > edits;
  return 0.9 + 0.8 * (edits - 1) + kind + (changesCase ? 0.2 : 0);
}
