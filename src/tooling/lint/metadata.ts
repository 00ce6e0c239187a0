/** Metadata is read leniently, so what is malformed in it is lost without a word. These warnings say so. */
import { metadataErrors } from "../../compiler/index.js";
import {
  type Choice,
  capital,
  colourNames,
  colourOf,
  type Diagnostic,
  graphicLabels,
  nameOf,
  type Phrase,
  type Syntax,
  suggest,
  TEXT_FIELDS,
} from "../../language/index.js";
import type { WrittenFile } from "./file.js";

const CODE = "bad-metadata";
const PARTS = ["define", "option", "rulesets", "metadata"];
const SECTIONS = ["info", "graphics", "ai", "recon"];
const FIELDS: readonly string[] = [...TEXT_FIELDS, "aliases"];
/** Sound entries that change nothing in how Astragal draws. */
const UNDRAWN = ["adversarialPuzzle", "hiddenImage", "suitRanking", "no Animation", "no MaskedColour", "no DicePips"];

/** Whether options, defines or parameters are still to be pasted into it. */
const isUnexpanded = ({ text }: Phrase) => /["<#]/.test(text);

/** The forms within some items, through lists and `(useFor ...)`. */
const entriesIn = (items: readonly Phrase[]): Phrase[] =>
  items.flatMap((item) => {
    if (item.kind === "list" || item.text === "useFor") return entriesIn(item.items);
    return item.kind === "form" && item.head && !isUnexpanded(item) ? [item] : [];
  });

export function* metadataWarnings(file: WrittenFile, choice: Choice): Iterable<Diagnostic> {
  const { problem } = file.source.metadata;
  if (problem) {
    const errors = metadataErrors(file.text, choice);
    for (const error of errors.length > 0 ? errors : [problem])
      yield { ...error, message: `The metadata is ignored. ${error.message}` };
    return;
  }
  const parts = file.written.nodes.filter(({ kind, parent }) => kind === "form" && !parent);
  const [metadata, ...later] = parts.filter(({ text }) => text === "metadata");
  for (const part of parts) {
    const meant = PARTS.includes(part.text) ? undefined : suggest(part.text, PARTS);
    const message = `No part of a file begins with (${part.text}, so this is ignored.`;
    if (meant) yield file.misspelling(nameOf(part), "ignored-part", message, meant);
    else if (metadata && SECTIONS.includes(part.text))
      yield file.warning(part, CODE, `This (${part.text} ...) lies outside the (metadata ...), so it is ignored.`);
  }
  for (const part of later) yield file.warning(part, CODE, "Only the first (metadata ...) is read.");
  for (const section of entriesIn(metadata?.items ?? [])) {
    const { text, items } = section;
    if (text === "info") for (const entry of entriesIn(items)) yield* ofField(file, entry);
    else if (text === "graphics") yield* ofGraphics(file, entriesIn(items));
    else if (FIELDS.includes(text))
      yield file.warning(section, CODE, `(${text} ...) is read only within (info {...}).`);
    else if (!SECTIONS.includes(text))
      yield file.misspelling(
        nameOf(section),
        CODE,
        `The metadata has no section named ${text}, so this is ignored.`,
        suggest(text, SECTIONS),
      );
  }
}

function* ofField(file: WrittenFile, entry: Phrase): Iterable<Diagnostic> {
  const { text, items } = entry;
  if (!FIELDS.includes(text)) {
    const message = `(info ...) has no field named ${text}, so this is ignored.`;
    const warning = file.misspelling(nameOf(entry), CODE, message, suggest(text, FIELDS));
    yield { suggestion: `Its fields are ${FIELDS.join(", ")}.`, ...warning };
    return;
  }
  const bare = items.filter((item) => item.kind === "word" && !isUnexpanded(item));
  if (bare.length === 0) return;
  const at = { start: bare[0].start, end: bare[bare.length - 1].end };
  const warning = file.warning(at, CODE, `The ${text} must be in quotes. What is not is ignored.`);
  const fix = file.fix("Add the quotes", [at, `"${file.written.slice(at)}"`]);
  yield bare.length === items.length ? { ...warning, fix } : warning;
}

function* ofGraphics(file: WrittenFile, entries: readonly Phrase[]): Iterable<Diagnostic> {
  const labels = graphicLabels();
  const kinds = [...labels.keys(), ...UNDRAWN];
  for (const entry of entries) {
    const { text, items } = entry;
    const word = items[0]?.kind === "word" ? items[0] : undefined;
    if (word && isUnexpanded(word)) continue;
    const kind = [`${text} ${capital(word?.text ?? "")}`, text].find((one) => kinds.includes(one));
    const words = kinds.flatMap((one) => (one.startsWith(`${text} `) ? one.slice(text.length + 1) : []));
    if (kind === undefined) {
      const [at, choices] = word && words.length > 0 ? [word, words] : [entry, kinds.map((one) => one.split(" ")[0])];
      const message = `Astragal knows no graphics entry (${[text, word?.text].join(" ").trim()} ...), so this is ignored.`;
      yield file.misspelling(
        nameOf(at),
        CODE,
        message,
        choices.includes(at.text) ? undefined : suggest(at.text, choices),
      );
      continue;
    }
    const known = labels.get(kind) ?? new Set<string>();
    for (const item of items) {
      const name = item.label?.text.slice(0, -1) ?? "";
      // Ludii has labels beyond those that are drawn here, so only a near miss is taken for a slip.
      const meant = name && !known.has(name) && !/[XY]$/.test(name) ? suggest(name, known) : undefined;
      if (item.label && meant)
        yield file.misspelling(
          item.label,
          CODE,
          `(${kind} ...) has no label ${name}:, so this is ignored.`,
          `${meant}:`,
        );
      if (item.kind === "form") yield* ofColour(file, item);
    }
  }
}

function* ofColour(file: WrittenFile, form: Phrase): Iterable<Diagnostic> {
  const { text, items, start, end } = form;
  if (text !== "colour") {
    if (suggest(text, ["colour"]))
      yield file.misspelling(nameOf(form), CODE, "This is no colour, so it is ignored.", "colour");
    return;
  }
  const isPasted = (item: Phrase) =>
    item.kind === "form" || /<|^#\d$/.test(item.text) || file.written.defines.has(item.text);
  const parts = items.map((item): Syntax => ({ kind: "word", text: item.text.replaceAll('"', ""), start, end }));
  if (items.some(isPasted) || colourOf({ kind: "form", head: text, items: parts, start, end })) return;
  const [name] = items;
  const meant = items.length === 1 ? suggest(name.text, colourNames()) : undefined;
  yield {
    suggestion: 'Write a name, as in (colour Red), or "#ff0000", or three or four numbers from 0 to 255.',
    ...file.misspelling(meant ? name : form, CODE, "This is no colour, so it is ignored.", meant && capital(meant)),
  };
}
