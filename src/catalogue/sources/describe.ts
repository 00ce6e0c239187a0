import type { SourceRecord } from "../entries/schema.js";

/** A source as a line of a bibliography. */
export function describeSource(source: SourceRecord): string {
  if (source.citation) return source.citation;
  const { authors, editors, year, title, container, volume, issue, pages, publisher, place, doi, url } = source;
  const edited = editors.length > 0 ? `${editors.join("; ")} (ed.)` : undefined;
  const number = `${volume ?? ""}${issue ? `(${issue})` : ""}`;
  const within = [authors.length > 0 && edited, container, number].filter(Boolean).join(" ");
  const parts = [
    authors.join("; ") || edited,
    year,
    title,
    [within, pages].filter(Boolean).join(": "),
    [place, publisher].filter(Boolean).join(": "),
  ];
  const sentences = parts.flatMap((part) => (part ? part.replace(/(?<![.?!])$/, ".") : []));
  return [...sentences, doi ? `doi:${doi}` : url].filter(Boolean).join(" ");
}
