/** What has been typed into the form, and its place in the browser's storage. */
import { z } from "zod";
import { attempt } from "../../player/keeping/shelf.js";
import { parseJson } from "../../player/keeping/table.js";

export const KEY = "astragal:contribution";
const FORMAT = "astragal-contribution";
const VERSION = 1;

const values = z.record(z.string(), z.string());
const records = z.array(values);
const draftSchema = z.object({ game: values, sources: records, rulesets: records, evidence: records });

/** By the names of fields, just as typed. A list has one item a line. */
export type Values = z.infer<typeof values>;
export type Draft = z.infer<typeof draftSchema>;

export const emptyDraft = (): Draft => ({ game: {}, sources: [], rulesets: [], evidence: [] });

export interface Kept {
  readonly draft?: Draft;
  /** What is stored and cannot be read. Nothing is written over it. */
  readonly foreign?: { readonly text: string; readonly isNewer: boolean };
}

export function kept(): Kept {
  const text = attempt(() => localStorage.getItem(KEY));
  if (!text) return {};
  const { format, version, draft }: Record<string, unknown> = Object(parseJson(text));
  const read = format === FORMAT && version === VERSION ? draftSchema.safeParse(draft).data : undefined;
  return read ? { draft: read } : { foreign: { text, isNewer: format === FORMAT && Number(version) > VERSION } };
}

/** False if storage is full or blocked. */
export const keep = (draft: Draft): boolean =>
  attempt(() => {
    localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, version: VERSION, draft }));
    return true;
  }) ?? false;
