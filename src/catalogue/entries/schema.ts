/** What a catalogue file may hold. Every value arrives as text, so YAML never guesses that `no` or `1.10` is not. */
import { z } from "zod";
import { didYouMean } from "../../language/index.js";
import { fold, ValueError } from "../text.js";
import { parsePoints } from "./coordinates.js";
import { parseDates } from "./dates.js";
import { EVIDENCE_TYPES, RULESET_TYPES, SOURCE_TYPES, USUAL_LABELS } from "./vocabulary.js";

export const CATALOGUE_VERSION = 1;

const text = z.string().trim().min(1);
const optional = text.optional();

function typed<T>(read: (text: string) => T) {
  return text.transform((value, context) => {
    try {
      return read(value);
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      context.addIssue({ code: "custom", message: error.message });
      return z.NEVER;
    }
  });
}

const among = <T extends string>(value: string, labels: readonly T[]) =>
  labels.find((label) => label === value) ?? labels.find((label) => fold(label) === fold(value));

function oneOf<T extends string>(labels: readonly T[]) {
  return typed((value) => {
    const label = among(value, labels);
    if (label) return label;
    throw new ValueError(`"${value}" is not one of ${labels.join(", ")}. ${didYouMean(value, labels) ?? ""}`.trim());
  });
}

/** A single item needs no brackets. */
const listOf = <T extends z.ZodType>(item: T, split = (value: string): unknown[] => [value]) =>
  z.preprocess((value) => (typeof value === "string" ? split(value) : [value].flat()), z.array(item)).default(() => []);

const labels = (usual: readonly string[]) =>
  listOf(
    text.transform((value) => among(value, usual) ?? value),
    (value) => value.split(/[,;]/),
  );

const flag = oneOf(["true", "false", "yes", "no"]).transform((word) => word === "true" || word === "yes");

const percentage = typed((value) => {
  const number = /^\d+(\.0+)? ?%?$/.test(value) ? Number.parseInt(value, 10) : Number.NaN;
  if (number <= 100) return number;
  throw new ValueError(`"${value}" is not a whole number from 0 to 100.`);
});

const version = typed((value) => {
  if (Number(value) === CATALOGUE_VERSION) return CATALOGUE_VERSION;
  throw new ValueError(`This Astragal reads catalogue files of version ${CATALOGUE_VERSION}, not ${value}.`);
});

const date = typed(parseDates).optional();
const coordinates = z
  .preprocess((value) => {
    if (!Array.isArray(value)) return value;
    return value.map((item) => [item].flat().join(", ")).join("; ");
  }, typed(parsePoints))
  .default(() => []);

/** Where the facts of a record came from, and how far they were checked. */
const provenance = {
  credit: optional,
  secondHand: flag.default(false),
  unchecked: listOf(text),
};

const setting = {
  periods: labels(USUAL_LABELS.periods),
  regions: labels(USUAL_LABELS.regions),
  place: optional,
  coordinates,
  date,
};

const citation = z.preprocess(
  (value) => (typeof value === "string" ? { source: value } : value),
  z.strictObject({ source: text, pages: optional }),
);

const source = z
  .strictObject({
    id: text,
    type: oneOf(SOURCE_TYPES).default("other"),
    authors: listOf(text),
    editors: listOf(text),
    year: optional,
    title: optional,
    container: optional,
    volume: optional,
    issue: optional,
    pages: optional,
    publisher: optional,
    place: optional,
    url: optional,
    doi: optional,
    citation: optional,
    ...provenance,
  })
  .refine(({ title, citation }) => title ?? citation, "A source needs a title, or a citation in free text.");

const ruleset = z.strictObject({
  name: text,
  id: optional,
  type: oneOf(RULESET_TYPES),
  playable: flag.default(true),
  summary: optional,
  rules: optional,
  ...setting,
  sources: listOf(citation),
  reference: optional,
  silences: listOf(z.strictObject({ point: text, reading: text })),
  ...provenance,
});

const evidence = z.strictObject({
  id: text,
  type: oneOf(EVIDENCE_TYPES),
  ruleset: optional,
  place: optional,
  coordinates,
  date,
  rules: optional,
  content: optional,
  confidence: percentage.optional(),
  ages: labels(USUAL_LABELS.ages),
  genders: labels(USUAL_LABELS.genders),
  socialStatus: labels(USUAL_LABELS.socialStatus),
  spaces: labels(USUAL_LABELS.spaces),
  uncertainty: listOf(text),
  sources: listOf(citation),
  ...provenance,
});

export const entrySchema = z.strictObject({
  version,
  name: text,
  identifiers: z.record(z.string(), text).default(() => ({})),
  aliases: listOf(text),
  description: optional,
  category: listOf(
    text.transform((step) => step.toLowerCase().replaceAll("_", " ")),
    (value) => value.split(/[/,]/),
  ),
  ...setting,
  author: optional,
  publisher: optional,
  caillois: z
    .strictObject({
      mimicry: flag.default(false),
      ilinx: flag.default(false),
      manner: oneOf(["paidia", "ludus"]).default("ludus"),
    })
    .optional(),
  references: listOf(citation),
  reference: optional,
  ...provenance,
  rulesets: listOf(ruleset),
  evidence: listOf(evidence),
  sources: listOf(source),
});

export const sourcesSchema = z.strictObject({ version, sources: listOf(source) });

/** What the catalogue says of one game. */
export type Entry = z.output<typeof entrySchema>;
export type RulesetRecord = z.output<typeof ruleset>;
export type Evidence = z.output<typeof evidence>;
export type SourceRecord = z.output<typeof source>;
export type Citation = z.output<typeof citation>;

/** The fields that may stand in the record at `path`. */
export function fieldsAt(path: readonly PropertyKey[]): string[] {
  const names = path.filter((step) => typeof step === "string");
  if (names[0] === "caillois") return ["mimicry", "ilinx", "manner"];
  if (names[1] === "silences") return ["point", "reading"];
  if (names.length > 1 || names[0] === "references") return ["source", "pages"];
  const record = { rulesets: ruleset, evidence, sources: source }[names[0]] ?? entrySchema;
  return Object.keys(record.shape);
}
