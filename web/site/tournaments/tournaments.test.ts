import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { PACKAGE_ROOT } from "../../../src/node/files.js";
import { scratchFolder } from "../../../src/node/scratch.test-support.js";
import { describePortal } from "../../testing/index.js";
import { astragal } from "../../testing/site.js";
import { parseResults, parseRun } from "./stored.js";

const { path } = scratchFolder();
const at = (...steps) => join(PACKAGE_ROOT, "tournaments", ...steps);
const read = (file) => readFileSync(file, "utf8");
const names = readdirSync(at());

it.each(names)("the results of %s follow from its run, and the page finds each match in that", async (name) => {
  await astragal("merge", at(name, "run.jsonl"), "--out", path(name));
  const text = read(at(name, "results.json"));
  expect(read(path(`${name}/results.json`))).toBe(text);
  const run = parseRun(read(at(name, "run.jsonl")));
  for (const { number, file } of parseResults(text, name).matches)
    expect(run.matchOf(number)).toEqual(JSON.parse(read(path(`${name}/${file}`))));
});

describePortal("a tournament's page", (portal) => {
  it("replays a match from its address, and another from its link", async () => {
    const { matches } = parseResults(read(at(names[0], "results.json")), names[0]);
    const [first, last] = [matches[0], matches.at(-1)];
    const page = await portal.open(`tournaments/${names[0]}/#replay=${last.number}`);
    await page.locator(`.player[data-moves="${last.moves}"]`).waitFor();
    await page.getByRole("link", { name: `Match ${first.number}`, exact: true }).click();
    await page.locator(`.player[data-moves="${first.moves}"]`).waitFor();
    expect(await page.locator("#replay").textContent()).toContain(`Match ${first.number},`);
  });
});
