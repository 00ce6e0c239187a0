import { expect, it } from "vitest";
import { backUp, restore } from "./backup.js";

const storageOf = (entries) =>
  Object.assign(
    Object.create({
      getItem(key) {
        return this[key] ?? null;
      },
      setItem(key, value) {
        this[key] = value;
      },
    }),
    entries,
  );
const WORK = { "astragal:match:ur:a": "a match", "astragal:draft:b": "a draft", "astragal:contribution": "a form" };

it("carries all of the portal's entries to another browser, and nobody else's", () => {
  const other = storageOf({});
  expect(restore(other, backUp(storageOf({ ...WORK, token: "secret" })))).toContain("Added 3");
  expect({ ...other }).toEqual(WORK);
  restore(other, JSON.stringify({ format: "astragal-backup", version: 1, entries: { token: "planted" } }));
  expect(other.token).toBeUndefined();
});

it("writes over nothing, and adds nothing the second time", () => {
  const here = storageOf({ "astragal:draft:b": "a later draft", "astragal:contribution": "another form" });
  const file = backUp(storageOf(WORK));
  expect(restore(here, file)).toMatch(/Added 2.*contribution was kept/);
  expect(restore(here, file)).toContain("No match or draft was missing");
  expect(Object.values(here).sort()).toEqual(["a draft", "a later draft", "a match", "another form"]);
});

it.each([
  ["{", "not a backup"],
  ['{"format":"astragal-backup","version":2}', "format 2"],
])("refuses %s", (text, words) => {
  expect(() => restore(storageOf({}), text)).toThrow(words);
});
