/** Completion and help within `(metadata ...)`, where `piece` and `board` mean other things than in the rules. */
import { METADATA_ENTRIES, METADATA_WORDS, type MetadataEntry } from "../reference/metadata.js";
import { fileFormPath } from "../reference/places.js";
import type { Offer } from "./complete.js";
import type { Help } from "./help.js";
import { isForm, type Node, startOf } from "./tree.js";

/** A region such as `(sites Top)` is a rule, even there. */
export const isInMetadata = (path: readonly Node[]) =>
  path[0]?.head?.text === "metadata" && !path.some(({ head }) => head?.text === "sites");

export const entryHelp = ({ name, slots, doc }: MetadataEntry): Help => ({
  signature: `(${[name, ...slots].join(" ")})`,
  doc,
  path: fileFormPath("metadata"),
});

/** `useFor` holds the entries of the section around it. */
function entriesWithin(path: readonly Node[]): MetadataEntry[] {
  const head = path.findLast((group) => isForm(group) && group.head?.text !== "useFor")?.head?.text ?? "";
  return METADATA_ENTRIES.filter(({ within }) => within.includes(head));
}

/** What the innermost form of `path` may be, by its head and by its first word if that ends before `offset`. */
export function entriesAt(path: readonly Node[], offset = Infinity): MetadataEntry[] {
  const at = path.findLastIndex(isForm);
  const { head, items } = path[at];
  const first = items.at(0);
  return entriesWithin(path.slice(0, at)).filter(({ name }) => {
    const [own, word] = name.split(" ");
    return own === head?.text && (!word || !first || first.end > offset || word === first.token.text);
  });
}

const labelOf = (slot: string) => /^\[?(\w+:)/.exec(slot)?.[1];

function formOffer(entry: MetadataEntry, isHead: boolean): Offer {
  const { name, slots } = entry;
  const begun = slots.every((slot) => slot.startsWith("[")) ? name : `${name} `;
  return { kind: "ludeme", name, insert: isHead ? [begun, ""] : [`(${begun}`, ")"], help: entryHelp(entry) };
}

function slotOffers(slot: string): Offer[] {
  return [...slot.matchAll(/<(\w+)>/g)].flatMap(([detail, type]) =>
    (METADATA_WORDS.get(type) ?? []).map((name): Offer => ({ kind: "word", name, insert: [name, ""], detail })),
  );
}

/** What may begin at `offset` within the groups `path`. With `isHead`, its round bracket is there already. */
export function metadataOffers(path: readonly Node[], offset: number, isHead: boolean): Offer[] {
  const forms = entriesWithin(path).map((entry) => formOffer(entry, isHead));
  if (isHead) return forms;
  const entries = entriesAt(path, offset);
  const begun = path.findLast(isForm)?.items.filter((item) => startOf(item) < offset) ?? [];
  if (begun.length === 0 && entries.some(({ name }) => name.includes(" ")))
    return entries.map((entry) => {
      const [, name] = entry.name.split(" ");
      return { kind: "word", name, insert: [name, ""], help: entryHelp(entry) };
    });
  const last = begun.at(-1);
  const label = last?.token.kind === "label" ? last.token : last && last.end > offset ? last.label : undefined;
  const slots = entries.flatMap((entry) => entry.slots);
  const open = slots.filter((slot) => labelOf(slot) === label?.text);
  const labels = (label ? [] : slots.flatMap((slot) => labelOf(slot) ?? []))
    .filter((name) => !begun.some((item) => item.label?.text === name))
    .map((name): Offer => ({ kind: "label", name, insert: [name, ""] }));
  const takesForms = path.filter(isForm).length === 1 || open.some((slot) => /<(colour|entry)>/.test(slot));
  return [...labels, ...open.flatMap(slotOffers), ...(takesForms ? forms : [])];
}
