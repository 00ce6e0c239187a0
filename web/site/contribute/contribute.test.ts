import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseEntry } from "../../../src/catalogue/entries/read.js";
import { scratchFolder } from "../../../src/node/scratch.test-support.js";
import { describePortal, seriousFaults } from "../../testing/index.js";
import { astragal } from "../../testing/site.js";
import { emptyDraft, KEY } from "./draft.js";
import { contributionOf } from "./entry.js";
import { GAME, LISTS } from "./fields.js";

const { path, write } = scratchFolder();
const faultsOf = (draft) =>
  Object.fromEntries(contributionOf({ ...emptyDraft(), game: { name: "X" }, ...draft }).faults);

it("gives a file that passes the check with every field filled, and keeps awkward text", async () => {
  const text = `- no: "1.10" # *x [é`;
  const typed = { date: "c. 3000–1900 BC", coordinates: "29°51′N 31°13′E", confidence: "80%" };
  const filled = (fields) =>
    Object.fromEntries(fields.map(({ name, items }) => [name, typed[name] ?? items?.[0] ?? text]));
  const lists = LISTS.map(({ name, fields }) => [name, [filled(fields)]]);
  const { file, yaml, faults } = contributionOf({ game: filled(GAME), ...Object.fromEntries(lists) });
  expect([...faults]).toEqual([]);
  expect(await astragal("check", "--strict", write(file, yaml))).toContain(": ok");
  expect(parseEntry(yaml).value.evidence).toMatchObject([
    { content: text, date: { from: -3000 }, sources: [{ source: text }] },
  ]);
});

it.each([
  [{ game: {} }, "game-name", /needed/],
  [{ game: { name: "X", coordinates: "120, 30" } }, "game-coordinates", /beyond a pole/],
  [{ sources: [{ id: "a" }] }, "sources-0-title", /needed/],
  [{ evidence: [{ id: "a", type: "Artifact", pages: "3" }] }, "evidence-0-source", /needed/],
  [{ evidence: [{ id: "a", type: "Artifact", source: "gone" }] }, "evidence-0-source", /No source/],
  [{ evidence: [{ id: "a", type: "Artifact", ruleset: "gone" }] }, "evidence-0-ruleset", /no ruleset/],
  [{ evidence: [0, 1].map(() => ({ id: "a", type: "Artifact" })) }, "evidence-1-id", /used twice/],
])("puts the fault of %j at %s", (draft, field, message) => {
  expect(faultsOf(draft)).toEqual({ [field]: expect.stringMatching(message) });
});

describePortal("the contribution form", (portal) => {
  it("keeps a button under the pointer until its click is done, though a fault shows above it", async () => {
    const page = await portal.open("contribute/?name=Mū Tōrere");
    await page.setViewportSize({ width: 1200, height: 4000 });
    await page.getByRole("group", { name: "Record 1" }).getByLabel("Date").fill("some day");
    await page.getByRole("button", { name: "Add a record" }).click({ position: { x: 10, y: 3 } });
    expect(await page.getByRole("group", { name: "Record 2" }).count()).toBe(1);
    expect(await page.locator("#evidence-0-date-note").textContent()).toContain("is not a date");
  });

  it("shows a fault at its field, survives a reload, and downloads a sound file", async () => {
    const page = await portal.open("contribute/?name=Mū Tōrere");
    const record = page.getByRole("group", { name: "Record 1" });
    await record.getByLabel("Type").selectOption("Artifact");
    await record.getByLabel("Date").fill("some day");
    await page.getByRole("button", { name: "Download" }).click();
    await expect.poll(() => page.locator(":focus").getAttribute("id")).toBe("evidence-0-date");
    expect(await page.locator("#evidence-0-date-note").textContent()).toContain("is not a date");
    expect(await seriousFaults(page)).toEqual([]);

    await record.getByLabel("Date").fill("late 6th century");
    await page.getByRole("button", { name: "Remove record 1" }).click();
    await page.getByRole("button", { name: "Put the record back" }).click();
    await page.reload();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: "Download" }).click(),
    ]);
    const file = path(download.suggestedFilename());
    await download.saveAs(file);
    expect(file).toMatch(/mu-torere\.yaml$/);
    expect(readFileSync(file, "utf8")).toContain("date: late 6th century");
    expect(await astragal("check", "--strict", file)).toContain(": ok");

    const newer = JSON.stringify({ format: "astragal-contribution", version: 2 });
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, newer]);
    await page.reload();
    await page.locator("#game-name").fill("Other");
    expect(await page.getByRole("alert").textContent()).toContain("a newer Astragal");
    expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(newer);
  });
});
