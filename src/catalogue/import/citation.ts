/** The fields of a citation in the form "Murray, H. 1951. Title. Place: Publisher.", as far as they can be told. */

export interface CitedFields {
  readonly type?: "book" | "article" | "chapter" | "thesis";
  readonly authors?: readonly string[];
  readonly year?: string;
  readonly title?: string;
  readonly container?: string;
  readonly volume?: string;
  readonly issue?: string;
  readonly pages?: string;
  readonly publisher?: string;
  readonly place?: string;
}

/** `Beals, R. and P. Carrasco`: only the first name is inverted. */
function authorsOf(text: string): string[] {
  const [family, given, ...others] = text
    .replace(/\(eds?\.?\)/i, "")
    .split(/,? +and +|, */i)
    .map((part) => part.trim());
  if (!given || !text.startsWith(`${family},`)) return [text];
  const inverted = others
    .filter(Boolean)
    .map((name) =>
      name.replace(/^((?:\p{Lu}[.-]+ ?)+)(\p{L}.+?)\.?$/u, (_, initials, last) => `${last}, ${initials.trim()}`),
    );
  return [`${family}, ${given}`, ...inverted];
}

export function parseCitation(citation: string): CitedFields {
  const [, names, year, rest] = /^(\D{2,200}?) \(?(\d{4})[a-z]?\)?[.,] (.{1,1000})$/.exec(citation) ?? [];
  if (!rest) return {};
  const quoted = /^['"‘“](.+?)(?:[.,]['"’”]|(?<=[?!])['"’”]|['"’”][.,]) (.*)$/.exec(rest);
  const [, title, tail = ""] = quoted ??
    /^(.{8,}?)(?<!\b\p{L}|\bSt)\. (.*)$/u.exec(rest) ?? ["", rest.replace(/\.$/, "")];
  const head = { authors: authorsOf(names), year, title };
  const journal = /^(?!In )([^:]+?),? (\d+)(?: ?\(([^()]+)\))? ?[:,] ?(\d+(?:[-–]\d+)?)\.?$/.exec(tail);
  if (journal)
    return {
      type: "article",
      ...head,
      container: journal[1],
      volume: journal[2],
      issue: journal[3],
      pages: journal[4],
    };
  if (/thesis|dissertation/i.test(tail)) return { type: "thesis", ...head };
  const [, before = "", place, publisher, pages] =
    /^(?:(.*)\. )?([^.:]+): (\D+?)(?:[,.] (\d+[-–]\d+))?\.?$/.exec(tail) ?? [];
  if (/^In /.test(tail)) {
    const container = /\(eds?\.?\)[.,]? (.+)/.exec(before)?.[1];
    return { type: "chapter", ...head, container, place, publisher, pages };
  }
  // What stands between the title and the place is a subtitle or a series.
  return publisher ? { type: "book", ...head, title: before ? `${title}. ${before}` : title, place, publisher } : head;
}
