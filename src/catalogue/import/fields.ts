/** The Digital Ludeme Project's ways of writing text, dates and points, turned into the catalogue's. */
import { parsePoints } from "../entries/coordinates.js";
import { formatDates, formatYear, parseDates } from "../entries/dates.js";
import { plainText, ValueError } from "../text.js";
import type { Row } from "./sql.js";

export function textOf(row: Row, column: string): string | undefined {
  const value = row.values.get(column.toLowerCase());
  return (value && plainText(value.replace(/[^\P{Cc}\r\n\t]/gu, ""))) || undefined;
}

export const lineOf = (row: Row, column: string): string | undefined => textOf(row, column)?.replace(/\s+/g, " ");

/** `column` holds an unsigned `YYYY-MM-DD`. A whole year runs from 01-01 to 12-31, and an unknown month or day is 00. */
function endOf(row: Row, column: string, wholeYear: string): string | undefined {
  const text = lineOf(row, column);
  const [, year, day] = /^(\d{4})-(\d\d-\d\d)$/.exec(text ?? "") ?? [];
  if (year === "0000") return undefined;
  // One CE row has the flag 127.
  const isBefore = lineOf(row, `${column}BC`) === "1";
  if (!year) return text && isBefore ? `${text} BCE` : text;
  if (isBefore) return formatYear(-Number(year));
  return day === wholeYear || day.includes("00") ? String(Number(year)) : text;
}

export function evidenceDate(row: Row): string | undefined {
  const [start, end] = [endOf(row, "DateStart", "01-01"), endOf(row, "DateEnd", "12-31")];
  if (!start) return end && `until ${end}`;
  if (!end) return `from ${start}`;
  return start === end ? start : `${start} to ${end}${end.endsWith("BCE") || !start.endsWith("BCE") ? "" : " CE"}`;
}

const RANGE_EPOCH = 3500;

/** `EvidenceRange` counts both ends from 3500 BCE. One that begins at 0 is unknown. */
export function rangeDate(row: Row): string | undefined {
  const text = lineOf(row, "EvidenceRange");
  const [first, last] = (/^(\d+), ?(\d+)$/.exec(text ?? "") ?? []).slice(1).map(Number);
  if (first === undefined) return text;
  return first === 0 ? undefined : formatDates({ from: first - RANGE_EPOCH || 1, to: last - RANGE_EPOCH || 1 });
}

/** A date and points for the catalogue. One that it would refuse moves to `unchecked`, and `onFault` hears why. */
export function whenAndWhere(date: string | undefined, points: string | undefined, onFault: (message: string) => void) {
  const unchecked: string[] = [];
  const sound = (name: string, text: string | undefined, read: (text: string) => unknown) => {
    try {
      if (text) read(text);
      return text;
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      unchecked.push(`The database gives the ${name} as ${text}, which cannot be read.`);
      onFault(`is kept without its ${name}. ${error.message}`);
      return undefined;
    }
  };
  return { coordinates: sound("coordinates", points, parsePoints), date: sound("date", date, parseDates), unchecked };
}
