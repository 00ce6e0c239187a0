import { describe, expect, it } from "vitest";
import { bundled } from "../../engine/games.test-support.js";
import { bundledIds } from "../files.js";
import { editionTexts, hashesOf, readManifest, unresolved } from "./released.js";
import { earlierEditions } from "./stored.js";

describe("the bundled games' editions", () => {
  it.each(Object.entries(readManifest().games))("still give every released hash of %s", (id, hashes) => {
    const advice = `The rules of ${id} have changed, so its saved matches would not open. Run "npm run editions", and commit what it adds to data/editions`;
    expect(unresolved(hashes, editionTexts(id)), advice).toEqual({});
  });

  it("notice a change that only one item of an option makes, and none of layout", () => {
    const text = bundled("les-pendus");
    const hashes = hashesOf(text);
    expect(unresolved(hashes, [`// A comment\n${text}`])).toEqual({});
    expect(Object.values(unresolved(hashes, [text.replace('"Five" <5>', '"Five" <6>')])).flat()).toContain("Line/Five");
  });

  it("are found by the game's name, and are no games of their own", () => {
    expect(earlierEditions("Senet").length).toBeGreaterThan(0);
    expect(bundledIds().filter((id) => /^\d+$/.test(id))).toEqual([]);
  });
});
