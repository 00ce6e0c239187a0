import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parsePoints } from "./coordinates.js";
import { formatDates, parseDates } from "./dates.js";

const open = undefined;

describe("dates", () => {
  it.each([
    ["1732", 1732, 1732],
    ["3000 BC", -3000, -3000],
    ["3,000 B.C.E.", -3000, -3000],
    ["3000BCE", -3000, -3000],
    ["-3000", -3000, -3000],
    ["A.D. 480", 480, 480],
    ["480 C.E.", 480, 480],
    ["1735-99", 1735, 1799],
    ["1735 – 1899", 1735, 1899],
    ["1732/33", 1732, 1733],
    ["3000–1900 BCE", -3000, -1900],
    ["100 BCE-699", -100, 699],
    ["between 530 and 594", 530, 594],
    ["1971-01-01 to 1971-12-31", 1971, 1971],
    ["0600-01-01 to 0700-01-01", 600, 700],
    ["1971-05", 1971, 1971],
    ["12 March 1732", 1732, 1732],
    ["March 12th, 1732", 1732, 1732],
    ["25-03-2020", 2020, 2020],
    ["1890s", 1890, 1899],
    ["13th century", 1201, 1300],
    ["13th c.", 1201, 1300],
    ["13th–14th centuries", 1201, 1400],
    ["late sixth century BC", -534, -501],
    ["3rd millennium BC", -3000, -2001],
    ["from 1475", 1475, open],
    ["1475-", 1475, open],
    ["1475 to present", 1475, open],
    ["before 1283", open, 1283],
    ["until 300 BCE", open, -300],
    ["Unknown", open, open],
  ])("reads %s", (text, from, to) => {
    expect(parseDates(text)).toEqual({ text, from, to, approximate: false });
  });

  it.each(["c. 1732", "c.1732", "ca 1732", "circa 1732", "~1732", "1732?", "c. AD 1732"])(
    "takes %s as rough",
    (text) => {
      expect(parseDates(text)).toMatchObject({ from: 1732, to: 1732, approximate: true });
    },
  );

  it.each([
    ["soon", /not a date/],
    ["1905-10", /month or a range/],
    ["1900-1800", /ends .* before/],
    ["1971-12-31 to 1971-01-01", /ends .* before/],
    ["3000", /BCE missing/],
    ["0", /no year 0/],
    ["1971-02-30", /not a day/],
  ])("refuses %s", (text, message) => {
    expect(() => parseDates(text)).toThrow(message);
  });

  it("reads back what it writes", () => {
    const year = fc.integer({ min: -9000, max: 2100 }).filter((value) => value !== 0);
    const sameAgain = (a: number, b: number) => {
      const ends = { from: Math.min(a, b), to: Math.max(a, b) };
      expect(parseDates(formatDates(ends))).toMatchObject(ends);
    };
    fc.assert(fc.property(year, year, sameAgain), { seed: 1, numRuns: 500 });
  });
});

describe("coordinates", () => {
  it.each([
    "-8.5, 30.25",
    "-8.5,30.25",
    "-8.5 30.25",
    "(−8.5; 30.25)",
    "-8,5 30,25",
    "-8,5; 30,25",
    "8.5°S 30.25°E",
    "S 8.5, E 30.25",
    "30.25E, 8.5S",
    ` 8°30'0"S,  30°15'0.0"E`,
    "8° 30′ 0″ S 30° 15′ 0″ E",
    "8º30’S, 30º15’E",
    "8 30 0 S 30 15 0 E",
    "8.5 south, 30.25 east",
  ])("reads %s", (text) => {
    expect(parsePoints(text)).toEqual([{ latitude: -8.5, longitude: 30.25 }]);
  });

  it("reads several points", () => {
    expect(parsePoints("1, 2; 3°N 4°W")).toEqual([
      { latitude: 1, longitude: 2 },
      { latitude: 3, longitude: -4 },
    ]);
  });

  it.each(["France", "8.5", "95, 10", "10, 190", "8°N, 9°S", "8°61'N, 9°E", "-8S, 9E", "1,2,3,4", "8 30 30 15", "8,5"])(
    "refuses %s",
    (text) => expect(() => parsePoints(text)).toThrow(/point|latitude|longitude/),
  );
});
