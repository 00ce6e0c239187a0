/** The works that a collection cites, each with its place on the page of references. */

import type { Citation, Entry, Listing, SourceRecord } from "../../../src/catalogue/index.js";
import { claim, describeSource, slug, sourceKey, sourcesOf } from "../../../src/catalogue/index.js";
import { perSite, type Site } from "../route.js";
import { alphabetically, webAddress } from "../words.js";

/** A citation in free text has only its `text`. */
export interface Cited {
  readonly text: string;
  readonly pages?: string;
  readonly anchor?: string;
  readonly address?: string;
  readonly source?: SourceRecord;
}

export interface Reference extends Cited {
  readonly anchor: string;
  readonly games: Listing[];
}

/** By `sourceKey`, in the order of the alphabet. */
export const bibliography = perSite(({ games, sources }): ReadonlyMap<string, Reference> => {
  const anchors = new Set(["main"]);
  const references = sourcesOf(games, sources).map((source): [string, Reference] => {
    const address = webAddress(source.doi && `https://doi.org/${source.doi}`) ?? webAddress(source.url);
    const text = describeSource(address === source.url ? { ...source, url: undefined } : source);
    return [sourceKey(source), { text, address, source, anchor: claim(slug(source.id) || "work", anchors), games: [] }];
  });
  const byKey = new Map(references.sort(([, a], [, b]) => alphabetically(a.text, b.text)));
  for (const game of games) for (const source of sourcesOf([game])) byKey.get(sourceKey(source))?.games.push(game);
  return byKey;
});

/** What a citation in one of `entries` stands for. */
export function cited(site: Site, entries: readonly Entry[], { source: id, pages }: Citation): Cited {
  const source = entries.flatMap(({ sources }) => sources).find((one) => one.id === id);
  return { ...((source && bibliography(site).get(sourceKey(source))) ?? { text: id }), pages };
}

export const inWords = (text?: string): Cited[] => (text ? [{ text }] : []);

export const distinct = (works: readonly Cited[]): Cited[] => [
  ...new Map(works.map((work) => [`${work.text}\n${work.pages}`, work])).values(),
];
