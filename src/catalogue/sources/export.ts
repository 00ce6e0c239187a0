/** Sources for reference managers. */
import type { SourceRecord } from "../entries/schema.js";
import { claim, fold } from "../text.js";

const TYPES: Readonly<Record<SourceRecord["type"], { bibtex: string; csl: string }>> = {
  book: { bibtex: "book", csl: "book" },
  article: { bibtex: "article", csl: "article-journal" },
  chapter: { bibtex: "incollection", csl: "chapter" },
  thesis: { bibtex: "phdthesis", csl: "thesis" },
  manuscript: { bibtex: "unpublished", csl: "manuscript" },
  web: { bibtex: "misc", csl: "webpage" },
  dataset: { bibtex: "misc", csl: "dataset" },
  other: { bibtex: "misc", csl: "document" },
};

/** The doubts about a source travel with it. */
const noteOf = ({ citation, secondHand, unchecked }: SourceRecord) =>
  [citation, secondHand && "Cited second-hand.", ...unchecked.map((doubt) => `Unchecked: ${doubt}`)]
    .filter(Boolean)
    .join(" ") || undefined;

const TEX: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  // BibTeX counts braces even after a backslash.
  "{": "\\textbraceleft{}",
  "}": "\\textbraceright{}",
};

const tex = (text?: string) => text?.replace(/\s+/g, " ").replace(/[\\~^{}&%$#_]/g, (sign) => TEX[sign] ?? `\\${sign}`);
const address = (text?: string) => text?.replace(/[{}\\\s]/g, encodeURIComponent);

/** `Family, Given` is a person. Any other name is kept whole, as that of a body. */
function nameParts(name: string): { family: string; given: string } | { literal: string } {
  const [, family, given] = /^([^,]+),([^,]+)$/.exec(name) ?? [];
  return family ? { family: family.trim(), given: given.trim() } : { literal: name };
}

const texNames = (names: readonly string[]) =>
  names.map((name) => ("literal" in nameParts(name) ? `{${tex(name)}}` : tex(name))).join(" and ");

/** In UTF-8. A key is the source's id, less any character that BibTeX forbids. */
export function toBibtex(sources: readonly SourceRecord[]): string {
  const keys = new Set<string>();
  const records = sources.map((source) => {
    const { type, id, title, container } = source;
    const fields = {
      author: texNames(source.authors),
      editor: texNames(source.editors),
      title: title && `{${tex(title)}}`,
      [type === "article" ? "journal" : type === "chapter" ? "booktitle" : "howpublished"]: tex(container),
      year: tex(source.year),
      volume: tex(source.volume),
      number: tex(source.issue),
      pages: tex(source.pages)?.replace(/ ?[-–—]+ ?/g, "--"),
      [type === "thesis" ? "school" : "publisher"]: tex(source.publisher),
      address: tex(source.place),
      doi: address(source.doi),
      url: address(source.url),
      note: tex(noteOf(source)),
    };
    const key = claim(/^[\w.:-]+$/.test(id) ? id : fold(id).replace(/\W+/g, "-") || "source", keys);
    const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `  ${name} = {${value}}` : []));
    return `@${TYPES[type].bibtex}{${key},\n${lines.join(",\n")}\n}\n`;
  });
  return records.join("\n");
}

export function toCslJson(sources: readonly SourceRecord[]): Record<string, unknown>[] {
  const ids = new Set<string>();
  return sources.map((source) => {
    const { year, authors, editors } = source;
    const item = {
      id: claim(source.id, ids),
      type: TYPES[source.type].csl,
      title: source.title ?? source.citation,
      author: authors.length > 0 ? authors.map(nameParts) : undefined,
      editor: editors.length > 0 ? editors.map(nameParts) : undefined,
      issued: year && (/^\d+$/.test(year) ? { "date-parts": [[Number(year)]] } : { literal: year }),
      "container-title": source.container,
      volume: source.volume,
      issue: source.issue,
      page: source.pages,
      publisher: source.publisher,
      "publisher-place": source.place,
      DOI: source.doi,
      URL: source.url,
      note: noteOf(source),
    };
    return Object.fromEntries(Object.entries(item).filter(([, value]) => value !== undefined));
  });
}
