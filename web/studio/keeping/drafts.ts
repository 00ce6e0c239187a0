/** Drafts in the browser's storage. Each has an entry of its own, and none is written over another's changes. */
import * as z from "zod/mini";
import { askToPersist } from "../../player/keeping/backup.js";
import { attempt, freshId } from "../../player/keeping/shelf.js";
import { parseJson } from "../../player/keeping/table.js";

const PREFIX = "astragal:draft:";
const FORMAT = "astragal-draft";
const VERSION = 1;

const variant = {
  text: z.string(),
  subgames: z.optional(z.record(z.string(), z.string())),
  /** `Category/Item` names. */
  options: z.readonly(z.array(z.string())),
  asLudii: z.optional(z.boolean()),
};

export const variantSchema = z.object(variant);

/** `time` is when it was made the original. The game, file or link as it was opened has none. */
const originalSchema = z.object({ ...variant, time: z.optional(z.number()) });

const draftSchema = z.object({
  ...variant,
  /** The name that its author gave it. */
  title: z.optional(z.string()),
  /** What it is measured against. */
  original: z.optional(originalSchema),
  /** What it has been measured against, and can be again. */
  otherOriginals: z.optional(z.array(originalSchema)),
  /** While `text` has a fault, the last text that had none. */
  playable: z.optional(z.string()),
});

/** All that it takes to compile a game. */
export type Variant = z.infer<typeof variantSchema>;
export type Original = z.infer<typeof originalSchema>;
export type Draft = z.infer<typeof draftSchema>;

export interface Entry {
  readonly id: string;
  /** As it is stored. */
  readonly json: string;
  readonly time: number;
  /** Missing if it is damaged, or of a newer version. */
  readonly draft?: Draft;
  readonly isNewer: boolean;
}

export const variantOf = ({ text, subgames, options, asLudii }: Variant): Variant => ({
  text,
  subgames,
  options,
  asLudii,
});

export const isSame = (a: readonly string[], b: readonly string[]) => a.join("\n") === b.join("\n");

export const isSameVariant = (a: Variant | undefined, b: Variant | undefined): boolean =>
  a && b ? a.text === b.text && isSame(a.options, b.options) && !a.asLudii === !b.asLudii : a === b;

/** All that have been a draft's original, the oldest first. */
export const originalsOf = ({ original, otherOriginals = [] }: Draft): Original[] =>
  [...otherOriginals, ...(original ? [original] : [])].sort((a, b) => (a.time ?? 0) - (b.time ?? 0));

/** The change that gives a draft another original, or none, and keeps every earlier one. */
export function withOriginal(draft: Draft, chosen: Original | undefined): Partial<Draft> {
  const all = originalsOf(draft);
  const original = all.find((one) => isSameVariant(one, chosen)) ?? chosen;
  return { original, otherOriginals: all.filter((one) => one !== original) };
}

export const nameOf = ({ text }: Pick<Variant, "text">): string =>
  /\(\s*(?:game|match)\s+"([^"\n]+)"/.exec(text)?.[1] ?? "Untitled";

function readEntry(id: string, json: string): Entry {
  const { format, version, time, ...rest }: Record<string, unknown> = Object(parseJson(json));
  return {
    id,
    json,
    time: typeof time === "number" ? time : 0,
    draft: format === FORMAT && version === VERSION ? draftSchema.safeParse(rest).data : undefined,
    isNewer: format === FORMAT && Number(version) > VERSION,
  };
}

export class Drafts {
  constructor(private readonly stores: Pick<Window, "localStorage"> = window) {}

  /** The newest first. */
  list(): Entry[] {
    const { stores } = this;
    return (attempt(() => Object.keys(stores.localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => readEntry(key.slice(PREFIX.length), stores.localStorage.getItem(key) ?? ""))
      .sort((a, b) => b.time - a.time);
  }

  /**
   * Stores a draft under `id` if that is free or still holds `earlier`, and under a new id if another tab has changed
   * it since. Gives undefined if storage is full or blocked.
   */
  put(id: string, draft: Draft, earlier?: Entry): Entry | undefined {
    return attempt(() => {
      const { localStorage } = this.stores;
      const found = localStorage.getItem(PREFIX + id);
      const ours = found === null || found === earlier?.json ? id : freshId();
      const time = Date.now();
      const json = JSON.stringify({ format: FORMAT, version: VERSION, time, ...draft });
      localStorage.setItem(PREFIX + ours, json);
      askToPersist();
      return { id: ours, json, time, draft, isNewer: false };
    });
  }

  has(id: string): boolean {
    return Boolean(attempt(() => this.stores.localStorage.getItem(PREFIX + id)));
  }

  remove({ id }: Entry): void {
    attempt(() => this.stores.localStorage.removeItem(PREFIX + id));
  }
}
