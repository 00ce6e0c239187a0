/** Finding one's way in a text: its outline, where a name is defined and used, and renaming a define. */
import { InputError } from "../problems/index.js";
import { hasSameRules } from "../same-rules.js";
import type { Token } from "../tokens.js";
import type { Reading } from "./expectation.js";
import { groupsAround, isForm, isList, type Node } from "./tree.js";

/** Offsets in the text. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** An entry of the outline. Its own stretch is the whole form. */
export interface Heading extends Stretch {
  readonly head: string;
  /** The quoted name that follows the head, or else the head. */
  readonly name: string;
  readonly named: Stretch;
  readonly children: readonly Heading[];
}

/** The forms whose parts the outline lists. */
const CONTAINERS = new Set(["game", "match", "games", "equipment", "rules", "phase", "option", "rulesets", "metadata"]);

export function headingsOf({ text, top }: Reading): Heading[] {
  const headings = (nodes: readonly Node[]): Heading[] =>
    nodes.flatMap((node) => {
      const { token, head, items, end } = node;
      if (isList(node)) return headings(items.filter(isForm));
      if (!head) return [];
      const first = items.at(0)?.token;
      const named = first?.kind === "string" && /[^"\s]/.test(first.text) ? first : head;
      return {
        head: head.text,
        name: named.text.replace(/^"(.*\S.*)"$/s, "$1"),
        named: { start: named.start, end: named.end },
        start: token.start,
        end: Math.min(end, text.length),
        children: CONTAINERS.has(head.text) ? headings(items) : [],
      };
    });
  return headings(top);
}

/** The cursor may also stand just past it. */
const nameAt = ({ tokens }: Reading, offset: number) =>
  tokens.find(({ kind, start, end }) => (kind === "string" || kind === "marker") && start <= offset && offset <= end);

/** The names of games, options and items, and the descriptions of items, are no calls. */
function isCall({ tokens, top }: Reading, at: number): boolean {
  const token = tokens[at];
  const form = groupsAround(top, token.start).findLast(isForm);
  const head = form?.head?.text ?? "";
  if (form?.items[0]?.token === token && /^(game|match|instance|option|item|ruleset)$/.test(head)) return false;
  return !(head === "item" && tokens[at + 1]?.text === ")");
}

/** Every place of the name of the file's own define that stands at `offset`, with its quotes. None for anything else. */
export function mentionsAt(reading: Reading, offset: number): (Token & { readonly isDefinition: boolean })[] {
  const { tokens } = reading;
  const tag = nameAt(reading, offset)?.text;
  const mentions = tokens.flatMap((token, at) =>
    token.text === tag && isCall(reading, at) ? { ...token, isDefinition: tokens[at - 1]?.text === "define" } : [],
  );
  const isOwn = mentions.some(({ isDefinition }) => isDefinition);
  return isOwn && mentions.some(({ start, end }) => start <= offset && offset <= end) ? mentions : [];
}

/** Of a define of the file, or of the option that fills in a `<Tag:name>`. */
export function definitionAt(reading: Reading, offset: number): Stretch | undefined {
  const token = nameAt(reading, offset);
  const tag = token?.kind === "marker" && /<(\w+)[:>]/.exec(token.text)?.[1];
  if (!tag) return mentionsAt(reading, offset).find(({ isDefinition }) => isDefinition);
  const tags = reading.top.flatMap(({ head, items }) => (head?.text === "option" && items[1]?.token) || []);
  return tags.find(({ text }) => text === `<${tag}>`);
}

/** The edits that rename the define at `offset`. Throws `InputError` if they would change the rules. */
export function renameAt(reading: Reading, offset: number, wanted: string): (Stretch & { readonly text: string })[] {
  const refusal = (message: string) => InputError.of("cannot-rename", message);
  const mentions = mentionsAt(reading, offset);
  if (mentions.length === 0) throw refusal("Only a define of this file can be renamed.");
  const name = wanted.trim().replace(/^"(.*)"$/, "$1");
  if (!/^[^"\\#<>(){}\s]+$/.test(name) || name.includes(".."))
    throw refusal('Give a name without spaces, brackets, quotes, \\, # or "..".');
  const tag = `"${name}"`;
  if (tag === mentions[0].text) return [];
  if (reading.tokens.some(({ text }, at) => text === tag && isCall(reading, at)))
    throw refusal(`The file uses ${tag} already, and each such use would become a call.`);
  const edits = mentions.map(({ start, end }) => ({ start: start + 1, end: end - 1, text: name }));
  const renamed = edits.reduceRight(
    (text, { start, end }) => text.slice(0, start) + name + text.slice(end),
    reading.text,
  );
  if (hasSameRules(reading.text, renamed)) return edits;
  throw refusal(
    `Renaming ${mentions[0].text} would change the rules. A parameter or an option may be pasted into one of the two names, or a standard define may call it.`,
  );
}
