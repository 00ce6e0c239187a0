import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { PACKAGE_ROOT } from "../../../src/node/files.js";
import { builtSite } from "../../testing/index.js";
import { astragal } from "../../testing/site.js";
import { ADDED, hasAddedEntries } from "./files.js";

const folder = await builtSite();
const read = (name) => readFileSync(join(folder, "downloads", name));

it("packs the bundled games with their licence", () => {
  const files = unzipSync(read("astragal-games.zip"));
  const tablut = readFileSync(join(PACKAGE_ROOT, "library/tablut/tablut.lud"), "utf8");
  expect(strFromU8(files["astragal-games/tablut/tablut.lud"])).toBe(tablut);
  expect(strFromU8(files["astragal-games/LICENSE"])).toContain("MIT");
});

it("keeps added games apart, and out of that licence", () => {
  const site = { games: [{ id: "mine", file: "mine.lud", bundled: false, entries: [] }], rules: () => "(game)" };
  const files = unzipSync(ADDED.content(site));
  expect(Object.keys(files)).toEqual(["added-games/NOTICE.txt", "added-games/mine.lud"]);
  expect(hasAddedEntries(site)).toBe(true);
  expect(String(read("index.html"))).not.toContain("owners' terms");
});

it.each([
  ["evidence.csv", ["evidence", "--csv"]],
  ["evidence.geojson", ["evidence", "--geojson"]],
  ["sources.bib", ["sources", "--bibtex"]],
])("%s is what the command prints", async (name, command) => {
  expect(String(read(name)).trim()).toBe((await astragal(...command)).trim());
});

it("does not tell where the site was written", () => {
  const text = String(read("catalogue.json"));
  expect(JSON.parse(text).games.find(({ id }) => id === "tablut").entries[0].name).toBe("Tablut");
  expect(text).not.toContain(join(PACKAGE_ROOT, "library"));
});
