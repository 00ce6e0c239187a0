import { existsSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { compile } from "../driver/compile.js";
import { bundled } from "../engine/games.test-support.js";
import { scratchFolder } from "../node/scratch.test-support.js";
import { drawMatch, toSvg } from "../render/index.js";
import { call, json } from "./terminal.test-support.js";

const { path } = scratchFolder();

it("prints the drawing that the API gives, or writes it to a file", async () => {
  const match = (await compile(bundled("tablut"))).start();
  match.play("D1-D4");
  const svg = `${toSvg(drawMatch(match))}\n`;
  expect(await call(["render", "tablut", "--after", "d1d4"])).toEqual({ code: 0, out: svg, err: "" });
  expect(await call(["render", "tablut", "--after", "d1d4", "--out", path("t.svg")])).toMatchObject({
    code: 0,
    out: "",
  });
  expect(readFileSync(path("t.svg"), "utf8")).toBe(svg);
});

it("draws what the chosen player knows", async () => {
  const ships = async (...flags) => (await json("render", "battleships", "--after", "A1>E1", ...flags)).pieces.length;
  expect([await ships(), await ships("--player", "1"), await ships("--player", "all")]).toEqual([0, 5, 5]);
});

it.each([
  [["--player", "3"], 1, "has no player 3"],
  [["--player", "white"], 2, "number of a player"],
  [["--after", "A1-A2"], 1, "not a legal move"],
])("refuses %s and writes nothing", async (flags, code, message) => {
  const heard = await call(["render", "tablut", "--out", path("no.svg"), ...flags]);
  expect(heard).toMatchObject({ code, err: expect.stringContaining(message) });
  expect(existsSync(path("no.svg"))).toBe(false);
});
