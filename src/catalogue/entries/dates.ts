/** Dates as historians write them. */
import { ValueError } from "../text.js";

/** A span of years. Those before the Common Era are negative, and there is no year 0. */
export interface DateRange {
  /** As it was written. */
  readonly text: string;
  /** An end that is missing is open. With neither, the date is unknown. */
  readonly from?: number;
  readonly to?: number;
  readonly approximate: boolean;
}

/** One end of a range, counted within its era: for BCE, `low` is the later year. */
interface Term {
  readonly low: number;
  readonly high: number;
  readonly era?: 1 | -1;
  /** Orders two days of one year. */
  readonly day?: number;
  readonly part?: string;
}

const MONTHS = "january february march april may june july august september october november december".split(" ");
const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const UNKNOWN = /^(unknown|undated|n\.? ?d\.?|n\/a|none|\?*)$/;
const OPEN = /^(\?|\.\.|present|now|today|unknown|)$/;
const CIRCA = /(?<![a-z.])(circa|about|around|approximately|approx\.?|ca\.?|c\.?)(?= ?\d| +[a-z])|~|(?<=[\da-z])\?/g;
const ERA = /(?<![a-z])(b\.? ?c\.?(?: ?e\.?)?|c\.? ?e\.?|a\.? ?d\.?)(?![a-z])/g;
const LAST_YEAR = 2999;

/** @throws ValueError if the text is no date, or could be two. */
export function parseDates(typed: string): DateRange {
  const text = typed.trim().replace(/\s+/g, " ");
  const spelled = text
    .toLowerCase()
    .replace(/[‐‑‒–—]/g, "–")
    .replaceAll("−", "-")
    .replace(/(\d(?:st|nd|rd|th))[ -]c\b\.?(?!\.?e\b)/g, "$1 century")
    .replace(ERA, (era) => (era.startsWith("b") ? " bce " : " ce "));
  if (UNKNOWN.test(spelled)) return { text, approximate: false };
  const exact = spelled.replace(CIRCA, " ");
  const tidy = exact
    .replace(/(?<=\b\d{1,3})[, ](?=\d{3}\b)/g, "")
    .replace(/\bthe\b/g, "")
    .replace(/\s+/g, " ")
    .trim();
  const ends = text.length > 200 ? undefined : readEnds(tidy);
  if (!ends) throw new ValueError(`"${text}" is not a date. Write it like 1732, c. 3000 BCE, 100 BCE–699 or unknown.`);
  return { text, ...ends, approximate: exact !== spelled };
}

type Ends = Pick<DateRange, "from" | "to">;

function readEnds(text: string): Ends | undefined {
  const single = readTerm(text);
  if (single) return years(single);
  const bounded = text.replace(/^(from|between) /, "");
  // A hyphen or a stroke may also lie within a day, so a plainer mark is preferred.
  const plain = [...bounded.matchAll(/ (?:to|until|and|or|-) |–|\.\./g)];
  for (const { index, 0: mark } of plain.length > 0 ? plain : bounded.matchAll(/[-/]/g)) {
    const sides = [bounded.slice(0, index), bounded.slice(index + mark.length)].map((side) => side.trim());
    const range = readPair(sides[0], sides[1]);
    if (range) return range;
  }
  const [, word, rest = ""] = /^(from|since|after|before|until|by|to|up to|pre|post)[ -](.+)/.exec(text) ?? [];
  const term = readTerm(word ? rest : (/^(.+?)(?: onwards?| or later|\+)$/.exec(text)?.[1] ?? ""));
  if (!term) return undefined;
  return word && !/from|since|after|post/.test(word) ? { to: years(term).to } : { from: years(term).from };
}

function readPair(left: string, right: string): Ends | undefined {
  // In "13th–14th century" the unit is given once.
  const unit = /^\d+(st|nd|rd|th)$/.test(left) ? (/ (centur|millenni)\w+/.exec(right)?.[0] ?? "") : "";
  const [first, last] = [readTerm(left + unit), readTerm(right)];
  if (first && OPEN.test(right)) return { from: years(first).from };
  if (last && OPEN.test(left)) return { to: years(last).to };
  if (!first || !last) return undefined;
  const { from } = years({ ...first, era: first.era ?? last.era });
  let { to } = years(last);
  if (from >= 1000 && /^\d\d?$/.test(right)) to += from - (from % 10 ** right.length);
  if (from > to || (from === to && (first.day ?? 0) > (last.day ?? Number.POSITIVE_INFINITY)))
    throw new ValueError(`The range ends (${right}) before it begins (${left}). Is a BCE missing?`);
  return { from, to };
}

function years({ low, high, era = 1, part }: Term): Required<Ends> {
  if (low === 0) throw new ValueError("There is no year 0: 1 BCE is followed by 1 CE.");
  if (era > 0 && low > LAST_YEAR) throw new ValueError(`The year ${low} lies in the future. Is a BCE missing?`);
  const [from, to] = era > 0 ? [low, high] : [-high, -low];
  const third = Math.floor((to - from + 1) / 3);
  if (part === "early") return { from, to: to - 2 * third };
  if (part === "late") return { from: from + 2 * third, to };
  return part ? { from: from + third, to: to - third } : { from, to };
}

function readTerm(text: string): Term | undefined {
  const [, lead, part, body, tail] = /^(?:(b?ce) )?(?:(early|mid|late)[ -])?(.*?)(?: (b?ce))?$/.exec(text) ?? [];
  const era = (lead ?? tail) && ((lead ?? tail) === "bce" ? -1 : 1);
  const term = readSpan(body) ?? readDay(body);
  return term && { ...term, part, era: era || term.era };
}

function readSpan(text: string): Term | undefined {
  const [, sign, year] = /^(-?)(\d{1,6})$/.exec(text) ?? [];
  if (year) return { low: Number(year), high: Number(year), era: sign ? -1 : undefined };
  const decade = /^(\d{1,3}0)['’]?s$/.exec(text)?.[1];
  if (decade) return { low: Number(decade), high: Number(decade) + (decade.endsWith("00") ? 99 : 9) };
  const [, ordinal, unit] = /^(\w+)[ -](cent\.?|centur(?:y|ies)|millenni(?:um|a))$/.exec(text) ?? [];
  const count = ordinal ? Number.parseInt(ordinal, 10) || ORDINALS.indexOf(ordinal) + 1 : 0;
  if (count === 0) return undefined;
  const length = unit.startsWith("c") ? 100 : 1000;
  return { low: (count - 1) * length + 1, high: count * length };
}

function readDay(text: string): Term | undefined {
  const iso = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)(?:[t ][\d:.]+z?)?$/.exec(text);
  if (iso) return dayOf(text, Number(iso[1]), Number(iso[3]), Number(iso[4]));
  const [year, month] = (/^(\d{4})-(0[1-9]|1[0-2])$/.exec(text) ?? []).slice(1).map(Number);
  if (month > year % 100)
    throw new ValueError(`"${text}" may be a month or a range. Name the month, or write both years in full.`);
  if (month) return dayOf(text, year, month);
  const [a, b, last] = (/^(?:(\d\d?)[-/.])?(\d\d?)[-/.](\d{4})$/.exec(text) ?? []).slice(1).map(Number);
  // Only years are kept, so it does not matter which of the two is the day.
  if (a) return { ...dayOf(text, last, Math.min(a, b), Math.max(a, b)), day: undefined };
  if (b <= 12) return dayOf(text, last, b);
  const words = /^(?:(\d\d?)(?:st|nd|rd|th)?[ -])?([a-z]{3,})\.?(?: (\d\d?)(?:st|nd|rd|th)?)?,?[ -](\d{3,4})$/.exec(
    text,
  );
  const named = words ? MONTHS.findIndex((name) => name.startsWith(words[2])) + 1 : 0;
  return words && named ? dayOf(text, Number(words[4]), named, Number(words[1] ?? words[3] ?? 1)) : undefined;
}

function dayOf(text: string, year: number, month: number, day?: number): Term {
  // The Julian rule, which allows every leap day of either calendar.
  const days = [31, year % 4 === 0 ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
  if (!days || day === 0 || (day ?? 1) > days) throw new ValueError(`"${text}" is not a day of the calendar.`);
  return { low: year, high: year, day: day && month * 32 + day };
}

export const formatYear = (year: number): string => (year < 0 ? `${-year} BCE` : String(year));

/** In a form that `parseDates` reads back. */
export function formatDates({ from, to }: Ends): string {
  if (from === undefined) return to === undefined ? "unknown" : `until ${formatYear(to)}`;
  if (to === undefined) return `from ${formatYear(from)}`;
  return from === to ? formatYear(from) : `${formatYear(from)} to ${formatYear(to)}${from < 0 && to > 0 ? " CE" : ""}`;
}

/** An unknown date overlaps nothing. */
export function overlaps(a: Ends, b: Ends): boolean {
  if ([a, b].some(({ from, to }) => from === undefined && to === undefined)) return false;
  return (a.from ?? -Infinity) <= (b.to ?? Infinity) && (b.from ?? -Infinity) <= (a.to ?? Infinity);
}
