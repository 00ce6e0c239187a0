/** Text as people type it and as databases keep it. */

/** Letters that Unicode does not split into a base and an accent. */
const LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  þ: "th",
  ł: "l",
  ı: "i",
  ŋ: "ng",
  ħ: "h",
};

/** Lower-case words with single spaces, without accents and apostrophes: the form in which names are compared. */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f'’‘`ʻʼʾʿ]/g, "")
    .replace(/[ßæœøđðþłıŋħ]/g, (letter) => LETTERS[letter])
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim();

/** Well within every file system's limit on a name, also at three bytes a letter. */
const SLUG_LENGTH = 64;

export const slug = (text: string): string =>
  [...fold(text)].slice(0, SLUG_LENGTH).join("").trim().replaceAll(" ", "-");

/** `wanted`, or else the first of `wanted-2`, `wanted-3`... that is free. It is then taken. */
export function claim(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let n = 2; taken.has(name); n++) name = `${wanted}-${n}`;
  taken.add(name);
  return name;
}

const ENTITIES = new Map(Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " }));

function entity(whole: string, name: string): string {
  if (!name.startsWith("#")) return ENTITIES.get(name) ?? whole;
  const code = Number(`0${name.slice(1)}`);
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : whole;
}

/** Drops the HTML that descriptions often carry, and keeps the address of a link. */
export const plainText = (html: string): string =>
  html
    .replace(/<a\s[^<>]*?href\s*=\s*\\?["']?([^\s"'<>\\]+)[^<>]*>([^<]*)<\/a>/gi, (_, address, label) =>
      label.trim() === address ? address : `${label} (${address})`,
    )
    .replace(/<(br|\/p|li)\s*\/?>/gi, "\n")
    .replace(/<\/?(a|b|i|u|p|em|strong|ul|ol|li|sup|sub|span|div|h\d)(\s[^<>]*)?>/gi, "")
    .replace(/&(#\d+|#x[\da-f]+|[a-z]+);/gi, entity)
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();

/** A typed value that cannot be read. The message says why, and what to write. */
export class ValueError extends Error {
  override readonly name = "ValueError";
}

/** What `read` gives, or nothing if its value cannot be read. */
export function leniently<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ValueError) return undefined;
    throw error;
  }
}
