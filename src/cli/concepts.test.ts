import { expect, test } from "vitest";
import { NOUGHTS, RACE, SOWING } from "../engine/games.test-support.js";
import { scratchFolder } from "../node/scratch.test-support.js";
import { call, json } from "./terminal.test-support.js";

const { path, write } = scratchFolder();
const classified = (text: string, family: string) => `${text} (metadata (info (classification "board/${family}")))`;

write("own/noughts.lud", classified(NOUGHTS, "space/line"));
write("own/fours.lud", classified(NOUGHTS.replace("Noughts", "Fours").replaceAll(" 3)", " 4)"), "space/line"));
write("own/race.lud", classified(RACE, "race/reach"));
write("own/sowing.lud", SOWING);
const OWN = ["--games", path("own"), "--no-bundled"];

const ids = (records: readonly { id: string }[]) => records.map(({ id }) => id);

test("concepts lists the taxonomy when no game is named", async () => {
  const { out } = await call(["concepts"]);
  expect(out).toMatch(/^Caillois\n +Agon +Contest/m);
  expect((await json("concepts")).concepts.length).toBeGreaterThanOrEqual(150);
});

test("concepts follows the chosen ruleset", async () => {
  const three = await json("concepts", "les-pendus");
  const five = await json("concepts", "les-pendus", "--ruleset", "five");
  expect(ids(three.concepts)).toEqual(expect.arrayContaining(["Agon", "Ludus", "LineOfThree"]));
  expect(ids(five.concepts)).toContain("LongLine");
  expect([three.measures.sites, five.measures.sites]).toEqual([9, 25]);
});

test("concepts reads Caillois's categories from the entry beside a file", async () => {
  write("acted/masks.yaml", "version: 1\nname: Masks\ncaillois: { mimicry: true, manner: paidia }\n");
  const { concepts } = await json("concepts", write("acted/masks.lud", NOUGHTS));
  expect(ids(concepts).slice(0, 3)).toEqual(["Agon", "Mimicry", "Paidia"]);
});

test("similar ranks the other games, with reasons", async () => {
  const found = await json("similar", "noughts", ...OWN);
  expect(found[0]).toMatchObject({ id: "fours", reason: found[0].shared.slice(0, 4) });
  expect(found[0].shared).toContain("LineGoal");
  expect(ids(found).sort()).toEqual(["fours", "race", "sowing"]);
  expect(await json("similar", "noughts", "-n", "1", ...OWN)).toEqual([found[0]]);
});

test("similar --agreement counts by family", async () => {
  expect(await json("similar", "--agreement", ...OWN)).toEqual([
    { family: "race", games: 1, agreeing: 0 },
    { family: "space", games: 2, agreeing: 2 },
  ]);
});

test.each(["concepts", "similar"])("%s places a fault in the game's rules", async (command) => {
  const { code, err } = await call([command, write("broken.lud", NOUGHTS.replace("is Line", "is Lime"))]);
  expect(code).toBe(1);
  expect(err).toContain("broken.lud:6:");
});

test.each(["similar", "similar tablut --agreement", "similar tablut --no-bundled", "concepts --ruleset five"])(
  "refuses the call %s",
  async (line) => {
    expect((await call(line.split(" "))).code).toBe(2);
  },
);
