/** The taxonomy of concepts: its file format, checked as it is read. */
import { parseDocument } from "yaml";
import { z } from "zod";
import { CUT_MESSAGE, cutsIn } from "../entries/comments.js";
import { EQUIPMENT_MEASURES } from "./equipment.js";
import { parsePattern } from "./patterns.js";
import { PLAY_MEASURES } from "./play.js";

const COMPARISONS = {
  "<": (a: number, b: number) => a < b,
  "<=": (a: number, b: number) => a <= b,
  "=": (a: number, b: number) => a === b,
  ">=": (a: number, b: number) => a >= b,
  ">": (a: number, b: number) => a > b,
};

const measure = z.enum([...EQUIPMENT_MEASURES, ...PLAY_MEASURES]);

/** A measure is missing where it has no sense, as the faces of dice that do not exist. */
export type Measures = Partial<Record<z.infer<typeof measure>, number>>;

const comparison = z
  .string()
  .transform((text) => text.split(/\s+/))
  .pipe(z.tuple([measure, z.enum(["<", "<=", "=", ">=", ">"]), z.coerce.number<string>()]))
  .transform(([name, sign, bound]) => (measures: Measures) => {
    const value = measures[name];
    return value !== undefined && COMPARISONS[sign](value, bound);
  });

const pattern = z.string().transform((text, context) => {
  try {
    return parsePattern(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    context.addIssue({ code: "custom", message: error.message });
    return z.NEVER;
  }
});

const conceptId = z.string().regex(/^[A-Z][A-Za-z]+$/);

const definition = z.strictObject({
  meaning: z.string().regex(/^.{1,100}\.$/, "A meaning is one short line that ends in a full stop."),
  rules: z.array(pattern).default([]),
  measured: z.array(comparison).default([]),
  from: z.array(conceptId).default([]),
  entry: z.enum(["mimicry", "ilinx", "paidia", "ludus"]).optional(),
  with: z.array(conceptId).default([]),
  without: z.array(conceptId).default([]),
  unless: z.array(pattern).default([]),
});

const file = z.strictObject({
  version: z.literal(1),
  groups: z.array(
    z.strictObject({
      name: z.string(),
      compared: z.boolean().default(true),
      concepts: z.record(conceptId, definition),
    }),
  ),
});

export interface Concept extends Readonly<z.infer<typeof definition>> {
  readonly id: string;
  readonly group: string;
  /** Whether it has a part in similarity. */
  readonly compared: boolean;
}

/** By id, in the order of the file. */
export type Taxonomy = ReadonlyMap<string, Concept>;

function checkReferences(taxonomy: Taxonomy): void {
  const visit = (id: string, path: readonly string[]) => {
    const concept = taxonomy.get(id);
    if (!concept) throw new Error(`The concept ${path.at(-1)} refers to ${id}, which is not in the taxonomy.`);
    if (path.includes(id)) throw new Error(`The concept ${id} depends on itself.`);
    for (const other of [...concept.from, ...concept.with, ...concept.without]) visit(other, [...path, id]);
  };
  for (const id of taxonomy.keys()) visit(id, []);
}

/** Throws an error that names what is wrong with the text. */
export function parseTaxonomy(text: string): Taxonomy {
  const document = parseDocument(text);
  const [cut] = cutsIn(document, text);
  if (cut) throw new Error(`The taxonomy is not valid at ${cut.path.join(".")}. ${CUT_MESSAGE}`);
  if (document.errors.length > 0) throw document.errors[0];
  const result = file.safeParse(document.toJS());
  if (!result.success) throw new Error(`The taxonomy is not valid.\n${z.prettifyError(result.error)}`);
  const taxonomy = new Map<string, Concept>();
  for (const { name, compared, concepts } of result.data.groups)
    for (const [id, concept] of Object.entries(concepts)) {
      if (taxonomy.has(id)) throw new Error(`The concept ${id} is defined twice.`);
      // Only some games have an entry, and having one must not make games alike.
      taxonomy.set(id, { ...concept, id, group: name, compared: compared && !concept.entry });
    }
  checkReferences(taxonomy);
  return taxonomy;
}
