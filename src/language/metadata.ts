/** What a file says about its game, apart from the rules. */

import type { Outline } from "./choice.js";
import type { Diagnostic } from "./error.js";
import { type Graphic, readGraphic } from "./graphics.js";
import { type Form, numberOf, type Syntax } from "./syntax.js";

export const TEXT_FIELDS = [
  "description",
  "rules",
  "source",
  "id",
  "version",
  "classification",
  "origin",
  "author",
  "publisher",
  "date",
  "credit",
] as const;

type TextField = (typeof TEXT_FIELDS)[number];

/** Where a field is given several times, its texts are joined as paragraphs; of an `id`, the last counts. */
export type Info = { readonly [Field in TextField]?: string } & {
  readonly aliases: readonly string[];
  readonly other: readonly Form[];
};

/** One term of `(heuristics ...)`, such as `(material weight:2 pieceWeights:{(pair "Pawn" 1)})`. */
export interface Heuristic {
  readonly name: string;
  readonly weight: number;
  readonly pieceWeights: ReadonlyMap<string, number>;
  readonly form: Form;
}

export interface Ai {
  /** The search that suits the game best, such as `"Alpha-Beta"`. */
  readonly agent?: string;
  readonly heuristics: readonly Heuristic[];
  readonly other: readonly Form[];
}

export interface Metadata {
  readonly info: Info;
  readonly graphics: readonly Graphic[];
  readonly ai: Ai;
  /** Sections other than those three. */
  readonly other: readonly Form[];
  /** Why the block could not be read. All else is then empty. */
  readonly problem?: Diagnostic;
}

/** Reads a parsed `(metadata ...)`, leaving out what `(useFor ...)` keeps for other options and rulesets. */
export function readMetadata(block: Syntax | undefined, { chosen, ruleset }: Outline): Metadata {
  const active = new Set([...chosen, ruleset]);
  const entries = (items: readonly Syntax[]): Form[] =>
    items.flatMap((item) => {
      if (item.kind === "list") return entries(item.items);
      if (item.kind !== "form") return [];
      if (item.head !== "useFor") return [item];
      return strings(item.items.slice(0, 1)).every((name) => active.has(name)) ? entries(item.items.slice(1)) : [];
    });
  const sections = entries(block?.kind === "form" ? block.items : []);
  const section = (name: string) => sections.flatMap(({ head, items }) => (head === name ? entries(items) : []));
  return {
    info: readInfo(section("info")),
    graphics: section("graphics").map(readGraphic),
    ai: readAi(section("ai"), entries),
    other: sections.filter(({ head }) => !["info", "graphics", "ai"].includes(head)),
  };
}

function strings(items: readonly Syntax[]): string[] {
  return items.flatMap((item) =>
    item.kind === "list" ? strings(item.items) : item.kind === "string" ? item.text : [],
  );
}

const isTextField = (head: string): head is TextField => TEXT_FIELDS.some((field) => field === head);

function readInfo(forms: readonly Form[]): Info {
  const fields: { [Field in TextField]?: string } = {};
  for (const { head, items } of forms) {
    const text = strings(items)
      .join(" ")
      .split("\n")
      .map((line) => line.trim())
      .join("\n")
      .trim();
    if (isTextField(head) && text) fields[head] = fields[head] && head !== "id" ? `${fields[head]}\n\n${text}` : text;
  }
  return {
    ...fields,
    aliases: forms.flatMap(({ head, items }) => (head === "aliases" ? strings(items) : [])),
    other: forms.filter(({ head }) => head !== "aliases" && !isTextField(head)),
  };
}

function readAi(forms: readonly Form[], entries: (items: readonly Syntax[]) => Form[]): Ai {
  const best = forms.find(({ head }) => head === "bestAgent");
  const alphaBeta = forms.find(({ head }) => head === "alphaBeta");
  const heuristics = [...forms, ...entries(alphaBeta?.items ?? [])].find(({ head }) => head === "heuristics");
  return {
    agent: best ? strings(best.items).at(0) : alphaBeta && "Alpha-Beta",
    heuristics: entries(heuristics?.items ?? []).map((form) => ({
      name: form.head,
      weight: numberIn(form.items.filter(({ label }) => label === "weight")) ?? 1,
      pieceWeights: new Map(
        entries(form.items.filter(({ label }) => label === "pieceWeights")).map(({ items }) => [
          strings(items).at(0) ?? "",
          numberIn(items) ?? 1,
        ]),
      ),
      form,
    })),
    other: forms.filter((form) => form !== best && form !== alphaBeta && form !== heuristics),
  };
}

function numberIn(items: readonly Syntax[]): number | undefined {
  return items.map(numberOf).find((value) => value !== undefined);
}
